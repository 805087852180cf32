/** What a `create` line makes, and for whom. */
import type { Creation } from '../../../grammar/syntax/index.ts';
import { NEUTRAL, type Expression, type Owner, type PieceKind, type UnitDef } from '../../engine/index.ts';
import { findUnit } from '../expressions/kind-names.ts';
import type { Candidate } from '../names/symbols.ts';
import { KIND_WORDS } from '../words/kinds.ts';
import { symbolOf } from '../words/word.ts';
import type { Operands } from './operands.ts';

interface Blueprint {
  readonly kind: PieceKind;
  readonly owner: Owner;
  readonly def?: UnitDef;
  readonly dice?: number;
}

function ownersIn(players: NonNullable<Creation['for']>, operands: Operands): Expression<readonly Owner[]> {
  const seats = operands.seats(players);
  return operands.isNobody(players) ? (): Owner[] => [NEUTRAL] : seats;
}

/** Legions, or with `def` units that players can own. */
function troops(node: Creation, operands: Operands, def?: UnitDef): Expression<Blueprint[]> {
  if (node.neutral && node.for)
    operands.refuse(
      node.for,
      `A neutral ${def?.name ?? 'legion'} belongs to no player`,
      'leave out `neutral`, or `for`.',
    );
  const owners = node.for
    ? ownersIn(node.for, operands)
    : node.neutral
      ? (): Owner[] => [NEUTRAL]
      : operands.seatsOrYou(undefined, 'for');
  return (scope) => owners(scope).map((owner) => ({ kind: def ? 'creature' : 'legion', owner, def }));
}

function hellhounds(node: Creation, operands: Operands): Expression<Blueprint[]> {
  if (!node.dice)
    operands.refuse(node.what, 'A hellhound needs its dice', 'write `create hellhound with 2 dice at …`.');
  const printed = node.dice ? operands.amount(node.dice, { limit: 'dice', what: 'dice in one roll' }) : (): number => 0;
  const owners = node.for ? ownersIn(node.for, operands) : (): Owner[] => [NEUTRAL];
  return (scope) => {
    const dice = printed(scope);
    return dice === 0 ? [] : owners(scope).map((owner) => ({ kind: 'hellhound', owner, dice }));
  };
}

export function compileCreation(node: Creation, operands: Operands): Expression<readonly Blueprint[]> {
  const { what } = node;
  const { context } = operands.env.compilation;
  const unit = findUnit(context, what);
  const word = unit === null ? what.word : null;
  if (node.dice && word !== 'hellhound')
    operands.refuse(node.dice, 'Only a hellhound is created with dice', 'leave out `with … dice`.');
  if (word === 'legion') return troops(node, operands);
  if (word === 'hellhound') return hellhounds(node, operands);
  if (unit?.record.def.ownable) return troops(node, operands, unit.record.def);
  if (node.for) operands.seats(node.for);
  if (node.for && unit !== null)
    operands.refuse(
      node.for,
      `A new ${unit.name} is independent, and belongs to no player`,
      'leave out `for`, or give the unit an `upkeep` or a `cost`.',
    );
  if (unit !== null)
    return () => [{ kind: 'creature', owner: NEUTRAL, def: unit.record.def, dice: unit.record.def.dice }];
  const candidates = (): Candidate[] =>
    [
      ...KIND_WORDS.filter(({ name }) => name === 'legion' || name === 'hellhound').map((kind) =>
        symbolOf('type', kind),
      ),
      ...context.visible(['unit']),
    ].map((target) => ({ target, fits: true }));
  const hint =
    word === 'lieutenant'
      ? 'write `recruit lieutenant for P at PLACE`.'
      : 'create legions, hellhounds, or a unit that a file declares.';
  context.unknown(what, { what: 'unit', candidates, kinds: ['unit'], hint });
  return () => [];
}
