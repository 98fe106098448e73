import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import {
  letGo,
  openArena,
  read,
  skipUntil,
  slowDown,
  steer,
  tapKey,
  until,
  widget,
} from './arena-page';
import { hurry, plugIn, SOUTH, setButton, tapButton, UP, WEST } from './driver';

describeWithChromium('Defuse', () => {
  const openPage = useSite(new URL('..', import.meta.url));

  test('two people buy, plant and defuse, and the match ends and starts again', async () => {
    const stored = { fillTo: 0, roundsToWin: 1, defuseTeams: 'apart' };
    const page = await openArena(openPage, 'defuse/index.html?seed=1', stored);
    for (const pad of [0, 1]) {
      await plugIn(page, pad);
      await tapButton(page, pad, SOUTH);
    }
    await tapButton(page, 0, SOUTH);

    // Each shop opens on Done, with the pistol at the top left.
    await widget(page, 'shop-1').waitFor();
    const restore = await slowDown(page);
    for (const button of [UP, UP, UP, SOUTH]) await tapButton(page, 1, button);
    await until(page, ({ players }) => players[1].weapon === 'pistol');
    await restore();
    expect(await read(page, ({ match }) => match.players.map(({ money }) => money))).toEqual([
      800, 600,
    ]);

    await page.evaluate(() => {
      const { session } = hillock.page;
      while (session.state.match.phase === 'buy') session.advance(1 / 60, () => [{}, {}]);
    });
    const walk = async (player, [x, z]) => {
      await steer(page, player, player, `() => [${x}, 0, ${z}]`, 0.5);
      const isThere = ({ players }, [i, toX, toZ]) => {
        const { position } = players[i].body;
        return Math.hypot(position[0] - toX, position[2] - toZ) < 1;
      };
      await hurry(page, () => until(page, isThere, [player, x, z]), 2);
      await letGo(page, player);
    };
    await walk(0, [-2, 11.5]);
    await walk(0, [-9, 11.5]);
    await setButton(page, 0, WEST, true);
    await hurry(page, () => until(page, ({ match }) => match.phase === 'planted'));
    await setButton(page, 0, WEST, false);
    expect(await widget(page, 'status-1').textContent()).toBe('Defuse the bomb!');

    const [x, , z] = await read(page, ({ match }) => match.bomb.position);
    await walk(1, [x, z + 1.2]);
    await setButton(page, 1, WEST, true);
    await widget(page, 'action-1').waitFor();
    await hurry(page, () => widget(page, 'winner').waitFor());
    expect(await widget(page, 'winner').textContent()).toBe('Orange wins 1–0');
    expect(await read(page, ({ match }) => match.history[0].reason)).toBe('defused');

    await hurry(page, () => page.locator('[data-id="again"]:not([data-disabled])').waitFor());
    await tapButton(page, 0, SOUTH);
    await until(page, ({ phase, match }) => phase === 'playing' && match.score[1] === 0);
  });

  test('one person with bots shops by mouse, sees the scores, and sees a round decided', async () => {
    const page = await openArena(openPage, 'defuse/index.html?seed=1', { fillTo: 6 });
    await widget(page, 'start').click();
    await widget(page, 'buy-0-armor').click();
    await until(page, ({ match }) => match.players[0].armor === 100);

    await skipUntil(page, ({ match }) => match.phase === 'live');
    await page.keyboard.down('Tab');
    await widget(page, 'scoreboard-0').waitFor();
    expect(await page.locator('.score-row').count()).toBe(6);
    await page.keyboard.up('Tab');
    await tapKey(page, 'KeyG');
    await skipUntil(page, ({ players }) => players.some(({ alive }) => !alive));
    await page.locator('.feed').first().waitFor();
    await skipUntil(page, ({ match }) => match.phase === 'post-round');
    expect(await widget(page, 'round-result-0').textContent()).toMatch(
      /^(Blue|Orange) wins the round/,
    );
  });
});
