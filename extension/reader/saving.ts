/** Back to the designer: the game and the player's notes, as a file. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tool } from '../webview/play-toolbar.ts';
import type { Reader } from './reader.ts';

export function download({ edition }: Reader, text: string): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  const name = `${edition.source.replace(/\.hell$/i, '')}-played-${stamp}.hell`;
  // A type that the browser knows would add its own ending to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return name;
}

export function Notes({ reader }: { readonly reader: Reader }): ComponentChild {
  const { memory, notesKey } = reader;
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const onInput = ({ target }: Event): void => memory.update(notesKey, (target as HTMLTextAreaElement).value);
  const notes = h('textarea', { ref: box, rows: 4, defaultValue: memory.get<string>(notesKey) ?? '', onInput });
  return h('label', { class: 'notes' }, 'Your notes for the designer. They are saved with the game.', notes);
}

export function SaveButton({ reader, label }: { readonly reader: Reader; readonly label: string }): ComponentChild {
  const [told, tell] = useState('');
  const save = async (): Promise<void> => {
    const text = await reader.savedGame().catch(() => null);
    tell(
      text === null
        ? 'The game could not be saved.'
        : `Saved as ${download(reader, text)}. Send that file to the designer.`,
    );
  };
  return [tool(label, () => void save()), h('span', { class: 'saved quiet', role: 'status' }, told)];
}
