/** Whether a spell can be cast, on what, and at what price (A5). */
import { checkSouls } from '../changes/resources.ts';
import { Likeness, type Taker } from '../likeness.ts';
import { anyCopy, findChoice, fitsChoice, isQuery, nameOfOption } from '../model/choices.ts';
import type { DaemonDef } from '../model/content.ts';
import type { Casting } from '../model/decisions.ts';
import type { Choice } from '../model/moves.ts';
import { findDaemon, playerAt } from '../model/players.ts';
import { SLOT, type Origin, type TargetDef } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import { isA, type Thing, type Value } from '../model/values.ts';
import { isProtected, modified, PROTECTION, protectorOf, questionScope } from '../stats.ts';
import { isThing } from './lasting.ts';

export function casterOf({ locals, way }: Casting): DaemonDef | null {
  const caster = locals[SLOT.caster];
  return way !== 'copy' && isA('daemon', caster) ? caster : null;
}

function targetsOf({ spell, locals, aimed }: Casting): Value[] {
  return spell.targets.slice(0, aimed).map(({ slot }) => locals[slot] ?? null);
}

/** G6: pieces and places are in Hell, so a caster leaves Earth for them. */
export function reachesIntoHell(casting: Casting): boolean {
  return targetsOf(casting).some((target) => isA('piece', target) || isA('place', target) || isA('circle', target));
}

/** A target daemon that is not where the caster will be. */
function distantDaemon(state: State, casting: Casting): DaemonDef | undefined {
  const caster = casterOf(casting);
  if (caster === null) return undefined;
  const onEarth = findDaemon(state, caster)?.onEarth === true && !reachesIntoHell(casting);
  return targetsOf(casting)
    .filter((target) => isA('daemon', target))
    .find((target) => target.key !== caster.key && findDaemon(state, target)?.onEarth === !onEarth);
}

export function priceOf(state: State, casting: Casting): number {
  if (casting.way === 'right away' || casting.way === 'copy') return 0;
  const printed = casting.spell.cost(questionScope(state, casting.locals));
  const caster = casterOf(casting);
  return caster === null || casting.way === 'action'
    ? Math.max(0, printed)
    : modified(state, 'spell_cost', caster, printed);
}

export function aimAt(casting: Casting, value: Value): Casting {
  const locals = casting.locals.slice();
  const target = casting.spell.targets[casting.aimed];
  if (target !== undefined) locals[target.slot] = value;
  return { spell: casting.spell, seat: casting.seat, locals, aimed: casting.aimed + 1, way: casting.way };
}

/** The values of the next target's kind, and the test of whether the card takes one. */
function nextTarget(
  state: State,
  casting: Casting,
  { slot, domain, accepts }: TargetDef,
): [readonly Value[], (value: Value) => boolean] {
  const scope = questionScope(state, casting.locals);
  const takes = (value: Value): boolean => {
    if (casting.way !== 'action' && isThing(value) && isProtected(state, value, 'spell')) return false;
    scope.locals[slot] = value;
    return accepts === null || accepts(scope);
  };
  return [domain(scope), takes];
}

/** What the card takes as its next target, whether or not the spell can then be finished. */
export function acceptedTargets(state: State, casting: Casting, choice?: Choice): Value[] {
  const target = casting.spell.targets[casting.aimed];
  if (target === undefined) return [];
  const [domain, takes] = nextTarget(state, casting, target);
  if (choice === undefined) return domain.filter(takes);
  const named = anyCopy(choice);
  if (!isQuery(named) && isA('place', named)) return domain.includes(named) && takes(named) ? [named] : [];
  return domain.filter((value) => fitsChoice(value, choice) && takes(value));
}

/** The things of the next target's kind that a card protects from the spell. */
export function protectedTargets(state: State, casting: Casting): { target: Thing; protector: Origin }[] {
  const next = casting.spell.targets[casting.aimed];
  if (next === undefined || casting.way === 'action' || !state.effects.topics.has(PROTECTION)) return [];
  const [domain] = nextTarget(state, casting, next);
  return domain.filter(isThing).flatMap((target) => {
    const protector = protectorOf(state, target, 'spell');
    return protector === null ? [] : { target, protector };
  });
}

function protectorOfChoice(state: State, casting: Casting, choice: Choice): Origin | null {
  const next = casting.spell.targets[casting.aimed];
  if (next === undefined || casting.way === 'action' || !state.effects.topics.has(PROTECTION)) return null;
  const named = nextTarget(state, casting, next)[0].find((value) => fitsChoice(value, choice));
  return isThing(named) ? protectorOf(state, named, 'spell') : null;
}

/** Whether some choice of the targets that are left makes the spell legal. `paying` counts its price too. */
export function canFinish(state: State, casting: Casting, paying: boolean): boolean {
  const target = casting.spell.targets[casting.aimed];
  if (target === undefined) {
    return (
      distantDaemon(state, casting) === undefined &&
      !(paying && priceOf(state, casting) > playerAt(state, casting.seat).souls)
    );
  }
  const [domain, takes] = nextTarget(state, casting, target);
  return domain.some((value) => takes(value) && canFinish(state, aimAt(casting, value), paying));
}

export function nextTargetNamed(state: State, casting: Casting, choice: Choice | undefined): Value | undefined {
  return choice === undefined ? undefined : findChoice(acceptedTargets(state, casting, choice), choice);
}

/** The casting with these targets, as far as the card takes them. */
export function aimAtAll(state: State, casting: Casting, targets: readonly Choice[]): Casting {
  let aimed = casting;
  for (const choice of targets) {
    const value = nextTargetNamed(state, aimed, choice);
    if (value === undefined) break;
    aimed = aimAt(aimed, value);
  }
  return aimed;
}

export function meetsRequirement(state: State, { spell, locals }: Casting): boolean {
  return spell.requires === null || spell.requires(questionScope(state, locals));
}

export function checkCasting(
  state: State,
  start: Casting,
  targets: readonly Choice[],
  rule: string | null,
  refusals: Refusal[],
): void {
  const { spell, seat } = start;
  const before = refusals.length;
  if (start.aimed === 0 && start.way !== 'copy' && !meetsRequirement(state, start))
    refusals.push({ rule, reason: 'requires' });
  if (!spell.costSeesTargets) checkSouls(state, seat, priceOf(state, start), rule, refusals);
  const wanted = start.aimed + targets.length;
  if (wanted > spell.targets.length) {
    refusals.push({ rule, reason: 'too many targets', have: wanted, need: spell.targets.length });
    return;
  }
  const casting = aimAtAll(state, start, targets);
  if (casting.aimed < wanted) {
    const about = targets[casting.aimed - start.aimed] ?? null;
    const protector = protectorOfChoice(state, casting, about);
    refusals.push({ rule, reason: 'target', about, ...(protector && { protector: protector.card }) });
  } else if (wanted === spell.targets.length) {
    const distant = distantDaemon(state, casting);
    if (distant !== undefined) refusals.push({ rule: 'A5', reason: 'apart', about: distant });
    if (spell.costSeesTargets && refusals.length === before)
      checkSouls(state, seat, priceOf(state, casting), rule, refusals);
  } else if (!canFinish(state, casting, false)) refusals.push({ rule, reason: 'target' });
  else if (spell.costSeesTargets && refusals.length === before && !canFinish(state, casting, true))
    refusals.push({ rule, reason: 'cost' });
}

export function takerOf({ spell, locals }: Casting): Taker {
  return { discerns: spell.discerns || spell.effect.discerns, locals };
}

/** The ways to start a spell: each different first target, or none where it has no targets. */
export function openingTargets(state: State, casting: Casting): Choice[][] {
  if (casting.spell.targets.length === 0) return [[]];
  if (!meetsRequirement(state, casting)) return [];
  if (!casting.spell.costSeesTargets && priceOf(state, casting) > playerAt(state, casting.seat).souls) return [];
  const options = acceptedTargets(state, casting);
  return Likeness.ofOptions(state, takerOf(casting))
    .distinct(options)
    .map((option) => [nameOfOption(options, option)]);
}
