import { render, type ComponentChild } from 'preact';
import { connect } from './host.ts';
import { READY, type BoardAction } from './messages.ts';

declare function acquireVsCodeApi(): { postMessage(message: BoardAction | string): void };

/** Draws each screen that the extension sends. */
export function showScreens(draw: (screen: never) => ComponentChild): void {
  const editor = acquireVsCodeApi();
  connect((action) => editor.postMessage(action));
  window.addEventListener('message', ({ data }) => render(draw(data as never), document.body));
  editor.postMessage(READY);
}
