import { existsSync } from 'node:fs';
import { packagePath } from '../server/app/package-root.ts';
import { packExtension } from './vsix.ts';

const vsix = packagePath('antehell.vsix');
await packExtension(vsix);
const showcase = packagePath('showcase.html');
const page = existsSync(showcase) ? `\n\nOr try Antehell with no editor. Open this in a browser: ${showcase}` : '';
console.log(`
Built the VS Code extension: ${vsix}

To install it, run "Extensions: Install from VSIX…" from VS Code's Command Palette and pick that file, or type:

  code --install-extension antehell.vsix

Then open a file in scenarios/examples, and change a number.${page}`);
