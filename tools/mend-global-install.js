// For scripts that install straight from a git URL with npm 10 or 11. The manual's lines do not need this.
// `npm install --global GIT-URL` first links the package's folder to its temporary clone, then unpacks through that
// link and deletes the clone, which leaves no command. Putting a real folder back in time lets the install finish.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const clone = realpathSync('.');

if (isGlobal === 'true' && path.basename(clone).startsWith('git-clone')) {
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
