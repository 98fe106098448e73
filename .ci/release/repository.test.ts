import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packages, readManifest, root } from '../workspace';
import { listFiles, run, tool } from './scratch';

test('knip finds no unused file, export or dependency', () =>
  run(root, tool('knip'), ['--config', '.ci/knip.jsonc', '--no-progress']));

test('the lockfile names no registry, so it installs from any mirror', () => {
  const lines = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8').split('\n');
  const isNotice = (line) => line.trimStart().startsWith('deprecated:');
  expect(lines.filter((line) => /:\/\/|tarball:/.test(line) && !isNotice(line))).toEqual([]);
});

test('no script needs a Unix shell', async () => {
  const needsShell = /[$'`;|]|(^|&& )(\w+=|(rm|cp|mv|mkdir|cat|bash|sh|export|env) |\.\/)/;
  const scripts = (await listFiles())
    .filter((file) => /(^|\/)package\.json$/.test(file))
    .flatMap((file) => Object.values(readManifest(join(root, file, '..')).scripts ?? {}));
  expect(scripts.filter((script) => needsShell.test(script))).toEqual([]);
});

test('every system depends on core, so that a change there is not hidden by the build cache', () => {
  const apart = packages.filter(({ manifest }) => !manifest.devDependencies?.['@hillock/core']);
  expect(apart.map(({ name }) => name)).toEqual(['core']);
});

test.each(['dependencies', 'peerDependencies'])('a git install has the %s of all', (field) => {
  const needed = packages
    .flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}))
    .filter(([name]) => !name.startsWith('@hillock/'));
  for (const [name, range] of needed)
    expect(readManifest(root)[field]).toHaveProperty([name], range);
});
