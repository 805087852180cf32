import { EmbeddedActionsParser, LLkLookaheadStrategy, type ILookaheadStrategy } from 'chevrotain';
import { vocabulary } from '../lexer/vocabulary.ts';

function onFirstUse<Args extends unknown[], Result>(make: () => (...args: Args) => Result): (...args: Args) => Result {
  let made: ((...args: Args) => Result) | undefined;
  return function (this: unknown, ...args): Result {
    return (made ??= make()).apply(this, args);
  };
}

/** Chevrotain's own lookahead. A file meets few of the grammar's choices, so each is worked out when it is first met. */
class DeferredLookahead extends LLkLookaheadStrategy {
  override buildLookaheadForAlternation: ILookaheadStrategy['buildLookaheadForAlternation'] = (options) =>
    onFirstUse(() => super.buildLookaheadForAlternation(options));

  override buildLookaheadForOptional: ILookaheadStrategy['buildLookaheadForOptional'] = (options) =>
    onFirstUse(() => super.buildLookaheadForOptional(options));
}

/** Chevrotain's parser, with the methods that it documents for a subclass opened to `parts.ts` and `cursor.ts`. */
export class Parser extends EmbeddedActionsParser {
  declare RULE: EmbeddedActionsParser['RULE'];
  declare subrule: EmbeddedActionsParser['subrule'];
  declare consume: EmbeddedActionsParser['consume'];
  declare or: EmbeddedActionsParser['or'];
  declare option: EmbeddedActionsParser['option'];
  declare many: EmbeddedActionsParser['many'];
  declare LA: EmbeddedActionsParser['LA'];
  declare SKIP_TOKEN: EmbeddedActionsParser['SKIP_TOKEN'];
  declare BACKTRACK: EmbeddedActionsParser['BACKTRACK'];
  declare performSelfAnalysis: EmbeddedActionsParser['performSelfAnalysis'];

  /** One token decides each choice. Where it takes more, the rule has a gate. */
  constructor(validates: boolean) {
    super(vocabulary(), {
      maxLookahead: 1,
      lookaheadStrategy: new DeferredLookahead({ maxLookahead: 1 }),
      skipValidations: !validates,
    });
  }
}
