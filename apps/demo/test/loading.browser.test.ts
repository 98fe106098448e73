import { gzipSync } from 'node:zlib';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';

const BUDGET = 300_000;
/** three.js, the whole arena, and the baked routes of its maps. */
const BUDGET_3D = 550_000;

describeWithChromium('the built site', () => {
  const openPage = useSite(new URL('..', import.meta.url), { build: { minify: true } });

  test.each([
    ['index.html', 'h1', false],
    ['ski/index.html', 'canvas', false],
    ['studio/index.html', 'canvas', false],
    ['hill/index.html', '[data-id="start"]', true],
    ['defuse/index.html', '[data-id="start"]', true],
  ])('%s keeps to its budget, gzipped, all from its own host', async (path, selector, is3d) => {
    const page = await openPage(path, { viewport: { width: 320, height: 200 } });
    await page.locator(selector).first().waitFor({ state: 'attached' });
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const urls = [page.url(), ...loaded];
    expect([...new Set(urls.map((url) => new URL(url).host))]).toHaveLength(1);

    const bodies = await Promise.all(urls.map(async (url) => (await page.request.get(url)).body()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(
      is3d ? BUDGET_3D : BUDGET,
    );
    expect(bodies.some((body) => body.includes('WebGLRenderer'))).toBe(is3d);
  });
});
