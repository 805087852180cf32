import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOT_NAMES, type BotName } from '../analysis/bots/names.ts';
import { DEFAULT_TURN_CAP } from '../analysis/games/turn-cap.ts';
import { listed } from '../text/english.ts';
import { formatOption, wholeNumber, workersOption } from './shared/options.ts';

export interface SimulateOptions {
  readonly players: number;
  readonly setup?: string;
  readonly games?: number;
  readonly seed: number;
  readonly bots: readonly BotName[];
  readonly turns: number;
  readonly workers?: number;
  readonly checkInvariants?: boolean;
  readonly log?: boolean;
  readonly save?: string;
  readonly force?: boolean;
  readonly format: 'text' | 'json';
}

const EXAMPLES: string = `
Examples:
  antehell simulate --players 4 --games 1000   wins by seat and game length, with the base set
  antehell simulate winter.hell                with that file's cards in the decks too
  antehell simulate --players 2 --bots expert,greedy
  antehell simulate --seed 7 --log             tell one game, turn by turn
  antehell simulate --seed 7 --save game.hell  write it as a scenario that replays it`;

const BOTS: string = listed(BOT_NAMES, 'or');

function botsNamed(text: string): BotName[] {
  return text.split(',').map((written) => {
    const bot = BOT_NAMES.find((name) => name === written.trim().toLowerCase());
    if (bot === undefined) throw new InvalidArgumentError(`Give ${BOTS}, or one for each seat, with commas.`);
    return bot;
  });
}

export function addSimulateCommand(program: Command): void {
  const bots = new Option('--bots <names>', `${BOTS}, or a list by seat, which repeats`);
  program
    .command('simulate')
    .description('let bots play whole games, and report wins by seat and game length')
    .argument('[file]', 'a .hell file or a folder, whose cards join the base set')
    .option('--players <n>', 'how many are dealt in, from 2 to 6', wholeNumber(2, 6), 4)
    .addOption(new Option('--setup <name>', 'start from this setup of the file, not a new deal').conflicts('players'))
    .option('--games <n>', 'how many games (default: 100, or 1 with --log or --save)', wholeNumber(1, 100_000_000))
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(bots.argParser(botsNamed).default(['greedy'], 'greedy'))
    .option('--turns <n>', 'the turn cap, after which a game is unfinished', wholeNumber(1, 1000), DEFAULT_TURN_CAP)
    .addOption(workersOption('play'))
    .option('--check-invariants', 'check after each phase that nothing is lost, doubled or below 0')
    .option('--log', 'tell the first game, turn by turn')
    .option('--save <file>', 'write the first game as a scenario that replays it')
    .option('--force', 'let --save replace a file')
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', EXAMPLES)
    .action(async (file: string | undefined, options: SimulateOptions) =>
      (await import('./run/run-simulate.ts')).runSimulate(file, options),
    );
}
