/** What `.hell` files declare, in the form that the engine runs. Nothing here changes during play. */
import type { Circle, Place } from './board.ts';
import type { LastingDef, Origin, Program, SpellDef, Watch } from './program.ts';

interface Named {
  readonly name: string;
  /** The name with its case folded. Two definitions with one key are the same thing in play. */
  readonly key: string;
}

export interface DaemonDef extends Named {
  readonly type: 'daemon';
  readonly rank: number;
  readonly skulls: number;
  readonly stars: number;
  readonly hearts: number;
  readonly tags: readonly string[];
  readonly skills: readonly LastingDef[];
}

export interface LieutenantDef extends Named {
  readonly type: 'lieutenant';
  readonly bonus: number;
  readonly capacity: number;
  readonly tags: readonly string[];
  readonly skills: readonly LastingDef[];
}

/** A kind of unit that a designer has declared. */
export interface UnitDef extends Named {
  readonly type: 'unit';
  readonly dice: number;
  readonly save: number;
  /** Players can own it (G9). Any other kind is always independent. */
  readonly ownable: boolean;
  /** Null if it cannot be raised. */
  readonly cost: number | null;
  readonly upkeep: number;
  readonly move: number;
  readonly skills: readonly LastingDef[];
}

/** A legion's figures (O3, A3), which a declared unit has unless it states its own. */
export const LEGION = { upkeep: 1, move: 2 } as const;

export interface SectionDef {
  readonly label: string;
  readonly souls: number;
  readonly ability: LastingDef | null;
}

export type Timing = 'action' | 'combat' | 'reaction' | 'immediate';

export interface MinorSpell {
  readonly kind: 'pass' | 'walk' | 'recruit';
  readonly cost: number;
  /** The N of Pass N. */
  readonly places: number;
}

export interface ArcanaDef extends Named {
  readonly type: 'arcana';
  readonly copies: number;
  readonly timing: Timing;
  /** What a reaction answers. Null for a Counter, which answers any card that is played (A6). */
  readonly reactsTo: Watch | null;
  /** Its `timing` line. */
  readonly reactsAt?: Origin;
  readonly minor: MinorSpell | null;
  readonly spell: SpellDef;
}

export const AREAS = ['heaven', 'earth', 'hell'] as const;
export type Area = (typeof AREAS)[number];

export interface HellDef extends Named {
  readonly type: 'hell';
  readonly copies: number;
  /** Where it stays as a permanent, or null for an event that happens once. */
  readonly area: Area | null;
  /** The event, or what a permanent does as it enters play. */
  readonly event: Program;
  readonly lasting: LastingDef | null;
  readonly phenomenon: Program;
  readonly place: Place | Circle | null;
}

/** Rules that hold through a whole game. Its card lies beside the board, and nothing moves it. */
export interface VariantDef extends Named {
  readonly type: 'variant';
  readonly house: Partial<HouseRules>;
  readonly lasting: LastingDef;
}

export type CardDef = ArcanaDef | HellDef | VariantDef;

/** The board, and all that a deal puts into the decks. */
export interface Content {
  /** Names, from the outermost circle inward. */
  readonly circles: readonly string[];
  /** By `Place.index`. */
  readonly sections: readonly SectionDef[];
  readonly daemons: readonly DaemonDef[];
  readonly lieutenants: readonly LieutenantDef[];
  /** The declared units that players can raise (U6). */
  readonly units: readonly UnitDef[];
  readonly arcana: readonly ArcanaDef[];
  readonly hell: readonly HellDef[];
  readonly variants: readonly VariantDef[];
}

export interface HouseRules {
  readonly legion_cost: number;
  readonly arcana_cost: number;
  readonly hand_limit: number;
  readonly isolation_penalty: number;
  readonly occupied_sections_yield: boolean;
  readonly daemon_save_bonus: number;
  readonly victory_needs_roll: boolean;
}

export const STANDARD_RULES: HouseRules = {
  legion_cost: 3,
  arcana_cost: 5,
  hand_limit: 5,
  isolation_penalty: 2,
  occupied_sections_yield: true,
  daemon_save_bonus: 0,
  victory_needs_roll: false,
};

export function houseRulesOf(variants: readonly VariantDef[]): HouseRules {
  return variants.reduce((rules, { house }) => ({ ...rules, ...house }), STANDARD_RULES);
}

/** The dice of each hellhound that can be tamed. */
export const FULL_KENNEL: readonly number[] = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4];

/** What a player is dealt (S3), and is brought back up to (H1). */
export const DAEMONS_EACH: number = 3;
