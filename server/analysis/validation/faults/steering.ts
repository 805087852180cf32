/** Plays a trial at random, but with a strong liking for cards, and above all for the one under test. */
import {
  candidateMoves,
  castingOf,
  daemonOf,
  defaultMove,
  isLegal,
  nameOfOption,
  playerAt,
  questionScope,
  seededChance,
  traitsOf,
} from '../../../engine/index.ts';
import type { Choice, Decision, GameEvent, Move, SpellDef, State, Value } from '../../../engine/index.ts';
import { Whim, type Genes } from './genes.ts';
import { unlessFaulty } from './probing.ts';
import { REPETITIONS, titleOf } from './repetition.ts';
import { HOLDER } from './sketch.ts';
import { playsSubject, type Subject } from './subject.ts';
import type { Hand } from './trial.ts';
import { replayer, type Cue } from '../../games/replay.ts';

/** Only the first dice of cards are loaded, so that a loop which fair dice would end still ends. */
const LOADED_DICE: number = 12;

/** In one phase, enough for two moves in turn to be seen as a loop, after souls have been spent on a third. */
const MOST_ROUNDS: number = 2.5 * REPETITIONS;

/** Asking whether a move is legal runs cards' questions. If one fails, the move is what shows the fault. */
function isLegalTold(state: State, decision: Decision, move: Move, tell: (event: GameEvent) => void): boolean {
  try {
    return isLegal(state, decision, move);
  } catch (error) {
    tell({ kind: 'move', decision, move });
    throw error;
  }
}

function openingsOf(state: State, spell: SpellDef, locals: readonly Value[]): Choice[][] {
  const options = unlessFaulty(() => spell.targets[0]?.domain(questionScope(state, locals))) ?? [];
  return [[], ...options.map((option) => [nameOfOption(options, option)])];
}

/** Every way to start a card or an action, made without asking the cards anything. */
function blindMoves(state: State, decision: Decision): Move[] {
  const daemon = daemonOf(decision, { verb: 'rest' }) ?? state.battle?.champions[0]?.daemon ?? null;
  const casts = playerAt(state, decision.seat).hand.flatMap((held) =>
    openingsOf(state, held.def.spell, castingOf(state, decision.seat, held, daemon).locals).flatMap(
      (targets): Move[] => {
        if (decision.kind === 'reaction') return [{ verb: 'counter', card: held.def, targets }];
        const casters = state.track.filter(
          ({ owner, def }) => owner === decision.seat && (decision.kind !== 'action' || def === daemon),
        );
        return casters.map(({ def }) => ({ verb: 'cast', daemon: def, card: held.def, targets }));
      },
    ),
  );
  const uses = state.effects.list.flatMap(({ def, locals }) =>
    def.actions.flatMap(({ key, spell }) =>
      openingsOf(state, spell, locals).map((targets): Move => ({ verb: 'use', action: key, targets })),
    ),
  );
  return decision.kind === 'action' ? [...casts, ...uses] : casts;
}

export function steeredHand(subject: Subject, genes: Pick<Genes, 'dice' | 'choices'>): Hand {
  return (tell) => {
    const luck = new Whim(genes.choices);
    const chance = seededChance(genes.dice);
    const loading = new Whim(genes.dice).pick(['fair', 'fair', 'fair', 'high', 'low']);
    const [bustle, zeal] = [luck.pick([0, 2, 5, 8]), luck.pick([7, 9, 10])];
    let [loaded, plays] = [0, 0];

    const anyLegal = (state: State, decision: Decision, moves: readonly Move[]): Move | null => {
      for (const left = [...moves]; left.length > 0;) {
        const [move] = left.splice(luck.below(left.length), 1);
        if (move !== undefined && isLegalTold(state, decision, move, tell)) return move;
      }
      return null;
    };

    const cardPlay = (state: State, decision: Decision, moves: readonly Move[]): Move | null => {
      const own = luck.below(10) < zeal ? moves.filter((move) => playsSubject(subject, move)) : [];
      const others = luck.oneIn(3) ? [] : moves.filter((move) => titleOf(move) !== null || move.verb === 'join');
      return anyLegal(state, decision, own) ?? anyLegal(state, decision, others);
    };

    // The verbs keep one order, so that a move is made again for as long as it can be.
    const ranks = new Map<string, number>();
    const rankOf = ({ verb }: Move): number => ranks.get(verb) ?? ranks.set(verb, luck.seed()).get(verb) ?? 0;
    const rounds = new Map<string, number>();
    const insist = (state: State, decision: Decision): Move | null => {
      const time = `${state.turn} ${state.phase}`;
      const made = rounds.get(time) ?? 0;
      const moves = made > MOST_ROUNDS ? [] : (unlessFaulty(() => candidateMoves(state, decision)) ?? []);
      rounds.set(time, made + 1);
      const own = anyLegal(
        state,
        decision,
        moves.filter((move) => playsSubject(subject, move)),
      );
      const { verb: usual } = defaultMove(state, decision);
      const others = moves.filter((move) => move.verb !== usual && titleOf(move) === null);
      return [...new Set(others.map(rankOf))]
        .sort((one, other) => one - other)
        .reduce(
          (move, rank) =>
            move ??
            anyLegal(
              state,
              decision,
              others.filter((each) => rankOf(each) === rank),
            ),
          own,
        );
    };

    const choose = (state: State, decision: Decision): Move | null => {
      if (subject.partner !== undefined && traitsOf(decision).role === 'own')
        return decision.seat === HOLDER ? insist(state, decision) : null;
      if (subject.partner !== undefined && decision.kind === 'may')
        return anyLegal(state, decision, [{ verb: 'accept' }]);
      const isBusy = luck.below(10) < bustle;
      const { cards, role } = traitsOf(decision);
      const [isPlay, isQuestion] = [cards !== undefined, role === 'question'];
      if (!(isBusy || isPlay || isQuestion) || plays > 2 * REPETITIONS) return null;
      const moves = unlessFaulty(() => candidateMoves(state, decision));
      if (moves === undefined) {
        for (const move of isPlay ? blindMoves(state, decision) : []) isLegalTold(state, decision, move, tell);
        return candidateMoves(state, decision)[0] ?? null;
      }
      if (isQuestion) return decision.kind === 'may' && luck.oneIn(3) ? null : anyLegal(state, decision, moves);
      const play = isPlay ? cardPlay(state, decision, moves) : null;
      if (play !== null) plays++;
      if (play !== null || !isBusy) return play;
      // By verb first, or the many marches would crowd out all else.
      const verb = luck.pick([...new Set(moves.map((move) => move.verb))]);
      return anyLegal(
        state,
        decision,
        moves.filter((move) => move.verb === verb),
      );
    };

    return {
      pick: chance.pick,
      decide: (state, decision) => choose(state, decision) ?? defaultMove(state, decision),
      die(grain, roller, purpose): number {
        if (purpose !== 'card' || loading === 'fair' || loaded++ >= LOADED_DICE)
          return chance.die(grain, roller, purpose);
        return loading === 'high' ? grain.length : 1;
      },
    };
  };
}

/** Plays a record again in a position that may have changed. What no longer fits is passed over. */
export function replayingHand(cues: readonly Cue[]): Hand {
  return (tell) => replayer(cues, { accepts: (state, decision, move) => isLegalTold(state, decision, move, tell) });
}

/** A few ways to play a position afresh. */
export function steeredHands(subject: Subject): Hand[] {
  return [1, 2, 3].map((seed) => steeredHand(subject, { dice: seed, choices: seed }));
}
