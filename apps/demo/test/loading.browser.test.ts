import { gzipSync } from 'node:zlib';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import { skipPixels } from './arena-page';

const BUDGET = 300_000;
/** three.js, the whole arena, and the baked routes of its maps. */
const BUDGET_3D = 550_000;
const [THREE, NETWORK_CLIENT] = ['WebGLRenderer', 'consumeSeatReservation'];

const holds = (bodies, word) => bodies.some((body) => body.includes(word));

describeWithChromium('the built site', () => {
  const openPage = useSite(new URL('..', import.meta.url), { build: { minify: true } });

  /** The bytes of all that a page fetches before it shows `selector`. */
  async function load(path, selector) {
    const page = await openPage(path, { init: skipPixels, viewport: { width: 320, height: 200 } });
    await page.locator(selector).first().waitFor({ state: 'attached' });
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const urls = [page.url(), ...loaded];
    expect([...new Set(urls.map((url) => new URL(url).host))]).toHaveLength(1);

    return Promise.all(urls.map(async (url) => (await page.request.get(url)).body()));
  }

  test.each([
    ['index.html', 'h1', false],
    ['ski/index.html', 'canvas', false],
    ['studio/index.html', 'canvas', false],
    ['hill/index.html', '[data-id="start"]', true],
    ['defuse/index.html', '[data-id="start"]', true],
  ])('%s keeps to its budget, gzipped, all from its own host', async (path, selector, is3d) => {
    const bodies = await load(path, selector);
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(
      is3d ? BUDGET_3D : BUDGET,
    );
    expect([holds(bodies, THREE), holds(bodies, NETWORK_CLIENT)]).toEqual([is3d, false]);
  });

  test('the online page is the one with the network client', async () => {
    expect(holds(await load('online/index.html', '[data-id="quick"]'), NETWORK_CLIENT)).toBe(true);
  });
});
