import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { reportFolder, reportName, writeApiReports } from '../api-reports';
import { type Export, listExports } from '../exports';
import { entryPoints } from '../workspace';
import { useScratch } from './scratch';

const scratch = useScratch();

describe('the exports', () => {
  let exports: Export[];
  beforeAll(() => {
    exports = listExports().exports;
    expect(exports.length).toBeGreaterThan(entryPoints.length);
  });

  test('never use one name for two things', () => {
    const clashes = exports.filter(({ name, symbol }) =>
      exports.some((other) => other.name === name && other.symbol !== symbol),
    );
    expect(clashes.map(({ name, specifier }) => `${name} in ${specifier}`).sort()).toEqual([]);
  });

  test('each have a doc comment', () => {
    const bare = exports.filter(({ comment }) => comment.trim() === '');
    expect([...new Set(bare.map(({ name, file }) => `${name} in ${file}`))]).toEqual([]);
  });
});

describe('the API reports, which `pnpm api` rewrites,', () => {
  const fresh = join(scratch, 'api');
  const read = (folder, name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', '');
  beforeAll(() => writeApiReports(fresh));

  test('are one for each entry point', () => {
    expect(readdirSync(reportFolder).sort()).toEqual(entryPoints.map(reportName).sort());
  });

  test.each(entryPoints.map(reportName))('are up to date: %s', (name) => {
    expect(read(fresh, name)).toContain('export ');
    expect(read(fresh, name)).toBe(read(reportFolder, name));
  });
});
