// Each engine's `run(script, expression)` starts it afresh, runs the script and gives the value of
// the expression, through JSON.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromiumPath, launchChromium } from '@hillock/test-kit/browser';
import { findProgram } from '@hillock/test-kit/requirements';
import { runInFirefox } from './firefox';

/** Milliseconds until an engine is taken to hang, and is ended. It allows for a very busy machine. */
export const TIMEOUT = 600_000;

export const firefoxPath = firstThatExists(
  process.env.FIREFOX_PATH,
  findProgram('firefox-esr', 'firefox'),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
);
const bunPath = firstThatExists(process.env.BUN_PATH, findProgram('bun', 'bun.exe'));

export const engines = [
  { name: 'Node', found: true, run: (...job) => runInProgram(process.execPath, ...job) },
  {
    name: 'Firefox',
    found: firefoxPath,
    missing: 'install Firefox or set FIREFOX_PATH',
    run: (script, expression) =>
      inScratchFolder((profile) =>
        runInFirefox({ path: firefoxPath, profile, script, expression, timeout: TIMEOUT }),
      ),
  },
  {
    name: 'Chromium',
    found: chromiumPath,
    missing: 'install Chromium or set CHROMIUM_PATH',
    run: runInChromium,
  },
  {
    name: 'Bun',
    found: bunPath,
    missing: 'install Bun or set BUN_PATH',
    run: (...job) => runInProgram(bunPath, ...job),
  },
];

function runInProgram(path, script, expression) {
  return inScratchFolder(async (folder) => {
    const ending = `require('node:fs').writeFileSync('report.json', JSON.stringify(${expression}));`;
    await writeFile(join(folder, 'proof.cjs'), `${script}\n${ending}`);
    // Bun would otherwise send crash reports, and cache the script in the home folder.
    const env = { ...process.env, DO_NOT_TRACK: '1', BUN_RUNTIME_TRANSPILER_CACHE_PATH: '0' };
    await promisify(execFile)(path, ['proof.cjs'], { cwd: folder, env, timeout: TIMEOUT }).catch(
      (error) => {
        throw error.killed ? new Error(`${path} gave no result in ${TIMEOUT / 1000} s`) : error;
      },
    );
    return JSON.parse(await readFile(join(folder, 'report.json'), 'utf8'));
  });
}

async function runInChromium(script, expression) {
  const browser = await launchChromium();
  const timer = setTimeout(() => browser.close(), TIMEOUT);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: script });
    return JSON.parse(await page.evaluate(`JSON.stringify(${expression})`));
  } finally {
    clearTimeout(timer);
    await browser.close();
  }
}

async function inScratchFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), 'hillock-proof-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function firstThatExists(...paths) {
  return paths.find((path) => path && existsSync(path));
}
