import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { reportFolder, reportName, writeApiReports } from '../api-reports';
import { entryPoints, root } from '../workspace';
import { run, tool, useScratch } from './scratch';

const scratch = useScratch();

/** Every export of every entry point, traced to its declaration in the source. */
function listExports() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(
    entryPoints.map(({ source }) => source),
    options,
  );
  const checker = program.getTypeChecker();
  return entryPoints.flatMap(({ specifier, source }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(source));
    return checker.getExportsOfModule(module).map((exported) => {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      const file = relative(root, symbol.declarations[0].getSourceFile().fileName);
      const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
      return { name: exported.name, specifier, symbol, file, comment };
    });
  });
}

describe('the exports', () => {
  let exports: ReturnType<typeof listExports>;
  beforeAll(() => {
    exports = listExports();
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

test('TypeDoc builds a reference with a page for each entry point', async () => {
  const folder = join(scratch, 'reference');
  await run(root, tool('tsx', '.'), ['.ci/write-reference.ts', folder]);
  const pages = entryPoints.map(({ specifier }) => `${specifier.replace(/[@/]/g, '_')}.html`);
  expect(readdirSync(join(folder, 'modules'))).toEqual(expect.arrayContaining(pages));
});
