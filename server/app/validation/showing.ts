/** One of a card's games as a scenario, to show why the card is strong or weak. */
import { horizonOf } from '../../analysis/validation/balance/paired-games.ts';
import type { Showing } from '../../analysis/validation/jobs.ts';
import type { Workbench } from '../../analysis/validation/workbench.ts';
import { playGame } from '../../analysis/games/play-game.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { GameEvent, Seat, State } from '../../engine/index.ts';
import { gaugesOf } from '../../source/gauges.ts';
import { writeRun } from '../../source/recorded-run.ts';
import { freeScriptName } from '../../source/script-name.ts';
import { writeSetup } from '../../source/setup-text.ts';
import { writePlayer } from '../../source/spelling.ts';
import { runScriptOf } from '../run-script.ts';

function closingOf(end: State, holder: Seat): string[] {
  if (end.winner !== null) return [`expect winner == ${writePlayer(end.table, end.winner)}`];
  const { souls, favours, sections } = gaugesOf(end, holder);
  return [souls, favours, sections].map(([question, answer]) => `expect ${question} == ${answer}`);
}

/** No file can name a blank, so the games are played again without them, and the most telling is taken. */
export function showingOf(
  workspace: Workspace,
  bench: Workbench,
  { benched, card, isStrong, examples }: Showing,
): string | null {
  const { file } = bench.roster;
  const own = bench.entrantsOf({ cards: [card] });
  const games = examples.flatMap(({ deal: number, holder }) => {
    const deal = bench.dealOf(benched, number);
    const [bout, fresh, without] = [own, own, []].map((given) => deal.plainBoutOf(own, holder, given));
    if (!bout || !fresh || !without) return [];
    const turns = horizonOf(bout, holder, own);
    if (isStrong && bout.cards.length > 0 && bout.use !== 'cast') return [];
    const change = bout.chanceAfter(turns, holder) - without.chanceAfter(turns, holder);
    return { fresh, turns, holder, worth: isStrong ? change : -change };
  });
  for (const { fresh, turns, holder } of games.sort((one, other) => other.worth - one.worth)) {
    const { start } = fresh;
    if (start.agenda.length > 0) continue;
    const events: GameEvent[] = [];
    const { state } = playGame(start, { ...fresh.optionsFor(turns), onEvent: (event) => events.push(event) });
    const name = freeScriptName(file, `${writePlayer(start.table, holder)} has ${own[0]?.name}`);
    const text = writeRun({ name, start, setup: writeSetup(start, file), events, closing: closingOf(state, holder) });
    const pasted = workspace.tryOut(file.path, `${file.source.text}\n${text}`);
    const script = pasted.scripts.at(-1);
    if (script?.runnable && runScriptOf({ workspace, file: pasted }, script).verdict === 'passed') return text;
  }
  return null;
}
