import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import ts from 'typescript';
import oldestTypeScript from 'typescript-floor';
import { beforeAll, describe, expect, test } from 'vitest';
import { packages, readManifest, root } from '../workspace';
import { blocksOf, findBrokenLinks } from './markdown';
import { describeOnlineGuide } from './online-guide';
import { runInNode, typeErrors } from './sample';
import { createProject, link, npmInstall, run, tool, useScratch } from './scratch';

const scratch = useScratch();
const tarballOf = ({ name, manifest }) => join(scratch, `hillock-${name}-${manifest.version}.tgz`);

beforeAll(() => run(root, 'pnpm', ['--filter=@hillock/*', 'pack', '--pack-destination', scratch]));

describe.each(packages.map((each) => [each.name, each]))('the tarball of %s', (name, packed) => {
  const { manifest } = packed;
  const project = join(scratch, name);
  const installed = join(project, 'node_modules', manifest.name);
  const read = (file) => readFileSync(join(installed, file), 'utf8');
  const example = () => blocksOf(read('README.md')).find(({ language }) => language === 'ts').code;
  const parts = packages.filter((other) => manifest.dependencies?.[other.manifest.name]);

  beforeAll(() => npmInstall(createProject(project), ...[packed, ...parts].map(tarballOf)));

  test('has the licence and a README, and no source or tests', () => {
    expect(read('LICENSE')).toBe(readFileSync(join(root, 'LICENSE'), 'utf8'));
    expect(read('README.md')).toContain(`# ${manifest.name}`);
    expect(readdirSync(installed).filter((file) => /^(src|test|scripts)$/.test(file))).toEqual([]);
  });

  test('has its reference page, and every link in it leads somewhere', () => {
    const files = readdirSync(installed, { recursive: true }).map((file) =>
      file.replaceAll('\\', '/'),
    );
    const pages = files.filter((file) => /^(README|docs\/.*)\.md$/.test(file));
    expect(pages).toContain(`docs/${name === 'core' ? 'netcode' : name}.md`);
    expect(pages.flatMap((page) => findBrokenLinks(page, files, read))).toEqual([]);
  });

  test('brings no optional peer, and no other package unless it is the arena', () => {
    const brought = readdirSync(join(project, 'node_modules'));
    for (const peer of Object.keys(manifest.peerDependencies ?? {})) {
      expect(brought).not.toContain(peer.split('/')[0]);
    }
    if (name !== 'arena') expect(readdirSync(join(installed, '..'))).toEqual([name]);
  });

  test('imports only what it declares, in code and in types', () => {
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    const undeclared = readdirSync(join(installed, 'dist'))
      .flatMap((file) => ts.preProcessFile(read(`dist/${file}`), true, true).importedFiles)
      .map(({ fileName }) => fileName)
      .filter((specifier) => !/^(\.\/|node:)/.test(specifier))
      .filter((specifier) => !declared.some((each) => `${specifier}/`.startsWith(`${each}/`)));
    expect(declared).not.toContain('@hillock/core');
    expect(undeclared).toEqual([]);
  });

  test.each(['esm', 'cjs'])("runs its README's example as %s", (module) => {
    expect(example()).toContain(`from '${manifest.name}'`);
    return runInNode(project, example(), module);
  });

  test("passes the type checker with its README's example, declarations and all", () => {
    expect(typeErrors(project, { 'game.mts': example(), 'game.cts': example() })).toEqual({});
  });

  test('has types that TypeScript 5.0 reads', () => {
    const files = { 'old.mts': `export * from '${manifest.name}';` };
    expect(typeErrors(project, files, {}, oldestTypeScript)).toEqual({});
  });

  test('has root types that need neither the DOM nor Node', () => {
    const files = { 'all.mts': `export * from '${manifest.name}';` };
    expect(typeErrors(project, files, { lib: ['es2022'] })).toEqual({});
  });

  test('satisfies publint', async () => {
    const { messages, pkg } = await publint({ pkgDir: installed, pack: false, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('satisfies arethetypeswrong', () =>
    run(scratch, tool('attw'), [tarballOf(packed), '--no-definitely-typed', '--format=ascii']));

  if (manifest.exports['./three'])
    test('gives /three to `require` with no warning', async () => {
      const beside = createProject(join(scratch, `${name}-with-three`));
      cpSync(join(project, 'node_modules'), join(beside, 'node_modules'), { recursive: true });
      link(beside, 'three', join(root, 'node_modules', 'three'));
      await run(beside, 'node', ['--throw-deprecation', '-e', `require('${manifest.name}/three')`]);
    });

  if (name !== 'ski-gen') return;
  test('has a command that starts, checks and draws a mod', async () => {
    const skiGen = (...args) => run(project, join(project, 'node_modules/.bin/ski-gen'), args);
    expect((await skiGen('--version')).trim()).toBe(readManifest(installed).version);
    await skiGen('new', 'my-mod');
    await skiGen('check', 'my-mod');
    await skiGen('check', join(installed, 'mods', 'dunes'));
    await skiGen('generate', 'my-mod', '--out', 'slope.png');
    expect(readFileSync(join(project, 'slope.png')).toString('latin1', 1, 4)).toBe('PNG');
    await expect(skiGen('check', 'no-such-mod')).rejects.toThrow('ended with 1');
  });
});

describeOnlineGuide(scratch);
