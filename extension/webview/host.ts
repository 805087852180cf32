/** A page's line to the extension. */
import { render, type ComponentChild } from 'preact';
import { READY, type BoardAction, type PlayAction, type TimelineAction } from './messages.ts';

declare function acquireVsCodeApi(): { postMessage(message: BoardAction | string): void };

const host: ReturnType<typeof acquireVsCodeApi> = acquireVsCodeApi();

export function send(action: BoardAction): void {
  host.postMessage(action);
}

export function inTimeline(action: TimelineAction): void {
  send({ to: 'timeline', action });
}

export function inPlay(action: PlayAction): void {
  send({ to: 'play', action });
}

/** Draws each screen that the extension sends. */
export function showScreens(draw: (screen: never) => ComponentChild): void {
  window.addEventListener('message', ({ data }) => render(draw(data as never), document.body));
  host.postMessage(READY);
}
