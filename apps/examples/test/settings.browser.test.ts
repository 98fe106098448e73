// Playwright cannot drive the system's Firefox, so Puppeteer drives both browsers here.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath, serveSite } from '@hillock/test-kit/browser';
import { describeWith } from '@hillock/test-kit/requirements';
import { launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  DOWN,
  EAST,
  frames,
  LEFT,
  NORTH,
  plugIn,
  RIGHT,
  SOUTH,
  tapButton,
  UP,
} from '../../demo/test/driver';
import { firefoxPath } from './proof/engines';
import { quietPreferences } from './proof/firefox';

let site;
const home = mkdtempSync(join(tmpdir(), 'hillock-home-'));
beforeAll(async () => {
  site = await serveSite(new URL('..', import.meta.url));
});
afterAll(async () => {
  await site?.close();
  rmSync(home, { recursive: true });
});

const BROWSERS = {
  Chromium: () => ({
    executablePath: chromiumPath,
    args: [
      '--disable-quic',
      '--disable-gpu',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  }),
  Firefox: () => ({
    browser: 'firefox',
    executablePath: firefoxPath,
    env: { ...process.env, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: quietPreferences(Number(new URL(site.url).port)),
  }),
};

/** Someone at the page, who waits two frames after each thing that they do. */
function personAt(page) {
  const find = (id) =>
    page.evaluate((id) => example.ui.widgets.find((widget) => widget.id === id), id);
  async function point(id, share = 0.5) {
    const { x, y, width, height } = (await find(id)).rect;
    return [Math.round(x + width * share), Math.round(y + height / 2)];
  }
  const each =
    (act) =>
    async (...items) => {
      for (const item of items) {
        await act(item);
        await frames(page);
      }
    };
  return {
    find,
    point,
    click: each(async (target) => page.mouse.click(...(await point(...[target].flat())))),
    tap: each(async (target) => page.touchscreen.tap(...(await point(...[target].flat())))),
    press: each((key) => page.keyboard.press(key)),
    push: each((button) => tapButton(page, 0, button)),
    focus: (player) => page.$eval(`[data-focus~="${player}"]`, ({ dataset }) => dataset.id),
    shown: async (id) => (await find(id)).valueText,
    offset: async (seat) => (await find(`bindings-${seat}`)).scroll.offset[1],
    player: (seat) => page.evaluate((seat) => example.players[seat], seat),
    untilScrolled: (seat, least) =>
      page.waitForFunction(
        (id, least) =>
          example.ui.widgets.find((widget) => widget.id === id).scroll.offset[1] >= least,
        {},
        `bindings-${seat}`,
        least,
      ),
  };
}

for (const [name, path] of Object.entries({ Chromium: chromiumPath, Firefox: firefoxPath })) {
  describeWith(
    path,
    `install ${name} or set ${name.toUpperCase()}_PATH`,
    `the settings screen in ${name}`,
    () => {
      let browser;
      let page;
      const errors = [];
      beforeAll(async () => {
        browser = await launch({ ...BROWSERS[name](), timeout: 120_000 });
      });
      afterEach(async () => {
        await page.browserContext().close();
        expect(errors.splice(0)).toEqual([]);
      });
      afterAll(() => browser?.close());

      async function open(viewport = {}) {
        page = await (await browser.createBrowserContext()).newPage();
        page.setDefaultTimeout(120_000);
        page.on('pageerror', (error) => errors.push(error.stack));
        await page.setViewport({ width: 800, height: 500, ...viewport });
        await page.goto(`${site.url}settings.html`);
        await page.waitForFunction(() => window.example?.ui.widgets.length > 0);
        await plugIn(page, 0);
        return personAt(page);
      }

      test('by mouse', async () => {
        const { click, press, point, find, shown, player, untilScrolled } = await open();
        await click(['name-0', 0.7]);
        await page.keyboard.type('Wanda Sadowska');
        await click(['speed-0', 0.97], 'shows-name-0', 'tab-0-Controls');
        expect(await player(0)).toMatchObject({
          name: 'Wanda Sadows',
          speed: 500,
          showsName: false,
        });

        await page.mouse.move(...(await point('bindings-0')));
        expect(await find('bind-0-emote8')).toBeUndefined();
        for (let i = 0; i < 6; i++) await page.mouse.wheel({ deltaY: 200 });
        await untilScrolled(0, (await find('bindings-0')).scroll.max[1]);
        await click('bind-0-emote8', 'bind-0-emote8');
        expect(await shown('bind-0-emote8')).toBe('Left click');

        // A click on another control is a click on that, and binds nothing.
        await click('bind-0-emote7');
        expect(await shown('bind-0-emote7')).toBe('Press…');
        await click('reset-0', 'sure-0-Keep');
        expect([await shown('bind-0-emote7'), await shown('bind-0-emote8')]).toEqual([
          '7',
          'Left click',
        ]);
        await click('reset-0', 'sure-0-Reset', 'bind-0-emote7');
        await press('KeyB');
        expect([await shown('bind-0-emote7'), await shown('bind-0-emote8')]).toEqual(['B', '8']);
      });

      test('by keyboard, and a rebound key plays after a reload', async () => {
        const { press, focus, find, shown, offset, player } = await open();
        // Letters pass over the field until it is chosen, and are then only text.
        await press(' ', 'KeyS', 'KeyS', 'KeyW', ' ', 'KeyW', 'KeyS', ' ', 'KeyD', 'Enter');
        expect([await focus(0), (await player(0)).name]).toEqual(['name-0', 'ws d']);
        await press('KeyS', 'ArrowUp', 'Backspace', 'ArrowDown', 'ArrowDown', 'ArrowRight');
        expect(await player(0)).toMatchObject({ name: 'ws ', speed: 250 });

        await press(
          'ArrowUp',
          'ArrowUp',
          'ArrowUp',
          'ArrowRight',
          'Enter',
          ...Array(13).fill('ArrowDown'),
        );
        expect([await focus(0), (await offset(0)) > 0]).toEqual(['bind-0-emote1', true]);
        await press('Enter', 'KeyI');
        expect(await shown('bind-0-emote1')).toBe('I');
        expect((await find('note-0')).label).toMatch(/Aim up.* 1\./);

        await page.reload();
        await page.waitForFunction(() => window.example?.ui.widgets.length > 0);
        await press(' ', 'Escape', 'KeyI');
        expect((await player(0)).says).toBe('Hello');
      });

      test('by touch', async () => {
        const { tap, point, find, shown, offset, player } = await open({
          width: 390,
          hasTouch: true,
        });
        await tap(['name-0', 0.1]);
        await page.keyboard.type('Tia');
        await tap(['rumble-0', 0.76]);
        expect([(await player(0)).name, await shown('rumble-0')]).toEqual(['Tia', '50%']);

        await tap('tab-0-Controls');
        const [x, y] = await point('bind-0-moveRight');
        const finger = await page.touchscreen.touchStart(x, y);
        for (const lift of [40, 80, 120]) {
          await finger.move(x, y - lift);
          await frames(page);
        }
        expect(await offset(0)).toBe(120);
        await finger.end();
        expect(await shown('bind-0-moveRight')).toBe('D');

        await tap('reset-0');
        expect((await find('sure-0')).modal).toBe(true);
        await tap('sure-0-Keep', 'done-0');
        await page.waitForSelector('.hillock-touch-button[data-action=dash]', { visible: true });
      });

      test('by gamepad', async () => {
        const { push, focus, find, shown, player, untilScrolled } = await open();
        await push(SOUTH, DOWN, SOUTH, DOWN, SOUTH, RIGHT, SOUTH, EAST, DOWN, DOWN, LEFT);
        expect(await player(0)).toMatchObject({ name: 'qw', speed: 150 });

        await push(UP, UP, UP, RIGHT, SOUTH, DOWN);
        await page.evaluate(() => pads[0].axes.splice(3, 1, 1));
        await untilScrolled(0, (await find('bindings-0')).scroll.max[1]);
        await page.evaluate(() => pads[0].axes.fill(0));
        const row = await focus(0);
        expect(row).toMatch(/^bind-0-emote/);
        await push(SOUTH, NORTH);
        expect(await shown(row)).toBe('Y');

        while ((await focus(0)).startsWith('bind')) await push(DOWN);
        await push(LEFT, SOUTH, RIGHT, SOUTH);
        expect([await focus(0), await shown(row)]).toEqual(['reset-0', '—']);
      });

      test('by two players at once', async () => {
        const { click, press, push, focus, shown, offset, player } = await open();
        await press(' ');
        await push(SOUTH, DOWN, SOUTH);
        await click('tab-0-Controls', 'bind-0-moveLeft');
        // One types on a keyboard of their own, while the other is asked for a key.
        await push(DOWN, SOUTH, EAST);
        await press('KeyZ');
        expect([(await player(1)).name, await shown('bind-0-moveLeft')]).toEqual(['q', 'Z']);

        await click('reset-0');
        await push(UP, RIGHT, SOUTH, ...Array(9).fill(DOWN));
        expect([await focus(0), await focus(1)]).toEqual(['sure-0-Keep', 'bind-1-aimLeft']);
        expect([await offset(0), (await offset(1)) > 0]).toEqual([0, true]);
      });
    },
  );
}
