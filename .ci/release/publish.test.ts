// A rehearsal of a release, in a copy whose only registry is an empty one on loopback.
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packages, readManifest, root } from '../workspace';
import { listFiles, run, tool, useScratch } from './scratch';

const copy = useScratch();
const inCopy = (name, ...path) => join(copy, 'packages', name, ...path);

const methods = [];
const registry = createServer((request, response) => {
  methods.push(request.method);
  response.writeHead(404, { 'content-type': 'application/json' }).end('{}');
});
afterAll(() => registry.close());

beforeAll(async () => {
  for (const file of await listFiles()) cpSync(join(root, file), join(copy, file));
  for (const { name, folder } of packages) {
    cpSync(join(folder, 'dist'), inCopy(name, 'dist'), { recursive: true });
  }
  await run(copy, 'pnpm', [
    'install',
    '--frozen-lockfile',
    '--prefer-offline',
    '--filter=@hillock/*',
    '--filter=hillock',
    '--filter=ci',
  ]);
  // Between releases no changeset may be waiting. This one names one package, and must move all.
  writeFileSync(
    join(copy, '.changeset', 'rehearsal.md'),
    "---\n'@hillock/ui': patch\n---\n\nA fix.\n",
  );
  await run(copy, 'git', ['init', '--quiet']);
  await run(copy, 'git', [
    'remote',
    'add',
    'origin',
    'https://name:secret@github.com/example/hillock.git',
  ]);
  await run(copy, tool('changeset', '.'), ['version']);
});

test('`changeset version` moves every package to one new version, with a changelog', () => {
  const before = packages[0].manifest.version;
  const { version } = readManifest(inCopy('core'));
  expect(version).not.toBe(before);
  if (before === '0.0.0') expect(version).toBe('0.1.0');
  for (const { name } of packages) {
    expect(readManifest(inCopy(name)).version).toBe(version);
    expect(readFileSync(inCopy(name, 'CHANGELOG.md'), 'utf8')).toContain(`## ${version}`);
  }
});

test('a dry run would publish every package and no app, and sends nothing', async () => {
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${registry.address().port}/`;
  writeFileSync(join(copy, '.npmrc'), `@hillock:registry=${url}\n`);
  const flags = ['--dry-run', '--no-git-checks', '--json', `--registry=${url}`];
  const output = await run(copy, 'pnpm', ['publish', '--recursive', ...flags]);

  const { version } = readManifest(inCopy('core'));
  expect(
    JSON.parse(output)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(packages.map(({ manifest }) => `${manifest.name}@${version}`));
  expect([...new Set(methods)]).toEqual(['GET']);
});

test('a tarball names the git remote, without its password, and links there for what it lacks', async () => {
  await run(inCopy('rounds'), 'pnpm', ['pack']);
  const staged = inCopy('rounds', readManifest(inCopy('rounds')).publishConfig.directory);
  expect(readManifest(staged).repository).toEqual({
    type: 'git',
    url: 'git+https://github.com/example/hillock.git',
    directory: 'packages/rounds',
  });
  expect(readFileSync(join(staged, 'docs', 'conventions.md'), 'utf8')).toContain(
    '(https://github.com/example/hillock/tree/HEAD/docs/engines.md',
  );
});
