/** A small position in which a card is played and changes something. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { libraryOf } from './faults/company.ts';
import { POSITIONS } from './faults/exercise.ts';
import { Observer } from './faults/observer.ts';
import { Search } from './faults/search.ts';
import { shrink, type Test } from './faults/shrink.ts';
import { steeredHands } from './faults/steering.ts';
import { subjectOf } from './faults/subject.ts';
import { runTrial, type Recording } from './faults/trial.ts';

/** A search goes on for this long after the card is first played, for a trial that shows more of it. */
const ENCORES: number = 60;

export function findTryout(file: CompiledFile, card: CardSymbol): Recording | null {
  if (!file.isSound(card)) return null;
  const subject = subjectOf(card);
  const search = new Search(subject, libraryOf(file), 0);
  const needsPlaying = card.kind === 'arcana' || (card.kind === 'hell' && card.record.def.area === null);
  const meritOf = ({ fault }: Recording, { played, changed }: Observer): number =>
    fault !== null || (needsPlaying && !played) ? 0 : 1 + Number(played) + 2 * Number(changed);

  let best: { recording: Recording; merit: number } | null = null;
  for (let [tried, most]: [number, number] = [0, POSITIONS.most]; tried < most && (best?.merit ?? 0) < 4; tried++) {
    const { recording, seen } = search.next();
    const merit = meritOf(recording, seen);
    if (merit <= (best?.merit ?? 0)) continue;
    best = { recording, merit };
    most = tried + ENCORES;
  }
  if (best === null) return null;
  const { merit } = best;
  const test: Test = (trial, hand) => {
    const seen = new Observer(subject);
    const recording = runTrial(trial, hand, seen);
    const holdsCard = card.kind !== 'daemon' && card.kind !== 'lieutenant' && card.kind !== 'unit';
    const isThere =
      holdsCard || [...trial.setup.daemons, ...trial.setup.pieces].some(({ def }) => def === subject.identity);
    return isThere && meritOf(recording, seen) >= merit ? recording : null;
  };
  return shrink(best.recording, test, steeredHands(subject));
}
