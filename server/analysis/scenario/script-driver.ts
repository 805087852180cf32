/** The driver of a scripted phase: it serves the fixed dice and draws, and leaves the rest to chance. */
import type { BlockLine } from '../../compiler/scripts/model.ts';
import { anyCopy, copyState, isQuery, sameChoice, sameValue } from '../../engine/index.ts';
import type { Chance, Choice, Driver, Explorer, Grain, Owner, Purpose, State } from '../../engine/index.ts';
import { advanced, hasMovesLeft, isWaiting, type Cursor } from './cursor.ts';
import { ScriptBroken } from './faults.ts';

/** A `draws` line may say less about a piece than its full name does. */
function isDescribed(name: Choice, wanted: Choice): boolean {
  if (!isQuery(name)) return sameChoice(name, wanted);
  if (!isQuery(wanted)) return typeof name.kind !== 'string' && sameChoice(name.kind, wanted);
  return (
    (sameValue(name.kind, wanted.kind) || (name.kind === 'handler' && wanted.kind === 'legion')) &&
    (['owner', 'place', 'dice'] as const).every((point) => wanted[point] === null || wanted[point] === name[point])
  );
}

function indexOfDraw(names: readonly Choice[], wanted: Choice): number | undefined {
  const exact = names.findIndex((name) => sameChoice(name, wanted));
  if (exact >= 0) return exact;
  return [...names.keys()].filter((at) => isDescribed(names[at] ?? null, wanted))[isQuery(wanted) ? wanted.skip : 0];
}

export class ScriptDriver implements Driver, Explorer {
  onEvent: Driver['onEvent'];
  onLack: Driver['onLack'];
  onInstruction: Driver['onInstruction'];
  overhearer: Driver['overhearer'];

  constructor(
    readonly state: State,
    public lines: readonly BlockLine[],
    public cursor: Cursor,
    public chance: Chance,
  ) {}

  get hearsIdle(): boolean {
    return hasMovesLeft(this.lines, this.cursor);
  }

  get explorer(): Explorer | undefined {
    return this.chance.explorer && this;
  }

  get onWitness(): Explorer['onWitness'] {
    return this.chance.explorer?.onWitness;
  }

  takesBatches(): boolean {
    return this.#waiting('dice') < 0 && this.chance.explorer?.takesBatches() === true;
  }

  weigh(weights: readonly bigint[]): number {
    return this.chance.explorer?.weigh(weights) ?? 0;
  }

  die(grain: Grain, roller: Owner, purpose: Purpose): number {
    const index = this.#waiting('dice');
    const line = this.lines[index];
    if (line?.kind !== 'dice') return this.chance.die(grain, roller, purpose);
    const face = line.faces[this.cursor.used[index] ?? 0] ?? 1;
    if (face > grain.length) {
      throw new ScriptBroken({ kind: 'impossible-die', line, face, sides: grain.length, state: copyState(this.state) });
    }
    this.cursor = advanced(this.cursor, index);
    return face;
  }

  pick(count: number, nameOf: (index: number) => Choice, bag: boolean): number {
    const index = this.#waiting('draws');
    const line = this.lines[index];
    if (line?.kind !== 'draws') return this.chance.pick(count, nameOf, bag);
    const wanted = line.picks[this.cursor.used[index] ?? 0] ?? null;
    const options = Array.from({ length: count }, (_, at) => nameOf(at));
    const found = indexOfDraw(options, wanted);
    if (found !== undefined) {
      this.cursor = advanced(this.cursor, index);
      return found;
    }
    // A pick among copies of one thing needs no line.
    if (options.every((name) => sameChoice(anyCopy(name), nameOf(0)))) return this.chance.pick(count, nameOf, bag);
    throw new ScriptBroken({ kind: 'impossible-draw', line, wanted, options, state: copyState(this.state) });
  }

  #waiting(kind: 'dice' | 'draws'): number {
    if (this.lines.length === 0) return -1;
    return this.lines.findIndex((line, at) => line.kind === kind && isWaiting(line, this.cursor.used[at], this.state));
  }
}
