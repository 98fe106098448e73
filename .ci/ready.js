// Installs what a script needs, so that any of them works in a fresh clone. The arguments are pnpm
// filters, and with none it installs everything. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const filters = process.argv.slice(2).map((name) => `--filter=${name}`);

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
const wanted = [lockfile, ...filters].join(' ');

if (!installed.includes(wanted) && !installed.includes(lockfile)) {
  // pnpm's progress goes to stderr, which leaves a command's own output clean.
  const options = { cwd: root, stdio: ['inherit', 2, 2], shell: process.platform === 'win32' };
  const { status } = spawnSync('pnpm', ['install', ...filters], options);
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(
    receipt,
    [...installed.filter((line) => line.startsWith(lockfile)), wanted].join('\n'),
  );
}
