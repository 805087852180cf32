/** The way in for the workspace: one function for each kind of declaration that holds card code. */
export { compileArcana } from './arcana.ts';
export { compileDaemon, compileLieutenant, compileSection, compileUnit } from './bearers.ts';
export { compileDefine } from './defines.ts';
export { compileHell } from './hell.ts';
export { compileVariant } from './variant.ts';
