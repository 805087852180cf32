/** Makes in a declaration, as its writer set it out, the changes that lie between two versions of its row. */
import { diffArrays } from 'diff';
import type { Block, Span } from '../../grammar/syntax/index.ts';
import { sequenceOf, slotOf, type BodyLine, type RowDeclaration } from './declaration-cells.ts';
import { applyEdits, keyOf, laidOut, parsed, rewrite, within } from './rewrite-code.ts';
import type { Edit, Layout, Parsed } from './rewrite-code.ts';

export interface Versions {
  readonly written: string;
  /** What the card's own row gives, and what the sheet's row gives, both formatted. */
  readonly before: string;
  readonly after: string;
  /** Whether the sheet shows enough of the card to put its lines in another order. */
  readonly mayReorder: boolean;
}

export interface Patched {
  readonly text: string;
  /** Such as `cost 3 → 4`. */
  readonly changes: readonly string[];
}

interface Version extends Parsed {
  readonly declaration: RowDeclaration;
  readonly body: Block<BodyLine>;
}

interface Patch {
  readonly written: Version;
  readonly before: Version;
  readonly after: Version;
  readonly layout: Layout;
  readonly margin: string;
  readonly edits: Edit[];
  readonly changes: string[];
}

const LONGEST_SHOWN: number = 30;

function versionOf(text: string): Version {
  const source = parsed(text);
  const declaration = source.file.declarations[0] as RowDeclaration;
  return { ...source, declaration, body: declaration.body };
}

function textOf({ text }: Version, { start, end }: Span): string {
  return text.slice(start, end);
}

function newLine({ layout, margin }: Patch): string {
  return layout.lineEnding + margin + layout.step;
}

/** Comments stay behind. */
function remove(patch: Patch, span: Span): void {
  const { text, comments } = patch.written;
  const kept = within(comments, span).map((comment) => textOf(patch.written, comment));
  const above = /(?:\r\n?|\n)[ \t]*$/.exec(text.slice(0, span.start))?.[0];
  const [, gap = '', next] = /^([ \t]*)(.?)/.exec(text.slice(span.end)) ?? [];
  const start = span.start - (above && !next && kept.length === 0 ? above.length : 0);
  patch.edits.push({ start, end: span.end + gap.length, text: [...kept, ...(next ? [''] : [])].join(newLine(patch)) });
}

/** On a line of its own, below the one on which `offset` is. */
function insert(patch: Patch, offset: number, code: string): void {
  const { text, tokens, comments } = patch.written;
  const next = tokens.find(({ start, end }) => start >= offset && end > start)?.start ?? text.length;
  let end = offset;
  for (const comment of within(comments, { start: offset, end: next })) {
    if (!/[\r\n]/.test(text.slice(end, comment.start))) end = comment.end;
  }
  end += /^[ \t]*(?=[\r\n])/.exec(text.slice(end))?.[0].length ?? 0;
  patch.edits.push({ start: end, end, text: newLine(patch) + laidOut(code, patch.layout, patch.margin) });
}

/** With its braces apart from its lines, so that a line can be added. */
function openedUp({ text, body, comments }: Version, { lineEnding, step }: Layout, margin: string): string {
  const lastEnd = Math.max(body.start + 1, ...[...body.lines, ...within(comments, body)].map(({ end }) => end));
  const gaps: Edit[] = [{ start: lastEnd, end: body.end - 1, text: lineEnding + margin }];
  if (body.lines[0]) {
    const start = body.lines[0].start - (/[ \t]*$/.exec(text.slice(0, body.lines[0].start))?.[0].length ?? 0);
    if (!/[\r\n]/.test(text.charAt(start - 1)))
      gaps.push({ start, end: body.lines[0].start, text: lineEnding + margin + step });
  }
  return applyEdits(
    text,
    gaps.filter((gap) => !/[\r\n]/.test(text.slice(gap.start, gap.end))),
  );
}

function patchOpening(patch: Patch): void {
  const { written, before, after } = patch;
  const openingOf = ({ text, body }: Version): string => text.slice(0, body.start).trimEnd();
  if (openingOf(before) === openingOf(after)) return;
  const span = { start: 0, end: openingOf(written).length };
  const text = rewrite(written, span, after, { start: 0, end: after.body.start }, patch.layout, patch.margin);
  patch.edits.push({ ...span, text });
  const { replaces } = written.declaration;
  if (replaces && replaces.start > written.body.start) remove(patch, replaces);
  patch.changes.push(`now ${openingOf(after)}`);
}

function describe({ before, after }: Patch, old: BodyLine, fresh: BodyLine): string {
  const [was, is] = [before.text.slice(old.keyword.end, old.end), after.text.slice(fresh.keyword.end, fresh.end)];
  const isBrief = [was, is].every((text) => text.length <= LONGEST_SHOWN && !text.includes('\n'));
  return isBrief ? `${textOf(after, fresh.keyword)}${was} →${is}` : `${textOf(after, fresh.keyword)} changed`;
}

/** For each line of `after` that has one, the line of `before` that it stands for. */
function pairLines({ before, after }: Patch, mayReorder: boolean): Map<BodyLine, BodyLine> {
  const [olds, news] = [[...before.body.lines], [...after.body.lines]];
  const pairs = new Map<BodyLine, BodyLine>();
  const pair = (fresh: BodyLine, old: BodyLine | undefined): unknown => old && pairs.set(fresh, old);
  const pairBySlot = (gone: BodyLine[], come: BodyLine[], inOrder: boolean): void => {
    for (const fresh of come) {
      const at = gone.findIndex((old) => slotOf(old) === slotOf(fresh));
      if (at >= 0) pair(fresh, (inOrder ? gone.splice(0, at + 1) : gone.splice(at, 1)).at(-1));
    }
  };
  let [gone, come]: [BodyLine[], BodyLine[]] = [[], []];
  for (const change of diffArrays(
    olds.map((line) => keyOf(before, line)),
    news.map((line) => keyOf(after, line)),
  )) {
    if (change.removed) gone = olds.splice(0, change.count);
    else if (change.added) come = news.splice(0, change.count);
    else {
      pairBySlot(gone, come, true);
      [gone, come] = [[], []];
      for (const fresh of news.splice(0, change.count)) pair(fresh, olds.shift());
    }
  }
  pairBySlot(gone, come, true);
  const taken = new Set(pairs.values());
  const mayStay = (line: BodyLine): boolean => !mayReorder || [null, 'event', 'phenomenon'].includes(sequenceOf(line));
  pairBySlot(
    before.body.lines.filter((line) => !taken.has(line) && mayStay(line)),
    after.body.lines.filter((line) => !pairs.has(line)),
    false,
  );
  return pairs;
}

function patchLines(patch: Patch, mayReorder: boolean): void {
  const { written, before, after, layout, margin } = patch;
  // A row gives a card's lines in another order, but those of one slot keep theirs.
  const asWritten = (line: BodyLine | undefined): BodyLine | undefined => {
    const alike = ({ body }: Version): BodyLine[] => body.lines.filter((each) => line && slotOf(each) === slotOf(line));
    return line && alike(written)[alike(before).indexOf(line)];
  };
  const pairs = pairLines(patch, mayReorder);
  const placesOf = (lines: BodyLine[]): BodyLine[] => lines.flatMap((line) => asWritten(pairs.get(line)) ?? []);
  for (const old of before.body.lines.filter((line) => ![...pairs.values()].includes(line))) {
    const line = asWritten(old);
    if (line) remove(patch, line);
    patch.changes.push(`${textOf(before, old.keyword)} removed`);
  }
  for (const [at, fresh] of after.body.lines.entries()) {
    const old = pairs.get(fresh);
    const line = asWritten(old);
    if (old && keyOf(before, old) === keyOf(after, fresh)) continue;
    if (old && line) {
      const text = rewrite(written, line, after, fresh, layout, margin);
      if (text === textOf(written, line)) continue;
      patch.edits.push({ start: line.start, end: line.end, text });
      patch.changes.push(describe(patch, old, fresh));
      continue;
    }
    const [above, below] = [after.body.lines.slice(0, at), after.body.lines.slice(at)];
    const sequence = sequenceOf(fresh);
    const alikeIn = (lines: BodyLine[]): BodyLine[] =>
      placesOf(lines.filter((each) => sequence && sequenceOf(each) === sequence));
    // What a card does is read in order, so such a line goes beside its like.
    const [next] = alikeIn(above).length === 0 ? alikeIn(below) : [];
    const neighbours = alikeIn(above).length > 0 ? alikeIn(above) : placesOf(above);
    const ends = (next ? written.body.lines.filter(({ end }) => end <= next.start) : neighbours).map(({ end }) => end);
    insert(patch, Math.max(written.body.start + 1, ...ends), textOf(after, fresh));
    patch.changes.push(`${textOf(after, fresh.keyword)} added`);
  }
}

/** Those between a card's lines, which a sheet shows under `code`. */
function patchComments(patch: Patch): void {
  const { written, before, after } = patch;
  const looseIn = (version: Version): string[] =>
    within(version.comments, version.body)
      .filter((comment) => version.body.lines.every((line) => within([comment], line).length === 0))
      .map((comment) => textOf(version, comment).trimEnd());
  const [olds, news] = [looseIn(before), looseIn(after)];
  const gone = olds.filter((comment) => !news.includes(comment));
  const flat = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const present = within(written.comments, written.body);
  const find = (text: string = ''): Span | undefined =>
    present.find((each) => flat(textOf(written, each)) === flat(text));
  const come = news.filter((each) => !olds.includes(each) && !find(each));
  // Where more go than come, nobody knows which of them was reworded.
  const reworded = gone.length <= come.length ? gone : [];
  for (const comment of come) {
    const old = find(reworded.shift());
    if (old && textOf(written, old).slice(0, 2) === comment.slice(0, 2)) {
      patch.edits.push({ ...old, text: comment.replaceAll('\n', patch.layout.lineEnding) });
    } else insert(patch, written.body.lines.at(-1)?.end ?? written.body.start + 1, comment);
    patch.changes.push('comments changed');
  }
}

function patchEffect(patch: Patch): void {
  const { written, before, after, layout, margin } = patch;
  if (keyOf(before, before.body) === keyOf(after, after.body)) return;
  const text = rewrite(written, written.body, after, after.body, layout, margin);
  if (text === textOf(written, written.body)) return;
  patch.edits.push({ start: written.body.start, end: written.body.end, text });
  patch.changes.push('effect changed');
}

/** `margin` is the indentation of the declaration's first line. */
export function patchDeclaration(versions: Versions, layout: Layout, margin: string): Patched {
  const [written, before, after] = [versionOf(versions.written), versionOf(versions.before), versionOf(versions.after)];
  const indent = /^.*[\r\n]+([ \t]+)\S/.exec(written.text)?.[1]?.slice(margin.length);
  const own = { ...layout, step: indent || layout.step };
  const patch: Patch = { written, before, after, layout: own, margin, edits: [], changes: [] };
  patchOpening(patch);
  if (written.declaration.kind === 'define') patchEffect(patch);
  else {
    patchLines(patch, versions.mayReorder);
    patchComments(patch);
  }
  const opened = patch.edits.some(({ start, end }) => start === end) ? openedUp(written, own, margin) : written.text;
  if (opened !== written.text) return patchDeclaration({ ...versions, written: opened }, layout, margin);
  return { text: applyEdits(written.text, patch.edits), changes: [...new Set(patch.changes)] };
}
