/** From where a fault was seen to its message, and the smallest scenario that is seen to fail with it. */
import path from 'node:path';
import { quote } from '../../../grammar/quoting.ts';
import { playGame } from '../../analysis/games/play-game.ts';
import { cuesIn } from '../../analysis/games/replay.ts';
import { trialOf } from '../../analysis/validation/faults/positions.ts';
import { roundOf } from '../../analysis/validation/faults/repetition.ts';
import { reproduce } from '../../analysis/validation/faults/reproduce.ts';
import { replayingHand, steeredHand, steeredHands } from '../../analysis/validation/faults/steering.ts';
import { subjectOf } from '../../analysis/validation/faults/subject.ts';
import type { Evidence, Hand, Recording, Trial } from '../../analysis/validation/faults/trial.ts';
import type { PlayFault, Sighting } from '../../analysis/validation/jobs.ts';
import type { Failing } from '../../analysis/validation/tryout.ts';
import type { WholeGame, Workbench } from '../../analysis/validation/workbench.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { GameEvent, Origin, Setup, State } from '../../engine/index.ts';
import { locatorOf } from '../../render/play/play-errors.ts';
import { playFaultDiagnostic } from '../../render/validation/play-faults.ts';
import { gaugesOf } from '../../source/gauges.ts';
import { writeRun } from '../../source/recorded-run.ts';
import { freeScriptName } from '../../source/script-name.ts';
import { block, writeSetup } from '../../source/setup-text.ts';
import { runScriptOf } from '../run-script.ts';

/** More are left to chance, if the fault shows without them. */
const MOST_DICE: number = 100;
const POSITION_NAME: string = '"The position before a fault"';

/** The stretches of play that may show the fault, shortest first. A few rounds of a loop say as much as a hundred. */
function excerptsOf({ fault, events }: Recording): (readonly GameEvent[])[] {
  if (fault?.kind !== 'repetition' || !fault.isOverall) return [events];
  const rounds = events.flatMap((event, at) => (roundOf(event) === fault.round ? at : []));
  // Where one move spends what another gains, only some moments show the profit.
  const ahead = events.findIndex(
    (event, at) =>
      at > (rounds[2] ?? 0) &&
      event.kind === 'resource' &&
      event.seat === fault.seat &&
      event.resource === fault.gain &&
      event.to > fault.from,
  );
  const afterGain = events.findIndex((event, at) => ahead >= 0 && at > ahead && roundOf(event) !== null);
  return [...[rounds[3], afterGain, rounds[10]].map((end) => events.slice(0, end)), events];
}

/** A loop that a player drives stops no scenario, so a line has to claim that there is no such profit. */
function closingOf({ fault, start }: Recording): string[] {
  if (fault?.kind !== 'repetition') return [];
  const [question] = gaugesOf(start, fault.seat)[fault.gain];
  return ['// Each round of this gains more, and nothing limits the rounds.', `expect ${question} <= ${fault.from}`];
}

/** The first that has a scenario, or else the first. */
function bestTold(tries: readonly (() => PlayFault | null)[]): PlayFault | null {
  let first: PlayFault | null = null;
  for (const attempt of tries) {
    const fault = attempt();
    if (fault?.scenario) return fault;
    first ??= fault;
  }
  return first;
}

export class Reproducer {
  readonly #file: CompiledFile;

  constructor(
    private readonly workspace: Workspace,
    private readonly bench: Workbench,
  ) {
    this.#file = bench.roster.file;
  }

  /** The sightings are of one fault. It is told even if none of them gives a scenario. */
  faultOf(sightings: readonly Sighting[]): PlayFault | null {
    const tries = sightings.flatMap((sighting) =>
      sighting.in === 'position'
        ? (): PlayFault | null => this.#inPosition(sighting)
        : this.bench.gamesOf(sighting).map((game) => (): PlayFault | null => this.#inGame(game)),
    );
    return bestTold(tries);
  }

  faultIn(failing: readonly Failing[]): PlayFault | null {
    return bestTold(
      failing.map(
        ({ trial, hand }) =>
          (): PlayFault | null =>
            this.#shrunk(trial, hand),
      ),
    );
  }

  #inPosition({ card, partner, genes }: Sighting & { in: 'position' }): PlayFault | null {
    const subject = this.bench.subjectAt(card, partner);
    return this.#shrunk(trialOf(subject, this.bench.library, genes), steeredHand(subject, genes));
  }

  #inGame(bout: WholeGame): PlayFault | null {
    let [events, ran]: [GameEvent[], Map<Origin, number>] = [[], new Map<Origin, number>()];
    const { fault, state } = playGame(bout.start, {
      ...bout.options,
      beforePhase: () => void ([events, ran] = [[], new Map<Origin, number>()]),
      onEvent: (event) => events.push(event),
      onInstruction: ({ origin }) => ran.set(origin, 1),
    });
    if (fault === null) return null;
    const chain = fault.kind === 'error' ? fault.error.chain.toReversed() : [];
    const evidence: Evidence = { fault, ran, chain, steps: 1, end: state };
    const setup = fault.phase === 'setup' ? null : this.#setupOf(fault.before);
    if (setup !== null) {
      // A fault in a question that the bot asked leaves no move to replay.
      const culprits = this.bench.blamer.blame(evidence)?.cards ?? [];
      for (const hand of [
        replayingHand(cuesIn(events)),
        ...culprits.flatMap((card) => steeredHands(subjectOf(card))),
      ]) {
        const shrunk = this.#shrunk({ setup, first: fault.phase, phases: 1 }, hand);
        if (shrunk !== null) return shrunk;
      }
    }
    return this.#told(evidence, null);
  }

  /** By way of its text, in a file that imports the cards, so that they are the very ones that were played. */
  #setupOf(state: State): Setup | null {
    if (state.agenda.length > 0) return null;
    const text = block(`setup ${POSITION_NAME}`, writeSetup(state, this.#file)).join('\n');
    const beside = this.workspace.tryOut(
      `${this.#file.path}*`,
      `import ${quote(path.basename(this.#file.path))}\n${text}`,
    );
    const [named] = beside.setups;
    return named?.runnable ? named.setup : null;
  }

  #shrunk(trial: Trial, hand: Hand): PlayFault | null {
    const recording = reproduce(trial, hand, this.bench.blamer);
    return recording && this.#told(recording, recording);
  }

  #told(evidence: Evidence, recording: Recording | null): PlayFault | null {
    const { blamer, roster } = this.bench;
    const blame = blamer.blame(evidence);
    if (blame === null) return null;
    const involved = blamer.cardsOf(evidence.ran.keys());
    const locate = locatorOf((file) => this.workspace.textOf(file));
    const diagnostic = playFaultDiagnostic(blame, evidence.end, this.#file, locate);
    const ids = (cards: readonly CardSymbol[]): number[] =>
      cards.map((card) => roster.cards.indexOf(card)).filter((id) => id >= 0);
    // The scenario of an earlier report may have been pasted already.
    const scenario =
      recording && this.#scenarioOf(recording, freeScriptName(this.#file, diagnostic.title), diagnostic.code);
    return { signature: blame.signature, cards: ids(blame.cards), involved: ids(involved), diagnostic, scenario };
  }

  #scenarioOf(recording: Recording, name: string, code: string): string | null {
    const { start, fault } = recording;
    const [setup, closing] = [writeSetup(start, this.#file), closingOf(recording)];
    const isShownBy = (text: string): boolean => {
      const file = this.workspace.tryOut(this.#file.path, `${this.#file.source.text}\n${text}`);
      const script = file.scripts.at(-1);
      if (script?.runnable !== true) return false;
      // A scenario does not count the components, so it can only play up to such a fault.
      if (fault?.kind === 'invariant') return true;
      const { failures, lines } = runScriptOf({ workspace: this.workspace, file }, script);
      if (fault?.kind !== 'repetition') return failures.some((failure) => failure.code === code);
      return lines.some(({ kind, status }) => kind === 'expect' && status === 'failed');
    };
    const textsOf = (events: readonly GameEvent[]): string[] => {
      const run = { name, start, setup, events, closing };
      const isLong = fault?.kind === 'error' && events.filter(({ kind }) => kind === 'die').length > MOST_DICE;
      return [...(isLong ? [writeRun({ ...run, isOpenEnded: true })] : []), writeRun(run)];
    };
    return excerptsOf(recording).flatMap(textsOf).find(isShownBy) ?? null;
  }
}
