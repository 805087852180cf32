import { LLkLookaheadStrategy, tokenMatcher, type BaseParser } from 'chevrotain';
import { tokenType, type Terminal } from '../lexer/vocabulary.ts';

const firstTokens: Terminal[] = [];
const numbers = new Map<Terminal, number>();

/** Chevrotain tells the optional parts of a rule apart by a number. Here it stands for the part's first token. */
export function choiceNumber(firstToken: Terminal): number {
  const known = numbers.get(firstToken);
  if (known !== undefined) return known;
  numbers.set(firstToken, firstTokens.length);
  return firstTokens.push(firstToken) - 1;
}

/** Working out each optional part's lookahead from the grammar would take half of the parser's start-up time. */
export class FirstTokenLookahead extends LLkLookaheadStrategy {
  constructor() {
    super({ maxLookahead: 1 });
  }

  override buildLookaheadForOptional({ prodOccurrence }: { prodOccurrence: number }): (this: BaseParser) => boolean {
    const type = tokenType(firstTokens[prodOccurrence] ?? 'EndOfFile');
    return function (this: BaseParser): boolean {
      return tokenMatcher(this.LA(1), type);
    };
  }
}
