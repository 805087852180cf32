/** Keeps what others have picked `secretly` out of a view. Both change the view that they are given. */
import { decisionStep, isA, pendingDecision, questionScope, setLasting, SLOT } from '../../engine/index.ts';
import type { Lasting, Seat, State } from '../../engine/index.ts';
import type { RandomBelow } from './random.ts';

function isOpenTo(viewer: Seat | null, { def, locals }: Lasting): boolean {
  const you = locals[SLOT.you];
  return (def.secretsOf ?? []).every((keeper) => keeper === 'you' && isA('player', you) && you.seat === viewer);
}

/** A lasting effect that goes by another's secret is left out. */
export function withoutSecretEffects(view: State, viewer: Seat | null): State {
  const { list } = view.effects;
  if (!list.every((lasting) => isOpenTo(viewer, lasting)))
    setLasting(
      view,
      list.filter((lasting) => isOpenTo(viewer, lasting)),
    );
  return view;
}

/** Guesses take the place of the secrets of the card that is asking. */
export function withSecretsGuessed(view: State, luck: RandomBelow): State {
  const decision = pendingDecision(view);
  if (decision === null || !('frame' in decision)) return view;
  const { frame } = decision;
  const locals = frame.locals.slice();
  for (const made of frame.program.instructions.slice(0, frame.position)) {
    if (made.op !== 'choose' || !made.secret || (locals[made.slot] ?? null) === null) continue;
    const scope = questionScope(view, locals);
    if (made.chooser(scope) === decision.seat) continue;
    const options = made.options(scope);
    locals[made.slot] = options[luck(Math.max(1, options.length))] ?? null;
  }
  if (locals.every((value, slot) => value === frame.locals[slot])) return view;
  const chain = view.agenda.pop()?.chain ?? null;
  view.agenda.push({ ...decisionStep({ ...decision, frame: { ...frame, locals } }), chain });
  return view;
}
