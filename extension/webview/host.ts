/** The views' line to whatever shows them: the extension, or a published page. */
import type { BoardAction, PlayAction, TimelineAction } from './messages.ts';

/** In milliseconds. Steady clicks on one spot count as one long run of double clicks, and are meant. */
const DOUBLE_CLICK: number = 400;

let deliver: (action: BoardAction) => void = () => undefined;

/** The second click of a double click would land on whatever has taken its button's place. */
function ignoreDoubleClicks(): void {
  let last = -Infinity;
  const onClick = (event: MouseEvent): void => {
    const repeats = (event.target as Element).closest('[data-repeats], input, textarea') !== null;
    if (event.detail < 2 || repeats || event.timeStamp - last > DOUBLE_CLICK) return void (last = event.timeStamp);
    event.stopPropagation();
    event.preventDefault();
  };
  window.addEventListener('click', onClick, { capture: true });
}

export function connect(onAction: (action: BoardAction) => void): void {
  deliver = onAction;
  ignoreDoubleClicks();
}

export function send(action: BoardAction): void {
  deliver(action);
}

export function inTimeline(action: TimelineAction): void {
  send({ to: 'timeline', action });
}

export function inPlay(action: PlayAction): void {
  send({ to: 'play', action });
}
