import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import { plugIn } from '../../demo/test/driver';

/** Runs in the page. It stops the engine's loop, and plays tick by tick, so that no frame rate matters. */
function playToTheEnd(device) {
  const { game, tick, scene } = example;
  const { hero } = game;
  const KEYS = {
    right: 'ArrowRight',
    left: 'KeyA',
    up: 'ArrowUp',
    jump: 'Space',
    dash: 'ShiftLeft',
  };
  const seen = new Set();
  let held = [];
  let ticks = 0;

  function press(buttons) {
    if (device === 'gamepad') {
      const [pad] = pads;
      pad.axes = [
        buttons.includes('right') - buttons.includes('left'),
        -buttons.includes('up'),
        0,
        0,
      ];
      for (const [index, name] of [
        [0, 'jump'],
        [2, 'dash'],
      ]) {
        pad.buttons[index] = {
          pressed: buttons.includes(name),
          value: Number(buttons.includes(name)),
        };
      }
    } else {
      for (const [name, code] of Object.entries(KEYS)) {
        if (buttons.includes(name) === held.includes(name)) continue;
        document.body.dispatchEvent(
          new KeyboardEvent(held.includes(name) ? 'keyup' : 'keydown', { code, bubbles: true }),
        );
      }
    }
    held = buttons;
  }
  function hold(buttons, isDone) {
    do {
      if (++ticks > 3600) throw new Error(`Stuck at ${hero.position}, holding ${buttons}`);
      const [[x], mode] = [hero.position, hero.mode];
      press(buttons);
      tick();
      seen.add(hero.mode);
      if (hero.jumped && mode !== 'ground' && hero.velocity[0] < 0) seen.add('wall jump');
      if (hero.position[0] < x - 1) seen.add('drowned');
      for (const { box, side, normal } of hero.contacts) {
        if (box === game.lifts[0].id) seen.add('lift');
        if (side === 'ground' && normal[1] < 1) seen.add('slope');
      }
    } while (!isDone());
  }
  const runTo = (x) => hold(['right'], () => hero.position[0] > x);
  const leap = () => hold(['right', 'jump'], () => hero.grounded);
  const liftSpeed = () => game.lifts[0].speed;

  scene.game.loop.sleep();
  hold([], () => ticks > 5);
  runTo(23.5);
  leap();
  runTo(35.3);
  hold(['up'], () => hero.position[1] >= 14);
  runTo(42.5);
  hold([], () => liftSpeed() < 0);
  hold([], () => liftSpeed() > 0);
  runTo(44.6);
  hold([], () => liftSpeed() < 0);
  runTo(68.5);
  hold(['right', 'jump'], () => hero.mode === 'wall');
  for (let side = 0; !hero.grounded; side++) {
    const way = side % 2 === 0 && hero.position[1] < 22 ? 'left' : 'right';
    hold([], () => true);
    hold([way, 'jump'], () => hero.mode === 'wall' || hero.grounded);
  }
  runTo(75.8);
  hold(['right', 'jump'], () => !hero.grounded && hero.velocity[1] < 1);
  hold(['right', 'dash'], () => hero.grounded);
  hold(['right'], () => game.hasWon);
  press([]);
  scene.game.loop.wake();
  return [...seen].sort();
}

describeWithChromium('the platformer', () => {
  const openPage = useSite(new URL('..', import.meta.url));

  async function open() {
    const page = await openPage('platformer.html');
    await page.waitForFunction(() => window.example?.game.hero.grounded);
    return page;
  }

  test.each(['keyboard', 'gamepad'])(
    'is played to its end by %s, with every move',
    async (device) => {
      const page = await open();
      if (device === 'gamepad') await plugIn(page, 0);
      const moves = await page.evaluate(playToTheEnd, device);
      expect(moves).toEqual([
        'air',
        'dash',
        'ground',
        'ladder',
        'lift',
        'slope',
        'wall',
        'wall jump',
      ]);
      await page.getByText(/You win/).waitFor();
    },
  );

  test('runs by itself, animates the fox, and puts one that drowns back at the start', async () => {
    const page = await open();
    await page.keyboard.down('KeyD');
    // Frames 3 to 8 of the sheet are the run.
    await page.waitForFunction(
      () => example.view.fox.frame.name >= 3 && example.view.fox.frame.name <= 8,
    );
    await page.evaluate(() => {
      window.path = [];
      example.scene.events.on('postupdate', () => path.push(example.view.fox.x / 16));
    });
    await page.waitForFunction(() => path.some((x, i) => x < 8 && path[i - 1] > 24));
  });
});
