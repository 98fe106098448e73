import { createInput } from '@hillock/input';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import { pad } from './devices';

describeWithChromium('input in a browser', () => {
  const openPage = useSite(new URL('site', import.meta.url));
  const read = (page) => page.evaluate(() => readInputs(seats, 0));

  async function openJoined(options) {
    const page = await openPage('', options);
    await page.keyboard.press('Space');
    return page;
  }

  test('keys and chorded mouse buttons play, and the page neither scrolls nor opens a menu', async () => {
    const page = await openJoined();
    await page.evaluate(() => {
      window.unprevented = [];
      for (const type of ['keydown', 'contextmenu']) {
        addEventListener(type, (event) => event.defaultPrevented || unprevented.push(event.code));
      }
    });
    await page.keyboard.down('KeyW');
    await page.keyboard.press('Space');
    await page.keyboard.press('KeyZ');
    await page.mouse.move(100, 100);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(150, 100);
    await page.mouse.down();
    await page.mouse.up();
    expect(await read(page)).toEqual([
      createInput({ moveZ: -1, jump: true, shoot: true, yawDelta: -0.5 }),
    ]);
    expect(await page.evaluate(() => unprevented)).toEqual(['KeyZ']);
  });

  // Babylon.js prevents the first of these on its canvas, and Phaser the second.
  test.each(['pointerdown', 'mousedown'])(
    'an engine that prevents %s on its canvas keeps nothing from the game, but a menu over it does',
    async (type) => {
      const page = await openJoined();
      await page.evaluate((type) => {
        document.querySelector('canvas').addEventListener(type, (event) => event.preventDefault());
      }, type);
      await page.mouse.move(100, 100);
      await page.mouse.down({ button: 'right' });
      await page.mouse.move(150, 100);
      await page.mouse.down();
      await page.mouse.up();
      expect(await read(page)).toEqual([createInput({ shoot: true, yawDelta: -0.5 })]);
      expect(await read(page)).toEqual([createInput()]);
      await page.mouse.up({ button: 'right' });
      await page.mouse.move(200, 100);
      expect(await read(page)).toEqual([createInput()]);

      await page.evaluate((type) => {
        addEventListener(type, (event) => event.preventDefault(), { capture: true });
      }, type);
      await page.mouse.click(100, 100);
      expect(await read(page)).toEqual([createInput()]);
    },
  );

  test("typing, the page's buttons and shortcuts are not game input, and stick no key", async () => {
    const page = await openJoined();
    await page.keyboard.down('KeyD');
    await page.getByLabel('Name').click();
    await page.keyboard.up('KeyD');
    await page.keyboard.type('we ');
    expect(await page.getByLabel('Name').inputValue()).toBe('we ');
    await page.getByText('Help').press('Space');
    await page.keyboard.press('Control+KeyE');
    expect(await read(page)).toEqual([createInput()]);
  });

  test.each(['blur', 'visibilitychange', 'Meta', 'detach'])(
    '%s leaves no key stuck',
    async (how) => {
      const page = await openJoined();
      await page.keyboard.down('KeyW');
      expect((await read(page))[0].moveZ).toBe(-1);
      if (how === 'Meta') await page.keyboard.press('Meta');
      else if (how === 'detach') await page.evaluate(() => attached.detach());
      else
        await page.evaluate(
          (type) => document.dispatchEvent(new Event(type, { bubbles: true })),
          how,
        );
      if (how === 'detach') await page.keyboard.down('KeyD');
      expect(await read(page)).toEqual([createInput()]);
    },
  );

  test('a focused link keeps Enter, and leaves Space to the game', async () => {
    const page = await openJoined();
    await page.getByText('More').press('Space');
    await page.getByText('More').press('Enter');
    await page.waitForURL(/#more$/);
    expect(await read(page)).toEqual([createInput({ jump: true })]);
  });

  test('a focused slider keeps the arrows, and leaves the letters to the game', async () => {
    const page = await openJoined();
    await page.getByLabel('Volume').press('ArrowRight');
    await page.keyboard.down('KeyW');
    expect(await page.getByLabel('Volume').inputValue()).toBe('51');
    expect(await read(page)).toEqual([createInput({ moveZ: -1 })]);
  });

  test('pointer lock follows the host, and only a broken one is reported', async () => {
    const page = await openJoined();
    const locked = (is) => page.waitForFunction((is) => seats.internal.pointerLocked === is, is);
    await page.evaluate(() => drainEvents(seats) && attached.setPointerLock(true));
    await page.mouse.click(100, 100);
    await locked(true);
    await read(page);
    await page.evaluate(() => dispatchEvent(new MouseEvent('mousemove', { movementX: -25 })));
    expect((await read(page))[0].yawDelta).toBe(0.25);
    await page.evaluate(() => document.exitPointerLock());
    await locked(false);
    expect(await page.evaluate(() => drainEvents(seats))).toEqual([{ type: 'pointer-lock-lost' }]);

    await page.mouse.click(100, 100);
    await locked(true);
    await page.evaluate(() => attached.setPointerLock(false));
    await page.waitForFunction(() => !document.pointerLockElement);
    expect(await page.evaluate(() => drainEvents(seats))).toEqual([]);
  });

  test('gamepads are polled and rumble, and a missing or throwing API breaks nothing', async () => {
    const page = await openPage();
    const result = await page.evaluate(
      (snapshot) => {
        const played = [];
        const playEffect = (...effect) => Promise.reject(played.push(effect));
        navigator.getGamepads = () => [null, { ...snapshot, vibrationActuator: { playEffect } }];
        attached.poll();
        rumble(seats, 0, { strong: 1, weak: 0.5, duration: 0.2 });
        attached.poll();
        for (const broken of [undefined, () => JSON.parse('')]) {
          navigator.getGamepads = broken;
          attached.poll();
        }
        return { played, events: drainEvents(seats).map(({ type }) => type) };
      },
      pad(1, { down: [0] }),
    );
    expect(result).toEqual({
      played: [['dual-rumble', { duration: 200, strongMagnitude: 1, weakMagnitude: 0.5 }]],
      events: ['joined', 'disconnected'],
    });
  });

  test('a rebound key is stored, and is there after a reload', async () => {
    const page = await openJoined();
    await page.evaluate(() => startRebind(seats, 0, 'jump'));
    await page.keyboard.press('KeyJ');
    expect(await page.evaluate(() => storeInputSettings(seats, 'controls'))).toEqual({ ok: true });
    await page.reload();
    await page.evaluate(() => restoreInputSettings(seats, 'controls'));
    expect(await page.evaluate(() => describeAction(seats, 'keyboard', 'jump'))).toBe('J');
  });

  test('a tap does not seat the keyboard', async () => {
    const page = await openPage('', { hasTouch: true });
    await page.touchscreen.tap(100, 100);
    expect(await read(page)).toEqual([]);
    expect(await page.evaluate(() => seats.lastDevice)).toBe('touch');
  });

  test.each([1, 2])('three fingers move, look and shoot at pixel ratio %i', async (ratio) => {
    const page = await openPage('', { hasTouch: true, deviceScaleFactor: ratio });
    await page.evaluate(() => {
      const buttons = [{ action: 'jump' }, { action: 'shoot', label: '<b>Fire' }];
      window.controls = createTouchControls(seats, { parent: game, buttons });
    });
    const fire = await page.getByRole('button', { name: '<b>Fire' }).boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await touch('touchStart', [100, 200], [400, 100]);
    await touch('touchMove', [100, 100], [400, 100]);
    await touch('touchMove', [100, 100], [450, 100]);
    await touch('touchStart', [100, 100], [450, 100], [fire.x + 30, fire.y + 30]);
    await page.waitForFunction(() => isHeld(seats, 'shoot'));
    expect(await read(page)).toEqual([createInput({ moveZ: -1, yawDelta: -0.5, shoot: true })]);

    await page.evaluate(() => controls.setVisible(false));
    expect(await read(page)).toEqual([createInput()]);
    expect(await page.locator('.hillock-touch').isVisible()).toBe(false);
  });
});
