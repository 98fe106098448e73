// Runs a code sample, and holds what it prints against its `// =>` comments. Each comment stands for
// one call of the `console.log` that it follows, so a call in a loop is followed by several.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import ts from 'typescript';
import { expect } from 'vitest';
import { run } from './scratch';

/** What each `console.log` prints, by its line. */
type Printed = Record<string, string[]>;

/** Put before all that a `console.log` prints, with its line. */
const MARK = '\u001e';
const PAGE = `<!doctype html><link rel="icon" href="data:,"><canvas width="320" height="180"></canvas>`;

let samplesRun = 0;

export async function runInNode(project: string, code: string, module: 'esm' | 'cjs' = 'esm') {
  const { marked, promised } = markPrints(code);
  const file = `run-${samplesRun++}.${module === 'esm' ? 'mjs' : 'cjs'}`;
  const { outputText } = ts.transpileModule(marked, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: module === 'esm' ? ts.ModuleKind.ES2022 : ts.ModuleKind.CommonJS,
    },
  });
  writeFileSync(join(project, file), outputText);
  // Newer Nodes can require an ES module, which would hide a fault in the CommonJS build.
  const flags = module === 'cjs' ? ['--no-experimental-require-module'] : [];
  const output = await run(project, 'node', [...flags, file], { seconds: 120 });
  expect(readPrints(output, promised)).toEqual(promised);
}

export async function runInChromium(browser: Browser, project: string, code: string, seconds = 60) {
  const { marked, promised } = markPrints(code);
  const { outputFiles } = await build({
    stdin: { contents: marked, loader: 'ts', resolveDir: project },
    absWorkingDir: project,
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
  const page = await browser.newPage();
  try {
    const errors: string[] = [];
    const prints: Promise<string>[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
      if (!message.text().startsWith(MARK)) return;
      const values = Promise.all(message.args().map((argument) => argument.jsonValue()));
      prints.push(values.then((list) => format(...list)).catch(() => message.text()));
    });
    // Every request is answered here, so none leaves the browser.
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: PAGE });
      if (pathname !== '/sample.js') return route.fulfill({ status: 404 });
      return route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text });
    });
    await page.goto('http://localhost/');
    await page.evaluate(`import('/sample.js').then(() => {})`);

    // A sample may print from a later frame.
    const printed = async () => readPrints((await Promise.all(prints)).join('\n'), promised);
    const deadline = Date.now() + seconds * 1000;
    const isWaiting = (lines: Printed) =>
      Object.keys(promised).some((line) => lines[line].length < promised[line].length);
    do
      await page.evaluate(
        'new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))',
      );
    while (isWaiting(await printed()) && errors.length === 0 && Date.now() < deadline);

    if (errors.length > 0) throw new Error(errors.join('\n'));
    expect(await printed()).toEqual(promised);
  } finally {
    await page.close();
  }
}

/** Checks `files` together under `strict`, and gives the errors of each file that has any. */
export function typeErrors(
  project: string,
  files: Record<string, string>,
  settings: Record<string, unknown> = {},
  compiler: typeof ts = ts,
): Record<string, string[]> {
  for (const [name, code] of Object.entries(files)) writeFileSync(join(project, name), code);
  const base = { strict: true, target: 'es2022', module: 'nodenext', types: [], noEmit: true };
  const { options, errors } = compiler.convertCompilerOptionsFromJson(
    { ...base, skipDefaultLibCheck: true, ...settings },
    project,
  );
  const host = { ...compiler.createCompilerHost(options), getCurrentDirectory: () => project };
  const paths = Object.keys(files).map((name) => join(project, name));
  const found: Record<string, string[]> = {};
  for (const error of [
    ...errors,
    ...compiler.getPreEmitDiagnostics(compiler.createProgram(paths, options, host)),
  ]) {
    const file = error.file?.fileName.slice(project.length + 1) ?? 'settings';
    found[file] = [...(found[file] ?? []), compiler.formatDiagnostic(error, host).trim()];
  }
  return found;
}

/** Makes every `console.log` print its line first, and collects the comments that follow each. */
function markPrints(code: string): { marked: string; promised: Printed } {
  const file = ts.createSourceFile('sample.ts', code, ts.ScriptTarget.Latest, true);
  const calls: ts.CallExpression[] = [];
  (function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && node.expression.getText() === 'console.log') calls.push(node);
    ts.forEachChild(node, visit);
  })(file);

  const lineAt = (position: number) => file.getLineAndCharacterOfPosition(position).line + 1;
  const printLines = new Set(calls.map((call) => lineAt(call.end)));
  const promised: Printed = {};
  let owner = 0;
  for (const [index, text] of code.split('\n').entries()) {
    if (!text.trimStart().startsWith('//')) owner = index + 1;
    const promise = /\/\/\s*=>(.*)/.exec(text)?.[1];
    if (promise === undefined) continue;
    if (!printLines.has(owner)) throw new Error(`No console.log prints this: ${text.trim()}`);
    promised[owner] = [...(promised[owner] ?? []), squeeze(promise)];
  }

  const marked = calls.reduceRight((text, { arguments: { pos }, end }) => {
    return `${text.slice(0, pos)}${JSON.stringify(MARK + lineAt(end))}, ${text.slice(pos)}`;
  }, code);
  return { marked, promised };
}

function readPrints(output: string, promised: Printed): Printed {
  const printed: Printed = Object.fromEntries(Object.keys(promised).map((line) => [line, []]));
  for (const print of output.split(MARK).slice(1)) {
    printed[Number.parseInt(print, 10)]?.push(squeeze(print.replace(/^\d+/, '')));
  }
  return printed;
}

/** Node spreads a long value over several lines, and a comment has one. */
function squeeze(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}
