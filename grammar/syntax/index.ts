export type * from './basics.ts';
export type * from './declarations.ts';
export type * from './effects.ts';
export type * from './expressions.ts';
export type * from './scripts.ts';
export type * from './setups.ts';
