import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithChromium, launchChromium } from '@hillock/test-kit/browser';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packages, readManifest, root } from '../workspace';
import { blocksOf, listPages } from './markdown';
import { runInChromium, runInNode, typeErrors } from './sample';
import { createProject, link, useScratch } from './scratch';

const blocks = (await listPages()).flatMap((page) =>
  blocksOf(readFileSync(join(root, page), 'utf8')).map(({ language, code, line }) => ({
    language,
    // The two ways to install give the same code, as git-install.test.ts shows.
    code: code.replaceAll(/(?<=from ')hillock\//g, '@hillock/'),
    place: `${page}:${line}`,
  })),
);
const inLanguage = (wanted) =>
  blocks.filter(({ language }) => language === wanted).map(({ place, code }) => [place, code]);

const project = createProject(useScratch());
const settings = {
  module: 'preserve',
  lib: ['es2023', 'dom'],
  types: ['node'],
  skipLibCheck: true,
};

// A sample may import the packages, and any library that the repository or one of its apps uses.
beforeAll(() => {
  for (const { manifest, folder } of packages) link(project, manifest.name, folder);
  const apps = readdirSync(join(root, 'apps')).map((app) => join(root, 'apps', app));
  for (const folder of [root, ...apps]) {
    const { dependencies, devDependencies } = readManifest(folder);
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      if (existsSync(join(project, 'node_modules', name))) continue;
      link(project, name, join(folder, 'node_modules', name));
    }
  }
});

test('no sample escapes the checks under another name for its language', () => {
  const isScript = /^([cm]?[jt]sx?|javascript|typescript)\b/i;
  const unchecked = blocks.filter(
    // A block with a file's name is part of a program that online-guide.ts runs.
    ({ language, place }) =>
      isScript.test(language) &&
      !['ts', 'ts browser'].includes(language) &&
      !(place.startsWith('docs/guides/online.md') && /^ts \[\w+\.ts]$/.test(language)),
  );
  expect(unchecked.map(({ place }) => place)).toEqual([]);
});

test('every sample passes the strict type checker', () => {
  const samples = [...inLanguage('ts'), ...inLanguage('ts browser')];
  const files = samples.map(([place, code]) => [`${place.replace(/[/:]/g, '-')}.mts`, code]);
  expect(samples.length).toBeGreaterThan(packages.length);
  expect(typeErrors(project, Object.fromEntries(files), settings)).toEqual({});
});

describe('in Node', () => {
  test.each(inLanguage('ts'))('%s', (_, code) => runInNode(project, code));

  test('a sample may print from a loop, and leave some prints unexplained', () =>
    runInNode(
      project,
      'for (const x of [1, 2]) console.log([x]); // => [ 1 ]\n// => [ 2 ]\nconsole.log(3);',
    ));

  test.each([
    ['prints something else', 'console.log(1 + 1); // => 3', /to deeply equal/],
    ['never prints', 'if (Math.PI < 3) console.log(1); // => 1', /to deeply equal/],
    ['prints too often', 'for (const x of [1, 1]) console.log(x); // => 1', /to deeply equal/],
    ['prints it on another line', 'console.log(1); // => 2\nconsole.log(2);', /to deeply equal/],
    ['promises without printing', 'const x = 1; // => 1', /No console.log/],
    ['throws', 'throw new Error("lost");', /Error: lost/],
    ['imports what is not exported', 'import { no } from "@hillock/core"; no();', /export named/],
  ])('a sample fails when it %s', async (_, code, message) => {
    await expect(runInNode(project, code)).rejects.toThrow(message);
  });

  test('a sample fails when it gives a package the wrong type', () => {
    const code = 'import { createHill } from "@hillock/koth-hill"; createHill({ players: true });';
    expect(typeErrors(project, { 'wrong.mts': code }, { ...settings, types: [] })).toEqual({
      'wrong.mts': [expect.stringContaining("'boolean' is not assignable")],
    });
  });
});

describeWithChromium('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  test.each(inLanguage('ts browser'))('%s', (_, code) => runInChromium(browser, project, code));

  test('a sample may print later', () =>
    runInChromium(browser, project, 'setTimeout(() => console.log([1]), 300); // => [ 1 ]'));

  test.each([
    ['prints something else', 'console.log(1 + 1); // => 3', /to deeply equal/],
    ['never prints', 'if (Math.PI < 3) console.log(1); // => 1', /to deeply equal/],
    ['throws', 'throw new Error("lost");', /lost/],
    ['throws in a frame', 'requestAnimationFrame(() => { throw new Error("lost"); });', /lost/],
    ['logs an error', 'console.error("lost");', /lost/],
  ])('a sample fails when it %s', async (_, code, message) => {
    await expect(runInChromium(browser, project, code, 1)).rejects.toThrow(message);
  });
});
