export { startLanguageServer } from '../../lsp/server.ts';
