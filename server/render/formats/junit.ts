/** Results as JUnit XML: a suite for each file, with a case for its check, for each script and for each card. */
import xmlbuilder from 'xmlbuilder';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { printable, renderDiagnostic, type DiagnosticStyle } from '../diagnostics.ts';
import type { Validation } from '../validation/report.ts';
import { renderFinding } from '../validation/text.ts';
import { problemsOf, slashedPath, type Results } from './results.ts';

interface Problem extends Pick<Diagnostic, 'code' | 'severity' | 'title'>, Partial<Pick<Diagnostic, 'file' | 'range'>> {
  readonly text: string;
}

interface Case {
  readonly file: string;
  readonly name: string;
  /** From 0. */
  readonly line?: number;
  readonly seconds?: number;
  readonly problems: readonly Problem[];
  readonly skipped?: string;
}

function cardCases(
  { cards, findings, file, progress }: Validation,
  seconds: number | undefined,
  style: DiagnosticStyle,
): Case[] {
  const findingsOf = (isOwn: (names: readonly string[]) => boolean): Problem[] =>
    findings.flatMap((each) =>
      each.waiver === null && isOwn(each.cards) ? { ...each, text: renderFinding(each, style) } : [],
    );
  const title = 'The validation was interrupted';
  const cutShort: Problem[] =
    progress === 'interrupted' ? [{ code: progress, severity: 'error', title, text: title }] : [];
  return [
    { file, name: 'validation', seconds, problems: [...cutShort, ...findingsOf((names) => names.length === 0)] },
    ...cards.map(({ name, kind, location, open }) => ({
      file: location.file,
      name: `${kind} ${name}`,
      line: location.range.start.line,
      problems: findingsOf((names) => names.includes(name)),
      skipped: open ? `It is not shown to be sound: ${open.reason}.` : undefined,
    })),
  ];
}

function casesOf({ files, diagnostics, scripts, validation, seconds }: Results, style: DiagnosticStyle): Case[] {
  const told = (each: Diagnostic): Problem => ({ ...each, text: renderDiagnostic(each, style) });
  const checked = new Set([...files, ...diagnostics.map(({ file }) => file)]);
  return [
    ...[...checked].map((file) => ({
      file,
      name: 'check',
      problems: diagnostics.filter((each) => each.file === file).map(told),
    })),
    ...scripts.map((report) => ({
      file: report.location.file,
      name: `${report.kind} ${report.name}`,
      line: report.location.range.start.line,
      seconds: seconds?.get(report),
      problems: problemsOf(report).map(told),
    })),
    ...(validation ? cardCases(validation, seconds?.get(validation), style) : []),
  ];
}

function timeOf(cases: readonly Case[]): string {
  return cases.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3);
}

export function renderJunit(results: Results, style: DiagnosticStyle): string {
  const fails = ({ severity }: Problem): boolean =>
    severity === 'error' || (severity === 'warning' && results.strict === true);
  const hasFailed = ({ problems }: Case): boolean => problems.some(fails);
  const countsOf = (cases: readonly Case[]): object => ({
    tests: cases.length,
    failures: cases.filter(hasFailed).length,
    errors: 0,
  });
  const textOf = (problems: readonly Problem[]): string => problems.map(({ text }) => text).join('\n\n');
  const cases = casesOf(results, style);
  const root = xmlbuilder.create('testsuites', { encoding: 'UTF-8' }, {}, { invalidCharReplacement: '\ufffd' });
  root.att({ name: `antehell ${results.command}`, ...countsOf(cases), time: timeOf(cases) });
  for (const file of new Set(cases.map((each) => each.file))) {
    const [own, classname] = [cases.filter((each) => each.file === file), slashedPath(file, style)];
    const skipped = own.filter((each) => each.skipped !== undefined && !hasFailed(each));
    const suite = root.ele('testsuite', {
      name: classname,
      ...countsOf(own),
      skipped: skipped.length,
      time: timeOf(own),
    });
    for (const each of own) {
      const [failures, others] = [each.problems.filter(fails), each.problems.filter((problem) => !fails(problem))];
      // Reporters put their note at this line, so it is that of the failure where there is one.
      const line = (failures.find((problem) => problem.file === file)?.range?.start.line ?? each.line ?? 0) + 1;
      const place = { classname, file: classname, line };
      const element = suite.ele('testcase', { name: printable(each.name), ...place, time: timeOf([each]) });
      if (skipped.includes(each)) element.ele('skipped', {}, each.skipped);
      // Most readers show only a case's first failure, so one holds them all.
      if (failures[0])
        element.ele('failure', { type: failures[0].code, message: printable(failures[0].title) }, textOf(failures));
      if (others.length > 0) element.ele('system-out', {}, textOf(others));
    }
  }
  return root.end({ pretty: true });
}
