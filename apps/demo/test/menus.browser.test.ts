import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import { openArena, read, tapKey, until, untilCountdownEnds, widget } from './arena-page';
import { frames, phone, plugIn, SOUTH, tapButton } from './driver';

const PHONE = phone(667, 320);

const seated = (page) =>
  page.evaluate(() => hillock.page.seats.list.flatMap(({ device }) => device ?? []));
const shown = (page, id) => widget(page, id).locator('.hillock-value').textContent();

/** Clicks each widget in turn: in its middle, or at a share of its width. */
async function click(page, ...targets) {
  for (const [id, share = 0.5] of targets.map((target) => [target].flat())) {
    const { x, y, width, height } = await widget(page, id).boundingBox();
    await page.mouse.click(x + width * share, y + height / 2);
    await frames(page);
  }
}

async function drag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  await touch('touchMove', to);
  await frames(page);
  await touch('touchEnd');
}

describeWithChromium("the arena's menus", () => {
  const openPage = useSite(new URL('..', import.meta.url));
  const open = (stored, options) => openArena(openPage, 'hill/index.html?seed=1', stored, options);

  test('a lone player who starts with Enter has all the keys, and the whole screen', async () => {
    const page = await open({ fillTo: 0 });
    for (const key of ['Enter', 'ArrowDown', 'KeyW', 'Enter']) await tapKey(page, key);
    expect([await seated(page), await read(page, ({ players }) => players.length)]).toEqual([
      ['keyboard'],
      1,
    ]);
    await untilCountdownEnds(page);
    await page.keyboard.press('Space');
    await until(page, ({ players }) => players[0].body.position[1] > 1);
    await page.keyboard.down('ShiftRight');
    await until(page, ({ projectiles }) => projectiles.length > 0);
  });

  test('options step both ways, by arrow or key, and are the rules of the next game', async () => {
    const page = await open({ fillTo: 2 });
    await tapKey(page, 'Space');
    await click(page, 'options', ['winningScore', 0.58], ['moveEvery', 0.94], 'contest');
    for (const key of ['ArrowDown', 'ArrowLeft']) await tapKey(page, key);
    await click(page, 'enemies', 'sound', 'timing');
    const ids = ['winningScore', 'moveEvery', 'contest', 'timeLimit', 'sound'];
    expect(await Promise.all(ids.map((id) => shown(page, id)))).toEqual([
      '5',
      '10 s',
      'Holder scores',
      '5 min',
      'Off',
    ]);

    await click(page, 'done', 'start');
    await widget(page, 'frame-times').waitFor();
    expect(
      await read(page, ({ rules, enemies }) => ({ ...rules.hill, enemies: enemies.length })),
    ).toMatchObject({
      winningScore: 5,
      moveEvery: 10,
      contest: 'holder',
      timeLimit: 300,
      enemies: 1,
    });
  });

  test('an option and a control changed in each of two tabs all hold', async () => {
    const first = await open({}, { viewport: { width: 400, height: 300 } });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await click(first, 'botSkill', 'controls', 'invert');
    await click(second, 'fillTo', 'controls', 'speed');
    await second.close();
    await first.reload();
    expect([await shown(first, 'botSkill'), await shown(first, 'fillTo')]).toEqual([
      'Normal',
      '6 players',
    ]);
    await click(first, 'controls');
    expect([await shown(first, 'invert'), await shown(first, 'speed')]).toEqual(['On', '1.25×']);
  });

  test('rebinding says whose key it took, and Done is not bound', async () => {
    const page = await open();
    const hint = () => widget(page, 'controls-hint').textContent();
    await click(page, 'controls', 'bind-jump');
    await tapKey(page, 'KeyG');
    expect(await hint()).toMatch(/Drop bomb.*Space/);
    await click(page, 'bind-jump');
    await tapKey(page, 'Slash');
    expect(await hint()).toMatch(/second player.*Use/);
    await click(page, 'bind-jump', 'done', 'controls');
    expect([await shown(page, 'bind-jump'), await shown(page, 'bind-shoot')]).toEqual([
      '/',
      'Left click',
    ]);
  });

  test("on a phone, cards take a tap, an unplugged pad's seat is freed, and the owner plays", async () => {
    const page = await open({ fillTo: 0 }, PHONE);
    const tap = async (id) => {
      await widget(page, id).tap();
      await frames(page);
      return seated(page);
    };
    for (const pad of [0, 1]) {
      await plugIn(page, pad);
      await tapButton(page, pad, SOUTH);
    }
    expect(await tap('seat-2')).toEqual(['gamepad0', 'gamepad1', 'touch']);
    await page.evaluate(() => window.pads.splice(0, 1, null));
    await frames(page);
    expect(await tap('seat-1')).toEqual(['gamepad1']);
    expect(await tap('start')).toEqual(['gamepad1', 'touch']);

    const yaw = await read(page, ({ players }) => players[1].yaw);
    const { x, y } = await page.locator('[data-action="shoot"]').boundingBox();
    await drag(page, { x: x + 30, y: y + 30 }, { x: x - 70, y: y + 30 });
    await until(page, ({ players }, from) => Math.sin(players[1].yaw - from) > 0.3, yaw);
  });

  test('on a phone, option rows suit a finger and scroll, and a pad alone has a pause button', async () => {
    const page = await open({ fillTo: 0 }, PHONE);
    await widget(page, 'options').tap();
    expect((await widget(page, 'contest').boundingBox()).height).toBe(44);
    await drag(page, { x: 200, y: 300 }, { x: 200, y: 10 });
    await widget(page, 'done').tap();

    await plugIn(page, 0);
    for (let i = 0; i < 2; i++) await tapButton(page, 0, SOUTH);
    await widget(page, 'pause-button').tap();
    await widget(page, 'resume').waitFor();
    expect(await seated(page)).toEqual(['gamepad0']);
  });
});
