import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';
import {
  describeWithServer,
  findFreePort,
  layCable,
  until,
} from '../../../packages/online/test/hosting';
import { hostArena, playArena } from '../../server/test/arena-server';
import { openArena, tapKey, widget } from './arena-page';
import { frames, NORTH, phone, plugIn, SOUTH, tapButton } from './driver';

const inSession = (page, test) =>
  page.waitForFunction(`window.hillock.page.session && (${test})(window.hillock.page.session)`);
const shows = (page, id, text) => widget(page, id).filter({ hasText: text }).waitFor();

describeWithChromium('the online page', () => {
  const openPage = useSite(new URL('..', import.meta.url));
  const open = (query, options) =>
    openArena(openPage, `online/index.html?${new URLSearchParams(query)}`, {}, options);

  test('with no server it says what to run', async () => {
    const page = await open({});
    await shows(page, 'status', 'run “pnpm online”');
    expect(await widget(page, 'quick').getAttribute('data-disabled')).not.toBeNull();
  });

  test('it asks nothing of a server until told to, and says when one does not answer', async () => {
    const server = `http://127.0.0.1:${await findFreePort()}`;
    const page = await open({ server: server.replace('http://', ''), room: 'abc', mode: 'defuse' });
    await shows(page, 'title', 'Defuse');
    const asked = () =>
      page.evaluate((url) => performance.getEntriesByName(`${url}/seat`).length, server);
    await frames(page, 5);
    expect(await asked()).toBe(0);
    // The browser itself logs the request that is about to fail.
    page.removeAllListeners('console');
    await widget(page, 'join').click();
    await shows(page, 'status', 'does not answer');
    expect([await asked(), await widget(page, 'status').textContent()]).toEqual([
      1,
      expect.not.stringContaining('pnpm'),
    ]);
    await widget(page, 'other-games').click();
    await shows(page, 'status', 'Playing on');

    // The name that was invented for them is theirs from now on.
    const name = await page.locator('[data-id=name] input').inputValue();
    const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('hillock.online')));
    expect(stored.values.name).toBe(name);
  });

  describeWithServer('with a server', () => {
    test('two pages finish a game together, and one reconnects midway', async () => {
      // Bo cannot walk, so the bot that stands in for him cannot end the game early.
      const rules = {
        players: [{ botSkill: 'hard' }, { tuning: { maxSpeed: 0 } }],
        gun: { damage: 0, knockback: 0 },
        hill: { winningScore: 3, timeLimit: 3600, moveEvery: 3600 },
      };
      const { url } = await hostArena({ SEATS: '2', ARENA_RULES: JSON.stringify(rules) });
      const cable = await layCable(url);
      const name = '<img src=x> Ann';

      const ann = await open({ server: url });
      await ann.locator('[data-id=name] input').click();
      await ann.locator('[data-id=name] input').fill(name);
      await widget(ann, 'private').click();
      await shows(ann, 'seat-0', name);
      const link = new URL(await ann.locator('[data-id=link] input').inputValue());

      const bo = await open({ server: cable.url, room: link.searchParams.get('room') });
      await tapKey(bo, 'KeyW');
      await bo.evaluate(() => document.querySelector('[data-id="name"]').focus());
      await tapKey(bo, 'Space');
      await tapKey(bo, 'Control+KeyA');
      await bo.keyboard.type('Bo Wasd');
      await tapKey(bo, 'Enter');
      await widget(bo, 'join').click();
      await shows(ann, 'seat-1', 'Bo Wasd');
      await shows(bo, 'seat-0', name);
      const pages = [ann, bo];
      for (const page of pages) await widget(page, 'ready').click();
      for (const page of pages)
        await inSession(page, ({ confirmedState }) => confirmedState.phase === 'playing');

      cable.pullOut();
      await shows(bo, 'notice', 'Reconnecting');
      await inSession(ann, ({ confirmedState }) => confirmedState.players[1].bot);
      cable.plugIn();
      await inSession(
        bo,
        ({ status, confirmedState }) => status === 'open' && !confirmedState.players[1].bot,
      );
      await bo.keyboard.down('KeyK');
      await inSession(
        ann,
        ({ confirmedState }) =>
          confirmedState.players[1].pitch < -1 && !confirmedState.players[1].bot,
      );
      await bo.keyboard.up('KeyK');

      // Ann's page hands its own seat to a bot, which plays the game out.
      await ann.evaluate(() => {
        const { session } = window.hillock.page;
        const { advance } = session;
        session.advance = (elapsed, read) => advance(elapsed, () => [{ ...read()[0], bot: true }]);
      });
      const results = [];
      for (const page of pages) {
        await shows(page, 'outcome', `${name} wins`);
        results.push(
          await page.evaluate(() => {
            const { hill, players } = window.hillock.page.session.confirmedState;
            return { scores: hill.scores, places: players.map(({ body }) => body.position) };
          }),
        );
        expect(await page.locator('img').count()).toBe(0);
      }
      expect(results[0]).toEqual(results[1]);
      expect(results[0].scores).toEqual([3, 0]);

      for (const page of pages) {
        await shows(page, 'vote', 'of 2 ready');
        await page.locator('[data-id="again"]:not([data-disabled])').click();
      }
      for (const page of pages)
        await inSession(page, ({ confirmedState }) => confirmedState.phase === 'playing');
    });

    test('a gamepad finds a quick match, keeps a leaver’s name, and is told when the server stops', async () => {
      const server = await hostArena();
      const page = await open({ server: server.url });
      await plugIn(page, 0);
      await tapButton(page, 0, NORTH);
      await tapButton(page, 0, SOUTH);
      await inSession(page, ({ confirmedState }) => confirmedState.phase === 'playing');
      const other = await playArena(server.url);
      expect(page.url()).toContain(`room=${other.room}`);
      await inSession(page, ({ roster }) => roster.names[1] === 'Ann');
      other.leave();
      await inSession(page, ({ roster }) => !roster.people[1] && roster.names[1] === 'Ann');
      server.child.kill();
      await shows(page, 'status', 'shut down');
    });

    test('a finger joins a game of Defuse by its link, and gets the buttons for it', async () => {
      const { url } = await hostArena();
      const other = await playArena(url, { mode: 'defuse' });
      const page = await open({ server: url, room: other.room }, phone(360, 640));
      await widget(page, 'join').tap();
      await page.locator('.hillock-touch').getByText('Swap').waitFor();
      await until(() => other.roster.people[1]?.away === false);
    });

    test('a friend chooses a team, and a reload brings them back to it unasked', async () => {
      const { url } = await hostArena();
      const page = await open({ server: url });
      await widget(page, 'mode').click();
      await widget(page, 'private').click();
      await widget(page, 'seat-3').click();
      await shows(page, 'seat-3', 'Orange · You');
      expect(page.url()).toContain('mode=defuse');
      await page.reload();
      await shows(page, 'seat-3', 'Orange · You');
    });
  });
});
