// Loaded by VS Code's extension host, which calls `run`.
import { writeFileSync } from 'node:fs';

export interface SuitePlan {
  files: string[];
  /** Written only when every test has passed: VS Code can report success for an extension host that died. */
  marker: string;
}

export async function run(): Promise<void> {
  const plan: SuitePlan = JSON.parse(String(process.env.ANTEHELL_SUITE));
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 120_000, slow: 10_000, failZero: true, forbidOnly: Boolean(process.env.CI) });
  for (const file of plan.files) mocha.addFile(file);
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the editor's tests failed.`);
  writeFileSync(plan.marker, '');
}
