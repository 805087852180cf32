/** The lasting effects that change who wins, which way the Rank Track runs, and Lilith's aspect. */
import { playerRef, seatsOf, type Edict, type Expression } from '../../engine/index.ts';
import { oneOrMany, typed } from '../expressions/compile.ts';
import { asking, type Environment } from '../expressions/environment.ts';
import { blamed, originOf } from '../expressions/questions.ts';
import type { Of } from './blocks.ts';

export type EdictLine = Of<'victory' | 'noCircleVictory' | 'reverseTrack' | 'keepAspect'>;

const EVERYONE: Expression = ({ state }) => seatsOf(state).map(playerRef);

export function compileEdict(env: Environment, line: EdictLine): Edict {
  const origin = originOf(env.compilation.context, line);
  switch (line.kind) {
    case 'victory':
    case 'noCircleVictory': {
      const topic = line.kind === 'victory' ? 'victory' : 'no circle victory';
      if (line.subject === undefined) return { topic, value: EVERYONE };
      const { run } = oneOrMany(asking(env, 'victory'), line.subject, ['player'], `\`${topic}\``);
      return { topic, value: blamed(origin, run) };
    }
    case 'reverseTrack':
      return { topic: 'reversal', value: () => true };
    case 'keepAspect':
      return {
        topic: 'aspect',
        value: blamed(origin, typed(asking(env, 'keep'), line.aspect, 'aspect', '`keep`').run),
      };
  }
}
