/** What a decision asks, in plain words. */
import { SLOT } from '../../engine/index.ts';
import type { Casting, Decision, DecisionOf, State, Table, Value } from '../../engine/index.ts';
import { pieceInWords, playerName, valueInWords } from '../../source/names.ts';
import { counted } from '../../text/english.ts';

function aimQuestion(table: Table, player: string, { spell, aimed, locals }: Casting): string {
  const target = spell.targets[aimed]?.name ?? 'target';
  return `What does ${player} choose as the “${target}” of ${valueInWords(table, locals[SLOT.card] ?? null)}?`;
}

function reactionQuestion(table: Table, player: string, { happening, subject }: DecisionOf<'reaction'>): string {
  const about = valueInWords(table, subject);
  if (happening === 'counter') return `Does ${player} counter ${about}?`;
  return `Does ${player} react to “${happening}”${subject === null ? '' : ` (${about})`}?`;
}

export function questionOf({ table, battle }: State, decision: Decision): string {
  const player = playerName(table, decision.seat);
  const name = (value: Value): string => valueInWords(table, value);
  const theBattle = battle ? `the battle at ${name(battle.place)}` : 'the battle';
  switch (decision.kind) {
    case 'swap':
      return `Does ${player} pay a Favour to swap a daemon?`;
    case 'first legion':
      return `Where does ${player}'s first legion go?`;
    case 'discard':
      return `Which card does ${player} discard, to get down to the hand limit?`;
    case 'unpaid':
      return `Which piece does ${player} leave unpaid?`;
    case 'deserter':
      return `Does ${player} hire the deserter, ${pieceInWords(table, decision.piece)}?`;
    case 'summon':
      return `What does ${player} summon or buy?`;
    case 'action':
      return `What does ${decision.daemon.name} (${player}) do?`;
    case 'march':
      return `What else does ${decision.daemon.name} march, with ${counted(decision.movesLeft, 'move')} left?`;
    case 'route':
      return `Does ${name(decision.journey.leader)} march on, with ${counted(decision.journey.stepsLeft, 'step')} left?`;
    case 'plot':
      return `Which permanent does ${decision.daemon.name}'s conspiracy put into play?`;
    case 'aim':
      return aimQuestion(table, player, decision.casting);
    case 'reaction':
      return reactionQuestion(table, player, decision);
    case 'flee':
      return `Do ${player}'s pieces flee from ${name(decision.place)}?`;
    case 'escape':
      return `Where does ${player}'s lieutenant escape to?`;
    case 'court':
      return `Does one of ${player}'s daemons court Lilith?`;
    case 'steer':
      return `Where does ${player} steer Lilith, with ${counted(decision.movesLeft, 'move')} left?`;
    case 'side':
      return `Which faction does ${player} side with in ${theBattle}?`;
    case 'join':
      return `Does ${player} send a daemon to ${theBattle}?`;
    case 'initiative':
      return `Does ${player}'s faction cast first or second?`;
    case 'spell':
      return `Does ${player} cast a spell in ${theBattle}?`;
    case 'target':
      return `What does ${player}'s next attacker target?`;
    case 'claim':
      return `Does ${player} petition for ${name(decision.section)}, after the victory there?`;
    case 'petition':
      return `Does ${player} pay a Favour for a section?`;
    case 'redeem':
      return `Does ${player} redeem any Disfavours?`;
    case 'choose':
      return `What does ${player} choose for ${decision.frame.program.origin.card}?`;
    case 'may':
      return `Does ${player} accept what ${decision.frame.program.origin.card} offers?`;
    case 'reorder':
      return `Which card does ${player} put ${decision.chosen.length === 0 ? 'on top' : 'next'}?`;
  }
}
