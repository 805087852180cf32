/** A run that a card stopped, by a loop, a division by zero or a number past a limit. */
import type { Diagnostic, Message, RelatedPlace } from '../../compiler/diagnostics/diagnostic.ts';
import { SourceText, type Location } from '../../compiler/files/source-text.ts';
import { figure } from '../../text/english.ts';
import { PLAY_LIMITS, type Limit, type Origin, type PlayError, type PlayFault } from '../../engine/index.ts';

export type PlayErrorCode = 'endless-loop' | 'division-by-zero' | 'over-limit' | 'chance-in-question';

const CODES: Partial<Record<PlayFault, PlayErrorCode>> = {
  division: 'division-by-zero',
  'unknown order': 'chance-in-question',
};

/** The line of a card, or null where its file cannot be read. */
export type Locate = (origin: Origin) => Location | null;

const LENGTHS = {
  chain: 'triggers that set one another off',
  backlog: 'effects that wait behind a chain of triggers',
  steps: 'steps in one phase',
} as const;

const END_IT: string = 'give the trigger or the loop a condition that ends it, or make it `once per turn`.';

const EXCESSES: Readonly<Record<Exclude<Limit, keyof typeof LENGTHS>, readonly [asked: string, holder: string]>> = {
  pieces: ['pieces or lasting effects', 'A game holds'],
  dice: ['dice', 'One roll has'],
  repeats: ['passes, cards, steps or numbers', 'One loop, draw, random move or choice of a number has'],
  tests: ['or more tests of items', 'One question, with all the `where`s inside it, makes'],
  amount: ['of something', 'An amount of souls, Favours, Disfavours or counters is'],
};

export function locatorOf(textOf: (file: string) => string | undefined): Locate {
  return ({ file, line }) => {
    const text = textOf(file);
    if (text === undefined) return null;
    const source = new SourceText(file, text);
    const [written, lineStart] = [source.lineText(line - 1), source.lineStart(line - 1)];
    const indent = written.length - written.trimStart().length;
    return source.locate({ start: lineStart + indent, end: lineStart + Math.max(indent, written.trimEnd().length) });
  };
}

/** The links of a chain, up to and with the first that comes round again. */
function firstRound(chain: readonly Origin[]): Origin[] {
  const seen = new Set<string>();
  const repeat = chain.findIndex(({ file, line }) => seen.size === seen.add(`${line} ${file}`).size);
  return chain.slice(0, repeat < 0 ? undefined : repeat + 1);
}

function faultMessage(
  { fault, asked, isRunaway }: PlayError,
  culprit: string,
): Required<Omit<Message, 'related' | 'fixes'>> {
  if (fault === 'division') {
    const hint = 'test the divisor with `if` first, or divide by `max(1, …)`.';
    return { title: `${culprit} divides by zero`, explanation: 'The divisor is 0 in this position.', hint };
  }
  if (fault === 'unknown order') {
    return {
      title: `${culprit} asks about the order of a shuffled deck`,
      explanation: 'That order is chance, and a question uses no chance.',
      hint: 'look at the card in an effect, as in `let c = first(arcana deck)`, or list the deck in order in the setup.',
    };
  }
  if (fault === 'loop') {
    const explanation = 'Cards set one another off, and keep coming back to the same position.';
    return { title: `${culprit} never stops`, explanation, hint: END_IT };
  }
  const most = figure(PLAY_LIMITS[fault]);
  if (fault === 'chain' || fault === 'backlog' || fault === 'steps') {
    const title = `${culprit} passes the limit of ${most} ${LENGTHS[fault]}`;
    return { title, explanation: 'Play was stopped there, and may or may not have come to an end.', hint: END_IT };
  }
  const [what, holder] = EXCESSES[fault];
  const title = `${culprit} asks for ${figure(asked)} ${what}`;
  return {
    title,
    explanation: `${holder} at most ${most}.`,
    hint: isRunaway ? END_IT : 'use a smaller number, or bound it with `min`.',
  };
}

/** `culprit` is named in the place of the code that ran. */
export function playErrorMessage(
  error: PlayError,
  locate: Locate,
  culprit?: string,
): Message & { readonly code: PlayErrorCode } {
  const { fault, origin, chain } = error;
  const { title, explanation, hint } = faultMessage(error, culprit ?? (origin ?? chain.at(-1))?.card ?? 'Play');
  const round = firstRound(chain);
  const links = round.map(({ card, line }) => `${card} (line ${line})`).join(' → ');
  const related = [...new Set(round)].flatMap((link): RelatedPlace[] => {
    const location = round.length > 1 ? locate(link) : null;
    return location ? [{ location, message: `${link.card} runs here` }] : [];
  });
  return {
    code: error.isRunaway ? 'endless-loop' : (CODES[fault] ?? 'over-limit'),
    title,
    explanation:
      round.length > 1
        ? `${explanation} The chain is ${links}${round.length < chain.length ? ' → …' : '.'}`
        : explanation,
    hint,
    related,
  };
}

/** At the card's line where that is known, with `fallback` (the line of the script) as a related place. */
export function playErrorDiagnostic(error: PlayError, fallback: Location, locate: Locate): Diagnostic {
  const message = playErrorMessage(error, locate);
  const location = error.origin && locate(error.origin);
  const played = location ? [{ location: fallback, message: 'It is played here' }] : [];
  return { ...message, ...(location ?? fallback), severity: 'error', related: [...(message.related ?? []), ...played] };
}
