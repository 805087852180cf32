/** "Try this card": a scenario in which a card is played, ready to be changed. */
import type { Recording } from '../analysis/validation/faults/trial.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { CardSymbol } from '../compiler/names/kinds.ts';
import { writeRun } from './recorded-run.ts';
import { writeSetup } from './setup-text.ts';
import { questionsOf } from './tryout-questions.ts';

/** The card's own dice are left free, so that the scenario shows odds. */
export function writeTryout(file: CompiledFile, card: CardSymbol, name: string, recording: Recording): string {
  const { start, events } = recording;
  const setup = writeSetup(start, file).filter((line) => line !== 'turn 2');
  return writeRun({ name, start, setup, events, closing: questionsOf(recording, card), isOpenEnded: true });
}
