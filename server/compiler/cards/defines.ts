/** Reusable effects. */
import type { DefineDeclaration } from '../../../grammar/syntax/index.ts';
import { declare, reportIfRepeated } from '../expressions/environment.ts';
import { requireKind } from '../expressions/kind-names.ts';
import type { Context } from '../names/context.ts';
import { programOf } from './blocks.ts';
import { parameterType } from './calls.ts';
import { onlyLine } from './card-lines.ts';
import type { DefineRecord } from './card-record.ts';
import { heapTypeOf } from './heap-parameters.ts';
import { gathered } from './site.ts';
import { newSite } from './statements.ts';
import { compileWording } from './wording.ts';

export function compileDefine(declaration: DefineDeclaration, context: Context): DefineRecord {
  const site = newSite(declaration, context, 'ability', { card: 'thing' });
  const env = declaration.parameters.reduce((outer, parameter) => {
    reportIfRepeated(outer, parameter.name, 'parameter');
    const type =
      heapTypeOf(parameter, context.symbol.module) ??
      parameterType(parameter, requireKind(outer, parameter.type)?.type ?? 'unknown');
    return declare(outer, parameter.name, { type }, 'parameter')[0];
  }, site.env);
  const wording = onlyLine(context, declaration.body.lines, 'wording');
  if (wording) compileWording({ ...site, env }, declaration, wording.text);
  const program = programOf({ ...site, env }, declaration, declaration.body.lines);
  return { kind: 'define', name: declaration.name.text, declaration, program, ...gathered(site) };
}
