/** A small position in which a card is played and changes something. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { GameEvent } from '../../engine/index.ts';
import { DEFAULT_SETTINGS } from './defaults.ts';
import { Blamer } from './faults/blame.ts';
import { libraryOf } from './faults/company.ts';
import { Observer } from './faults/observer.ts';
import { Search } from './faults/search.ts';
import { shrink, type Test } from './faults/shrink.ts';
import { steeredHand, steeredHands } from './faults/steering.ts';
import { playsSubject, subjectOf, type Subject } from './faults/subject.ts';
import { runTrial, type Hand, type Recording, type Trial } from './faults/trial.ts';

/** A search goes on for this long after its best trial so far, for one that is plainer or shows more of the card. */
const ENCORES: number = 120;
/** How many of the plainest trials are cut down. */
const FINALISTS: number = 4;
/** A card that has failed so often, and has not yet been seen to work, is given up. */
const FAULTS_BORNE: number = 3;
/** That of a trial in which the card changed something. */
const WORKING: number = 3;

/** A trial in which the card itself fails. */
export interface Failing {
  readonly trial: Trial;
  readonly hand: Hand;
}

/** It is told how many positions have been tried, and may throw to stop the search. */
export type OnTrial = (done: number, most: number) => void;

function meritOf({ card }: Subject, { fault }: Recording, { played, changed }: Observer): number {
  const needsPlaying = card.kind === 'arcana' || (card.kind === 'hell' && card.record.def.area === null);
  return fault !== null || (needsPlaying && !played) ? 0 : 1 + Number(played) + 2 * Number(changed);
}

/** How much there is to read beside the card itself. */
function clutterOf(subject: Subject, { events, phases, start }: Recording): number {
  const weightOf = (event: GameEvent): number => {
    if (event.kind !== 'move' || playsSubject(subject, event.move)) return 0;
    return 'card' in event.move ? 8 : 1;
  };
  const props = start.players.length + start.pieces.length / 4 + start.permanents.length;
  return events.reduce((sum, event) => sum + weightOf(event), phases + props);
}

/** The trials that show the most of the card. Failing ones count only where none shows it at work. */
function bestTrials(
  subject: Subject,
  file: CompiledFile,
  onTrial: OnTrial,
): { merit: number; recordings: Recording[]; failing: Failing[] } {
  const [search, blamer] = [new Search(subject, libraryOf(file), 0), new Blamer(file)];
  let best = { merit: 0, recordings: [] as Recording[] };
  const failing: Failing[] = [];
  for (let [tried, most]: [number, number] = [0, DEFAULT_SETTINGS.positions]; tried < most; tried++) {
    onTrial(tried, most);
    const { genes, recording, seen } = search.next();
    const merit = meritOf(subject, recording, seen);
    if (merit > best.merit) [best, most] = [{ merit, recordings: [] }, tried + ENCORES];
    if (merit > 0 && merit === best.merit) best.recordings.push(recording);
    if (blamer.blame(recording)?.cards.includes(subject.card))
      failing.push({ trial: recording.trial, hand: steeredHand(subject, genes) });
    if (failing.length >= (best.merit < WORKING ? FAULTS_BORNE : ENCORES / 10)) break;
  }
  return { ...best, failing: best.merit < WORKING ? failing : [] };
}

/** A cut must not take away the daemon or the piece that is being tried. */
function holdsSubject({ card, identity }: Subject, { trial: { setup } }: Recording): boolean {
  if (card.kind !== 'daemon' && card.kind !== 'lieutenant' && card.kind !== 'unit') return true;
  return [...setup.daemons, ...setup.pieces].some(({ def }) => def === identity);
}

export function findTryout(
  file: CompiledFile,
  card: CardSymbol,
  onTrial: OnTrial = () => undefined,
): { readonly recording: Recording | null; readonly failing: readonly Failing[] } {
  if (!file.isSound(card)) return { recording: null, failing: [] };
  const subject = subjectOf(card);
  const { merit, recordings, failing } = bestTrials(subject, file, onTrial);
  if (failing.length > 0) return { recording: null, failing };
  const test: Test = (trial, hand) => {
    onTrial(1, 1);
    const seen = new Observer(subject);
    const recording = runTrial(trial, hand, seen);
    return holdsSubject(subject, recording) && meritOf(subject, recording, seen) >= merit ? recording : null;
  };
  const plainest = (all: readonly Recording[]): Recording[] =>
    all.toSorted((one, other) => clutterOf(subject, one) - clutterOf(subject, other));
  const finalists = plainest(recordings).slice(0, FINALISTS);
  const [recording = null] = plainest(finalists.map((each) => shrink(each, test, steeredHands(subject))));
  return { recording, failing };
}
