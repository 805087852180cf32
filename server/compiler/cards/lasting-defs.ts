/** Ways to combine compiled blocks of lasting effects. */
import type { Covers, Expression, LastingDef, Scope } from '../../engine/index.ts';
import { needing, needsOf } from './conditions.ts';
import { allOf } from './watches.ts';

export function joined(first: LastingDef, second: LastingDef): LastingDef {
  return {
    ...first,
    modifiers: [...first.modifiers, ...second.modifiers],
    bans: [...first.bans, ...second.bans],
    protections: [...first.protections, ...second.protections],
    edicts: [...first.edicts, ...second.edicts],
    triggers: [...first.triggers, ...second.triggers],
    borders: [...first.borders, ...second.borders],
    actions: [...first.actions, ...second.actions],
    needsYou: first.needsYou || second.needsYou,
    counters: [...first.counters, ...second.counters],
  };
}

/** The same block, in force only while a condition holds. */
export function guarded(def: LastingDef, condition: Expression<boolean>): LastingDef {
  // Its own copy of the locals, since the names that it binds share slots with those of the block.
  const holds: Expression<boolean> = needing(
    (scope: Scope) => condition({ ...scope, locals: scope.locals.slice() }),
    [condition],
  );
  const within = <Part extends object>(part: Part, change: Partial<Part>): Part =>
    needing({ ...part, ...change }, [condition, ...needsOf(part)]);
  const narrowed = <Part extends { readonly covers: Covers }>(part: Part): Part => {
    const covers: Covers = (scope, thing) => holds(scope) && part.covers(scope, thing);
    return within<Part>(part, { ...part, covers });
  };
  return {
    ...def,
    modifiers: def.modifiers.map(narrowed),
    bans: def.bans.map(narrowed),
    protections: def.protections.map(narrowed),
    edicts: def.edicts.map((edict) => within(edict, { value: (scope) => (holds(scope) ? edict.value(scope) : null) })),
    triggers: def.triggers.map((trigger) => ({ ...trigger, filter: allOf([holds, trigger.filter]) })),
    borders: def.borders.map((border) =>
      within(border, { ends: (scope) => (holds(scope) ? border.ends(scope) : [[], []]) }),
    ),
    actions: def.actions.map((action) => ({
      ...action,
      spell: { ...action.spell, requires: allOf([holds, action.spell.requires]) },
    })),
  };
}
