/** Who makes a move, and whether that actor can ever be asked for it in this phase. */
import { writeName } from '../../../grammar/quoting.ts';
import type { MoveLine } from '../../../grammar/syntax/index.ts';
import type { DaemonDef, Phase, Seat } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import { spelled } from '../names/spelling.ts';
import { listed } from '../../text/english.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { fitting } from '../names/unknown-names.ts';
import type { SetupDraft } from '../setups/draft.ts';
import type { ValueReader } from '../setups/value-reader.ts';
import type { MoveWord } from './move-words.ts';

/** Any daemon may be dealt, and one in the deck may be drawn (H1). */
function mayBeInPlay(daemon: GlobalSymbol<'daemon'>, draft: SetupDraft): boolean {
  return draft.dealt || draft.claims.has(`daemon ${daemon.key}`);
}

function daemonsThatCanAct(draft: SetupDraft, context: Context): GlobalSymbol<'daemon'>[] {
  return context.visible(['daemon']).filter((daemon) => mayBeInPlay(daemon, draft));
}

function reportWrongActor(line: MoveLine, word: MoveWord, instead: readonly string[], context: Context): void {
  const [verb] = word.form.split(' ');
  const [wanted, given] = word.actor === 'daemon' ? ['daemon', 'player'] : ['player', 'daemon'];
  const names = instead.map(writeName);
  context.report('wrong-actor', line.actor, {
    title: `\`${verb}\` is a ${wanted}'s move, and ${line.actor.text} is a ${given}`,
    hint: `start the line with ${names.length > 0 ? listed(names, 'or') : `the name of a ${wanted}`}.`,
    fixes: names.map((text) => ({ kind: 'replace', title: `Change to ${text}`, text })),
  });
}

export function readActor(
  line: MoveLine,
  word: MoveWord | null,
  draft: SetupDraft,
  read: ValueReader,
): Seat | DaemonDef | null {
  const { context } = read;
  const { actor: name } = line;
  const namesake = context.symbol.module.lookup(name.key, ['daemon']);
  const meansDaemon = word?.actor === 'daemon' && namesake !== null && mayBeInPlay(namesake, draft);
  const seat = meansDaemon ? null : read.findSeat(name);
  if (seat !== null) {
    const own = draft.daemons.filter(({ owner }) => owner === seat).map(({ def }) => def.name);
    if (word?.actor === 'daemon') reportWrongActor(line, word, own, context);
    return seat;
  }
  const daemon = context.find(name, ['daemon']);
  if (daemon === null) {
    read.unknownPlayer(name, 'player or daemon', () =>
      fitting([...read.players, ...daemonsThatCanAct(draft, context)]),
    );
    return null;
  }
  if (word?.actor === 'player') {
    const owners = draft.daemons.filter(({ def }) => def.key === daemon.key).map(({ owner }) => read.players[owner]);
    reportWrongActor(
      line,
      word,
      owners.flatMap((owner) => owner?.name ?? []),
      context,
    );
  } else if (!mayBeInPlay(daemon, draft) && draft.complete && draft.knowsDaemons) {
    context.report('not-in-play', name, {
      title: `${daemon.name} is not in play`,
      hint: `add \`daemons ${spelled(daemon)}\` to a player's block.`,
    });
  }
  return daemon.record.def;
}

export function checkPhase(line: MoveLine, word: MoveWord, phase: Phase, context: Context): void {
  if (word.phases === null || word.phases.includes(phase)) return;
  const blocks = word.phases.map((each) => `\`${each} phase { }\``);
  context.report('wrong-phase', line.move, {
    title: `Nobody is asked for this move in the ${phase} phase`,
    hint: `move the line into ${listed(blocks, 'or')}.`,
  });
}
