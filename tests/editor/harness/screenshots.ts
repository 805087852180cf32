// npm run screenshots [-- NAME...]: each script in tests/editor/screenshots writes its pictures to docs/images.
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../server/app/package-root.ts';
import { findFiles } from '../../../tools/bundles.ts';
import { selectByName } from '../../../tools/select-by-name.ts';

for (const script of selectByName(findFiles('tests/editor/screenshots/*.ts'), process.argv.slice(2), (file) => file)) {
  console.log(script);
  await import(pathToFileURL(packagePath(script)).href);
}
