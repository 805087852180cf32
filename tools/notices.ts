import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../server/app/package-root.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(
    readFileSync(path.join(folder, 'package.json'), 'utf8'),
  ) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(folder, entry.name), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const credit = author ? `, by ${typeof author === 'string' ? author : author.name}` : '';
  return [`${name} ${version}${license ? ` (${license})` : ''}${credit}`, ...texts].join('\n\n');
}

/** The licences of the packages that these bundled files come from. */
export function thirdPartyNotices(bundledFiles: string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(packagePath(folder))));
  const sections = ['Antehell includes the following software, each under its own licence.', ...[...notices].sort()];
  return `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
