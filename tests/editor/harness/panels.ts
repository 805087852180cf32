import type { FrameLocator } from 'playwright-core';
import type { Workbench } from './workbench.ts';

/** A workbench with a panel beside the text. Whatever is meant for the text first takes the focus back to it. */
export class Panels {
  constructor(private readonly workbench: Workbench) {}

  async showBoard(file: string, line: number): Promise<FrameLocator> {
    await this.workbench.openFile(file);
    await this.workbench.page.locator('.activitybar .codicon-explorer-view-icon').click();
    // The lenses say that the server has started.
    await this.workbench.codeLens('').waitFor();
    await this.workbench.goToLine(line);
    await this.workbench.page.locator('.editor-actions').getByRole('button', { name: 'Show Board' }).click();
    return this.workbench.webview('.board');
  }

  private async leavePanel(): Promise<void> {
    const { page } = this.workbench;
    await page.locator('.tab.active', { hasText: '.hell' }).click();
    await page.locator('.editor-group-container.active .monaco-editor.focused').waitFor();
  }

  async openFile(name: string): Promise<void> {
    await this.leavePanel();
    await this.workbench.openFile(name);
  }

  async goToLine(line: number): Promise<void> {
    await this.leavePanel();
    await this.workbench.goToLine(line);
  }

  async retype(line: number, start: string, text: string): Promise<void> {
    await this.leavePanel();
    await this.workbench.retype(line, start, text);
  }

  /** On its souls, since the middle of an arc's box lies outside the arc. */
  async clickPlace(board: FrameLocator, name: string): Promise<void> {
    await board.locator(`[data-place="${name}"] > g`).first().click();
  }
}
