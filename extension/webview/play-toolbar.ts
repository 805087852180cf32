/** The buttons over the question. */
import { h, type ComponentChild } from 'preact';
import type { PlayView } from '../../server/render/board/views.ts';
import { inPlay } from './host.ts';
import type { Playing } from './messages.ts';

export interface PlayProps extends Playing {
  readonly view: PlayView;
  readonly isStale: boolean;
}

export function tool(label: string, onClick: () => void, isSpent: boolean = false): ComponentChild {
  return h('button', { 'aria-disabled': isSpent, onClick: () => isSpent || onClick() }, label);
}

export function undoTool({ canUndo }: PlayProps): ComponentChild {
  return tool('Undo', () => inPlay({ do: 'undo' }), !canUndo);
}

export function suggestTool(label: string, { view, suggestion }: PlayProps): ComponentChild {
  return tool(label, () => inPlay({ do: 'suggest' }), view.prompt.kind !== 'decision' || suggestion !== null);
}

export function toggle(label: string, isOn: boolean, onToggle: (isOn: boolean) => void): ComponentChild {
  return h('button', { 'aria-expanded': isOn, onClick: () => onToggle(!isOn) }, label);
}
