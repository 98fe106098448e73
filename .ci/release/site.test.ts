import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithChromium, launchChromium } from '@hillock/test-kit/browser';
import { preview } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { entryPoints, root } from '../workspace';
import { run, useScratch } from './scratch';

const site = useScratch();

// VitePress fails here on a link that leads nowhere.
beforeAll(() => run(root, 'pnpm', ['docs:build', site]));

test('the reference has a page for each entry point', () => {
  const pages = entryPoints.map(({ specifier }) => `${specifier.replace(/[@/]/g, '_')}.html`);
  expect(readdirSync(join(site, 'api', 'modules'))).toEqual(expect.arrayContaining(pages));
});

describeWithChromium('a reader', () => {
  test('searches the manual, and goes on to the reference, the demo and an example', async () => {
    const where = { root, configFile: false, appType: 'mpa', build: { outDir: site } };
    const server = await preview({ ...where, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'response',
      (response) =>
        response.status() >= 400 &&
        !response.url().endsWith('favicon.ico') &&
        faults.push(response.url()),
    );
    const home = () => page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' });

    await home();
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('halves and overtime');
    await page.getByRole('option').first().click();
    await page.waitForURL(/docs\/rounds\.html#halves-and-overtime/);

    for (const [link, title] of [
      ['API', /Hillock/],
      ['Play the demo', /Hillock/],
      ['Examples', /Examples/],
    ]) {
      await home();
      await page.getByRole('navigation', { name: 'Main Navigation' }).getByText(link).click();
      await page.waitForURL(/\/(api|demo|examples)\//);
      expect(await page.title()).toMatch(title);
    }
    await page.getByRole('link', { name: /Tiled file/ }).click();
    await page.locator('canvas').waitFor();
    await page.waitForLoadState('networkidle');
    expect(faults).toEqual([]);
  });
});
