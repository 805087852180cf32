/** Validating, pricing and comparing, on the texts as the editor has them. */
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import { Stop } from '../app/stop.ts';
import type { RunOptions } from '../app/validation/running.ts';
import { UnreadableFile } from '../compiler/files/file-system.ts';
import type { Finding } from '../render/validation/report.ts';
import { toEditor } from './diagnostics.ts';
import {
  INSERT_FINDING,
  LIST_CARDS,
  SHOW_FINDING,
  STOP_VALIDATION,
  VALIDATE,
  VALIDATION_PROGRESS,
} from './protocol.ts';
import type {
  CardsParams,
  ListedCard,
  PageFinding,
  Question,
  ValidateParams,
  ValidationPage,
  ValidationProgress,
} from './protocol.ts';
import type { Feature, Session } from './session.ts';

type JobOptions = RunOptions & { readonly job: number };

function pageFindingOf(finding: Finding, session: Session): PageFinding {
  const { file, start, range, cards, scenario } = finding;
  const home = session.workspace.compileIfThere(file);
  const card = home?.cards.find(({ declaration }) => declaration.start <= start && start < declaration.end);
  const extent = card?.source.locate(card.declaration).range ?? range;
  return {
    uri: session.uriOf(file),
    diagnostic: toEditor(finding, session),
    cards,
    lines: [extent.start.line, extent.end.line],
    scenario,
  };
}

async function validationPage(
  session: Session,
  path: string,
  card: string | undefined,
  options: JobOptions,
): Promise<ValidationPage> {
  const { validate } = await import('../app/validation/validate.ts');
  const { renderPage } = await import('../render/validation/page.ts');
  const validation = await validate(session.workspace, path, {
    ...options,
    only: card === undefined ? undefined : [card],
  });
  const findings = validation.findings.filter(({ waiver }) => waiver === null);
  const html = renderPage(validation, (finding) => {
    const [show, insert] = [SHOW_FINDING, INSERT_FINDING].map(
      (command) => `command:${command}?${encodeURIComponent(`[${findings.indexOf(finding)},${options.job}]`)}`,
    );
    return { show: show ?? '', insert: insert ?? '' };
  });
  return {
    title: `Validation of ${card ?? validation.name}`,
    html,
    findings: findings.map((finding) => pageFindingOf(finding, session)),
  };
}

async function pageFor(
  session: Session,
  path: string,
  question: Question,
  options: JobOptions,
): Promise<ValidationPage> {
  if (question.kind === 'validate') return validationPage(session, path, question.card, options);
  const { workspace } = session;
  const input = { workspace, file: workspace.compile(path) };
  const { renderAnswerPage } = await import('../render/validation/page.ts');
  const { pricingAnswer } = await import('../render/validation/pricing.ts');
  const { comparisonAnswer } = await import('../render/validation/comparison.ts');
  const { price } = await import('../app/validation/price.ts');
  const { compareCards, compareSets } = await import('../app/validation/compare.ts');
  const answer =
    question.kind === 'price'
      ? pricingAnswer(await price(input, question.card, options))
      : comparisonAnswer(
          await (question.kind === 'compare cards'
            ? compareCards(input, question.cards, options)
            : compareSets(input, workspace.compile(session.pathOf(question.oldUri)), options)),
        );
  return { title: answer.title, html: renderAnswerPage(answer), findings: [] };
}

export const validation: Feature = (session) => {
  const { connection } = session;
  const running = new Map<number, AbortController>();

  // A cancelled request would lose the results so far, so stopping is a message of its own.
  connection.onNotification(STOP_VALIDATION, (params?: Pick<ValidateParams, 'job'>) =>
    running.get(params?.job ?? 0)?.abort(),
  );
  session.on('shutdown', () => running.forEach((each) => each.abort()));

  connection.onRequest(LIST_CARDS, ({ uri }: CardsParams): ListedCard[] => {
    const file = session.compile(uri);
    return (file?.expansionCards ?? []).map(({ name, kind, source, declaration }) => ({
      name,
      kind,
      range: source.path === file?.path ? source.locate(declaration).range : null,
    }));
  });

  connection.onRequest(
    VALIDATE,
    async ({ uri, question = { kind: 'validate' }, job = 0 }: ValidateParams): Promise<ValidationPage> => {
      running.get(job)?.abort();
      const stopping = new AbortController();
      running.set(job, stopping);
      const { signal } = stopping;
      const onProgress = ({ stage, share }: ValidationProgress): void => {
        if (!signal.aborted) void connection.sendNotification(VALIDATION_PROGRESS, { job, stage, share });
      };
      try {
        return await pageFor(session, session.pathOf(uri), question, { signal, onProgress, job });
      } catch (error) {
        const isTold = error instanceof UnreadableFile || error instanceof Stop;
        throw isTold ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
      } finally {
        if (running.get(job) === stopping) running.delete(job);
      }
    },
  );
  return {};
};
