// A clone holds what is committed, so these tests do not see changes in the work tree.
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { readManifest, root } from '../workspace';
import { runInNode, typeErrors } from './sample';
import { createProject, link, npmInstall, run, useScratch } from './scratch';

const GAME = `
import { createArena, startArena, stepArena } from 'hillock/arena';

const arena = createArena({ players: 1, bots: 1, seed: 7 });
startArena(arena);
for (let tick = 0; tick < 100_000 && arena.phase === 'playing'; tick++) stepArena(arena, [{}]);
console.log(arena.winner); // => 1
`;

const scratch = useScratch();
const clone = join(scratch, 'clone');
await run(scratch, 'git', ['clone', '--quiet', root, clone]);

const specifiers = readdirSync(join(clone, 'packages')).flatMap((name) =>
  Object.keys(readManifest(join(clone, 'packages', name)).exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => posix.join('hillock', name, subpath)),
);
const importAll = (list) =>
  list
    .flatMap((specifier, at) => [
      `import * as entry${at} from '${specifier}';`,
      `console.log(Object.keys(entry${at}).length > 0); // => true`,
    ])
    .join('\n');

describe('npm install git+file://<clone>', () => {
  const project = createProject(join(scratch, 'game'));
  beforeAll(() => npmInstall(project, `git+${pathToFileURL(clone)}`));

  test.each(['esm', 'cjs'])('plays a game to its end as %s', (module) =>
    runInNode(project, GAME, module),
  );

  test('gives every package, with types, and needs no optional peer', async () => {
    expect(existsSync(join(project, 'node_modules', 'three'))).toBe(false);
    const code = importAll(specifiers.filter((specifier) => specifier.split('/').length === 2));
    await runInNode(project, code, 'esm');
    await runInNode(project, code, 'cjs');
    expect(typeErrors(project, { 'a.mts': code + GAME, 'a.cts': code + GAME })).toEqual({});
  });

  test('gives every subpath, with types, once its peer is there', async () => {
    for (const peer of [...Object.keys(readManifest(root).peerDependencies), '@types/three']) {
      link(project, peer, join(root, 'node_modules', peer));
    }
    const code = importAll(specifiers);
    await runInNode(project, code, 'esm');
    const files = { 'b.mts': code, 'b.cts': code };
    expect(typeErrors(project, files, { skipLibCheck: true })).toEqual({});
  });

  test('gives the ski-gen command and the schema of a mod', async () => {
    const command = join(project, 'node_modules', '.bin', 'ski-gen');
    await run(project, command, ['new', 'my-mod']);
    await run(project, command, ['check', 'my-mod']);
    await run(project, 'node', ['-e', 'require("hillock/ski-gen/mod.schema.json")']);
  });
});

test('a fresh clone runs a script with no install step, and `prepare` builds nothing', async () => {
  expect(await run(clone, 'pnpm', ['ski-gen', '--help'])).toContain('ski-gen generate');
  expect(existsSync(join(clone, 'dist'))).toBe(false);
  expect(await run(clone, 'git', ['status', '--porcelain'])).toBe('');
});

test('the demo installs neither the examples’ engines nor a contributor’s tools, and builds', async () => {
  const fresh = join(scratch, 'fresh');
  await run(scratch, 'git', ['clone', '--quiet', root, fresh]);
  const [, install] = /^node (.*?) &&/.exec(readManifest(fresh).scripts.demo);
  await run(fresh, 'node', install.split(' '));
  const fetched = readdirSync(join(fresh, 'node_modules', '.pnpm'));
  const unwanted = /babylon|phaser|pixi|rapier|vitepress|biome|turbo|playwright|vitest/;
  expect(fetched.filter((name) => unwanted.test(name))).toEqual([]);
  await run(fresh, 'pnpm', ['--filter', 'demo', 'build']);
});
