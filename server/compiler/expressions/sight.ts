/** Which places an expression looks at, so that a search can tell whether play elsewhere changes its value. */
import type { Expression as Syntax } from '../../../grammar/syntax/index.ts';
import { isA, sectionsOf, type Place, type Sight } from '../../engine/index.ts';
import { GLOBALS } from '../words/givens.ts';
import { isKindOf, isListType, itemType, type ValueType } from '../words/types.ts';
import type { Meanings } from './environment.ts';
import type { Term } from './term.ts';

/** Of a thing that is at hand already, and so is watched. No march, battle or petition elsewhere changes them. */
const STEADY_PROPERTIES: ReadonlySet<string> = new Set(['owner', 'skulls', 'stars', 'hearts']);

export function jointSight(sights: readonly Sight[]): Sight {
  return sights.includes(null) ? null : ([] as Place[]).concat(...(sights as Place[][]));
}

export function mayHoldPieces(type: ValueType): boolean {
  return isKindOf(itemType(type), 'piece') || itemType(type) === 'thing';
}

function placesNamed({ constant, meaning }: Partial<Term> = {}): Sight {
  // A battle is seen only by those who are in it.
  if (meaning?.is === 'local' && meaning.local.given === 'here') return [];
  const value = constant?.value ?? null;
  return isA('place', value) ? [value] : isA('circle', value) ? sectionsOf(value) : null;
}

/** What one node reads by itself. Its parts are nodes too. */
function sightOfNode(node: Syntax, { type, meaning, constant }: Term, { terms }: Meanings): Sight {
  if (constant !== undefined && !mayHoldPieces(type)) return [];
  // A card is discarded when the piece that bears it is lost.
  if (isListType(type) && type.list === 'card' && meaning?.is !== 'local') return null;
  switch (node.kind) {
    case 'name':
      if (meaning?.is === 'local') return [];
      return mayHoldPieces(type) || (meaning?.is === 'named' && meaning.text === GLOBALS.get('winner')?.english)
        ? null
        : [];
    case 'selection':
    case 'filter':
      if (mayHoldPieces(type)) return node.at ? placesNamed(terms.get(node.at)) : null;
      return isKindOf(itemType(type), 'area') ? null : [];
    case 'member':
      if (meaning?.is !== 'property') return null;
      if (meaning.property.name === 'controller') return placesNamed(terms.get(node.object));
      return STEADY_PROPERTIES.has(meaning.property.name) && meaning.property.of !== 'place' ? [] : null;
    default:
      return [];
  }
}

/** `isRead` is false for a node whose value decides nothing, though its parts may. */
export function sightOf(meanings: Meanings, isRead: (node: Syntax) => boolean = () => true): Sight {
  return jointSight([...meanings.terms].map(([node, term]) => (isRead(node) ? sightOfNode(node, term, meanings) : [])));
}
