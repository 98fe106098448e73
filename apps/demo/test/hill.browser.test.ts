import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import {
  letGo,
  openArena,
  read,
  skipPixels,
  skipUntil,
  steer,
  tapKey,
  until,
  untilCountdownEnds,
  widget,
} from './arena-page';
import {
  DOWN,
  frames,
  hurry,
  phone,
  plugIn,
  RIGHT,
  SOUTH,
  START,
  setButton,
  TRIGGER,
  tapButton,
} from './driver';

const viewRects = (page) =>
  page.evaluate(() =>
    hillock.page.ui.widgets
      .filter(({ id }) => /^view-\d$/.test(id))
      .map(({ rect }) => [rect.x, rect.y, rect.width, rect.height]),
  );

async function joinPads(page, count) {
  for (let pad = 0; pad < count; pad++) {
    await plugIn(page, pad);
    await tapButton(page, pad, SOUTH);
  }
}

/** Runs a gamepad's player onto the hill. */
async function takeHill(page, pad, player) {
  await steer(page, pad, player, ({ hill }) => hill.center);
  await until(page, ({ players }, i) => Math.abs(players[i].body.position[0]) < 3.2, player);
  await tapButton(page, pad, SOUTH);
  await until(page, ({ hill }, i) => hill.holder === i, player);
  await letGo(page, pad);
}

/** Runs in the page. A canvas can be read only in the frame in which it was drawn. */
async function countBluePixels() {
  await new Promise(requestAnimationFrame);
  const { domElement: canvas } = hillock.renderer;
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  const isBlue = (red, i) => i % 4 === 0 && data[i + 1] > 1.8 * red && data[i + 2] > 3 * red;
  return data.filter(isBlue).length;
}

describeWithChromium('King of the Hill', () => {
  const openPage = useSite(new URL('..', import.meta.url));
  const open = (stored, options) => openArena(openPage, 'hill/index.html?seed=1', stored, options);

  test('the home page leads to each game, by keys and by gamepad', async () => {
    const page = await openPage('', {
      viewport: { width: 900, height: 600 },
    });
    await tapKey(page, 'ArrowRight');
    expect(await page.locator('a:focus h2').textContent()).toBe('Defuse');
    await plugIn(page, 0);
    await tapButton(page, 0, RIGHT);
    await page.evaluate(() => {
      window.pads[0].buttons[0] = { pressed: true, value: 1 };
    });
    await page.waitForURL(/\/ski\//);
  });

  test('one person is playing three bots within two key presses, and the keys work', async () => {
    const page = await open();
    await tapKey(page, 'Space');
    await tapKey(page, 'Space');
    expect(
      await read(page, ({ phase, players }) => [phase, players.map(({ bot }) => bot)]),
    ).toEqual(['playing', [false, true, true, true]]);
    expect(await viewRects(page)).toEqual([[0, 0, 640, 360]]);

    await untilCountdownEnds(page);
    const [x, yaw] = await read(page, ({ players: [me] }) => [me.body.position[0], me.yaw]);
    await page.keyboard.down('KeyW');
    await until(page, ({ players }, from) => players[0].body.position[0] > from + 1, x);
    await page.keyboard.up('KeyW');
    await page.keyboard.down('KeyJ');
    await until(page, ({ players }, from) => Math.sin(players[0].yaw - from) > 0.1, yaw);
    await page.keyboard.up('KeyJ');
    await page.keyboard.press('Space');
    await until(page, ({ players }) => players[0].body.position[1] > 1);
    await page.keyboard.down('KeyF');
    await until(page, ({ projectiles }) => projectiles.some(({ owner }) => owner === 0));
  });

  test('two people: a win, its replay, and a clean restart', async () => {
    const page = await open({ fillTo: 0, winningScore: 3, moveEvery: 0 });
    await tapKey(page, 'Space');
    await joinPads(page, 1);
    await tapButton(page, 0, SOUTH);
    expect(await viewRects(page)).toEqual([
      [0, 0, 320, 360],
      [320, 0, 320, 360],
    ]);

    await untilCountdownEnds(page);
    await takeHill(page, 0, 1);
    await hurry(page, () => widget(page, 'winner').waitFor());
    expect(await widget(page, 'winner').textContent()).toBe('Player 2 wins');
    expect(await read(page, ({ hill }) => hill.scores)).toEqual([0, 3]);
    await page.getByText('Last moments').waitFor();
    expect(await page.evaluate(() => hillock.page.highlight.arena.hill.scores[1])).toBeLessThan(3);

    await tapKey(page, 'Space');
    await until(page, ({ phase }) => phase === 'playing');
    expect(await read(page, ({ hill, winner }) => [hill.scores, winner])).toEqual([[0, 0], null]);
    await widget(page, 'view-1').waitFor();
  });

  test.each([
    [
      3,
      [
        [0, 0, 640, 180],
        [0, 180, 320, 180],
        [320, 180, 320, 180],
      ],
    ],
    [
      4,
      [
        [0, 0, 320, 180],
        [320, 0, 320, 180],
        [0, 180, 320, 180],
        [320, 180, 320, 180],
      ],
    ],
  ])('%i people each get a view, and a gun of their own', async (people, rects) => {
    const page = await open({ fillTo: 0 });
    await tapKey(page, 'Space');
    await tapKey(page, 'ShiftRight');
    await joinPads(page, people - 2);
    await tapKey(page, 'Space');
    expect(await viewRects(page)).toEqual(rects);

    await untilCountdownEnds(page);
    await setButton(page, people - 3, TRIGGER, true);
    await until(
      page,
      ({ projectiles }, last) => projectiles.some(({ owner }) => owner === last),
      people - 1,
    );
    await page.keyboard.down('ShiftRight');
    await until(page, ({ projectiles }) => projectiles.some(({ owner }) => owner === 1));
    await page.setViewportSize({ width: 800, height: 400 });
    await frames(page);
    expect((await viewRects(page)).at(-1)).toEqual([400, 200, 400, 200]);
  });

  test('Escape, a pad dropping out and a lost context each pause, and play goes on after', async () => {
    const page = await open();
    await joinPads(page, 1);
    await tapButton(page, 0, SOUTH);
    async function expectPauseUntil(resume) {
      await widget(page, 'resume').waitFor();
      const tick = await read(page, (arena) => arena.tick);
      await frames(page, 4);
      expect(await read(page, (arena) => arena.tick)).toBe(tick);
      await resume();
      await until(page, (arena, from) => arena.tick > from, tick);
    }

    await tapKey(page, 'Escape');
    await expectPauseUntil(() => tapKey(page, 'Escape'));
    await page.evaluate(() => window.pads.fill(null));
    await expectPauseUntil(async () => {
      expect(await widget(page, 'pause-note').textContent()).toMatch(/reconnect/);
      await plugIn(page, 0);
      await tapButton(page, 0, START);
    });
    await page.evaluate(() => {
      window.loser = hillock.renderer.getContext().getExtension('WEBGL_lose_context');
      loser.loseContext();
    });
    await expectPauseUntil(async () => {
      await page.evaluate(() => loser.restoreContext());
      await tapButton(page, 0, SOUTH);
    });
    await page.waitForFunction(
      () =>
        hillock.renderer.info.render.calls > 5 && !hillock.renderer.getContext().isContextLost(),
    );
  });

  test('each person steers the menu with a focus of their own', async () => {
    const page = await open();
    await tapKey(page, 'Space');
    await joinPads(page, 1);
    await tapButton(page, 0, DOWN);
    await tapButton(page, 0, RIGHT);
    expect(await widget(page, 'start').getAttribute('data-focus')).toBe('0');
    expect(await widget(page, 'fillTo').getAttribute('data-focus')).toBe('1');
    await tapKey(page, 'Space');
    expect(await read(page, ({ players }) => players.length)).toBe(6);
  });

  test('options and a rebound key are there after a reload', async () => {
    const page = await open();
    await widget(page, 'botSkill').click();
    await frames(page);
    await widget(page, 'controls').click();
    await widget(page, 'bind-jump').click();
    await frames(page);
    await tapKey(page, 'KeyV');
    await page.reload();
    await widget(page, 'start').click();
    await until(page, ({ phase }) => phase === 'playing');
    expect(await read(page, ({ rules }) => rules.botSkill)).toBe('normal');
    await untilCountdownEnds(page);
    await page.keyboard.press('KeyV');
    await until(page, ({ players }) => players[0].body.position[1] > 1);
  });

  test.each([
    [
      'broken',
      `for (const key of ['arena', 'input', 'sound']) localStorage.setItem('hillock.' + key, '{"version":1,"values":{"fillTo":99')`,
    ],
    [
      'unavailable',
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`,
    ],
  ])('%s storage falls back to the defaults', async (_, spoil) => {
    const init = `${spoil}; (${skipPixels})()`;
    const page = await openPage('hill/index.html', { init, viewport: { width: 400, height: 225 } });
    expect(await widget(page, 'fillTo').getAttribute('data-value')).toBe('4 players');
    await widget(page, 'fillTo').click();
    await page.locator('[data-value="6 players"]').waitFor();
  });

  test('a phone plays by touch', async () => {
    const page = await open({ fillTo: 0 }, phone(640, 320));
    await widget(page, 'start').tap();
    await untilCountdownEnds(page);
    await page.locator('[data-action="jump"]').tap();
    await until(page, ({ players }) => players[0].body.position[1] > 1);

    const x = await read(page, ({ players }) => players[0].body.position[0]);
    const finger = await page.context().newCDPSession(page);
    await finger.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 90, y: 240 }],
    });
    await finger.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x: 90, y: 150 }],
    });
    await until(page, ({ players }, from) => players[0].body.position[0] > from + 1, x);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await widget(page, 'pause-button').tap();
    await widget(page, 'resume').waitFor();
  });

  test.each([
    ['hill', 'hillside', 'full'],
    ['defuse', 'yard', 'fast'],
  ])('%s on the map %s, in %s graphics, draws the player in blue', async (mode, map, graphics) => {
    const options = { pixels: true, viewport: { width: 240, height: 160 } };
    const page = await openArena(openPage, `${mode}/index.html?seed=1`, { map, graphics }, options);
    await tapKey(page, 'Space');
    await tapKey(page, 'Space');
    await widget(page, 'view-0').waitFor();
    expect(await page.evaluate(countBluePixels)).toBeGreaterThan(20);
  });

  test('without WebGL the game says so, and offers skiing', async () => {
    const init = `const get = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return kind === '2d' ? get.call(this, kind, ...rest) : null; }`;
    const page = await openPage('hill/index.html', { init });
    await page.getByText('needs WebGL 2').waitFor();
    await page.getByText('Go skiing').click();
    await page.waitForURL(/\/ski\//);
  });

  test('four views of eight players stay under 60 draw calls, and restarts leak nothing', async () => {
    const page = await open({ fillTo: 8, enemies: 4 }, { viewport: { width: 320, height: 180 } });
    await joinPads(page, 4);
    const resources = () =>
      page.evaluate(() => ({
        ...hillock.renderer.info.memory,
        elements: document.querySelectorAll('*').length,
      }));
    async function restart() {
      await page.evaluate(() => {
        hillock.page.session = null;
      });
      await widget(page, 'start').waitFor();
      const inLobby = await resources();
      await widget(page, 'start').dispatchEvent('click');
      await widget(page, 'view-3').waitFor();
      return inLobby;
    }
    await tapButton(page, 0, SOUTH);
    await skipUntil(page, ({ tick }) => tick > 660);
    await page.waitForFunction(() => hillock.timing.drawCalls > 0);
    const { drawCalls } = await page.evaluate(() => hillock.timing);
    expect(drawCalls).toBeGreaterThan(5);
    expect(drawCalls).toBeLessThan(60);

    const first = await restart();
    for (let i = 0; i < 7; i++) await restart();
    const last = await restart();
    expect(last.elements).toBe(first.elements);
    // A shape is uploaded when it first comes into view, but a leak would add one every time.
    for (const kind of ['geometries', 'textures']) expect(last[kind] - first[kind]).toBeLessThan(8);
  });
});
