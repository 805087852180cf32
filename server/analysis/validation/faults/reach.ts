/** The most that a generated position holds. It is well past what a real game sees, and "never" means within it. */
export const REACH = { souls: 80, favours: 20, legions: 24, hand: 9, turn: 30, counters: 12 } as const;
