import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultMod, generateSlope, loadMod, toModFiles } from '@hillock/ski-gen';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { DOWN, EAST, LEFT, phone, plugIn, RIGHT, SOUTH, START, tapButton } from './driver';
import {
  countPixels,
  DEMO,
  DUNES,
  ICE,
  openWithDiskMod,
  POLL,
  SAND,
  untilCrash,
  untilState,
} from './ski-page';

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

const expectValue = (page, selector, value) =>
  expect.poll(() => page.inputValue(selector), POLL).toBe(value);
const expectProblems = (page, ...texts) =>
  expect
    .poll(() => page.locator('#problems li').allTextContents(), POLL)
    .toEqual(texts.map((text) => expect.stringContaining(text)));

/** As a person types: over what is there, a key at a time. */
async function retype(page, selector, text) {
  await page.locator(selector).selectText();
  await page.keyboard.type(text);
}

/** A zip as Debian's `zip` writes it: its names are UTF-8, and no flag says so. */
function zipOf(name, files) {
  const zip = Buffer.from(
    zipSync(Object.fromEntries(files.map((file) => [file.name, Buffer.from(file.data)]))),
  );
  for (const [header, flags] of [
    ['PK\x03\x04', 7],
    ['PK\x01\x02', 9],
  ]) {
    for (let at = zip.indexOf(header); at >= 0; at = zip.indexOf(header, at + 1))
      zip[at + flags] = 0;
  }
  return upload(name, zip);
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  const zip = readFileSync(await download.path());
  const files = Object.entries(unzipSync(zip)).map(([name, data]) => ({ name, data }));
  return { zip, files, mod: loadMod(files) };
}

const SAND_PNG = readFileSync(join(DUNES, 'textures/sand.png'));
const SNOW_FILES = toModFiles(defaultMod);
const edited = (from, to) =>
  SNOW_FILES.map(({ name, data }) => ({
    name: name.replace(from, to),
    data: typeof data === 'string' ? data.replace(from, to) : data,
  }));

const SNOW_KINDS = 'deep_snow ice snow pine_tree snowy_tree player';
const DUNE_KINDS = 'salt_flat sand soft_sand bones boulder cactus sandboarder';

describeWithChromium('Ski Studio', () => {
  const openSite = useSite(DEMO);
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
        expect.stringMatching(/1024/),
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
    await untilCrash(page);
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
    expect(await page.textContent('.fault')).toContain(`${name}.json:3:`);
    expect(await page.textContent('.fault')).toContain('"<script>"');
    await expectKinds(page, SNOW_KINDS);

    await page.setInputFiles('#files', [
      upload(`${name}.json`, tile(0.3)),
      upload('<b>.png', 'no picture'),
    ]);
    await expectKinds(page, `${name} ${SNOW_KINDS}`);
    await expectProblems(page, '<b>.png:1:');
    expect(await page.locator('main :is(img, b, script)').count()).toBe(0);

    await page.setInputFiles('#files', upload('mod.zip', 'not a zip'));
    await expectProblems(page, 'mod.zip', '<b>.png');
  });

  test('a tile is added with no editor, and the download holds it and opens again', async () => {
    const page = await openPage();
    await page.click('[aria-label="Copy ice"]');
    await page.setInputFiles(
      '.card[data-name=ice_2] input[type=file]',
      upload('sand.png', SAND_PNG),
    );
    await expect.poll(() => countPixels(page, '#map', SAND), POLL).toBeGreaterThan(0);
    await page.fill(field('ice_2', 'forward_friction'), '1.5');
    await page.click('[aria-label="Remove deep_snow"]');

    const { zip, files, mod } = await downloaded(page);
    expect(files.filter(({ name }) => !name.startsWith('ski-mod/'))).toEqual([]);
    expect(mod.tiles).toMatchObject([
      { name: 'ice' },
      { name: 'ice_2', forwardFriction: 1.5 },
      { name: 'snow' },
    ]);
    expect(mod.textures[mod.tiles[1].texture]).toEqual(new Uint8Array(SAND_PNG));

    await page.click('#dunes');
    await expectKinds(page, DUNE_KINDS);
    await page.setInputFiles('#files', upload('ski-mod.zip', zip));
    await expectKinds(page, 'ice ice_2 snow pine_tree snowy_tree player');
  });

  test('the work outlives a reload, Home, Back from a ride and a second tab, pictures and Undo too', async () => {
    const page = await openPage();
    const grip = field('ice', 'sideway_friction');
    await page.setInputFiles('.card[data-name=ice] input[type=file]', upload('a.png', SAND_PNG));
    await expect.poll(() => countPixels(page, '#map', SAND), POLL).toBeGreaterThan(0);
    await retype(page, grip, '12');
    await page.click('#ride');
    await untilState(page, 'riding');
    await page.goBack();
    await page.waitForSelector('.ride', { state: 'detached' });

    const studio = page.url();
    await page.goto('about:blank');
    await page.goBack();
    await page.reload();
    await expectValue(page, grip, '12');
    expect(await countPixels(page, '#map', SAND)).toBeGreaterThan(0);

    const other = await page.context().newPage();
    await other.goto(studio);
    await other.click('[aria-label="Remove snow"]');
    await page.bringToFront();
    await expectKinds(page, 'deep_snow ice pine_tree snowy_tree player');
    await page.click('#undo');
    await page.click('#undo');
    await expectValue(page, grip, '0.3');
    await expectKinds(page, SNOW_KINDS);
  });

  test('work stored as version 1 opens', async () => {
    const page = await openPage();
    const file = (name, type, more = '') => ({
      name: `config/${name}.json`,
      data: `{ "type": "${type}", "properties": { "texture": "a.png", ${more} } }`,
    });
    const mud = file(
      'mud',
      'tile',
      '"distribution": 1, "forward_friction": 2, "sideway_friction": 3',
    );
    const files = [
      mud,
      file('yeti', 'player'),
      { name: 'textures/a.png', data: new Uint8Array(SAND_PNG) },
    ];
    const refused = [{ kind: 'mud', key: 'distribution', typed: '15' }];
    await page.evaluate(
      async (work) => {
        const opening = indexedDB.open('hillock');
        await new Promise((done) => opening.addEventListener('success', done));
        const writing = opening.result.transaction('studio', 'readwrite');
        writing.objectStore('studio').put(work, 'draft');
        await new Promise((done) => writing.addEventListener('complete', done));
      },
      { version: 1, steps: [{ draft: { files, refused }, origin: 'own' }], at: 0 },
    );
    await page.reload();
    await expectKinds(page, 'mud yeti');
    await expectProblems(page, '"15"');
  });

  test('with no storage it works, and asks before the work is left', async () => {
    const page = await openPage({
      init: `Object.defineProperty(window, 'indexedDB', { get() { throw new Error('denied'); } })`,
    });
    await page.click('[aria-label="Remove ice"]');
    await expectKinds(page, 'deep_snow snow pine_tree snowy_tree player');
    const asked = [];
    page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    expect(asked).toEqual(['beforeunload']);
  });

  test('a refused number stays flagged, takes no good edit with it, and is one step to undo', async () => {
    const page = await openPage();
    const [common, friction] = [field('ice', 'distribution'), field('ice', 'forward_friction')];
    await retype(page, common, '15');
    await retype(page, friction, '0.5');
    await page.click('[aria-label="Copy pine_tree"]');
    await expectKinds(page, 'deep_snow ice snow pine_tree pine_tree_2 snowy_tree player');
    await expectProblems(page, '"15"');
    expect(await page.inputValue(`${common}[aria-invalid=true]`)).toBe('15');
    expect((await downloaded(page)).mod.tiles[1]).toMatchObject({
      distribution: 0.07,
      forwardFriction: 0.5,
    });

    await retype(page, common, '0.2');
    await retype(page, common, '17');
    await expectProblems(page, '"17"');
    await page.click('#undo');
    await expectValue(page, common, '0.2');
    await expectProblems(page);
    await page.click('#redo');
    await expectValue(page, common, '17');
    expect(await page.isDisabled('#redo')).toBe(true);
  });

  test('what is wrong with a dropped mod is said, stays through edits, and is downloaded as typed', async () => {
    const page = await openPage();
    const { data } = SNOW_FILES[0];
    const files = [
      ...edited('"gravity"', '"gravty"').filter(({ name }) => name !== 'textures/ice.png'),
      ...['mud.json', 'config/mud', 'config/mud.txt'].map((name) => ({ name, data })),
      { name: 'textures/spare.png', data: SAND_PNG },
    ];
    const warnings = [
      '"ice.png"',
      '"gravty"',
      'mud.json:',
      'config/mud:',
      'mud.txt:',
      'spare.png:',
    ];
    await page.setInputFiles('#files', zipOf('mod.zip', files));
    await expectProblems(page, ...warnings);
    await retype(page, field('player', 'steering'), '20');
    await retype(page, field('ice', 'distribution'), '0');
    await expect.poll(() => shareOf(page, 'ice'), POLL).toBe(0);
    await expectProblems(page, ...warnings);
    const player = (await downloaded(page)).files.find(({ name }) => name.endsWith('player.json'));
    expect(JSON.parse(Buffer.from(player.data)).properties).toMatchObject({
      gravty: 1.5,
      steering: 20,
    });
  });

  test('zips are read with accents and beside a picture, and two mods or half of one are refused', async () => {
    const page = await openPage();
    const accented = edited(/\bice\b/, 'glacé').filter(({ name }) => name !== 'textures/snow.png');
    await page.setInputFiles('#files', [zipOf('a.zip', accented), upload('snow.png', SAND_PNG)]);
    const kinds = 'deep_snow glacé snow pine_tree snowy_tree player';
    await expectKinds(page, kinds);
    await expectProblems(page);
    expect(await countPixels(page, '#map', SAND)).toBeGreaterThan(10_000);

    await page.setInputFiles('#files', [zipOf('a.zip', SNOW_FILES), zipOf('b.zip', SNOW_FILES)]);
    await expectProblems(page, 'b.zip');
    await page.setInputFiles(
      '#files',
      zipOf(
        'a.zip',
        SNOW_FILES.filter(({ name }) => !name.includes('player')),
      ),
    );
    await expectProblems(page, '"player"');
    await expectKinds(page, kinds);
  });

  test('a JPEG becomes a PNG, a large PNG is shown, and what is no picture changes nothing', async () => {
    const page = await openPage();
    const choose = async (name, type, width, height, fillStyle) => {
      const url = await page.evaluate(
        (given) => {
          const canvas = Object.assign(document.createElement('canvas'), given.size);
          Object.assign(canvas.getContext('2d'), { fillStyle: given.fillStyle }).fillRect(
            0,
            0,
            9999,
            9999,
          );
          return canvas.toDataURL(given.type);
        },
        { type, fillStyle, size: { width, height } },
      );
      const file = upload(name, Buffer.from(url.split(',')[1], 'base64'));
      await page.setInputFiles('.card[data-name=ice] input[type=file]', file);
      await expect.poll(() => countPixels(page, '#map', fillStyle), POLL).toBeGreaterThan(0);
    };
    await choose('wide.png', 'image/png', 5000, 300, '#123456');
    await choose('photo.jpg', 'image/jpeg', 600, 400, '#808080');
    await page.setInputFiles('.card[data-name=ice] input[type=file]', upload('a.png', 'words'));
    await expectProblems(page, 'a.png');
    const { textures } = (await downloaded(page)).mod;
    expect(Buffer.from(textures['ice.png']).toString('latin1', 1, 4)).toBe('PNG');
    expect(await countPixels(page, '#map', '#808080')).toBeGreaterThan(0);
  });

  test('the address names the dunes only while they are shown, and a link to them hides no work', async () => {
    const page = await openPage();
    const search = () => new URL(page.url()).search;
    await page.click('[aria-label="Remove ice"]');
    await page.click('#dunes');
    await expect.poll(search, POLL).toBe('?seed=a&mod=dunes');
    const link = page.url();
    await page.click('#undo');
    await expect.poll(search, POLL).toBe('?seed=a');
    await page.goto(link);
    await expectKinds(page, DUNE_KINDS);
    await page.click('#undo');
    await expectKinds(page, 'deep_snow snow pine_tree snowy_tree player');
  });

  test('a gamepad changes a number, spells a seed, rides, and comes back', async () => {
    const page = await openPage();
    await plugIn(page, 0);
    await page.focus('[aria-label="Remove ice"]');
    await tapButton(page, 0, DOWN);
    await tapButton(page, 0, RIGHT);
    await expectValue(page, field('ice', 'distribution'), '0.08');

    await page.focus('#dunes');
    for (const button of [DOWN, RIGHT, SOUTH, LEFT, SOUTH, EAST]) await tapButton(page, 0, button);
    await expect.poll(() => new URL(page.url()).search, POLL).toBe('?seed=b9');

    await tapButton(page, 0, START);
    await untilState(page, 'riding');
    await tapButton(page, 0, START);
    await untilState(page, 'paused');
    while ((await page.textContent(':focus')) !== 'Back to the studio')
      await tapButton(page, 0, DOWN);
    await tapButton(page, 0, SOUTH);
    await page.waitForSelector('.ride', { state: 'detached' });
    expect(await page.$eval('main', (main) => main.inert)).toBe(false);
  });

  test('on a phone nothing spills sideways, every button fits a finger, and a tap rides', async () => {
    const page = await openPage(phone(390, 700));
    const spill = () =>
      [document.documentElement, document.querySelector('.settings')].map((box) => box.scrollWidth);
    expect(await page.evaluate(spill)).toEqual([390, 390]);
    const sides = await page.$$eval('.button, button', (all) =>
      all
        .filter((button) => button.offsetParent)
        .flatMap((button) => [button.offsetWidth, button.offsetHeight]),
    );
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    await page.tap('#ride');
    await untilState(page, 'riding');
  });
});

describeWithChromium('Ski Studio under SKI_MOD', () => {
  test('follows the disk, but asks when there are edits to lose', async () => {
    const { page, folder } = await openWithDiskMod('studio', { width: 900, height: 500 });
    const file = join(folder, 'config/sand.json');
    const text = readFileSync(file, 'utf8');
    const [saved, typed] = [field('sand', 'forward_friction'), field('bones', 'hitbox.width')];
    await expectKinds(page, DUNE_KINDS);
    const width = await page.inputValue(typed);
    writeFileSync(file, text.replace('0.28', '0.5'));
    await expectValue(page, saved, '0.5');

    await retype(page, typed, '2');
    writeFileSync(file, text.replace('0.28', '0.6'));
    await page.click('#keep-edits');
    await page.reload();
    await expectValue(page, typed, '2');
    expect([await page.inputValue(saved), await page.isVisible('#keep-edits')]).toEqual([
      '0.5',
      false,
    ]);

    writeFileSync(file, text.replace('0.28', '0.7'));
    await page.click('#take-disk');
    await expectValue(page, saved, '0.7');
    expect(await page.inputValue(typed)).toBe(width);
  });
});
