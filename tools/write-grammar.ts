import { writeFileSync } from 'node:fs';
import { GRAMMAR_PAGE, grammarPage } from './grammar-page.ts';

writeFileSync(GRAMMAR_PAGE, await grammarPage());
