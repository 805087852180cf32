/** The one file. Its policy lets it run its own script, and load nothing. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import escapeHtml from 'escape-html';
import { boardStyles } from '../../render/board/themes.ts';
import { readAsset } from '../../render/drawing/assets.ts';
import { packagePath } from '../package-root.ts';
import { BOARD_FONTS, type Edition, type Library } from './edition.ts';
import { digestOf } from './publish.ts';

function shipped(name: string): string {
  return readFileSync(packagePath('dist', 'page', name), 'utf8');
}

/** Packed, no user's text can be taken for markup. */
function parcel(id: string, contents: string | Uint8Array): string {
  return `<script type="application/gzip" id="parcel-${id}">${gzipSync(contents, { level: 9 }).toString('base64')}</script>`;
}

function allowed(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

export function pageOf(edition: Omit<Edition, 'version'>, library: Library): string {
  const [script, engine] = [shipped('reader.js'), shipped('engine.js')];
  const style = shipped('reader.css') + boardStyles('.inked');
  // A comment or a scenario that is left out leaves its blank lines, which change no game.
  const texts = Object.entries(library.texts).map(([name, text]) => name + text.trim().replace(/\s+/g, ' '));
  const version = digestOf(...texts, engine);
  const policy = `default-src 'none'; script-src ${allowed(script)}; worker-src blob:; style-src ${allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const cards = edition.cards.map(
    ({ name, lines }) => `<h2>${escapeHtml(name)}</h2><p>${lines.map(escapeHtml).join('<br>')}</p>`,
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(edition.title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><h1>${escapeHtml(edition.title)}</h1><p>This is an unofficial page for The HellGame. Open it in a browser that runs scripts, to play.</p>${cards.join('')}</noscript>
${parcel('edition', JSON.stringify({ ...edition, version } satisfies Edition))}
<script>${script}</script>
${parcel('engine', engine)}
${parcel('library', JSON.stringify(library))}
${BOARD_FONTS.map((font) => parcel(font, readAsset(font))).join('\n')}
<pre id="notices" hidden>${escapeHtml(shipped('NOTICES.txt'))}</pre>
</body>
</html>
`;
}
