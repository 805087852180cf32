/** Each attacker declares its target (C6). */
import { Likeness } from '../likeness.ts';
import { describePiece, findChoice } from '../model/choices.ts';
import { ask, type Declaration, type DecisionRule, type Fighter } from '../model/decisions.ts';
import { rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import type { MoveOf } from '../model/moves.ts';
import type { State } from '../model/state.ts';
import { NEUTRAL } from '../model/values.ts';
import { beginExchange } from './exchange.ts';
import { bothLines, fightAlike } from './line-up.ts';
import { isContested } from './sides.ts';

const NO_AIM: number = -1;

/** The indices of the next attacker's own line, and of the enemy's, each as a start and an end. */
function linesOf({ fighters, split, aims }: Declaration): { own: [number, number]; enemy: [number, number] } {
  const first: [number, number] = [0, split];
  const second: [number, number] = [split, fighters.length];
  return aims.length < split ? { own: first, enemy: second } : { own: second, enemy: first };
}

function enemyLine({ fighters, split, aims }: Declaration): Fighter[] {
  return aims.length < split ? fighters.slice(split) : fighters.slice(0, split);
}

/** How many attackers each unit of the enemy's line has so far. */
function attackersOn(declaration: Declaration): number[] {
  const start = declaration.aims.length < declaration.split ? declaration.split : 0;
  const counts = enemyLine(declaration).map(() => 0);
  for (const aim of declaration.aims) {
    if (aim >= start && aim < start + counts.length) counts[aim - start] = (counts[aim - start] ?? 0) + 1;
  }
  return counts;
}

/** The first of the targets that have fewest attackers. */
function leastAttacked(counts: readonly number[]): number {
  let least = 0;
  for (let at = 1; at < counts.length; at++) if ((counts[at] ?? 0) < (counts[least] ?? 0)) least = at;
  return least;
}

/** A card that answers dice can tell the first that is rolled from the second. */
function tellsDiceApart({ effects }: State): boolean {
  return effects.topics.has('rolled');
}

/** Whether all legal ways for this faction to declare come to the same. */
function hasNoChoice(state: State, declaration: Declaration): boolean {
  const enemies = enemyLine(declaration);
  if (enemies.length === 1) return true;
  const attackers = declaration.fighters.slice(...linesOf(declaration).own).filter(({ dice }) => dice > 0);
  const likeness = new Likeness(state);
  const areAlike = (line: readonly Fighter[]): boolean => line.every((each) => fightAlike(likeness, each, line[0]));
  if (attackers.length > enemies.length + 1 || !areAlike(enemies)) return false;
  return attackers.length <= enemies.length || (!tellsDiceApart(state) && areAlike(attackers));
}

/** The default for a whole round: each line's attackers go round the other line in turn. */
export function aimsInTurn({ fighters, split }: Declaration): number[] {
  const aims: number[] = [];
  let turn = 0;
  for (const { dice } of fighters) {
    if (aims.length === split) turn = 0;
    if (dice === 0) aims.push(NO_AIM);
    else aims.push(aims.length < split ? split + (turn++ % (fighters.length - split)) : turn++ % split);
  }
  return aims;
}

function declare(game: Game, before: Declaration): void {
  const { fighters, split, inTurn } = before;
  const aims = before.aims.slice();
  const declaration = { fighters, split, aims, inTurn };
  let counts: number[] = [];
  let idle: boolean | undefined;
  for (let fighter = fighters[aims.length]; fighter !== undefined; fighter = fighters[aims.length]) {
    if (aims.length === before.aims.length || aims.length === split) {
      counts = attackersOn(declaration);
      idle = undefined;
    }
    const seat = fighter.piece.owner;
    if (fighter.dice > 0 && seat !== NEUTRAL && !inTurn.includes(seat)) {
      idle ??= hasNoChoice(game.state, declaration);
      if (!idle || game.driver.hearsIdle) return ask(game, { kind: 'target', seat, idle, declaration });
    }
    if (fighter.dice === 0) aims.push(NO_AIM);
    else {
      const next = leastAttacked(counts);
      counts[next] = (counts[next] ?? 0) + 1;
      aims.push(next + (aims.length < split ? split : 0));
    }
  }
  schedule(game, beginExchange(fighters, aims));
}

export const attacks: StepMaker<void> = rule('attacks', (game) => {
  if (isContested(game.state)) declare(game, bothLines(game.state));
});

/** The target's index in the enemy's line, or -1. */
function namedTarget(declaration: Declaration, target: NonNullable<MoveOf<'target'>['target']>): number {
  const pieces = enemyLine(declaration).map(({ piece }) => piece);
  const piece = typeof target === 'number' ? pieces[target - 1] : findChoice(pieces, target);
  return piece === undefined ? -1 : pieces.indexOf(piece);
}

/** One move for each different target. Twins differ only by the attackers that they have so far. */
function candidates(state: State, declaration: Declaration): MoveOf<'target'>[] {
  const { fighters, aims } = declaration;
  const enemies = enemyLine(declaration);
  const [start] = linesOf(declaration).enemy;
  const likeness = Likeness.ofOptions(state);
  const threatOf = (by: number): string =>
    tellsDiceApart(state) ? `${by}` : `${fighters[by]?.dice}d${fighters[by]?.hitsOn}`;
  const threats = enemies.map((_, at) =>
    aims
      .flatMap((aim, by) => (aim === start + at ? threatOf(by) : []))
      .sort()
      .join(),
  );
  const pieces = enemies.map(({ piece }) => piece);
  const repeats = (enemy: Fighter, at: number): boolean =>
    enemies.slice(0, at).some((other, before) => threats[before] === threats[at] && fightAlike(likeness, enemy, other));
  return enemies.flatMap((enemy, at) =>
    repeats(enemy, at) ? [] : { verb: 'target', target: { ...describePiece(pieces, enemy.piece), place: null } },
  );
}

export const targetRule: DecisionRule<'target', 'target'> = {
  verbs: ['target'],
  subject: (_, { declaration }, { target }) =>
    target === null ? null : enemyLine(declaration)[namedTarget(declaration, target)]?.piece,
  fallback: () => ({ verb: 'target', target: null }),
  candidates: (state, { declaration, idle }) => (idle === true ? [] : candidates(state, declaration)),
  check(_, { declaration }, { target }, refusals) {
    if (target === null) return;
    const at = namedTarget(declaration, target);
    if (at < 0) return void refusals.push({ rule: 'C6', reason: 'no such piece', about: target });
    const counts = attackersOn(declaration);
    const later = declaration.fighters
      .slice(declaration.aims.length + 1, linesOf(declaration).own[1])
      .filter(({ dice }) => dice > 0);
    if (counts[at] !== 0 && later.length < counts.filter((count) => count === 0).length) {
      refusals.push({ rule: 'C6', reason: 'targeted twice', about: enemyLine(declaration)[at]?.piece ?? null });
    }
  },
  apply(game, { seat, declaration }, { target }) {
    const { aims, inTurn } = declaration;
    if (target === null) return declare(game, { ...declaration, inTurn: [...inTurn, seat] });
    declare(game, {
      ...declaration,
      aims: [...aims, linesOf(declaration).enemy[0] + namedTarget(declaration, target)],
    });
  },
};
