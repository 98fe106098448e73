import { createInput } from '@hillock/input';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import { pad } from './devices';

describeWithChromium('input in a browser', () => {
  const openPage = useSite(new URL('site', import.meta.url));
  const read = (page) => page.evaluate(() => readInputs(seats, 0));

  async function fingersOn(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
  }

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
    const locked = (is) => page.waitForFunction((is) => window.isLocked === is, is);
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

  test("the mouse's Back button stays on the page while it is rebound, and after", async () => {
    const page = await openJoined();
    await page.getByText('More').click();
    const session = await page.context().newCDPSession(page);
    async function clickBack() {
      for (const type of ['mousePressed', 'mouseReleased']) {
        await session.send('Input.dispatchMouseEvent', {
          type,
          x: 99,
          y: 99,
          button: 'back',
          clickCount: 1,
        });
      }
    }
    await page.evaluate(() => startRebind(seats, 0, 'jump'));
    await clickBack();
    await clickBack();
    expect((await read(page))[0].jump).toBe(true);

    // Unbound, it is the browser's again. Had an earlier click gone back, this would leave the site.
    await page.evaluate(() => resetBindings(seats, 0));
    expect(page.url()).toMatch(/#more$/);
    await clickBack();
    await page.waitForURL(/\/$/);
  });

  test('a bound wheel plays and does not scroll, and a touchpad is no flood of presses', async () => {
    const page = await openJoined();
    const presses = await page.evaluate(() => {
      bindAction(seats, 0, 'jump', ['WheelDown']);
      const turns = Array.from(
        { length: 12 },
        () => new WheelEvent('wheel', { deltaY: 10, cancelable: true }),
      );
      return turns.map((turn) => {
        const scrolls = document.querySelector('canvas').dispatchEvent(turn);
        return scrolls ? 'scrolled' : Number(readInputs(seats, 0)[0].jump);
      });
    });
    expect(presses.join('')).toBe('100001000010');
    await page.mouse.move(100, 100);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => readInputs(seats, 0)[0].jump);
  });

  test("a click on the page's own button cancels a rebinding", async () => {
    const page = await openJoined();
    await page.evaluate(() => startRebind(seats, 0, 'jump'));
    await page.getByText('Help').click();
    expect(await page.evaluate(() => [getRebinding(seats, 0), seats.settings.keyboard])).toEqual([
      null,
      {},
    ]);
  });

  test('with a storageKey, two tabs keep and follow what each other changes', async () => {
    const first = await openPage('?stored');
    const second = await first.context().newPage();
    await second.goto(first.url());
    const change = (changes) => setSeatSettings(seats, 0, changes);
    await first.evaluate(change, { invertY: true });
    await second.evaluate(change, { sensitivity: 2 });
    await first.evaluate(() => attached.poll());
    for (const tab of [second, first]) {
      await tab.waitForFunction(
        () => seats.settings.seats[0].invertY && seats.settings.seats[0].sensitivity === 2,
        null,
        { polling: 50 },
      );
    }
  });

  test('under a pointer lock the touch controls work, and a drag from Shoot aims', async () => {
    const page = await openPage('', { hasTouch: true });
    await page.evaluate(() => attached.setPointerLock(true));
    await page.mouse.click(100, 100);
    await page.waitForFunction(() => window.isLocked);
    await page.evaluate(() => {
      createTouchControls(seats, { parent: game });
      assignSeat(seats, 0, 'touch');
    });
    const { x, y } = await page.getByRole('button', { name: 'Shoot' }).boundingBox();
    const touch = await fingersOn(page);
    await touch('touchStart', [100, 200], [x + 30, y + 30]);
    await touch('touchMove', [100, 100], [x - 70, y + 30]);
    await page.waitForFunction(() => peekLook(seats, 0, 0)[0] > 0 && isHeld(seats, 'moveForward'));
    expect(await read(page)).toEqual([createInput({ moveZ: -1, shoot: true, yawDelta: 1 })]);
    await touch('touchEnd');
    expect(await read(page)).toEqual([createInput()]);
  });

  test("touch controls follow a game's own actions", async () => {
    const page = await openPage('', { hasTouch: true });
    await page.evaluate(() => {
      window.own = createSeats({ actions: { move: 'axis2', aim: 'axis2', dash: 'press' } });
      createTouchControls(own, { parent: game });
    });
    expect(await page.locator('.hillock-touch-button').allTextContents()).toEqual(['Dash']);
    const touch = await fingersOn(page);
    await touch('touchStart', [400, 150]);
    await touch('touchMove', [400, 50]);
    await page.waitForFunction(() => readActions(own, 0)[0]?.aim[1] === 1);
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
    const touch = await fingersOn(page);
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
