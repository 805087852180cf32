/** Tells how a job went. A notice with no button is cut to one line, so each has one. */
import * as vscode from 'vscode';
import { asText } from '../../server/lsp/protocol.ts';

const SHOW_DETAILS: string = 'Show Details';

export interface Outcome {
  readonly succeeded: boolean;
  /** What was done, or why nothing was. */
  readonly words: string;
  readonly hasWarnings: boolean;
}

/** Gives the button that was clicked. The details are in `output`. */
export async function tell(
  { succeeded, words, hasWarnings }: Outcome,
  output: vscode.OutputChannel,
  ...buttons: string[]
): Promise<string | undefined> {
  const { showErrorMessage, showWarningMessage, showInformationMessage } = vscode.window;
  const show = !succeeded ? showErrorMessage : hasWarnings ? showWarningMessage : showInformationMessage;
  const clicked = await show(
    asText(succeeded && hasWarnings ? `${words} There were warnings.` : words),
    ...buttons,
    SHOW_DETAILS,
  );
  if (clicked === SHOW_DETAILS) output.show(true);
  return clicked;
}
