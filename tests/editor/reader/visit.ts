import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** A reader of a published page, from a disk and with the network off. */
export class Visit {
  readonly problems: string[] = [];

  private constructor(readonly page: Page) {}

  static async open(
    browser: Browser,
    file: string,
    options: BrowserContextOptions = {},
    script?: string,
  ): Promise<Visit> {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
    await context.addInitScript(`globalThis.__name ??= (value) => value; ${script ?? ''}`);
    const visit = new Visit(await context.newPage());
    const { page, problems } = visit;
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()));
    page.on('dialog', (dialog) => problems.push(dialog.message()));
    await visit.go(file);
    return visit;
  }

  async go(file: string): Promise<void> {
    await this.page.goto(pathToFileURL(file).href);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async follow(name: string): Promise<void> {
    await this.page.getByRole('link', { name, exact: true }).click();
  }

  get question(): Locator {
    return this.page.locator('.prompt h2');
  }

  /** Waits until the page has changed by it. */
  async press(target: Locator): Promise<void> {
    const shown = (): Promise<string> => this.page.locator('.playing').innerHTML();
    const before = await shown();
    await target.click();
    await this.page.waitForFunction((old) => document.querySelector('.playing')?.innerHTML !== old, before);
  }

  /** Makes some move, or a part of one. Gives false once the game is over. */
  async playOn(pick: (labels: string[]) => number = () => 0): Promise<boolean> {
    await this.question.waitFor();
    const buttons = this.page.locator('.prompt :is(.move, .primary)');
    const labels = await buttons.allTextContents();
    if (labels.length > 0) await this.press(buttons.nth(pick(labels)));
    return labels.length > 0;
  }

  async close(): Promise<void> {
    await this.page.context().close();
    assert.deepEqual(this.problems, []);
  }
}
