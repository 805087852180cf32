/** "Try this card": a scenario in which a card is played, ready to be changed. */
import type { Recording } from '../../analysis/validation/faults/trial.ts';
import { findTryout } from '../../analysis/validation/tryout.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { State } from '../../engine/model/state.ts';
import { writeRun } from '../play/recorded-run.ts';
import { writeSetup } from '../play/setup-text.ts';
import { writePlayer } from '../play/spelling.ts';
import { gaugesOf } from './gauges.ts';

const MOST_SHOWN: number = 4;

function questionsOf({ start, end }: Recording): string[] {
  const readings = (state: State): [string, number][] =>
    state.players.flatMap((_, seat) => Object.values(gaugesOf(state, seat)));
  const before = new Map(readings(start));
  const changed = readings(end).flatMap(([question, value]) => (before.get(question) === value ? [] : question));
  const questions = changed.length > 0 ? changed : [`${writePlayer(start.table, 0)}.souls`];
  return questions.slice(0, MOST_SHOWN).map((question) => `show ${question}`);
}

/** Null if no position was found in which the card is played. */
export function writeTryout(file: CompiledFile, card: CardSymbol, name: string): string | null {
  const recording = findTryout(file, card);
  if (recording === null) return null;
  const { start, events } = recording;
  return writeRun({ name, start, setup: writeSetup(start, file), events, closing: questionsOf(recording) });
}
