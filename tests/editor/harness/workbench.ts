import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, FrameLocator, Locator, Page } from 'playwright-core';
import { packagePath } from '../../../server/app/package-root.ts';
import { launchChromium } from '../../../tools/chromium.ts';
import { scratchFolder, writeFiles } from '../../support/scratch.ts';
import { type CodeServer, startCodeServer } from './code-server.ts';
import { eventually } from './eventually.ts';
import { packedExtension } from './packed-extension.ts';

const THEMES = {
  dark: { label: 'Dark Modern', className: 'vs-dark' },
  light: { label: 'Light Modern', className: 'vs' },
  'high-contrast': { label: 'Dark High Contrast', className: 'hc-black' },
  'high-contrast-light': { label: 'Light High Contrast', className: 'hc-light' },
};

export type Theme = keyof typeof THEMES;

export interface WorkbenchOptions {
  /** The workspace: each file's text, by its path. */
  files?: Record<string, string | Uint8Array>;
  settings?: Record<string, unknown>;
  viewport?: { width: number; height: number };
  /** Pixels to a point, for sharper screenshots. */
  scale?: number;
}

/** A busy machine can take minutes to load the workbench. */
const LOADING = { timeout: 180_000 };

/** In milliseconds. VS Code hides a fourth notice that comes within 800 of the first, and a job shows two. */
const TIME_TO_READ = 900;

const STILL_SETTINGS = {
  'workbench.colorTheme': THEMES.dark.label,
  'workbench.reduceMotion': 'on',
  // A panel that loads late takes the focus.
  'workbench.quickOpen.closeOnFocusLost': false,
  // The tooltip of a clicked entry would otherwise turn up in a later screenshot.
  'workbench.hover.delay': 3_600_000,
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
};

/** A clean VS Code with the .vsix installed, driven by mouse and keyboard as a user would. */
export class Workbench {
  private constructor(
    readonly page: Page,
    /** The workspace's folder on disk. */
    readonly folder: string,
    private readonly browser: Browser,
    private readonly server: CodeServer,
  ) {}

  static async open(options: WorkbenchOptions = {}): Promise<Workbench> {
    const { files = {}, viewport = { width: 1400, height: 860 }, scale = 1 } = options;
    const folder = path.join(scratchFolder(), 'my-expansion');
    writeFiles(folder, { '.vscode/settings.json': '{ "files.exclude": { ".vscode": true } }', ...files });
    const settings = { ...STILL_SETTINGS, ...options.settings };
    const server = await startCodeServer({ vsix: await packedExtension(), settings });
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale, locale: 'en-GB' });
    page.setDefaultTimeout(60_000);
    // tsx wraps the functions that tests send to the page in this helper.
    await page.addInitScript('globalThis.__name ??= (value) => value');
    await page.goto(server.urlOf(folder), LOADING);
    await page.locator('.explorer-folders-view').waitFor(LOADING);
    return new Workbench(page, folder, browser, server);
  }

  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load', LOADING), this.runCommand('Developer: Reload Window')]);
    await this.page.locator('.editor-instance').first().waitFor(LOADING);
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.stop();
  }

  /** Types in the quick pick that is open, and clicks the first entry that holds `label`. */
  async pick(label: string, typed = label): Promise<void> {
    const input = this.page.locator('.quick-input-box input');
    const entry = this.page.locator('.quick-input-list .monaco-list-row .label-name', { hasText: label }).first();
    // A list filled before an extension or a file was ready is not refreshed until its filter changes.
    await eventually(async () => {
      await input.fill(typed.slice(0, -1));
      await input.fill(typed);
      await entry.waitFor({ timeout: 5000 });
    });
    // A click is never tried twice: one that runs out of time on a busy machine may still have landed.
    await entry.click();
  }

  notice(text: string): Locator {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  /** Clicks one of a notice's buttons, no sooner than a person could. */
  async answerNotice(text: string, button: string): Promise<void> {
    await this.notice(text).waitFor();
    await sleep(TIME_TO_READ);
    await this.notice(text).getByRole('button', { name: button }).click();
  }

  /** Opens the quick pick by mouse, which works wherever the keyboard's focus is. */
  private async openQuickPick(): Promise<void> {
    await this.page.locator('.command-center-quick-pick').click();
    await this.page.locator('.quick-input-box input').waitFor();
  }

  /** Runs a command by its title in the Command Palette, as in 'View: Close All Editors'. */
  async runCommand(title: string): Promise<void> {
    if (await this.notice('').isVisible()) await sleep(TIME_TO_READ);
    await this.openQuickPick();
    await this.pick(title, `>${title}`);
  }

  /** The dialogs of a remote workspace are quick picks. */
  async answerDialog(title: string, name: string): Promise<void> {
    const dialog = this.page.locator('.quick-input-widget', {
      has: this.page.locator('.quick-input-title', { hasText: title }),
      hasNotText: 'already exists',
    });
    const input = dialog.locator('.quick-input-box input');
    await dialog.locator('.quick-input-list .monaco-list-row').first().waitFor();
    await input.fill(path.join(this.folder, name));
    // It drops an Enter that comes while it lists a folder.
    await eventually(async () => {
      if (await dialog.isVisible()) await input.press('Enter', { timeout: 5000 });
      await dialog.waitFor({ state: 'hidden', timeout: 5000 });
    });
  }

  async openFile(name: string): Promise<void> {
    await this.openQuickPick();
    await this.pick(path.basename(name), name);
    await this.page
      .locator(`.monaco-editor[data-uri$="/${encodeURI(name)}"] .view-line`)
      .first()
      .waitFor();
  }

  async goToLine(line: number, column = 1): Promise<void> {
    await this.openQuickPick();
    await this.page.locator('.quick-input-box input').fill(`:${line}:${column}`);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: `line ${line}` }).waitFor();
    await this.page.keyboard.press('Enter');
  }

  /** Types over the last character of `start`, with which that line begins. */
  async retype(line: number, start: string, text: string): Promise<void> {
    await this.goToLine(line, start.length + 1);
    await this.page.keyboard.press('Shift+ArrowLeft');
    await this.page.keyboard.type(text);
  }

  /** With no network, VS Code registers a walkthrough some seconds after it starts, and until then opens its own. */
  async showWalkthrough(): Promise<void> {
    await eventually(async () => {
      await this.runCommand('View: Close All Editors');
      await this.runCommand('Antehell: Getting Started');
      await this.page.locator('.getting-started-step', { hasText: 'Start an expansion' }).waitFor({ timeout: 10_000 });
    });
  }

  testRow(name: string): Locator {
    return this.page.locator('.test-explorer .monaco-list-row', { hasText: name }).first();
  }

  /** Opens the Testing view, with each file unfolded. */
  async showTests(): Promise<void> {
    await this.page.locator('.activitybar .codicon-test-view-icon').click();
    await this.testRow('.hell').waitFor();
    const folded = this.page.locator('.test-explorer .monaco-list-row[aria-expanded="false"] .monaco-tl-twistie');
    while ((await folded.count()) > 0) await folded.first().click();
  }

  /** Clicks one of the buttons that a row of the Testing view shows under the mouse. */
  async clickInRow(name: string, button: string): Promise<void> {
    const target = this.testRow(name).getByRole('button', { name: button }).first();
    await eventually(async () => {
      await this.testRow(name).hover();
      await target.waitFor({ timeout: 3000 });
    });
    await target.click();
  }

  /** The first visible line of source that holds `text`, with its inline results. */
  line(text: string): Locator {
    return this.page.locator('.editor-instance .view-line', { hasText: text }).first();
  }

  codeLens(title: string): Locator {
    return this.page.locator('.codelens-decoration a', { hasText: title }).first();
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.runCommand('Preferences: Color Theme');
    await this.pick(THEMES[theme].label);
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  /** The page of the webview that holds an element matching `selector`. */
  async webview(selector: string): Promise<FrameLocator> {
    return eventually(async () => {
      for (const outer of await this.page.locator('iframe.webview').all()) {
        const name = await outer.getAttribute('name');
        const frame = this.page.frameLocator(`iframe[name="${name}"]`).frameLocator('#active-frame');
        if ((await frame.locator(selector).count()) > 0) return frame;
      }
      throw new Error(`No webview holds ${selector}.`);
    });
  }

  async keepEvidence(name: string): Promise<void> {
    const file = packagePath('.cache', 'editor', `${name.replace(/\W+/g, '-')}.png`);
    await this.page.screenshot({ path: file });
    console.log(`The window is pictured in ${file}`);
  }

  /** Saves the window, or one part of it, as docs/images/NAME.png. An absolute path is taken as it is. */
  async screenshot(name: string, part?: Locator): Promise<void> {
    await this.page.mouse.move(0, 0);
    await (part ?? this.page).screenshot({
      path: path.isAbsolute(name) ? name : packagePath('docs', 'images', `${name}.png`),
      animations: 'disabled',
      style: '.notifications-toasts { display: none !important }',
    });
  }
}

/** Opens a workbench for the length of `use`. */
export async function withWorkbench(
  options: WorkbenchOptions,
  use: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  const workbench = await Workbench.open(options);
  try {
    await use(workbench);
  } catch (error) {
    await workbench.keepEvidence('screenshots');
    throw error;
  } finally {
    await workbench.close();
  }
}

/** Gives the suite that calls it one workbench, and a picture of the window for each test that fails. */
export function suiteWorkbench(options: WorkbenchOptions, onOpen: (workbench: Workbench) => unknown): void {
  let workbench: Workbench | undefined;
  before(async () => {
    workbench = await Workbench.open(options);
    await onOpen(workbench);
  });
  afterEach(async function () {
    if (this.currentTest?.isFailed()) await workbench?.keepEvidence(this.currentTest.title);
  });
  after(() => workbench?.close());
}
