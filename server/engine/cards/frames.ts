/** Runs a card's code, one statement a step. */
import { Likeness, type Taker } from '../likeness.ts';
import { findChoice, nameOfOption } from '../model/choices.ts';
import { ask, decisionStep, type DecisionRule, type Frame } from '../model/decisions.ts';
import { atOnce, chanceRule, schedule } from '../model/game.ts';
import type { ChanceStepMaker, Game, Rolling, Step } from '../model/game.ts';
import type { Choice, MoveOf } from '../model/moves.ts';
import { livePiece } from '../model/pieces.ts';
import { PlayError } from '../model/play-error.ts';
import { SLOT, type Instruction, type Program, type Scope } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { isA, isList, type Value } from '../model/values.ts';
import { blaming } from './blame.ts';

/** Carries out one instruction, and gives the position of the next, or null where a decision takes over. */
function execute(
  game: Game,
  instruction: Instruction,
  scope: Scope,
  program: Program,
  position: number,
): number | null {
  const { locals } = scope;
  const next = position + 1;
  switch (instruction.op) {
    case 'do': {
      const you = locals[SLOT.you];
      blaming(game, isA('player', you) ? you.seat : null, () => atOnce(game, () => instruction.run(game, scope)));
      return next;
    }
    case 'branch': {
      const held = instruction.test(scope);
      game.driver.overhearer?.branch(instruction.test, scope, held);
      return held ? next : instruction.otherwise;
    }
    case 'jump':
      return instruction.to;
    case 'next': {
      const list = locals[instruction.list];
      const left = isList(list) ? list : [];
      locals[instruction.item] = left[0] ?? null;
      locals[instruction.list] = left.length === 0 ? null : left.slice(1);
      return left.length === 0 ? instruction.done : next;
    }
    case 'call':
      schedule(game, programStep(game, instruction.program, instruction.locals(scope)));
      return next;
    case 'choose': {
      const seat = instruction.chooser(scope);
      const options = instruction
        .options(scope)
        .map((option) => (isA('piece', option) ? (livePiece(scope.state, option) ?? option) : option));
      const { slot, secret } = instruction;
      locals[slot] = seat === null ? (options[0] ?? null) : null;
      if (seat === null || options.length === 0) return next;
      ask(game, { kind: 'choose', seat, options, slot, secret, frame: { program, position: next, locals } });
      return null;
    }
    case 'may': {
      const seat = instruction.chooser(scope);
      const { otherwise } = instruction;
      const possible = seat !== null && instruction.possible(scope);
      if (seat === null || !(possible || game.driver.hearsIdle)) return otherwise;
      const frame = { program, position: next, locals };
      ask(game, { kind: 'may', seat, idle: !possible, possible, otherwise, frame });
      return null;
    }
  }
}

/** Jumps and the heads of loops belong to the step before them, so that a finished pass leaves no trace in a key. */
function runFrame(game: Rolling, frame: Frame): void {
  const { program } = frame;
  const scope: Scope = { state: game.state, game, locals: frame.locals.slice(), printed: false };
  let position: number | null = frame.position;
  for (let first = true; position !== null; first = false) {
    const instruction: Instruction | undefined = program.instructions[position];
    if (instruction === undefined) return;
    if (!first && instruction.op !== 'next' && !(instruction.op === 'jump' && instruction.to !== position)) {
      schedule(game, frameStep({ program, position, locals: scope.locals }));
      return;
    }
    game.driver.onInstruction?.(program, position);
    game.driver.overhearer?.instruction(program, position);
    try {
      position = execute(game, instruction, scope, program, position);
    } catch (error) {
      if (error instanceof PlayError) error.origin ??= { ...program.origin, line: instruction.line };
      throw error;
    }
  }
}

function mayRoll({ program, position }: Frame): boolean {
  return program.instructions[position]?.mayRoll === true;
}

const frameStep: ChanceStepMaker<Frame> = chanceRule('frame', runFrame, mayRoll);

const triggeredStep: ChanceStepMaker<Frame> = chanceRule(
  'trigger',
  (game, frame) => {
    game.driver.onEvent?.({ kind: 'triggered', origin: frame.program.origin });
    runFrame(game, frame);
  },
  mayRoll,
);

/** The code among these steps that has started and not ended, whether it waits for its turn or for a decision. */
export function framesAmong(steps: readonly Step[]): Frame[] {
  return steps.flatMap((step) => {
    if (decisionStep.is(step)) return 'frame' in step.data ? step.data.frame : [];
    return frameStep.is(step) ? step.data : [];
  });
}

export function startsProgram(step: Step): boolean {
  return (triggeredStep.is(step) || frameStep.is(step)) && step.data.position === 0;
}

/** The step that starts a program, as the next link in the chain of cards that led here. */
export function programStep(game: Game, program: Program, locals: readonly Value[], triggered: boolean = false): Step {
  const earlier = game.chain;
  const { rule, data } = (triggered ? triggeredStep : frameStep)({ program, position: 0, locals });
  return { rule, data, chain: { type: 'chain', program, length: (earlier?.length ?? 0) + 1, earlier } };
}

export function chooseMove(options: readonly Value[], option: Value): MoveOf<'choose'> {
  return { verb: 'choose', choice: nameOfOption(options, option) };
}

export function chooseMoves(state: State, options: readonly Value[], taker: Taker | null): MoveOf<'choose'>[] {
  return Likeness.ofOptions(state, taker)
    .distinct(options)
    .map((option) => chooseMove(options, option));
}

/** An option that is itself a list has no name, and goes by its number. */
function chosen(options: readonly Value[], choice: Choice): Value | undefined {
  return isList(options[0]) && typeof choice === 'number' ? options[choice - 1] : findChoice(options, choice);
}

export const chooseRule: DecisionRule<'choose', 'choose'> = {
  verbs: ['choose'],
  compels: true,
  subject: (_, { options }, { choice }) => chosen(options, choice),
  fallback: (_, { options }) => chooseMove(options, options[0] ?? null),
  candidates: (state, { options, frame: { program, locals } }) =>
    chooseMoves(state, options, { discerns: program.discerns, locals }),
  check(_, { options }, { choice }, refusals) {
    if (chosen(options, choice) === undefined) refusals.push({ rule: null, reason: 'not an option', about: options });
  },
  apply(game, { options, slot, frame }, { choice }) {
    schedule(game, frameStep({ ...frame, locals: frame.locals.with(slot, chosen(options, choice) ?? null) }));
  },
};

export const mayRule: DecisionRule<'may', 'accept' | 'decline'> = {
  verbs: ['accept', 'decline'],
  fallback: () => ({ verb: 'decline' }),
  candidates: () => [{ verb: 'accept' }],
  check(_, { possible }, { verb }, refusals) {
    if (verb === 'accept' && !possible) refusals.push({ rule: null, reason: 'cost' });
  },
  apply(game, { frame, otherwise }, { verb }) {
    schedule(game, frameStep(verb === 'accept' ? frame : { ...frame, position: otherwise }));
  },
};
