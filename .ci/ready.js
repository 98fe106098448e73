// Installs what a script needs, so that any of them works in a fresh clone. The arguments are pnpm
// filters, and with none it installs everything. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const names = process.argv.slice(2);

// This is Vite's range. Elsewhere it fails with a message about something else.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `This needs Node 20.19 to 20.x, or 22.12 or later, and you have ${process.version}.`,
  );
  process.exit(1);
}

const lockfile = createHash('sha256')
  .update(readFileSync(new URL('pnpm-lock.yaml', root)))
  .digest('hex');
const receipt = new URL('node_modules/.installed', root);
const installed = existsSync(receipt) ? readFileSync(receipt, 'utf8').split('\n') : [];
const wanted = [lockfile, ...names].join(' ');

if (!installed.includes(wanted) && !installed.includes(lockfile)) {
  // pnpm adds the root's 250 MB of tools to any filter. `hillock>:prod` leaves them out, but it
  // would also unlink them where they are installed already.
  const hasTools = existsSync(new URL('node_modules/vitest', root));
  const needsTools = hasTools || names.length === 0 || names.includes('hillock');
  const selectors = needsTools ? names : [...names, 'hillock>:prod'];
  const filters = selectors.map((selector) => `"--filter=${selector}"`);
  // pnpm's progress goes to stderr, which leaves a command's own output clean.
  const options = { cwd: root, stdio: ['inherit', 2, 2], shell: true };
  const { status } = spawnSync(['pnpm install', ...filters].join(' '), options);
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(
    receipt,
    [...installed.filter((line) => line.startsWith(lockfile)), wanted].join('\n'),
  );
}
