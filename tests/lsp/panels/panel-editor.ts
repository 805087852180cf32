/** The panels' requests, as the extension makes them. */
import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { startBuiltServer } from '../built-server.ts';
import { stopEditors } from '../editor.ts';
import { lineOf } from './samples.ts';

class PanelFile {
  constructor(editor, text) {
    this.editor = editor;
    this.text = text;
    this.textDocument = { uri: editor.uri('a.hell') };
  }

  async edit(from, to) {
    assert.ok(this.text.includes(from), from);
    this.text = this.text.replace(from, to);
    await this.editor.write('a.hell', this.text);
  }

  /** The cursor, just inside the first `part`. */
  at(part) {
    const line = lineOf(this.text, part);
    assert.ok(line >= 0, part);
    return { line, character: this.text.split('\n')[line].indexOf(part) + 1 };
  }

  ask(request, params, ...token) {
    const method = `antehell/${request}`;
    return this.editor.connection.sendRequest(method, { textDocument: this.textDocument, ...params }, ...token);
  }

  async board(part, more = {}) {
    return (await this.ask('board', { target: this.at(part), ...more })).view;
  }

  async play(part, options = {}) {
    const game = new HandGame(this, this.at(part), { bots: [], rollsDice: false, seed: 1, ...options });
    await game.load([]);
    return game;
  }
}

class HandGame {
  constructor(file, target, options) {
    Object.assign(this, { file, target, options });
  }

  get labels() {
    return this.view.prompt.moves.map(({ label }) => label);
  }

  async load(answers = this.answers) {
    const result = await this.file.ask('play', { target: this.target, options: this.options, answers });
    Object.assign(this, { target: result.subject, answers: result.answers, view: result.view });
  }

  /** Each is a move's label, a die's face, or null to roll. */
  async click(...choices) {
    for (const choice of choices) {
      const move = this.view.prompt.moves?.find(({ label }) => label === choice);
      assert.ok(move || typeof choice !== 'string', `${choice} is not among ${JSON.stringify(this.view.prompt)}`);
      await this.load([...this.answers, { value: move?.key ?? choice, byHand: true }]);
    }
  }

  /** Lets the bot that is next think. */
  async cue() {
    await this.load([...this.answers, { value: null, byHand: false }]);
  }

  suggest() {
    return this.file.ask('suggest', { target: this.target, options: this.options, answers: this.answers });
  }

  /** The text of the scenario that is inserted, which must pass. */
  async inserted() {
    const { file, target, options, answers } = this;
    const edit = await file.ask('playAsScenario', { target, options, answers });
    const text = file.editor.applied({ changes: { [file.textDocument.uri]: [edit] } })['a.hell'];
    assertPasses(text, `${target.name}, played by hand`);
    return edit.newText.trim();
  }
}

export function assertPasses(text, name) {
  const { scripts, source } = compileText(text);
  const script = scripts.find((each) => each.name === name);
  const report = runScript(script, { source });
  assert.equal(report.verdict, 'passed', `${text}\n${report.failures.map(({ title }) => title)}`);
}

/** What the drawing says of a place. */
export function placeIn({ position }, name) {
  return new RegExp(`aria-label="(${name}[^"]*)"[^>]*data-place="${name}"`).exec(position.board)?.[1];
}

/** The suites share a server, since its threads are slow to start. */
let shared;
after(stopEditors);

export async function open(text) {
  if (shared === undefined) {
    shared = await startBuiltServer({}, {});
    shared.connection.onDispose(() => (shared = undefined));
  }
  await shared.write('a.hell', text);
  return new PanelFile(shared, text);
}
