/** The cards that are measured, the blanks that they are measured against, and how each comes into a game. */
import { medianSorted } from 'simple-statistics';
import { FIXED_COSTS } from '../../../compiler/words/property-readers.ts';
import {
  addDaemon,
  ANTEHELL,
  createPiece,
  daemonsOf,
  drawArcana,
  holdsEnemies,
  removeDaemon,
  sectionsControlledBy,
  sendToHell,
  shiftRank,
  type ArcanaDef,
  type Card,
  type Content,
  type DaemonDef,
  type Game,
  type HellDef,
  type LieutenantDef,
  type Program,
  type Seat,
  type UnitDef,
  type VariantDef,
} from '../../../engine/index.ts';

export type Entrant = ArcanaDef | HellDef | VariantDef | DaemonDef | LieutenantDef;
export type EntrantKind = Exclude<Entrant['type'], 'variant'>;

/** A variant serves no one player, and the base set has none, so it is measured against the Hell cards. */
export function measuredAs<Kind extends string>(kind: Kind): Exclude<Kind, 'variant'> | 'hell' {
  return kind === 'variant' ? 'hell' : (kind as Exclude<Kind, 'variant'>);
}

export function entrantsOf({ arcana, hell, variants, daemons, lieutenants }: Content): Entrant[] {
  return [...arcana, ...hell, ...variants, ...daemons, ...lieutenants];
}

export function contentWhere(content: Content, keeps: (def: Entrant | UnitDef) => boolean): Content {
  const { arcana, hell, variants, daemons, lieutenants } = content;
  return {
    ...content,
    arcana: arcana.filter(keeps),
    hell: hell.filter(keeps),
    variants: variants.filter(keeps),
    daemons: daemons.filter(keeps),
    lieutenants: lieutenants.filter(keeps),
    units: content.units.filter(keeps),
  };
}

const NAME = { name: 'Blank', key: '\nblank' } as const;
const NOTHING: Program = {
  type: 'program',
  origin: { card: NAME.name, file: '', line: 1 },
  instructions: [],
  discerns: false,
};

function middling<Def>(defs: readonly Def[], stat: (def: Def) => number): number {
  return defs.length === 0 ? 1 : Math.floor(medianSorted(defs.map(stat).sort((one, other) => one - other)));
}

/** A blank card does nothing. A blank daemon or lieutenant has the base set's middle stats, and no skill. */
export function blankOf(kind: EntrantKind, { daemons, lieutenants }: Content): Entrant {
  switch (kind) {
    case 'arcana': {
      const spell = { requires: () => false, targets: [], cost: () => 0, costSeesTargets: false, effect: NOTHING };
      return {
        type: kind,
        ...NAME,
        copies: 1,
        timing: 'action',
        reactsTo: null,
        minor: null,
        spell: { type: 'spell', discerns: false, ...spell },
      };
    }
    case 'hell':
      return {
        type: kind,
        ...NAME,
        copies: 1,
        area: null,
        event: NOTHING,
        lasting: null,
        phenomenon: NOTHING,
        place: null,
      };
    case 'daemon': {
      const stat = (name: 'rank' | 'skulls' | 'stars' | 'hearts'): number => middling(daemons, (def) => def[name]);
      const stats = { rank: stat('rank'), skulls: stat('skulls'), stars: stat('stars'), hearts: stat('hearts') };
      return { type: kind, ...NAME, ...stats, tags: [], skills: [] };
    }
    case 'lieutenant': {
      const stat = (name: 'bonus' | 'capacity'): number => middling(lieutenants, (def) => def[name]);
      return { type: kind, ...NAME, bonus: stat('bonus'), capacity: stat('capacity'), tags: [], skills: [] };
    }
  }
}

/** There is only one of each daemon and lieutenant, so one that the game has already enters as its own double. */
function unique<Def extends DaemonDef | LieutenantDef>({ state }: Game, seat: Seat, def: Def): Def {
  const { daemons, lieutenants } = state.table.content;
  const isTaken = [NAME, ...daemons, ...lieutenants].some(({ key }) => key === def.key);
  return isTaken ? { ...def, key: `${def.key}\ndouble ${seat}` } : def;
}

/** The same card, but for what its spell costs. */
export function atCost(def: ArcanaDef, cost: number): ArcanaDef {
  const spell = { ...def.spell, cost: () => cost, costSeesTargets: false };
  FIXED_COSTS.set(spell, cost);
  return { ...def, spell };
}

function replaceLastDaemon(game: Game, seat: Seat, def: DaemonDef): void {
  const last = daemonsOf(game.state, seat).at(-1)?.def;
  if (last !== undefined) {
    sendToHell(game, last);
    removeDaemon(game, last);
  }
  addDaemon(game, def, seat);
  shiftRank(game, def, -game.state.track.filter((daemon) => daemon.def.rank > def.rank).length);
}

function postLieutenant(game: Game, seat: Seat, def: LieutenantDef): void {
  const { state } = game;
  const posts = [
    ...state.pieces.filter(({ owner }) => owner === seat).map(({ place }) => place),
    ...sectionsControlledBy(state, seat),
  ];
  const place = posts.find((post) => !holdsEnemies(state, post, seat)) ?? ANTEHELL;
  createPiece(game, { kind: 'lieutenant', owner: seat, place, def }, 'summoning');
}

/** The holder draws an Arcana card, which is returned. A Hell card is the next event, and then the next phenomenon. */
export function bringIn(game: Game, seat: Seat, def: Entrant): Card<ArcanaDef> | null {
  const { state } = game;
  if (def.type === 'arcana') {
    const card = { type: 'card', def } as const;
    state.arcanaDeck = { ...state.arcanaDeck, top: [card, ...state.arcanaDeck.top] };
    drawArcana(game, seat, 1);
    return card;
  }
  if (def.type === 'hell') {
    state.hellDeck = { ...state.hellDeck, top: [{ type: 'card', def }, { type: 'card', def }, ...state.hellDeck.top] };
  } else if (def.type === 'daemon') replaceLastDaemon(game, seat, unique(game, seat, def));
  else if (def.type === 'lieutenant') postLieutenant(game, seat, unique(game, seat, def));
  return null;
}
