import { EmbeddedActionsParser } from 'chevrotain';
import { vocabulary } from '../lexer/vocabulary.ts';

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
    super(vocabulary(), { maxLookahead: 1, skipValidations: !validates });
  }
}
