import { writeFileSync } from 'node:fs';
import { grammarPage } from './grammar-page.ts';

writeFileSync(new URL('../docs/grammar.md', import.meta.url), grammarPage());
