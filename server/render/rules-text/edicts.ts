/** House rules, and the lasting effects that change who wins, the Rank Track and Lilith's aspect. */
import type { EdictLine } from '../../compiler/cards/edicts.ts';
import type { HouseRules } from '../../engine/index.ts';
import { remark, states, type Clause } from '../../text/clauses.ts';
import { counted } from '../../text/english.ts';
import type { Discourse } from './discourse.ts';
import { speakerOf } from './speaker.ts';

const HOUSE_RULES: { readonly [Rule in keyof HouseRules]: (value: HouseRules[Rule]) => string } = {
  legion_cost: (souls) => `a legion costs ${counted(souls, 'soul')}`,
  arcana_cost: (souls) => `an Arcana card costs ${counted(souls, 'soul')} to buy`,
  hand_limit: (cards) => `the hand limit is ${counted(cards, 'card')}`,
  isolation_penalty: (souls) =>
    `an isolated section yields ${souls === 0 ? 'in full' : `${counted(souls, 'soul')} less`}`,
  occupied_sections_yield: (yields) =>
    `a section that holds enemy pieces ${yields ? 'still yields' : 'yields no'} souls`,
  daemon_save_bonus: (bonus) => `a daemon has ${bonus < 0 ? bonus : `+${bonus}`} Skulls when it saves a legion`,
  victory_needs_roll: (needs) =>
    needs ? 'to win the game, a player must also pass a Disfavour Roll' : 'winning the game takes no Disfavour Roll',
};

export function tellHouseRules(house: Partial<HouseRules>): Clause[] {
  const tell = <Rule extends keyof HouseRules>(rule: Rule): Clause[] => {
    const value: HouseRules[Rule] | undefined = house[rule];
    return value === undefined ? [] : [remark(HOUSE_RULES[rule](value))];
  };
  return (Object.keys(house) as (keyof HouseRules)[]).flatMap(tell);
}

export function tellEdict(story: Discourse, line: EdictLine): Clause {
  switch (line.kind) {
    case 'victory':
      return states(
        speakerOf(story).subject(line.subject),
        'win',
        'the game in the End Phase, with the usual tie-breaks',
      );
    case 'noCircleVictory':
      return remark(
        `controlling a whole circle does not win the game${line.subject ? ` for ${story.noun(line.subject)}` : ''}`,
      );
    case 'reverseTrack':
      return remark('the order of the Rank Track is reversed');
    case 'keepAspect':
      return remark(`Lilith is always ${story.noun(line.aspect)}`);
  }
}
