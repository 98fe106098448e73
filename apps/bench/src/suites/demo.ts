// The built demo in Chromium in a small window: four views and eight players, four of them on simulated
// gamepads that run, turn, jump and fire. WebGL's draw and clear calls do nothing, so a machine with
// no GPU still runs 60 frames a second, while all JavaScript runs as it always does. Times are the
// page's own overlay figures. For the memory figures the page's clock runs 15 times as fast.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { build, preview } from 'vite';
import { percentile } from '../measure';
import { report } from '../report';

const PLAYERS = `
  localStorage.setItem('hillock.arena', JSON.stringify({ version: 1, values: { fillTo: 8 } }));
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
  window.speed = 1;
  window.ticksPlayed = 0;
  let frame = 0, clock = 0, before = 0, lastTick = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (paint) => request((now) => {
    if (now !== before) clock += speed === 1 ? now - before : (speed * 1000) / 60;
    before = now;
    paint(clock);
    // A rematch starts again from tick 0.
    const tick = window.hillock?.page.session?.state.tick ?? 0;
    ticksPlayed += Math.max(tick - lastTick, 0);
    lastTick = tick;
  });
  navigator.getGamepads = () => {
    const playing = window.hillock?.page.session?.state.phase === 'playing';
    const wave = (pad, rate) => (playing ? Math.sin(clock * rate + pad * 2) : 0);
    frame++;
    return [0, 1, 2, 3].map((index) => ({
      id: 'pad', index, mapping: 'standard', connected: true,
      axes: [wave(index, 0.001), playing ? -1 : 0, wave(index, 0.0007) * 0.6, 0],
      buttons: Array.from({ length: 17 }, (_, button) => {
        const pressed = (button === 0 && frame % 40 === 20 && !window.resting) || (button === 7 && playing);
        return { pressed, value: Number(pressed) };
      }),
    }));
  };`;

const outDir = mkdtempSync(join(tmpdir(), 'hillock-bench-'));
const root = fileURLToPath(new URL('../../../demo', import.meta.url));
const site = { root, logLevel: 'error', build: { outDir, emptyOutDir: true } } as const;
await build(site);
const server = await preview({ ...site, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
try {
  for (const mode of ['hill', 'defuse']) {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    page.setDefaultTimeout(600_000);
    await page.addInitScript(PLAYERS);
    await page.goto(`${server.resolvedUrls?.local[0]}${mode}/index.html?seed=1`);
    await playFor(page, 12);
    assert.equal(await page.evaluate('hillock.page.session.locals.length'), 4);
    await measureFrames(page, mode);
    if (mode === 'hill') await measureMemory(page);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}

async function measureFrames(page: Page, mode: string): Promise<void> {
  const samples: Record<string, number>[] = [];
  for (let i = 0; i < 24; i++) {
    await playFor(page, 0.5);
    samples.push(await page.evaluate('({ ...hillock.timing })'));
  }
  const share = (key: string, of: number): number =>
    percentile(
      samples.map((sample) => sample[key]),
      of,
    );
  const detail = `${share('step', 0.5).toFixed(2)} ms of it stepping; ${share('frame', 0.5).toFixed(1)} ms a frame`;
  report(`${mode}: our JavaScript a frame`, share('script', 0.5), 'ms', { atMost: 2.5, detail });
  report(`${mode}: inside three.js a frame`, share('draw', 0.5), 'ms');
  report(`${mode}: most draw calls in a view, shadows included`, share('drawCalls', 1), 'calls', {
    atMost: 60,
  });
}

async function measureMemory(page: Page): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  async function measure(): Promise<{ heap: number; gpu: number }> {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    const gpu =
      'const { memory, programs } = hillock.renderer.info; memory.geometries + memory.textures + programs.length';
    return { heap: usedSize / 1e6, gpu: await page.evaluate(`{ ${gpu} }`) };
  }
  async function reportGrowth(label: string, work: () => Promise<void>): Promise<void> {
    const before = await measure();
    await work();
    const after = await measure();
    const detail = `${before.heap.toFixed(1)} to ${after.heap.toFixed(1)} MB; ${before.gpu} to ${after.gpu} GPU resources`;
    report(`heap gained in ${label}`, after.heap - before.heap, 'MB', { atMost: 1, detail });
  }

  await page.evaluate('speed = 15');
  await playFor(page, 150);
  await reportGrowth('ten minutes of play', () => playFor(page, 600));
  await page.evaluate('resting = true');
  await reportGrowth('fifty restarts', async () => {
    for (let restart = 0; restart < 50; restart++) {
      await page.evaluate('hillock.page.session = null');
      await page.locator('[data-id="start"]').dispatchEvent('click');
      await playFor(page, 1);
    }
  });
}

async function playFor(page: Page, seconds: number): Promise<void> {
  const end = (await page.evaluate<number>('ticksPlayed')) + seconds * 60;
  await page.waitForFunction(`ticksPlayed >= ${end}`, null, { polling: 50 });
}
