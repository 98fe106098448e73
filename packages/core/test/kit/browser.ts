import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { describeWith, findProgram } from './requirements';

export const chromiumPath = [
  process.env.CHROMIUM_PATH,
  findProgram('chromium', 'chromium-browser', 'google-chrome'),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
].find((path) => path && existsSync(path));

const FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];
/** Pages and 2D canvases draw several times faster without SwiftShader, but WebGPU then draws nothing. */
const ONLY_WEBGL = ['--disable-gpu-compositing', '--disable-accelerated-2d-canvas'];

export function launchChromium(flags = ONLY_WEBGL) {
  return chromium.launch({ executablePath: chromiumPath, args: [...FLAGS, ...flags] });
}

export function describeWithChromium(title, suite) {
  return describeWith(chromiumPath, 'install Chromium or set CHROMIUM_PATH', title, suite);
}

/** By their flags. Playwright ends them when the worker ends. */
const browsers = new Map();

function sharedChromium(flags) {
  if (!browsers.has(`${flags}`)) browsers.set(`${flags}`, launchChromium(flags));
  return browsers.get(`${flags}`);
}

/** Serves the Vite project in `root` on loopback. With no `config`, a run builds it only once. */
export async function serveSite(root, config) {
  const shared = {
    root: root instanceof URL ? fileURLToPath(root) : root,
    logLevel: 'error',
    resolve: { alias: JSON.parse(process.env.HILLOCK_ALIASES).map(toAlias) },
    ...config,
  };
  const name = config ? randomUUID() : createHash('sha1').update(shared.root).digest('hex');
  const outDir = join(inject('sitesFolder'), name);
  if (!existsSync(outDir)) {
    // Two workers may build it at once, so it takes its name only when it is whole.
    const draft = `${outDir}-${randomUUID()}`;
    await build({ ...shared, build: { outDir: draft, minify: false, ...config?.build } });
    await rename(draft, outDir).catch((error) =>
      expect(existsSync(outDir), error.message).toBe(true),
    );
  }
  const server = await preview({
    ...shared,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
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
    browser = await sharedChromium(chromiumFlags);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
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
