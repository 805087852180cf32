import type { Binding, GameEvent, TypeName } from '../syntax/index.ts';
import { EffectParser } from './effect-parser.ts';

/** What a trigger waits for, and the names with a type that it binds. */
export abstract class EventParser extends EffectParser {
  protected event(): GameEvent {
    const { start } = this;
    this.offer('start of', 'end of');
    if (this.at('start', 'of') || this.at('end', 'of') || this.RECORDING_PHASE) {
      const edge = this.expectOneOf('start', 'end');
      this.expect('of');
      const next = this.when(this.at('next', 'turn'), () => this.accept('next'));
      this.offer('turn', 'phase', 'battle', 'round', 'game');
      const isBare =
        (['phase', 'turn', 'battle', 'round', 'game'] as const).some((period) => this.at(period)) &&
        !this.at('Word', 'phase');
      const phase = isBare ? undefined : this.word('a phase or `turn`');
      const period = isBare ? this.expectOneOf('phase', 'turn', 'battle', 'round', 'game') : this.expectOneOf('phase');
      const where = this.clause('where');
      return { kind: 'boundary', start, end: this.endFrom(start), edge, period, phase, next, where };
    }
    const what = this.name('an event (such as `destroyed`)');
    const hasBinding = this.peek(2).terminal === ':' || (this.at('Name') && !this.at('once'));
    const binding = hasBinding ? this.binding() : undefined;
    const where = this.clause('where');
    return { kind: 'happening', start, end: this.endFrom(start), what, binding, where };
  }

  protected binding(): Binding {
    const { start } = this;
    const name = this.name();
    this.expect(':');
    const type = this.typeName();
    return { kind: 'binding', start, end: this.endFrom(start), name, type };
  }

  protected typeName(): TypeName {
    const { start } = this;
    const list = this.at('list', 'of');
    if (list) this.expect('list', 'of');
    const expected = 'a type (such as `section`)';
    const name = this.at('Kind') ? this.word(expected) : this.name(expected);
    return { kind: 'type', start, end: this.endFrom(start), name, list };
  }
}
