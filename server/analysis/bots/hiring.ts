/** Which declared units greedy would raise before a legion. */
import { LEGION, playerStat } from '../../engine/index.ts';
import type { Piece, Seat, State, UnitDef } from '../../engine/index.ts';
import { livesOf } from './forces.ts';

/** How long a new unit is expected to be paid. */
const TURNS_OF_PAY: number = 3;

function strengthPerSoul(unit: UnitDef): number {
  return Math.sqrt(livesOf(unit) * unit.dice) / ((unit.cost ?? Infinity) + TURNS_OF_PAY * unit.upkeep);
}

/** An army's printed upkeep. */
export function payrollOf(army: readonly Piece[]): number {
  return army.reduce((sum, { def }) => sum + (def?.type === 'unit' ? def : LEGION).upkeep, 0);
}

/** One of each kind is taken on trust. More must be better value than legions, of which lieutenants need some. */
export function unitsWanted(state: State, seat: Seat, army: readonly Piece[]): UnitDef[] {
  const { units } = state.table.content;
  if (units.length === 0) return [];
  const ofLegion = 1 / (playerStat(state, seat, 'legion_cost') + TURNS_OF_PAY * LEGION.upkeep);
  const hasRoom = 2 * army.filter(({ kind }) => kind === 'creature').length < army.length;
  const isWanted = (unit: UnitDef): boolean =>
    army.every(({ def }) => def?.key !== unit.key) || (unit.move > 0 && strengthPerSoul(unit) >= ofLegion);
  return hasRoom ? units.filter(isWanted).sort((one, other) => strengthPerSoul(other) - strengthPerSoul(one)) : [];
}
