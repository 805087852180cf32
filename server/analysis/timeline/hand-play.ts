/** Play by hand: the answers so far are replayed, up to the first question that is still open. */
import {
  anyCopy,
  copyState,
  courseFrom,
  createState,
  defaultMove,
  deriveSeed,
  legalMoves,
  Play,
  PlayError,
  sameChoice,
  seededChance,
} from '../../engine/index.ts';
import type { Choice, Course, Decision, GameEvent, Move, Phase, Seat, Setup, State } from '../../engine/index.ts';
import { createBot, type BotName } from '../bots/bots.ts';
import { thinksLong } from '../games/pace.ts';
import { phaseToPlay, stageAt, type Stage } from '../solver/course.ts';
import { bestMove } from '../solver/defence.ts';
import type { Choosing, Coach } from './coach.ts';
import { FIGHT_ON, fightingOn } from './fighting-on.ts';
import { allows, anyAnswer, forking, type Fork } from './luck.ts';
import { keyOf, moveWithKey } from './move-keys.ts';
import { botAt, type PlayOptions } from './play-options.ts';
import { canChooseStart, openingPhase, type Playable } from './subjects.ts';

export interface Answer {
  /**
   * To a decision, a move's key or greedy's seed. To chance, its answer. Null rolls the die, starts the next turn, or,
   * if it is not by hand, lets a bot think.
   */
  readonly value: string | number | null;
  readonly byHand: boolean;
  /** The expert's move, which stands in for a best defence which the solver could not find. */
  readonly isGuess?: boolean;
  /** The key of the daemon that it was given for, since after an edit another may be asked first. */
  readonly daemon?: string;
}

export type Prompt =
  | { readonly kind: 'decision'; readonly decision: Decision; readonly moves: readonly Move[] }
  | { readonly kind: 'chance'; readonly fork: Fork }
  /** A bot that thinks long is next. Play stops before each of its moves, so that all so far can be shown and kept. */
  | { readonly kind: 'thinking'; readonly seat: Seat }
  /** A whole turn has asked the player nothing. */
  | { readonly kind: 'turn' }
  /** `isGoalReached` is null outside a puzzle. */
  | { readonly kind: 'over'; readonly isGoalReached: boolean | null }
  | { readonly kind: 'error'; readonly error: PlayError };

export interface HandGame {
  readonly start: Phase;
  readonly state: State;
  readonly events: readonly GameEvent[];
  readonly prompt: Prompt;
  readonly answers: readonly Answer[];
  /** Some answers were dropped, because the file has changed and they no longer fit. */
  readonly wasRewound: boolean;
  readonly metChance: boolean;
  /** How many of the events came before the last answer by hand. Between friends, it is that of the one who is asked. */
  readonly eventsSeen: number;
  /** The solver's moves, where a coach is to judge them. */
  readonly choosings: readonly Choosing[];
}

export interface Replay {
  readonly subject: Playable;
  readonly options: PlayOptions;
  readonly answers: readonly Answer[];
  readonly checkpoint: () => void;
  /** Once the answers run out, defaults and dice play on to the end of this phase, and play stops there. */
  readonly finishes?: Stage;
  readonly coach?: Coach;
}

/** The end of a phase, from which any game that starts with the same answers can go on. */
interface Bookmark extends Pick<HandGame, 'start' | 'state' | 'events' | 'answers' | 'metChance' | 'eventsSeen'> {
  readonly askedThisTurn: boolean;
  readonly seenBy: readonly number[];
}

/** Without them, each click late in a game would play all of it again. An edit makes a new setup. */
const bookmarks = new WeakMap<Setup, Bookmark>();

function bookmarkFor({ subject, answers, finishes = Infinity }: Replay, start: Phase): Bookmark | undefined {
  const mark = bookmarks.get(subject.setup);
  const isGiven = ({ value, byHand }: Answer, at: number): boolean =>
    answers[at]?.value === value && answers[at].byHand === byHand;
  return mark?.start === start && stageAt(mark.state) <= finishes && mark.answers.every(isGiven) ? mark : undefined;
}

class HandPlay {
  readonly state: State;
  readonly start: Phase;
  readonly events: GameEvent[];
  readonly answers: Answer[];
  readonly choosings: Choosing[] = [];
  wasRewound: boolean = false;
  metChance: boolean;
  eventsSeen: number;
  /** By seat. */
  readonly seenBy: number[];
  #askedThisTurn: boolean;
  /** Those who fight the battle under way to its end. */
  readonly #resolute: Set<Seat> = new Set();
  /** A step cannot stop at a die that waits for the player, so it runs on, and this keeps how things stood. */
  waiting: Pick<HandGame, 'state' | 'events' | 'prompt'> | null = null;

  constructor(readonly replay: Replay) {
    const { subject, options } = replay;
    this.start = (canChooseStart(subject) && options.start) || openingPhase(subject);
    const mark = bookmarkFor(replay, this.start);
    this.state = mark ? copyState(mark.state) : createState(subject.setup);
    [this.events, this.answers] = [[...(mark?.events ?? [])], [...(mark?.answers ?? [])]];
    [this.metChance, this.eventsSeen] = [mark?.metChance ?? false, mark?.eventsSeen ?? 0];
    this.seenBy = [...(mark?.seenBy ?? [])];
    this.#askedThisTurn = mark?.askedThisTurn ?? true;
  }

  play(): Prompt {
    const { state, replay } = this;
    const driver = { ...forking((fork) => this.#roll(fork)), onEvent: (event: GameEvent) => this.events.push(event) };
    const play = new Play(state, driver, this.#course());
    for (let { point } = play; point.kind !== 'end'; point = play.point) {
      if (point.kind === 'phase end') {
        this.#leaveBookmark();
        if (point.next === 'hell' && this.#pausesAfterQuietTurn()) return { kind: 'turn' };
        play.begin(point.next);
      } else if (point.kind === 'decision') {
        const move = this.#decide(point.decision);
        if ('kind' in move) return move;
        play.answer(move);
      } else play.step();
      if (this.waiting !== null) return this.waiting.prompt;
      if (state.battle === null) this.#resolute.clear();
      replay.checkpoint();
    }
    return { kind: 'over', isGoalReached: replay.subject.kind === 'puzzle' ? replay.subject.goal.holds(state) : null };
  }

  get #given(): Answer | undefined {
    return this.wasRewound ? undefined : this.replay.answers[this.answers.length];
  }

  get #seed(): number {
    return deriveSeed(this.replay.options.seed, this.answers.length);
  }

  get #isFinishing(): boolean {
    return this.replay.finishes !== undefined;
  }

  #course(): Course {
    const { subject, finishes = Infinity } = this.replay;
    const course: Course =
      subject.kind === 'puzzle' ? (state): Phase | null => phaseToPlay(subject, state) : courseFrom(this.start);
    return (state) => (state.phase !== null && stageAt(state) >= finishes ? null : course(state));
  }

  #leaveBookmark(): void {
    const { start, metChance, eventsSeen, replay } = this;
    // Only the latest counts, and no answer records what is done to finish a phase.
    if (this.#given !== undefined || this.wasRewound || this.#isFinishing || replay.subject.kind === 'puzzle') return;
    const [state, events, answers] = [copyState(this.state), [...this.events], [...this.answers]];
    const [askedThisTurn, seenBy] = [this.#askedThisTurn, [...this.seenBy]];
    bookmarks.set(replay.subject.setup, {
      start,
      state,
      events,
      answers,
      metChance,
      eventsSeen,
      askedThisTurn,
      seenBy,
    });
  }

  #note(given: Answer): void {
    this.answers.push(given);
    this.#askedThisTurn ||= given.byHand;
    if (given.byHand) this.eventsSeen = this.events.length;
  }

  /** Without this, bots or a table with nothing to decide would play on for ever. */
  #pausesAfterQuietTurn(): boolean {
    if (!this.#askedThisTurn && this.replay.subject.kind !== 'puzzle') {
      const given = this.#given;
      this.wasRewound ||= given !== undefined && given.value !== null;
      if (given?.value !== null) return true;
      this.#note(given);
    }
    this.#askedThisTurn = false;
    return false;
  }

  /** Whether asking would show a card that a bot holds, or draws. */
  #showsBotsHand(fork: Fork): boolean {
    const { options } = this.replay;
    if (fork.kind !== 'pick' || options.hands === 'open') return false;
    if (fork.lot?.purpose === 'draw') return botAt(options, fork.lot.taker) !== null;
    const heldBy = (isBot: boolean): ((name: Choice) => boolean) => {
      const held = this.state.players.flatMap(({ hand }, seat) =>
        (botAt(options, seat) !== null) === isBot ? hand : [],
      );
      return (name) => held.some((card) => sameChoice(card.def, anyCopy(name)));
    };
    return fork.lot?.purpose === 'card' && fork.names.some(heldBy(true)) && !fork.names.every(heldBy(false));
  }

  #isAsked(fork: Fork): boolean {
    const { options } = this.replay;
    if (this.#isFinishing) return false;
    if (this.state.phase === 'setup') return options.picksDeal === true;
    return !options.rollsDice && !this.#showsBotsHand(fork);
  }

  #roll(fork: Fork): number {
    if (this.waiting !== null) return anyAnswer(fork, seededChance(0));
    const given = this.#given;
    const fits = given !== undefined && (given.value === null || allows(fork, given.value));
    this.wasRewound ||= given !== undefined && !fits;
    if (!fits && this.#isAsked(fork)) {
      this.waiting = { state: copyState(this.state), events: [...this.events], prompt: { kind: 'chance', fork } };
      return this.#roll(fork);
    }
    const value = fits && typeof given.value === 'number' ? given.value : anyAnswer(fork, seededChance(this.#seed));
    this.#note({ value, byHand: fits && given.byHand });
    this.metChance ||= fork.classes.length > 1;
    return value;
  }

  #decide(decision: Decision): Move | Prompt {
    const { state } = this;
    const { subject, options } = this.replay;
    const isPassive = subject.kind === 'puzzle' && subject.opponents === 'default' && decision.seat !== subject.solver;
    const moves = isPassive ? [] : legalMoves(state, decision);
    if (moves.length < 2) return defaultMove(state, decision);
    const resolved = this.#resolute.has(decision.seat) && fightingOn(state, decision);
    if (resolved) return resolved;
    const daemon = decision.kind === 'action' ? decision.daemon.key : undefined;
    const moveOf = ({ value, byHand, daemon: meant = daemon }: Answer): Move | undefined => {
      if (meant !== daemon) return undefined;
      if (value === FIGHT_ON) return fightingOn(state, decision) ?? undefined;
      if (typeof value === 'string')
        return moves.find((move) => keyOf(move) === value) ?? moveWithKey(value, state, decision);
      return value !== null && !byHand ? createBot('greedy', value)(state, decision) : undefined;
    };
    const isCue = this.#given?.value === null && !this.#given.byHand;
    let given = isCue ? undefined : this.#given;
    let move = given && moveOf(given);
    this.wasRewound ||= given !== undefined && move === undefined;
    if (move === undefined) {
      if (this.#isFinishing) return defaultMove(state, decision);
      const bot = subject.kind === 'puzzle' ? null : botAt(options, decision.seat);
      if (thinksLong(bot) && !isCue) return { kind: 'thinking', seat: decision.seat };
      given = bot === null ? this.#defence(decision) : this.#answerOf(bot, decision);
      move = given && moveOf(given);
    }
    if (given === undefined || move === undefined) return { kind: 'decision', decision, moves };
    this.#note(given.byHand && daemon ? { ...given, daemon } : given);
    if (given.byHand) this.seenBy[decision.seat] = this.events.length;
    if (given.value === FIGHT_ON) this.#resolute.add(decision.seat);
    if (decision.seat === this.replay.coach?.puzzle.solver)
      this.choosings.push({ state: copyState(state), decision, move, isAfterChance: this.metChance });
    return move;
  }

  /** Greedy is quick enough to choose again at each replay, so its answer fits whatever is edited. */
  #answerOf(bot: BotName, decision: Decision): Answer {
    const value = bot === 'greedy' ? this.#seed : keyOf(createBot(bot, this.#seed)(this.state, decision));
    return { value, byHand: false };
  }

  #defence(decision: Decision): Answer | undefined {
    const { subject, coach } = this.replay;
    if (subject.kind !== 'puzzle' || decision.seat === subject.solver) return undefined;
    const best = coach ? coach.defence(this.state, decision) : bestMove(subject, copyState(this.state));
    return {
      value: keyOf(best ?? createBot('expert', this.#seed)(this.state, decision)),
      byHand: false,
      isGuess: best === null,
    };
  }
}

export function playByHand(replay: Replay): HandGame {
  const play = new HandPlay(replay);
  let prompt: Prompt;
  try {
    prompt = play.play();
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
    prompt = { kind: 'error', error };
  }
  const { waiting, seenBy, ...played } = play;
  const reader = replay.options.hands === 'asked' && prompt.kind === 'decision' ? prompt.decision.seat : null;
  const eventsSeen = reader === null ? play.eventsSeen : (seenBy[reader] ?? 0);
  const wasRewound = play.wasRewound || play.answers.length < replay.answers.length;
  return { ...played, prompt, ...waiting, eventsSeen, wasRewound };
}

/** What the strongest bot would do in the place of the player who is asked. */
export function suggestedMove(state: State, decision: Decision, seed: number): Move {
  return createBot('master', seed)(state, decision);
}
