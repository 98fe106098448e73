import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRun, defaultMod, stepRun } from '@hillock/ski-gen';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import { expect, test } from 'vitest';
import { hurry, phone, plugIn, SOUTH, tapButton } from './driver';
import {
  countPixels,
  DEMO,
  onePage,
  openWithDiskMod,
  POLL,
  SAND,
  SNOW,
  untilCrash,
  untilState,
} from './ski-page';

// On a slope 3 wide, holding a side crashes within a few seconds.
const NARROW = 'ski/index.html?seed=a&width=3';
const BEST = 'hillock.ski.snow.3';

const metres = async (page, figure) => Number(/\d+/.exec(await page.textContent(figure)));

async function expectCrash(page, side) {
  await untilCrash(page);
  expect(await page.textContent('.ride-detail')).toContain(side);
}

describeWithChromium('Ski', () => {
  const openPage = useSite(DEMO);

  test('by keys: ski, crash, start again, and keep the best distance', async () => {
    const page = await openPage(NARROW);
    await untilState(page, 'riding');
    await page.keyboard.down('ArrowLeft');
    await expectCrash(page, 'left');
    await page.keyboard.up('ArrowLeft');
    const best = await metres(page, '.ride-distance');
    expect(best).toBeGreaterThan(0);

    await page.keyboard.press('Enter');
    await untilState(page, 'riding');
    await page.keyboard.press('Escape');
    await untilState(page, 'paused');
    await page.keyboard.press('Escape');
    await untilState(page, 'riding');
    await page.keyboard.down('KeyD');
    await expectCrash(page, 'right');

    const stored = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), BEST));
    expect(stored).toEqual({ version: 1, values: { best: expect.any(Number) } });
    expect(stored.values.best).toBeGreaterThanOrEqual(best);
    await page.reload();
    await page.waitForSelector('.ride-best:not(:empty)');
    expect(await metres(page, '.ride-best')).toBeGreaterThanOrEqual(best);
  });

  test('the best outlives a worse ride in another tab, and a reload in mid-ride', async () => {
    const storedBest = () => JSON.parse(localStorage.getItem('hillock.ski.snow.3')).values.best;
    const page = await openPage(NARROW);
    await page.waitForFunction(
      () => Number.parseInt(document.querySelector('.ride-best')?.textContent.slice(5), 10) >= 2,
    );
    await page.reload();
    await untilState(page, 'riding');
    expect(await page.evaluate(storedBest)).toBeGreaterThanOrEqual(2);

    const other = await page.context().newPage();
    await other.goto(new URL('../icon.svg', page.url()).href);
    await other.evaluate(
      (key) => localStorage.setItem(key, '{"version":1,"values":{"best":62}}'),
      BEST,
    );
    await page.bringToFront();
    await page.keyboard.down('ArrowLeft');
    await expectCrash(page, 'left');
    expect(await page.evaluate(storedBest)).toBe(62);
    expect(await page.textContent('.ride-menu h1')).not.toContain('best');
  });

  test('by gamepad, which pauses the game when it drops out', async () => {
    const page = await openPage(NARROW);
    await untilState(page, 'riding');
    await plugIn(page, 0);
    await page.evaluate('pads[0].axes[0] = 0.9');
    await expectCrash(page, 'right');
    await page.evaluate('pads[0].axes[0] = 0');
    await tapButton(page, 0, SOUTH);
    await untilState(page, 'riding');
    await page.evaluate('pads[0] = null');
    await untilState(page, 'paused');
  });

  test('by touch, on a phone with no WebGL', async () => {
    const init = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === '2d' ? getContext.call(this, kind) : null;
      };
    };
    const page = await openPage(NARROW, { ...phone(390, 700), init });
    await untilState(page, 'riding');
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 60, y: 600 });
    await expectCrash(page, 'left');
    await touch('touchEnd');
    await page.tap('text=Ski again');
    await untilState(page, 'riding');
    await touch('touchStart', { x: 330, y: 600 });
    await expectCrash(page, 'right');
    expect(await countPixels(page, 'canvas', SNOW)).toBeGreaterThan(30_000);
  });

  test('the seed in the address gives the package’s slope, and a new slope changes it', async () => {
    const run = createRun({ mod: defaultMod, seed: '<b>8' });
    stepRun(run, {}, 60);
    const page = await openPage('ski/index.html?seed=%3Cb%3E8&width=lots');
    await untilState(page, 'riding');
    await hurry(page, () => untilState(page, 'crashed'), 15);
    expect(await page.textContent('.ride-menu h1')).toBe(`${Math.floor(run.distance)} m`);
    await page.click('text=New slope');
    expect(new URL(page.url()).search).toMatch(/^\?seed=\w+$/);
  });

  test('the dunes are drawn in their own pictures', async () => {
    const page = await openPage('ski/index.html?mod=dunes');
    await untilState(page, 'riding');
    await expect.poll(() => countPixels(page, 'canvas', SAND), POLL).toBeGreaterThan(10_000);
  });

  test.each([
    ['not JSON', `localStorage.setItem('${BEST}', '{')`],
    [
      'of another version',
      `localStorage.setItem('${BEST}', '{"version":9,"values":{"best":900}}')`,
    ],
    ['out of range', `localStorage.setItem('${BEST}', '{"version":1,"values":{"best":1e999}}')`],
    [
      'unavailable',
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })`,
    ],
  ])('storage that is %s starts the best from nothing, quietly', async (_, init) => {
    const page = await openPage(NARROW, { init });
    await page.waitForSelector('.ride-best:not(:empty)');
    await page.keyboard.press('Escape');
    await untilState(page, 'paused');
    expect(await metres(page, '.ride-best')).toBe(await metres(page, '.ride-distance'));
  });
});

describeWithChromium('SKI_MOD', () => {
  test('plays a mod from disk, reloads it on save, and rides on through a broken edit', async () => {
    const { page, folder } = await openWithDiskMod('ski', { width: 320, height: 360 });
    await untilState(page, 'riding');
    const shows = (color) =>
      expect.poll(() => countPixels(page, 'canvas', color), POLL).toBeGreaterThan(10_000);
    await shows(SAND);

    const file = join(folder, 'config/sand.json');
    const good = readFileSync(file, 'utf8');
    writeFileSync(file, good.replace('0.28', '"<i>"'));
    await page.waitForSelector('.fault');
    expect(await page.textContent('.fault')).toMatch(/^config\/sand.json:6: .*"<i>"/);
    await shows(SAND);

    await page.keyboard.down('ArrowLeft');
    await untilCrash(page);
    await page.keyboard.up('ArrowLeft');
    const [menu, notice] = await Promise.all(
      ['.ride-menu', '.mod-notice'].map((box) => page.locator(box).boundingBox()),
    );
    expect(menu.y + menu.height).toBeLessThanOrEqual(notice.y);

    writeFileSync(join(folder, 'textures/sand.png'), defaultMod.textures['snow.png']);
    writeFileSync(file, good);
    await shows(SNOW);
    await page.waitForSelector('.mod-notice', { state: 'hidden' });
  });

  describeWithData('skii', 'with the mod of the game Skii', () => {
    const openPage = useSite(DEMO, onePage('ski', dataPath('skii')));

    test('it plays unchanged', async () => {
      const page = await openPage(NARROW);
      await untilState(page, 'riding');
      await page.keyboard.down('ArrowRight');
      await expectCrash(page, 'right');
      expect(await page.isHidden('.mod-notice')).toBe(true);
      expect(await countPixels(page, 'canvas', SNOW)).toBe(0);
    });
  });
});
