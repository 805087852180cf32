/** What happened in play, a sentence for each event. A sentence has no full stop. */
import { isSilent } from '../../analysis/timeline/folding.ts';
import { anyCopy, isA, isQuery, NEUTRAL } from '../../engine/index.ts';
import type { Cause, Choice, GameEvent, Lot, Owner, Piece, Purpose, Supply, Table, Value } from '../../engine/index.ts';
import { agree, capital, counted, counterName, listed, nth, plural, withArticle, words } from '../../text/english.ts';
import { writeMove } from '../../source/moves.ts';
import { phaseName, pieceNoun, playerName, possessive, RESOURCE_NOUNS, valueInWords } from '../../source/names.ts';

type EventOf<Kind extends GameEvent['kind']> = GameEvent & { readonly kind: Kind };

const PURPOSES: Readonly<Record<Purpose, string>> = {
  card: 'for a card',
  attack: 'to attack',
  save: 'to save',
  flight: 'to flee',
  influence: 'to influence',
  atonement: 'to atone',
  disfavour: 'against Disfavours',
  'evil deeds': 'for Evil Deeds',
  income: 'for income',
  recruiting: 'for a box of lieutenants',
  taming: 'to tame a hellhound',
  recovery: 'to recover',
  roaming: 'for a random move',
  uriel: 'for Uriel',
  lilith: 'for Lilith',
  setup: 'for the order of placing',
};

const CAUSES: Partial<Record<Cause, string>> = {
  spell: 'by a spell',
  event: 'by an event',
  phenomenon: 'by a phenomenon',
  ability: 'by an ability',
  battle: 'in battle',
  influence: 'by influence',
  flight: 'in flight',
  uriel: 'by Uriel',
  lilith: 'by Lilith',
  taming: 'in taming',
  desertion: 'for want of pay',
};

const SUPPLIES: Readonly<Record<Supply, string>> = {
  arcana: 'Arcana card',
  hell: 'Hell card',
  daemons: 'daemon',
  lieutenants: 'lieutenant',
};

const GAITS: Partial<Record<Cause, string>> = { march: 'march', flight: 'flee', roaming: 'roam' };

/** "Red's legion", "2 of Red's legions", "A wild hellhound" */
function subjectOf(table: Table, piece: Piece, owner: Owner, count: number): string {
  const [whose, noun] = [possessive(table, owner, piece.kind === 'hellhound'), pieceNoun(piece)];
  if (count > 1) return words(String(count), owner !== NEUTRAL && 'of', whose, plural(noun));
  if (owner !== NEUTRAL) return `${whose} ${noun}`;
  return piece.kind === 'lieutenant' ? noun : capital(withArticle(`${whose} ${noun}`));
}

function pieceSentence(table: Table, event: Extract<GameEvent, { piece: Piece }>, count: number): string {
  const { piece } = event;
  const place = valueInWords(table, piece.place);
  const subject = subjectOf(table, piece, event.kind === 'converted' ? event.from : piece.owner, count);
  const does = (verb: string): string => `${subject} ${agree(count > 1, verb)}`;
  switch (event.kind) {
    case 'created':
      return `${does('appear')} at ${place}`;
    case 'destroyed':
      return words(does('be'), 'destroyed at', place, CAUSES[event.cause]);
    case 'moved':
      return `${does(GAITS[event.cause] ?? 'move')} from ${valueInWords(table, event.from)} to ${place}`;
    case 'converted':
      return piece.owner === NEUTRAL
        ? `${does('turn')} ${possessive(table, NEUTRAL, piece.kind === 'hellhound')} at ${place}`
        : `${does('defect')} to ${playerName(table, piece.owner)} at ${place}`;
    case 'paid':
      return `${subject} has ${counted(piece.extraPay, 'soul')} of extra pay`;
  }
}

function daemonSentence({ daemon: { name }, change, position }: EventOf<'daemon'>): string {
  const deeds = {
    arrived: `enters play, ${nth(position)} on the Rank Track`,
    walked: 'walks the Earth',
    returned: 'returns to Hell',
    incapacitated: 'is incapacitated',
    recovered: 'recovers',
    eliminated: 'is eliminated',
    converted: 'changes sides',
    ranked: `is now ${nth(position)} on the Rank Track`,
  };
  return `${name} ${deeds[change]}`;
}

function change(holder: string, noun: string, { from, to }: { readonly from: number; readonly to: number }): string {
  return `${holder} ${to > from ? 'gains' : 'loses'} ${counted(Math.abs(to - from), noun)} (${from} → ${to})`;
}

/** With no faces, it is a roll that is still to come. */
export function rollInWords(
  table: Table,
  { roller, purpose }: Pick<EventOf<'die'>, 'roller' | 'purpose'>,
  faces?: string,
): string {
  return words(roller === NEUTRAL ? 'Hell' : playerName(table, roller), 'rolls', faces, PURPOSES[purpose]);
}

/** What is picked, of which `example` is one: "the daemon that Red draws". */
export function lotInWords(table: Table, { purpose, taker, card }: Lot, example: Choice): string {
  const [player, thing] = [playerName(table, taker), anyCopy(example)];
  const is = (kind: 'arcana' | 'hell'): boolean => !isQuery(thing) && isA(kind, thing);
  const noun = SUPPLIES[is('arcana') ? 'arcana' : is('hell') ? 'hell' : 'daemons'];
  const lots: Readonly<Record<Lot['purpose'], string>> = {
    draw: `the ${noun} that ${taker === NEUTRAL ? 'is drawn' : `${player} draws`}`,
    order: `the next ${noun} in the shuffled deck`,
    box: 'the lieutenant who goes into a box',
    section: `the section that ${player} is dealt`,
    permanent: 'the permanent that stays, of those drawn for one area',
    hellhound: `the dice of the hellhound that ${player} tames`,
    way: 'the link that is taken',
    card: 'what chance chooses',
  };
  return words(lots[purpose], card !== null && `for ${card}`);
}

/** `run` holds the event and those like it that follow. */
function sentenceOf(table: Table, event: GameEvent, run: readonly GameEvent[]): string {
  const name = (value: Value): string => valueInWords(table, value);
  const player = (owner: Owner): string => playerName(table, owner);
  const names = (values: readonly Value[]): string => listed(values.map(name), 'and');
  const cards = (): string => names(run.flatMap((each) => ('card' in each ? [each.card] : [])));
  if ('piece' in event) return pieceSentence(table, event, run.length);
  switch (event.kind) {
    case 'phase':
      return event.phase === 'setup' ? 'Setup' : `Turn ${event.turn}, ${phaseName(event.phase)}`;
    case 'move':
      return writeMove({ table }, event.decision, event.move);
    case 'die':
      return rollInWords(table, event, run.flatMap((each) => (each.kind === 'die' ? [each.face] : [])).join(', '));
    case 'pick':
      return `${capital(lotInWords(table, event.lot, event.picked))}: ${valueInWords(table, event.picked)}`;
    case 'lack':
      return `No ${SUPPLIES[event.supply]} is left to draw`;
    case 'resource':
      return change(player(event.seat), RESOURCE_NOUNS[event.resource], event);
    case 'counter':
      return change(capital(name(event.on)), counterName(event.name), event);
    case 'control': {
      const section = name(event.section);
      if (event.to === null) return `${player(event.from ?? NEUTRAL)} loses control of ${section}`;
      return words(player(event.to), 'takes control of', section, event.from !== null && `from ${player(event.from)}`);
    }
    case 'daemon':
      return daemonSentence(event);
    case 'drew':
      if (event.from !== undefined) return `${player(event.seat)} gets ${cards()} from ${player(event.from)}`;
      return `${player(event.seat)} draws ${cards()}`;
    case 'discarded':
      return `${player(event.seat)} discards ${cards()}`;
    case 'played':
      return `${player(event.seat)} plays ${name(event.card)}`;
    case 'cancelled':
      return `${player(event.seat)}'s ${name(event.card)} is cancelled`;
    case 'revealed':
      return `${event.to === null ? 'Everyone' : player(event.to)} sees ${names(event.cards) || 'no cards'}`;
    case 'event':
      return `The event of ${name(event.card)} happens`;
    case 'permanent':
      return `${name(event.card)} enters play`;
    case 'expired':
      return `${name(event.card)} is discarded`;
    case 'phenomenon':
      return `The phenomenon of ${name(event.card)} strikes ${name(event.place)}`;
    case 'triggered':
      return `${event.origin.card} triggers`;
    case 'lasting':
      return `A lasting effect of ${event.origin.card} begins`;
    case 'prevented':
      return 'That is prevented';
    case 'manual':
      return `Not simulated: ${event.text}`;
    case 'battle':
      return `A battle begins at ${name(event.place)}`;
    case 'round':
      return `A round of battle begins at ${name(event.place)}`;
    case 'victory': {
      const winners = [...new Set(event.winners)].map((owner) =>
        owner === NEUTRAL ? 'the independents' : player(owner),
      );
      const verb = agree(winners.length > 1 || event.winners.includes(NEUTRAL), 'win');
      return `${capital(listed(winners, 'and')) || 'Nobody'} ${verb} the battle at ${name(event.place)}`;
    }
    case 'visit':
      return `${event.visitor} comes to ${event.place === null ? 'Earth' : name(event.place)}`;
    case 'departure':
      return `${event.visitor} leaves`;
    case 'reversal':
      return `The Rank Track runs ${event.reversed ? 'backwards' : 'forwards again'}`;
    case 'aspect':
      return `Lilith is the ${capital(event.aspect)}`;
    case 'winner':
      return `${player(event.seat)} wins the game`;
  }
}

export function eventInWords(table: Table, event: GameEvent): string {
  return sentenceOf(table, event, [event]);
}

/** Neighbours with one key share a sentence. */
function runKey(table: Table, event: GameEvent): string | null {
  if (event.kind === 'die') return `die ${event.roller} ${event.purpose}`;
  if (event.kind === 'drew') return `drew ${event.seat} ${event.from}`;
  if (event.kind === 'discarded') return `discarded ${event.seat}`;
  return 'piece' in event ? eventInWords(table, event) : null;
}

export function logOf(table: Table, events: readonly GameEvent[]): string[] {
  const runs: { readonly key: string | null; readonly events: [GameEvent, ...GameEvent[]] }[] = [];
  for (const event of events.filter((each) => !isSilent(each))) {
    const [key, last] = [runKey(table, event), runs.at(-1)];
    if (key !== null && last?.key === key) last.events.push(event);
    else runs.push({ key, events: [event] });
  }
  return runs.map((run) => sentenceOf(table, run.events[0], run.events));
}
