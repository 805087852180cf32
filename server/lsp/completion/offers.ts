/** Works out all that can be written at a cursor. */
import path from 'node:path';
import type { OfferedKeyword } from '../../../grammar/keywords-at.ts';
import { quote } from '../../../grammar/quoting.ts';
import { nodePathAt, type SyntaxNode } from '../../../grammar/walk.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { isHellFile, isSkipped } from '../../compiler/files/folders.ts';
import { isGlobal } from '../../compiler/names/kinds.ts';
import { spelled } from '../../compiler/names/spelling.ts';
import type { Candidate, Referent } from '../../compiler/names/symbols.ts';
import { MOVE_WORDS } from '../../compiler/scripts/move-words.ts';
import { PHASE_WORDS } from '../../compiler/setups/word-sets.ts';
import { keywordsAt } from '../../compiler/syntax.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import { innerHelp, lineHelp, settingAt, type Help, type Setting } from '../keyword-help.ts';
import { occurrenceAt } from '../../app/occurrences.ts';
import { candidatesAt, PLACEHOLDER, withStandIn, type Typed } from './cursor.ts';

/** `rank` orders the list: 0 fits best. */
export type Offer = { readonly label: string; readonly rank: number } & (
  | { readonly kind: 'name'; readonly target: Referent; readonly suffix?: string }
  | { readonly kind: 'keyword'; readonly help?: Help }
  | { readonly kind: 'file' | 'folder' }
);

function nameOffers(candidates: readonly Candidate[], typed: Typed): Offer[] {
  return candidates.flatMap(({ target, fits }): Offer[] => {
    const rank = !fits ? 4 : 'span' in target ? 0 : target.kind === 'function' ? 2 : 1;
    const label =
      target.kind === 'section' && typed.quoted ? quote(target.declaration.label?.text ?? '') : spelled(target);
    if (!typed.quoted || label.startsWith('"')) return [{ kind: 'name', label, rank, target }];
    return isGlobal(target) ? [{ kind: 'name', label: quote(label), rank: rank + 1, target }] : [];
  });
}

function pathOffers(file: CompiledFile, written: string, { files }: Workspace): Offer[] {
  const prefix = written.slice(0, written.lastIndexOf('/') + 1);
  const folder = path.resolve(path.dirname(file.path), prefix);
  return files.list(folder).flatMap((name): Offer[] => {
    const entry = path.join(folder, name);
    const kind = isSkipped(name) || entry === file.path ? null : files.kindOf(entry);
    return kind === 'folder' || (kind === 'file' && isHellFile(name))
      ? [{ kind, label: quote(prefix + name), rank: 0 }]
      : [];
  });
}

/** Only the moves that this actor can be asked for in this phase. */
function moveOffers(probe: CompiledFile, nodes: readonly SyntaxNode[], start: number): Offer[] {
  const phase = nodes.findLast((node) => node.kind === 'phase')?.phase.word;
  const actor = probe.syntax.tokens.findLast((token) => token.startsStatement && token.start < start);
  const actorKind = actor && occurrenceAt(probe, actor.start)?.target.kind;
  return Object.values(MOVE_WORDS)
    .filter((word) => word.phases === null || word.phases.some((each) => each === phase))
    .filter((word) => actorKind === undefined || word.actor === 'either' || word.actor === actorKind)
    .map((word): Offer => {
      const label = word.form.replace(/\|[A-Z]+/, '').replace(/ (?!Lilith)[A-Z[].*/, '');
      const isCommon = word.actor === 'daemon' || (word.actor === 'player' && word.phases !== null);
      return { kind: 'keyword', label, rank: isCommon ? 0 : 1, help: word };
    });
}

function keywordOffers({ keyword, example }: OfferedKeyword, setting: Setting): Offer[] {
  const phase = PHASE_WORDS.symbols.find(({ name }) => keyword === `${name} phase`);
  if (phase)
    return [
      {
        kind: 'keyword',
        label: keyword,
        rank: 0,
        help: { form: `${keyword} [{ }]`, help: phase.help, snippet: `${keyword} {\n\t$0\n}` },
      },
    ];
  const forms = example === undefined ? innerHelp(keyword) : lineHelp(keyword, setting);
  const rank = example === undefined ? 3 : 1;
  return forms.length > 0
    ? forms.map((help) => ({ kind: 'keyword', label: keyword, rank, help }))
    : [{ kind: 'keyword', label: keyword, rank }];
}

function actorOffers(file: CompiledFile, typed: Typed, workspace: Workspace): Offer[] {
  const hasColon = file.source.text[typed.end] === ':';
  const probe = withStandIn(file, typed, hasColon ? PLACEHOLDER : `${PLACEHOLDER}: allow`, workspace);
  return candidatesAt(probe, typed.start).map(({ target }) => ({
    kind: 'name',
    label: spelled(target),
    rank: 0,
    target,
    suffix: hasColon ? '' : ': ',
  }));
}

/** The grammar takes more than the compiler, whose names here tell what kind of place it is. */
function makesSense(keyword: string, names: ReadonlySet<string>, setting: Setting): boolean {
  if (keyword === 'your' || keyword === 'enemy') return names.has('you');
  if (keyword === 'roll' || keyword === 'test') return names.has('count') && setting === 'code';
  const startsValue = /^(not|top|this card|(arcana|hell) d.*)$/.test(keyword);
  // In a setup, `neutral` starts a line.
  return names.has('count') || names.size === 0 || !(startsValue || keyword === 'neutral');
}

export function offersAt(file: CompiledFile, typed: Typed, offset: number, workspace: Workspace): Offer[] {
  const probe = withStandIn(file, typed, typed.quoted ? quote(PLACEHOLDER) : PLACEHOLDER, workspace);
  const nodes = nodePathAt(probe.syntax.file, typed.start + 1);
  if (nodes[1]?.kind === 'import' && typed.quoted)
    return pathOffers(file, file.source.text.slice(typed.start + 1, offset), workspace);
  if (typed.quoted) return nameOffers(candidatesAt(probe, typed.start), typed);

  const keywords = keywordsAt(file.source.text, offset);
  const setting = settingAt(nodes, typed.start, probe.source.text);
  const offered = (word: string): boolean => keywords.some(({ keyword }) => keyword === word);
  if (offered('atone')) {
    const modes = keywords.filter(({ keyword }) => ['try', 'always', 'cannot'].includes(keyword));
    return [...moveOffers(probe, nodes, typed.start), ...modes.flatMap((mode) => keywordOffers(mode, setting))];
  }
  const names = offered('draws')
    ? actorOffers(file, typed, workspace)
    : nameOffers(candidatesAt(probe, typed.start), typed);
  const taken = new Set(names.map(({ label }) => label));
  return [
    ...names,
    ...keywords
      .filter(({ keyword }) => !taken.has(keyword) && makesSense(keyword, taken, setting))
      .flatMap((each) => keywordOffers(each, setting)),
  ];
}
