/** The types of values, and which may stand for which. */

export type BaseType =
  | 'number'
  | 'truth'
  | 'die'
  | 'player'
  | 'daemon'
  | 'legion'
  | 'hellhound'
  | 'creature'
  | 'lieutenant'
  | 'unit'
  | 'piece'
  | 'section'
  | 'place'
  | 'circle'
  | 'area'
  | 'card'
  | 'thing'
  | 'visitor'
  | 'tag'
  | 'aspect'
  | 'cause'
  | 'purpose'
  | 'phase'
  | 'timing'
  | 'minor'
  | 'realm'
  | HeapType
  | 'none'
  /** The type of what has been reported already. It fits everywhere, so one mistake gives one message. */
  | 'unknown';

/** What a `define` can be told to count in. */
export type HeapType = 'counter' | 'resource';

export type ValueType = BaseType | { readonly list: BaseType };

const WIDER: Partial<Record<BaseType, BaseType>> = {
  die: 'number',
  legion: 'unit',
  hellhound: 'unit',
  creature: 'unit',
  unit: 'piece',
  lieutenant: 'piece',
  section: 'place',
  place: 'area',
  circle: 'area',
  player: 'thing',
  daemon: 'thing',
  piece: 'thing',
  area: 'thing',
  card: 'thing',
};

const SPOKEN: Partial<Record<BaseType, string>> = {
  area: 'place or circle',
  creature: 'declared unit',
  visitor: 'visitor (Uriel or Lilith)',
  minor: 'minor spell',
  realm: 'area',
  unknown: 'value',
};

export function listOf(type: BaseType): ValueType {
  return { list: type };
}

export function isListType(type: ValueType): type is { readonly list: BaseType } {
  return typeof type !== 'string';
}

export function isHeapType(type: ValueType): type is HeapType {
  return type === 'counter' || type === 'resource';
}

/** The type of a list's items, or the type itself. */
export function itemType(type: ValueType): BaseType {
  return isListType(type) ? type.list : type;
}

export function isKindOf(type: BaseType, wider: BaseType): boolean {
  const next = WIDER[type];
  return type === wider || (next !== undefined && isKindOf(next, wider));
}

/** A place may stand for a section, and a spell's target for any thing: where it is none in play, nothing happens. */
function baseFits(actual: BaseType, wanted: BaseType): boolean {
  if (actual === 'unknown' || wanted === 'unknown' || isKindOf(actual, wanted)) return true;
  if (actual === 'none') return wanted !== 'number' && wanted !== 'truth';
  if (actual === 'visitor') return wanted === 'cause';
  return (actual === 'place' || actual === 'area' || actual === 'thing') && isKindOf(wanted, actual);
}

export function fits(actual: ValueType, wanted: ValueType): boolean {
  if (actual === 'unknown' || wanted === 'unknown') return true;
  return isListType(actual) === isListType(wanted) && baseFits(itemType(actual), itemType(wanted));
}

function commonBase(left: BaseType, right: BaseType): BaseType | null {
  if (left === 'unknown' || right === 'unknown') return 'unknown';
  if (left === 'none' || right === 'none') return left === 'none' ? right : left;
  if (left === 'thing' || right === 'thing') return baseFits(left, right) ? 'thing' : null;
  if (left === 'visitor' || right === 'visitor') {
    if (left === 'cause' || right === 'cause') return 'cause';
  }
  for (let type: BaseType | undefined = left; type !== undefined && type !== 'thing'; type = WIDER[type]) {
    if (isKindOf(right, type)) return type;
  }
  return null;
}

/** The narrowest type that holds both, or null if they have nothing to do with each other. */
export function commonType(left: ValueType, right: ValueType): ValueType | null {
  if (left === 'unknown' || right === 'unknown') return 'unknown';
  if (isListType(left) !== isListType(right)) return null;
  const base = commonBase(itemType(left), itemType(right));
  return base !== null && isListType(left) ? listOf(base) : base;
}

/** As a file writes it: `list of legion`. */
export function typeName(type: ValueType): string {
  return isListType(type) ? `list of ${typeName(type.list)}` : (SPOKEN[type] ?? type);
}

/** For a sentence: `a list of legions`. */
export function aType(type: ValueType): string {
  if (isListType(type))
    return type.list === 'unknown' || type.list === 'none' ? 'a list' : `a list of ${typeName(type.list)}s`;
  if (type === 'none') return 'none';
  if (type === 'truth') return 'a truth (true or false)';
  return `${type === 'aspect' || type === 'realm' ? 'an' : 'a'} ${typeName(type)}`;
}
