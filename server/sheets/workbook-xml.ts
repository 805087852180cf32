/** What the reader of workbooks leaves out, or would get wrong: hidden tabs, charts, merged cells, broken formulas and struck-out words. */
import { UNCALCULATED } from './cell-values.ts';

export interface ListedTab {
  /** Its entry in the workbook's list. */
  readonly tag: string;
  /** Undefined for a tab that is a chart. */
  readonly part: string | undefined;
  readonly isHidden: boolean;
}

/** Rows count from 1, and columns from 0. */
export interface Merge {
  readonly column: number;
  readonly first: number;
  readonly last: number;
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w{1,20}:)?${name}\\s[^<>]*>`, 'g')) ?? [];
}

function columnOf(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

export function listedTabs(workbook: string, relations: string): ListedTab[] {
  const tables = tagsIn(relations, 'Relationship').filter((tag) => attribute(tag, 'Type').endsWith('/worksheet'));
  const parts = new Map(
    tables.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^(?:\/xl\/)?/, 'xl/')]),
  );
  return tagsIn(workbook, 'sheet').map((tag) => ({
    tag,
    part: parts.get(attribute(tag, 'id')),
    isHidden: /hidden/i.test(attribute(tag, 'state')),
  }));
}

/** Those that reach down. One that only reaches across is a title, and belongs to its first column. */
export function mergesIn(xml: string): Merge[] {
  return tagsIn(xml, 'mergeCell').flatMap((tag) => {
    const [, letters = '', first, last] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    return Number(last) > Number(first) ? { column: columnOf(letters), first: Number(first), last: Number(last) } : [];
  });
}

/** How many cells the reader lays out: all from A1 to the last that is filled, and one for each row below. */
export function extentOf(xml: string): number {
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [tag] of xml.matchAll(/<(?:\w{1,20}:)?(?:row|c)\s[^<>]*>/g)) {
    const [, letters = '', row = 0] = /\sr=["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    rows = Math.max(rows, Number(row));
    if (letters === '' || tag.endsWith('/>')) continue;
    [filledRows, columns] = [Math.max(filledRows, Number(row)), Math.max(columns, columnOf(letters) + 1)];
  }
  return rows + filledRows * columns;
}

/** The reader takes a broken formula for an empty cell, which would be a silent misread. */
export function withErrorsAsText(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c\b[^<>]*\bt=["'])e(?=["'])/g, '$1str')
    .replace(
      /<c (?![^<>]*\bt="str")[^<>]*?\b(r="\w+")[^<>]*><f\b[^<>]*(?:\/>|>[^<>]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      `<c $1 t="str"><v>${UNCALCULATED}</v></c>`,
    );
}

/** The reader joins all runs of a cell's text, so "~~three~~ two" would print as "three two". */
export function withoutStruck(xml: string, onStruck: (words: string) => void): string {
  const runs = xml.split('</r>').map((text) => {
    const start = text.lastIndexOf('<r>');
    const run = text.slice(start);
    if (start < 0 || !/<strike(?: val="(?:true|1)")? ?\/>/.test(run)) return text;
    onStruck(run.replace(/<[^<>]*>/g, '').trim());
    return `${text.slice(0, start)}<r><t></t>`;
  });
  return runs.join('</r>');
}
