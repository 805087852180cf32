import path from 'node:path';
import { packagePath } from '../../../server/app/package-root.ts';
import { launchChromium } from '../../../tools/chromium.ts';
import { runBuilt } from '../../support/run-built.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { Visit } from '../reader/visit.ts';

const [folder, browser] = [scratchFolder(), await launchChromium()];
runBuilt(folder, 'publish', packagePath('scenarios', 'showcase.hell'), '-o', 'page.html', '--budget', '1000');
const visit = await Visit.open(browser, path.join(folder, 'page.html'), {}, 'Math.random = () => 0.25;');
await visit.follow('Playtest');
await visit.button('Deal').click();
await visit.question.waitFor();
while (!/ do\?$/.test(await visit.question.textContent())) await visit.playOn();
await visit.page.mouse.move(0, 0);
await visit.page.screenshot({ path: packagePath('docs', 'images', 'page.png') });
await browser.close();
