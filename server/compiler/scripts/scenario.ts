import type { Line, PlayLine, ScenarioDeclaration } from '../../../grammar/syntax/index.ts';
import { contentFor } from '../expansions/content.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import { curiosityIn } from '../expressions/curiosity.ts';
import type { Context } from '../names/context.ts';
import { finishSetup } from '../setups/finish.ts';
import { wholeNumber } from '../setups/literals.ts';
import { compileSetup } from '../setups/setup.ts';
import type { ValueReader } from '../setups/value-reader.ts';
import { BOT_WORDS } from '../setups/word-sets.ts';
import type { PlayStatement, ScenarioRecord, ScenarioStatement } from './model.ts';
import { ScriptReader } from './phases.ts';
import { isSetupLine } from '../setups/setup-words.ts';
import { compileVaried } from './variation.ts';

function play(line: PlayLine, reader: ScriptReader): PlayStatement {
  const { context } = reader;
  const turns = wholeNumber(line.turns, { what: 'The number of turns', least: 1, most: COMPILE_LIMITS.turns }, context);
  return {
    kind: 'play',
    turns,
    bots: line.bots ? BOT_WORDS.require(line.bots, context) : null,
    ...reader.written(line),
  };
}

function reportLate(line: Line, opening: Line, context: Context): void {
  context.report('misplaced-setup', line.keyword, {
    title: 'This line comes after play has begun',
    explanation: 'It describes the position that the scenario starts from.',
    hint: 'move it above the first phase.',
    related: [{ location: context.source.locate(opening.keyword), message: 'Play begins here' }],
  });
}

function compileCase(declaration: ScenarioDeclaration, context: Context): [ScenarioRecord, ValueReader] {
  const { source, symbol } = context;
  const draft = compileSetup(declaration, declaration.body.lines.filter(isSetupLine), context);
  const reader = new ScriptReader(draft, context, false);
  const statements: ScenarioStatement[] = [];
  let opening: Line | undefined;
  for (const line of declaration.body.lines) {
    if (isSetupLine(line) || line.kind === 'vary') {
      if (opening) reportLate(line, opening, context);
    } else if (line.kind === 'phase' || line.kind === 'play') {
      statements.push(line.kind === 'phase' ? reader.phase(line, opening === undefined) : play(line, reader));
      opening ??= line;
    } else statements.push(reader.question(line));
  }
  const record: ScenarioRecord = {
    kind: 'scenario',
    name: symbol.name,
    location: source.locate(declaration),
    nameLocation: source.locate(declaration.name),
    setup: { ...finishSetup(draft, contentFor(symbol.module, draft.dealt)), curiosity: curiosityIn(context) },
    seed: draft.seed,
    counters: context.vocabulary('counter'),
    statements,
  };
  return [record, reader.read];
}

export function compileScenario(declaration: ScenarioDeclaration, context: Context): ScenarioRecord {
  const varied = declaration.body.lines.filter((line) => line.kind === 'vary');
  return varied.length > 0
    ? compileVaried(declaration, varied, context, compileCase)
    : compileCase(declaration, context)[0];
}
