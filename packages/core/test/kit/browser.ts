import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { describeWith, findProgram } from './requirements';

export const chromiumPath = [
  process.env.CHROMIUM_PATH,
  findProgram('chromium', 'chromium-browser', 'google-chrome'),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
].find((path) => path && existsSync(path));

export function launchChromium(flags = []) {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...flags],
  });
}

export function describeWithChromium(title, suite) {
  return describeWith(chromiumPath, 'install Chromium or set CHROMIUM_PATH', title, suite);
}

/** Builds the Vite project in `root` into a scratch folder and serves it on loopback. */
export async function serveSite(root, config = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'hillock-site-'));
  const shared = {
    root: root instanceof URL ? fileURLToPath(root) : root,
    logLevel: 'error',
    resolve: { alias: JSON.parse(process.env.HILLOCK_ALIASES).map(toAlias) },
    ...config,
    build: { outDir, emptyOutDir: true, minify: false, ...config.build },
  };
  await build(shared);
  const server = await preview({ ...shared, preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/**
 * Serves `root` for the tests of one suite, and returns `openPage(path, options)`. The options are
 * those of a Playwright context, plus `init`, a function that runs in the page before its scripts.
 * A console error or an uncaught exception fails the test.
 */
export function useSite(root, config, chromiumFlags) {
  let browser;
  let site;
  const errors = [];
  beforeAll(async () => {
    site = await serveSite(root, config);
    browser = await launchChromium(chromiumFlags);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  return async function openPage(path = '', { init, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    context.setDefaultTimeout(120_000);
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => {
      const isIcon = message.location().url.endsWith('/favicon.ico');
      if (message.type() === 'error' && !isIcon) errors.push(message.text());
    });
    await page.goto(site.url + path);
    return page;
  };
}

function toAlias([pattern, replacement]) {
  return { find: new RegExp(pattern), replacement };
}
