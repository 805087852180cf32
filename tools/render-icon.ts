// npm run icon: VS Code takes an extension's icon as a PNG only.
import { readFileSync } from 'node:fs';
import { packagePath } from '../server/app/package-root.ts';
import { launchChromium } from './chromium.ts';

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
await page.setContent(`<body style="margin: 0">${readFileSync(packagePath('extension/media/icon.svg'), 'utf8')}`);
await page.screenshot({ path: packagePath('extension/media/icon.png'), omitBackground: true });
await browser.close();
