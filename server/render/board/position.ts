/** A position for the board panel: the drawing, and all that lies beside it. */
import type { Playable } from '../../analysis/timeline/subjects.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { daemonStat, type CardDef, type Daemon, type Place, type Seat, type State } from '../../engine/index.ts';
import { faceInWords } from '../card/face.ts';
import { faceOf } from '../card/from-record.ts';
import { toSvg } from '../drawing/svg.ts';
import { phaseName } from '../../source/names.ts';
import { capital, counted } from '../../text/english.ts';
import { counterWords, figuresOf } from '../print/puzzle-words.ts';
import { drawBoard } from './board.ts';
import { INDEPENDENT, liveriesOf } from './liveries.ts';
import type { CardView, DaemonView, PositionView } from './views.ts';
import { winChances } from './win-chances.ts';

export function cardView(def: CardDef, file: CompiledFile): CardView {
  const symbol = file.symbolOf(def);
  const face = symbol && faceOf(symbol, file);
  const cost = face?.badge ? `cost ${face.badge.value}` : '';
  const text = face ? faceInWords({ ...face, name: '', badge: undefined, flavour: undefined }) : '';
  return {
    name: def.name,
    note: def.type === 'hell' ? capital(def.area ?? '') : def.type === 'variant' ? 'Variant' : cost,
    text,
  };
}

function daemonView({ def, owner, onEarth, incapacitated, resting }: Daemon, state: State): DaemonView {
  const notes = [onEarth && 'on Earth', incapacitated && 'incapacitated', resting && 'no action this turn'];
  const stat = (name: 'skulls' | 'stars' | 'hearts'): number => daemonStat(state, def, name);
  const note = notes.filter(Boolean).join(', ');
  return { name: def.name, owner, skulls: stat('skulls'), stars: stat('stars'), hearts: stat('hearts'), note };
}

function deckWords({ arcanaDeck, hellDeck }: State): string[] {
  return Object.entries({ Arcana: arcanaDeck, Hell: hellDeck }).flatMap(([name, { top, bag, bottom, discards }]) => {
    const left = top.length + bag.length + bottom.length;
    const discarded = discards.length > 0 ? `, ${discards.length} discarded` : '';
    return left + discards.length === 0 ? [] : `${name}: ${counted(left, 'card')}${discarded}`;
  });
}

export function positionView(
  state: State,
  subject: Playable,
  file: CompiledFile,
  marked: readonly Place[],
  hidden: readonly Seat[] = [],
): PositionView {
  const liveries = liveriesOf(state.table.names);
  const chances = winChances(state, subject);
  return {
    board: toSvg(drawBoard(state, 'screen')),
    when: state.phase === null ? `Turn ${state.turn}` : `Turn ${state.turn} · ${phaseName(state.phase)}`,
    players: state.players.map(({ souls, favours, disfavours, hand }, seat) => ({
      livery: liveries[seat] ?? INDEPENDENT,
      souls,
      favours,
      disfavours,
      hand: hidden.includes(seat) ? null : hand.map(({ def }) => cardView(def, file)),
      cardsHeld: hand.length,
      hasWon: state.winner === seat,
      chance: chances[seat] ?? null,
    })),
    track: state.track.map((daemon) => daemonView(daemon, state)),
    inPlay: [...state.table.variants, ...state.permanents, ...state.lingering].map(({ def }) => cardView(def, file)),
    figures: figuresOf(state, file).map((symbol) => {
      const face = faceOf(symbol, file);
      return { name: face.name, note: '', text: faceInWords({ ...face, name: '', flavour: undefined }) };
    }),
    counters: counterWords(state),
    decks: deckWords(state),
    marked: [...new Set(marked.map(({ index }) => index))],
  };
}
