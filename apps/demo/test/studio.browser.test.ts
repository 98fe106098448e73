import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultMod, generateSlope, loadMod } from '@hillock/ski-gen';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  countPixels,
  DEMO,
  ICE,
  onePage,
  PHONE,
  plugInPad,
  SAND,
  tapPad,
  untilState,
} from './ski-page';

const DUNES = join(DEMO, '../../packages/ski-gen/mods/dunes');
const POLL = { timeout: 60_000 };

const field = (kind, key) => `.card[data-name="${kind}"] input[name="${key}"]`;
const shareOf = async (page, kind) =>
  Number.parseFloat(await page.textContent(`.card[data-name="${kind}"] .share`));
const picture = (page) => page.$eval('#map', (canvas) => canvas.toDataURL());
const upload = (name, data) => ({ name, mimeType: '', buffer: Buffer.from(data) });
const expectKinds = (page, names) =>
  expect
    .poll(
      () => page.$$eval('.card', (cards) => cards.map((card) => card.dataset.name).join(' ')),
      POLL,
    )
    .toBe(names);

const SNOW_KINDS = 'deep_snow ice snow pine_tree snowy_tree player';
const DUNE_KINDS = 'salt_flat sand soft_sand bones boulder cactus sandboarder';

describeWithChromium('Ski Studio', () => {
  const openSite = useSite(DEMO, onePage('studio'));
  async function openPage(options) {
    const page = await openSite('studio/index.html?seed=a', {
      viewport: { width: 900, height: 500 },
      ...options,
    });
    await page.waitForSelector('.share:not(:empty)');
    return page;
  }

  test('the map and the shares follow the numbers, the seed and the width, and Undo goes back', async () => {
    const page = await openPage();
    const { tiles } = generateSlope({ mod: defaultMod, seed: 'other', length: 20_000 });
    const iceShare = (tiles.filter((kind) => kind === 1).length / tiles.length) * 100;
    expect(Math.abs((await shareOf(page, 'ice')) - iceShare)).toBeLessThan(1);
    const ice = await countPixels(page, '#map', ICE);
    expect(ice).toBeGreaterThan(0);

    await page.fill(field('ice', 'distribution'), '0,0');
    await expect.poll(() => shareOf(page, 'ice'), POLL).toBe(0);
    expect(await countPixels(page, '#map', ICE)).toBe(0);
    await page.click('#undo');
    await expect.poll(() => countPixels(page, '#map', ICE), POLL).toBe(ice);

    for (const [id, value] of [
      ['#seed', 'b'],
      ['#width', '1024'],
      ['#along', '2000'],
    ]) {
      const before = await picture(page);
      await page.fill(id, value);
      await expect.poll(() => picture(page), POLL).not.toBe(before);
    }
    expect(new URL(page.url()).search).toBe('?seed=b&width=1024');
  });

  test('a broken edit is listed with its file and line, and keeps the last good slope', async () => {
    const page = await openPage();
    const good = await picture(page);
    await page.fill(field('ice', 'distribution'), '7');
    await page.fill(field('pine_tree', 'hitbox.width'), 'wide');
    await page.fill('#width', '0');
    await expect
      .poll(() => page.locator('.fault').allTextContents(), POLL)
      .toEqual([
        expect.stringMatching(/^config\/ice.json:7: "distribution"/),
        expect.stringMatching(/^config\/pine_tree.json:7: "hitbox.width"/),
        expect.stringMatching(/^Width/),
      ]);
    expect(await picture(page)).toBe(good);

    await page.fill('#width', '7');
    await page.fill(field('ice', 'distribution'), '0.07');
    await page.fill(field('pine_tree', 'hitbox.width'), '1');
    await page.waitForSelector('#problems', { state: 'hidden' });
  });

  test('a dropped folder replaces the mod, which can be ridden', async () => {
    const page = await openPage();
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [DUNES], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    }
    await expectKinds(page, DUNE_KINDS);
    await expect.poll(() => countPixels(page, '#map', SAND), POLL).toBeGreaterThan(10_000);

    await page.click('#ride');
    await untilState(page, 'riding');
    await page.keyboard.down('ArrowLeft');
    await untilState(page, 'crashed');
    await page.keyboard.up('ArrowLeft');
    expect(await countPixels(page, '.ride canvas', SAND)).toBeGreaterThan(10_000);
    await page.click('text=Back to the studio');
    await page.click('#snow');
    await expectKinds(page, SNOW_KINDS);
    await page.setInputFiles('#folder', DUNES);
    await expectKinds(page, DUNE_KINDS);
  });

  test('single files are added to the mod, and their names and faults are only ever text', async () => {
    const page = await openPage();
    const name = '<img src=x onerror=alert(1)>';
    const tile = (distribution) =>
      `{ "type": "tile", "properties": {\n"texture": "<b>.png", "forward_friction": 1, "sideway_friction": 1,\n"distribution": ${distribution} } }`;
    await page.setInputFiles('#files', upload(`${name}.json`, tile('"<script>"')));
    await page.waitForSelector('.fault');
    expect(await page.textContent('.fault')).toContain(
      `${name}.json:3: "distribution" is "<script>"`,
    );
    await expectKinds(page, SNOW_KINDS);

    await page.setInputFiles('#files', [
      upload(`${name}.json`, tile(0.3)),
      upload('<b>.png', 'no picture'),
    ]);
    await expectKinds(page, `${name} ${SNOW_KINDS}`);
    await expect
      .poll(() => page.textContent('#problems'), POLL)
      .toContain('<b>.png: this is not a PNG');
    expect(await page.locator('main :is(img, b, script)').count()).toBe(0);

    await page.setInputFiles('#files', upload('mod.zip', 'not a zip'));
    await expect.poll(() => page.textContent('#problems'), POLL).toContain('mod.zip is not a zip');
  });

  test('a tile is added with no editor, and the download holds it and opens again', async () => {
    const page = await openPage();
    const sand = readFileSync(join(DUNES, 'textures/sand.png'));
    await page.click('[aria-label="Copy ice"]');
    await page.setInputFiles('.card[data-name=ice_2] input[type=file]', upload('sand.png', sand));
    await expect.poll(() => countPixels(page, '#map', SAND), POLL).toBeGreaterThan(0);
    await page.fill(field('ice_2', 'forward_friction'), '1.5');
    await page.click('[aria-label="Remove deep_snow"]');

    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const zip = readFileSync(await download.path());
    const mod = loadMod(Object.entries(unzipSync(zip)).map(([name, data]) => ({ name, data })));
    expect(mod.tiles).toMatchObject([
      { name: 'ice' },
      { name: 'ice_2', forwardFriction: 1.5 },
      { name: 'snow' },
    ]);
    expect(mod.textures[mod.tiles[1].texture]).toEqual(new Uint8Array(sand));

    await page.click('#dunes');
    await expectKinds(page, DUNE_KINDS);
    await page.setInputFiles('#files', upload(download.suggestedFilename(), zip));
    await expectKinds(page, 'ice ice_2 snow pine_tree snowy_tree player');
  });

  test('a gamepad changes a number, rides, and comes back', async () => {
    const page = await openPage({ init: plugInPad });
    const [SOUTH, START, DOWN, RIGHT] = [0, 9, 13, 15];
    await page.focus('[aria-label="Remove ice"]');
    await tapPad(page, DOWN);
    await tapPad(page, RIGHT);
    expect(await page.inputValue(field('ice', 'distribution'))).toBe('0.08');

    await tapPad(page, START);
    await untilState(page, 'riding');
    await tapPad(page, START);
    await untilState(page, 'paused');
    while ((await page.textContent(':focus')) !== 'Back to the studio') await tapPad(page, DOWN);
    await tapPad(page, SOUTH);
    await page.waitForSelector('.ride', { state: 'detached' });
    expect(await page.$eval('main', (main) => main.inert)).toBe(false);
  });

  test('on a phone nothing spills sideways, and a tap rides', async () => {
    const page = await openPage(PHONE);
    const spill = () =>
      [document.documentElement, document.querySelector('.settings')].map((box) => box.scrollWidth);
    expect(await page.evaluate(spill)).toEqual([390, 390]);
    await page.tap('#ride');
    await untilState(page, 'riding');
  });
});
