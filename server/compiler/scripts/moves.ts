/** Turns a written move into the engine's. Whether it is legal is the engine's business. */
import type {
  Move as WrittenMove,
  MoveValue,
  Name,
  NumberLiteral,
  RouteStop,
  Troop,
} from '../../../grammar/syntax/index.ts';
import { ANY_LEGION, NEUTRAL, PLAY_LIMITS } from '../../engine/index.ts';
import type { ArcanaDef, Choice, DaemonDef, Hop, Move, Squad, UnitDef } from '../../engine/index.ts';
import { fitting } from '../names/unknown-names.ts';
import { wholeNumber } from '../setups/literals.ts';
import { termSymbol, type ValueReader } from '../setups/value-reader.ts';
import { typeName, type ValueType } from '../words/types.ts';

const BARE_MOVES = {
  passForGood: { verb: 'rest' },
  atone: { verb: 'atone' },
  doEvilDeeds: { verb: 'do' },
  buyCard: { verb: 'buy' },
  hireDeserter: { verb: 'hire' },
  refuseDeserter: { verb: 'refuse' },
  accept: { verb: 'accept' },
  decline: { verb: 'decline' },
  keepDaemons: { verb: 'keep' },
  finish: { verb: 'finish' },
  sendNobody: { verb: 'send' },
  castFirst: { verb: 'lead', first: true },
  castSecond: { verb: 'lead', first: false },
  holdSpells: { verb: 'hold' },
  targetInTurn: { verb: 'target', target: null },
  allow: { verb: 'allow' },
  playNothing: { verb: 'play', card: null },
  courtNobody: { verb: 'court', daemon: null, via: [] },
} as const satisfies Record<string, Move>;

/** What could not be read is left out: it has been reported, and the script will not run. */
function present<Item>(items: readonly (Item | null)[]): Item[] {
  return items.filter((item) => item !== null);
}

function copyOf({ ordinal }: { readonly ordinal?: number }): { skip?: number } {
  return ordinal === undefined ? {} : { skip: Math.max(0, ordinal - 1) };
}

export class MoveReader {
  constructor(readonly read: ValueReader) {}

  /** One line may hold several answers. `daemon` is the actor, if it is one. */
  moves(written: WrittenMove, daemon: DaemonDef | null): Move[] {
    if (written.verb === 'choose') return this.#choices(written.values).map((choice) => ({ verb: 'choose', choice }));
    if (written.verb !== 'halt') return present([this.#move(written, daemon)]);
    const drop = this.#squads(written.drop);
    return present([drop.length > 0 ? { verb: 'continue', drop, take: [], route: [] } : null, { verb: 'halt' }]);
  }

  #move(written: WrittenMove, daemon: DaemonDef | null): Move | null {
    const { read } = this;
    const { context } = read;
    switch (written.verb) {
      case 'missing':
      case 'choose':
      case 'halt':
        return null;
      case 'pass':
      case 'walk':
      case 'discard': {
        const card = this.#arcana(written.card);
        return card && { verb: written.verb, card, ...copyOf(written) };
      }
      case 'play':
        return { verb: 'play', card: context.require(written.card, ['hell'])?.record.def ?? null };
      case 'conspire':
        return {
          verb: 'conspire',
          playing: (written.card && context.require(written.card, ['hell'])?.record.def) ?? null,
        };
      case 'cast':
      case 'counter': {
        const card = context.require(written.card, ['arcana'])?.record;
        const targets = this.#choices(written.targets, card?.targets);
        if (written.verb === 'counter')
          return card ? { verb: 'counter', card: card.def, ...copyOf(written), targets } : null;
        return card && daemon ? { verb: 'cast', daemon, card: card.def, ...copyOf(written), targets } : null;
      }
      case 'use':
        return { ...this.#use(written.action, written.targets), ...copyOf(written) };
      case 'tame': {
        const tamer = written.tamer && read.piece(written.tamer);
        return tamer ? { verb: 'tame', tamer } : { verb: 'tame' };
      }
      case 'march': {
        const [squad] = this.#squads([written.who ?? { ...written, kind: 'troop' }]);
        const [origin, ...route] = this.#route(written.route);
        const escort = [...this.#squads(written.with), ...(origin?.take ?? [])];
        const [droppedAtOnce] = written.route[0]?.drop ?? [];
        if (droppedAtOnce) {
          const hint = 'leave those legions out of `with`.';
          context.report('impossible-move', droppedAtOnce, {
            title: 'Nothing can be dropped before the first step',
            hint,
          });
        }
        return squad && origin ? { verb: 'march', squad, escort, from: origin.to, route } : null;
      }
      case 'continue': {
        const [drop, take] = [this.#squads(written.drop), this.#squads(written.take)];
        return { verb: 'continue', drop, take, route: this.#route(written.route) };
      }
      case 'disband':
      case 'convert':
      case 'neutralize': {
        const target = read.piece(written.target);
        const bribe = written.bribe ? this.#amount(written.bribe, 'A bribe') : 0;
        return target && { verb: written.verb, target, bribe };
      }
      case 'join': {
        const at = read.place(written.place);
        const cards = present(written.cards.map((card) => this.#arcana(card)));
        return at && daemon && { verb: 'join', daemon, at, cards };
      }
      case 'court':
        return { verb: 'court', daemon, via: present(written.via.map((place) => read.place(place))) };
      case 'raise': {
        const [unit, at] = [written.unit && this.#raised(written.unit), read.place(written.place)];
        return at && unit !== null ? { verb: 'raise', at, ...(unit && { unit }) } : null;
      }
      case 'place':
      case 'stay': {
        const at = read.place(written.place);
        return at && { verb: written.verb, at };
      }
      case 'escape':
      case 'steer': {
        const to = read.place(written.place);
        return to && { verb: written.verb, to };
      }
      case 'petition': {
        const section = read.place(written.place);
        return section && { verb: 'petition', section };
      }
      case 'recruit': {
        const [card, at] = [this.#arcana(written.card), read.place(written.place)];
        return card && at && { verb: 'recruit', card, ...copyOf(written), at };
      }
      case 'pay': {
        const lieutenant = context.require(written.lieutenant, ['lieutenant'])?.record.def;
        const souls = this.#amount(written.amount, 'Extra pay');
        return lieutenant ? { verb: 'pay', lieutenant, souls } : null;
      }
      case 'flee': {
        const [squads, from] = [this.#squads(written.who), read.place(written.place)];
        return from && { verb: 'flee', squads, from };
      }
      case 'redeem':
        return { verb: 'redeem', count: this.#amount(written.amount, 'The number of Disfavours') };
      case 'swap': {
        const swapped = context.require(written.daemon, ['daemon']);
        return swapped && { verb: 'swap', daemon: swapped.record.def };
      }
      case 'leave': {
        const piece = read.piece(written.target);
        return piece && { verb: 'leave', piece };
      }
      case 'target': {
        const { target } = written;
        if (target.kind !== 'number') return { verb: 'target', target: read.piece(target) };
        return {
          verb: 'target',
          target: wholeNumber(target, { what: "A target's place in the line", least: 1 }, context),
        };
      }
      case 'side': {
        const { faction } = written;
        if (faction?.kind !== 'number')
          return { verb: 'side', owner: faction ? read.seatOf(faction) : NEUTRAL, faction: null };
        return {
          verb: 'side',
          owner: null,
          faction: wholeNumber(faction, { what: 'A faction', least: 1, most: 2 }, context),
        };
      }
      default:
        return BARE_MOVES[written.verb];
    }
  }

  #raised(name: Name): UnitDef | null {
    const kind = this.read.pieceKind(name);
    if (kind === null || (typeof kind !== 'string' && kind.type === 'unit')) return kind;
    this.read.context.report('impossible-move', name, {
      title: 'Only a legion or a declared unit can be raised',
      hint: 'a hellhound is tamed with `tame`, and a lieutenant comes with `recruit`.',
    });
    return null;
  }

  #arcana(name: Name): ArcanaDef | null {
    return this.read.context.require(name, ['arcana'])?.record.def ?? null;
  }

  #amount(literal: NumberLiteral, what: string): number {
    return wholeNumber(literal, { what, least: 0 }, this.read.context);
  }

  #choices(values: readonly MoveValue[], wanted: readonly { readonly type: ValueType }[] = []): Choice[] {
    const choices = values.map((value, index) => {
      const type = wanted[index]?.type;
      return this.read.choice(value, type === undefined ? null : typeName(type));
    });
    return choices.filter((choice) => choice !== undefined);
  }

  #use(name: Name, targets: readonly MoveValue[]): Move {
    const { context } = this.read;
    const { module } = context.symbol;
    const action = module.term('action', name.key);
    if (action) context.refer(name, termSymbol(action, 'action'));
    else {
      context.unknown(name, {
        what: 'action',
        candidates: () => fitting([...module.terms('action').values()].map((term) => termSymbol(term, 'action'))),
        hint: 'a card or a skill grants one with `action "Name" { }`.',
      });
    }
    const record = action?.owner.record;
    const granted = record && 'actions' in record ? record.actions.find(({ key }) => key === name.key) : undefined;
    return { verb: 'use', action: name.key, targets: this.#choices(targets, granted?.targets) };
  }

  #squads(troops: readonly Troop[]): Squad[] {
    const { read } = this;
    const bounds = { what: 'The number of pieces', least: 0, most: PLAY_LIMITS.pieces };
    return troops.flatMap(({ count, what, dice, ordinal = 1 }): Squad[] => {
      const kind = what ? read.pieceKind(what) : 'legion';
      const who = kind && { ...ANY_LEGION, kind, dice: dice ? read.dice(dice) : null, skip: Math.max(0, ordinal - 1) };
      return who ? [{ count: count ? wholeNumber(count, bounds, read.context) : 1, who }] : [];
    });
  }

  #route(stops: readonly RouteStop[]): Hop[] {
    return stops.flatMap((stop): Hop[] => {
      const [to, drop, take] = [this.read.place(stop.place), this.#squads(stop.drop), this.#squads(stop.take)];
      return to ? [{ to, drop, take }] : [];
    });
  }
}
