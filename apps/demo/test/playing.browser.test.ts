import { readFileSync } from 'node:fs';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import {
  openArena,
  read,
  skipUntil,
  slowDown,
  tapKey,
  until,
  untilCountdownEnds,
  widget,
} from './arena-page';
import { frames, hurry, phone, plugIn, SOUTH, START, tapButton } from './driver';

const SMALL = { viewport: { width: 480, height: 300 } };

const textOf = (page, id) => widget(page, id).textContent();
const rectOf = (page, id) =>
  page.evaluate((name) => hillock.page.ui.widgets.find((each) => each.id === name).rect, id);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const isOver = ({ phase }) => phase === 'game-over';

/** The pixel of a player's middle, in the picture that was last drawn. */
function pixelOf(page, pick) {
  return page.evaluate(`{
    const { body } = (${pick})(hillock.page);
    const { lens, rect } = hillock.shot.views[0];
    lens.updateMatrixWorld();
    const { x, y } = lens.position.clone().set(body.position[0], body.position[1] + 0.5, body.position[2]).project(lens);
    ({ x: ((x + 1) / 2) * rect.width - 20, y: ((1 - y) / 2) * rect.height - 20, width: 40, height: 40 });
  }`);
}

describeWithChromium('playing and ending', () => {
  const openPage = useSite(new URL('..', import.meta.url));
  async function start(mode, stored, options = SMALL) {
    const page = await openArena(openPage, `${mode}/index.html?seed=1`, stored, options);
    await widget(page, 'start')[options.hasTouch ? 'tap' : 'click']();
    await widget(page, 'view-0').waitFor();
    return page;
  }

  test('a game counts down, the mouse aims, and the HUD and the speakers follow the hill', async () => {
    const page = await start('hill', { fillTo: 0, moveEvery: 0 });
    expect(await textOf(page, 'countdown-0')).toMatch(/^[123]Get ready$/);
    expect(await textOf(page, 'status-0')).toBe('Take the hill');
    await untilCountdownEnds(page);

    await page.mouse.click(240, 150);
    await page.waitForFunction(() => document.pointerLockElement);
    const before = await read(page, ({ players }) => players[0].yaw);
    await page.evaluate(() =>
      document.pointerLockElement.dispatchEvent(
        new PointerEvent('mousemove', { movementX: 100, bubbles: true }),
      ),
    );
    await until(page, ({ players }, from) => Math.sin(players[0].yaw - from) < -0.05, before);

    await page.evaluate(() => {
      const { start: play } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (time) {
        window.notes++;
        play.call(this, time);
      };
    });
    await skipUntil(page, ({ hill }) => hill.scores[0] === 2);
    expect(await textOf(page, 'status-0')).toBe('You hold the hill');
    expect(await textOf(page, 'score-0-0')).toMatch(/^1[2-9]$/);
    await page.waitForFunction(() => window.notes > 0);
  });

  test('the result is held and in words, shows the winner, and offers harder bots on one key', async () => {
    const page = await start(
      'hill',
      { winningScore: 3, timing: true },
      { viewport: { width: 800, height: 500 } },
    );
    expect(overlap(await rectOf(page, 'frame-times'), await rectOf(page, 'health-0'))).toBe(false);
    await skipUntil(page, isOver);
    // Stops the hold from running out, however slow the machine.
    await page.evaluate(() =>
      Object.defineProperty(hillock.page.highlight, 'age', {
        get: () => 0.5,
        set() {},
        configurable: true,
      }),
    );
    for (const key of ['KeyS', 'Space', 'KeyE']) await tapKey(page, key);
    const { winner, scores } = await read(page, (arena) => ({
      winner: arena.winner,
      scores: arena.hill.scores,
    }));
    const place = ['first', 'second', 'third', 'fourth'][
      scores.filter((score) => score > scores[0]).length
    ];
    expect(await textOf(page, 'winner')).toBe(winner === 0 ? 'You win' : `You came ${place}`);

    await page.evaluate(() =>
      Object.defineProperty(hillock.page.highlight, 'age', { value: 3, writable: true }),
    );
    await page.getByText('Last moments').waitFor();
    const star = await pixelOf(page, ({ highlight }) => highlight.arena.players[highlight.star]);
    expect(overlap(star, await rectOf(page, 'game-over-sheet'))).toBe(false);
    await tapKey(page, 'KeyE');
    expect(await read(page, ({ phase, rules }) => [phase, rules.botSkill])).toEqual([
      'playing',
      'normal',
    ]);
  });

  test('a replay is scrubbed, saved and opened again, and another file is refused', async () => {
    const page = await start('hill', { winningScore: 3 });
    await skipUntil(page, isOver);
    const ending = await read(page, ({ hill }) => hill.scores);
    await hurry(page, () => page.locator('[data-id="watch"]:not([data-disabled])').waitFor());
    await widget(page, 'watch').click();
    await widget(page, 'play').click();
    const shown = () => page.evaluate(() => hillock.page.showing.session.state.hill.scores);
    expect(await shown()).toEqual([0, 0, 0, 0]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      widget(page, 'save').click(),
    ]);
    const buffer = readFileSync(await download.path());

    await page.reload();
    await widget(page, 'replays').click();
    async function choose(file) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        widget(page, 'open-replay').click(),
      ]);
      await chooser.setFiles({ mimeType: 'application/octet-stream', ...file });
    }
    await choose({ name: '<b>cut.replay', buffer: buffer.subarray(0, 500) });
    expect(await textOf(page, 'problem')).toMatch(/^<b>cut.replay is no replay/);
    await choose({ name: 'game.replay', buffer });
    expect(await widget(page, 'follow').getAttribute('data-value')).toBe('1. Player 1');
    const { x, y, width, height } = await rectOf(page, 'scrub');
    await page.mouse.move(x + width * 0.7, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width, y + height / 2);
    await frames(page);
    await page.mouse.up();
    await page.waitForFunction(() => hillock.page.showing.session.roster.phase === 'over');
    expect(await shown()).toEqual(ending);
  });

  test('one who quits drops out and a bot takes over, while the other plays on and feels a hit', async () => {
    const page = await openArena(
      openPage,
      'hill/index.html?seed=1',
      { botSkill: 'hard', winningScore: 60 },
      SMALL,
    );
    await tapKey(page, 'Space');
    await plugIn(page, 0);
    await page.evaluate(() => {
      window.rumbles = 0;
      window.pads[0].vibrationActuator = { playEffect: async () => window.rumbles++ };
    });
    await tapButton(page, 0, SOUTH);
    await tapKey(page, 'Space');
    await tapKey(page, 'Escape');
    await widget(page, 'quit').click();
    await until(page, ({ players }) => players[0].bot && !players[1].bot);
    expect(await rectOf(page, 'view-1')).toMatchObject({ x: 0, width: 480 });

    await skipUntil(page, ({ players }) => players[1].health < players[1].maxHealth);
    await page.waitForFunction(() => window.rumbles > 0);
    await tapButton(page, 0, START);
    expect(await textOf(page, 'quit')).toBe('Quit');
  });

  test('Defuse explains its shop, its money and half time', async () => {
    const page = await start('defuse', { roundsToWin: 3 });
    const money = () => read(page, ({ match }) => match.players[0].money);
    await slowDown(page);
    expect(await textOf(page, 'status-0')).toContain('first to 3');
    expect(await page.locator('.blurb').first().textContent()).toMatch(/damage every/);
    await tapKey(page, 'Space');
    expect([await money(), await widget(page, 'shop-0').count()]).toEqual([800, 0]);
    for (const key of ['KeyE', 'Escape']) {
      await tapKey(page, 'KeyE');
      await widget(page, 'shop-0').waitFor();
      await tapKey(page, key);
      expect(await page.locator('[data-id="shop-0"], [data-id="resume"]').count()).toBe(0);
    }
    await tapKey(page, 'KeyE');
    for (const left of [600, 800]) {
      await widget(page, 'buy-0-pistol').click();
      await until(page, ({ match }, wanted) => match.players[0].money === wanted, left);
    }

    await skipUntil(page, ({ match }) => match.phase === 'post-round');
    expect(await textOf(page, 'payment-0')).toMatch(/^\+\$\d+ (for winning|to help)/);
    await skipUntil(page, ({ match }) => match.attackingTeam === 1);
    expect(await textOf(page, 'half-time-0')).toContain('You now defend');
  });

  test('on a phone, nothing covers the eighth score or the figure', async () => {
    const page = await start('hill', { fillTo: 8 }, phone(360, 640));
    await untilCountdownEnds(page);
    expect(overlap(await rectOf(page, 'score-0-7'), await rectOf(page, 'pause-button'))).toBe(
      false,
    );
    const figure = await pixelOf(page, ({ session }) => session.state.players[0]);
    for (const id of ['health-0', 'hint-0'])
      expect(overlap(figure, await rectOf(page, id))).toBe(false);
  });
});
