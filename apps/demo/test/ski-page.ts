// What the tests of the Ski page and the studio share.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@hillock/test-kit/browser';
import { createServer } from 'vite';
import { onTestFinished } from 'vitest';
import { skiMod } from '../ski-mod-plugin';
import { hurry } from './driver';

export const DEMO = fileURLToPath(new URL('..', import.meta.url));
export const DUNES = join(DEMO, '../../packages/ski-gen/mods/dunes');
export const POLL = { timeout: 60_000 };

/** The Vite settings for a site of one page, with the mod in `folder`. */
export function onePage(page, folder) {
  const input = `${DEMO}${page}/index.html`;
  return {
    configFile: false,
    base: './',
    plugins: [skiMod(folder)],
    build: { rolldownOptions: { input } },
  };
}

/** Opens a page of the development server, with a copy of the dunes in `folder` as SKI_MOD. */
export async function openWithDiskMod(name, viewport) {
  const scratch = mkdtempSync(join(tmpdir(), 'ski-mod-'));
  const folder = join(scratch, 'my mod');
  cpSync(DUNES, folder, { recursive: true });
  const server = await createServer({
    ...onePage(name, folder),
    root: DEMO,
    cacheDir: join(scratch, 'cache'),
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    server: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    rmSync(scratch, { recursive: true });
  });
  await server.listen();
  const page = await browser.newPage({ viewport });
  await page.goto(`${server.resolvedUrls.local[0]}${name}/index.html?seed=a&width=3`);
  return { page, folder };
}

export const untilState = (page, state) => page.waitForSelector(`.ride[data-state=${state}]`);

export const untilCrash = (page) => hurry(page, () => untilState(page, 'crashed'));

/** How many pixels of a canvas are exactly `#rrggbb`. */
export function countPixels(page, selector, color) {
  return page.$eval(
    selector,
    (canvas, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const view = new DataView(data.buffer);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) if (view.getUint32(at) >>> 8 === wanted) count++;
      return count;
    },
    Number.parseInt(color.slice(1), 16),
  );
}

/** The main colours of the default mod's tiles, and of the dunes' sand. */
export const [SNOW, ICE, SAND] = ['#f1f6fc', '#aadcf4', '#eec57f'];
