import { openWorkspace } from '../../server/app/disk.ts';
import { importSheet as importInto } from '../../server/sheets/import-sheet.ts';
import type { Sheet } from '../../server/sheets/sheet.ts';

const workspace = openWorkspace();

export const importSheet = (sheet: Sheet) => importInto(sheet, workspace);
