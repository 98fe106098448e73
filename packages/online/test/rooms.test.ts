import { once } from 'node:events';
import { createServer } from 'node:net';
import { loadReplay, saveReplay, seekReplay } from '@hillock/core/rollback';
import { isJoinError, joinGame } from '@hillock/online/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { duel, heavy, patientDuel, tally } from './games';
import {
  describeAtOnce,
  expectUndisturbed,
  findFreePort,
  layCable,
  NEEDS_NODE,
  namesSeenBy,
  play,
  playOn,
  refusalOf,
  serverNode,
  until,
  useProcess,
} from './hosting';

const PUSH = { push: true };
const SECRET = 'a-secret-of-some-length';

function expectEveryEvent({ heard }) {
  expect(heard.map(({ event }) => event.tick - heard[0].tick)).toEqual([...heard.keys()]);
}

describeAtOnce(serverNode, NEEDS_NODE, 'a server', () => {
  const shared = useProcess();
  const { host } = shared;

  describe('keeping a seat', () => {
    test('a stand-in plays for someone who drops, and they miss no event', async () => {
      const { url } = await host();
      const cable = await layCable(url);
      const ann = await play(url);
      const bo = await play(cable.url, { name: 'Bo' });
      await playOn(bo);

      cable.pullOut();
      await until(() => bo.status === 'reconnecting');
      await playOn(ann, 300);
      expect(ann.confirmedState.robotTicks[1]).toBeGreaterThan(200);
      expect(await refusalOf(url, { room: ann.room, name: 'Bo' })).toBe('room-full');
      cable.plugIn();
      await until(() => bo.status === 'open');
      await playOn(bo);
      expectEveryEvent(bo);
      expect([bo.seat, bo.news]).toEqual([1, ['loaded', 'started']]);
    });

    test('someone whose line goes dead finds that out, comes back and misses no event', async () => {
      const cable = await layCable((await host()).url);
      const bo = await play(cable.url);
      await playOn(bo);
      cable.jam();
      bo.input = PUSH;
      await until(() => bo.confirmedState.tick > 300 && bo.confirmedState.scores[0] > 0);
      expectEveryEvent(bo);
      expect([bo.seat, bo.news]).toEqual([0, ['loaded', 'started']]);
    });

    test('a seat belongs to its secret and not to a name, even after its hold runs out', async () => {
      const { url, health } = await host({ limits: { holdSeconds: 0.3 } });
      const cable = await layCable(url);
      const first = await play(cable.url, { game: patientDuel, secret: SECRET, name: '' });
      const { room } = first;
      first.input = PUSH;
      await until(() => first.confirmedState.scores[0] > 0);
      cable.pullOut();
      first.leave();
      await until(async () => (await health()).players === 0);
      const { ticks } = await health();
      await until(async () => (await health()).ticks > ticks + 20);

      const stranger = await play(url, { game: patientDuel, room, name: 'Player 1' });
      expect([stranger.seat, stranger.roster.people[0]]).toEqual([1, null]);
      const again = await play(url, { game: patientDuel, room, secret: SECRET, name: '' });
      expect([again.seat, again.confirmedState.scores[0] > 0]).toEqual([0, true]);
      const twin = await play(url, { game: patientDuel, room, secret: SECRET });
      expect([twin.seat, await until(() => again.reason)]).toEqual([0, 'replaced']);
    });

    test('someone who comes back from a hidden tab is obeyed again, at any input delay', async () => {
      const ann = await play((await host()).url);
      ann.hidden = true;
      await until(() => ann.confirmedState.robotTicks[0] > 0);
      Object.assign(ann, { hidden: false, input: PUSH }).setInputDelay(9);
      await until(() => ann.confirmedState.scores[0] > 10);
      expect(ann.delayedInputs).toHaveLength(9);
      await expectUndisturbed(ann);
    });

    test('someone who sends nothing for too long loses it', async () => {
      const { url } = await host({ limits: { idleSeconds: 3 } });
      const [ann, bo] = [await play(url), await play(url)];
      bo.hidden = true;
      expect(await until(() => bo.reason)).toBe('idle');
      await expectUndisturbed(ann);
    });
  });

  describe('rooms', () => {
    test('quick matches fill a room of their game and mode, and never a private one', async () => {
      const { url, health } = await host();
      const hidden = await play(url, { room: 'new' });
      const [ann, bo, cy] = [await play(url), await play(url, { name: '' }), await play(url)];
      const others = [await play(url, { mode: 'other "one"' }), await play(url, { game: duel })];
      const all = [hidden, ann, bo, cy, ...others];
      expect(bo.room).toBe(ann.room);
      expect(new Set(all.map(({ room }) => room)).size).toBe(5);
      expect([namesSeenBy(bo), bo.seat, others[0].state.mode]).toEqual([
        ['Ann', 'Player 2'],
        1,
        'other "one"',
      ]);
      expect(await health()).toMatchObject({ status: 'ok', rooms: 5, players: 6 });

      expect(await refusalOf(url, { room: ann.room })).toBe('room-full');
      for (const room of ['__proto__', 'not an id', others[1].room]) {
        expect(await refusalOf(url, { room })).toBe('no-such-room');
      }
      expect(await refusalOf(url, { mode: 'unheard of' })).toBe('bad-request');
      for (const player of all) player.leave();
      await until(async () => (await health()).rooms === 0);
    });

    test('a crowd that comes at once is seated in full rooms', async () => {
      const { url, health } = await host();
      const crowd = await Promise.all(Array.from({ length: 24 }, () => joinGame(tally, url)));
      expect(new Set(crowd.map(({ room, seat }) => `${room} ${seat}`)).size).toBe(24);
      expect((await health()).rooms).toBe(12);
      for (const session of crowd) session.leave();
    });

    test('a watcher sees a full room, has no say, and is told when it closes', async () => {
      const { url } = await host({ limits: { maxWatchers: 2 } });
      expect(await refusalOf(url, { watch: true })).toBe('no-such-room');
      const [ann, bo] = [await play(url), await play(url)];
      const watchers = [
        await play(url, { watch: true }),
        await play(url, { watch: true, room: ann.room }),
      ];
      expect(await refusalOf(url, { watch: true })).toBe('room-full');
      ann.input = watchers[0].input = PUSH;
      await until(() => watchers[0].confirmedState.scores[0] > 20 && bo.roster.watchers === 2);
      expect([watchers[0].seat, watchers[0].locals, watchers[0].state.scores[1]]).toEqual([
        null,
        [],
        0,
      ]);
      expectEveryEvent(watchers[0]);
      ann.leave();
      bo.leave();
      expect(await until(() => watchers[1].reason)).toBe('no-such-room');
    });

    test('a state of a megabyte reaches a client', async () => {
      const ann = await play((await host()).url, { game: heavy });
      expect(ann.state.ballast.length).toBe(1_000_000);
      await expectUndisturbed(ann);
    });

    test('an error in a step is logged, and closes that room alone', async () => {
      const { url, health } = await host();
      const brittle = { ...tally, create: (room) => tally.create({ ...room, mode: 'plain' }) };
      const elsewhere = await play(url);
      const ann = await play(url, { game: brittle, mode: 'brittle', inputDelay: 30 });
      ann.input = { tap: true };
      await until(() => ann.delayedInputs.length > 0);
      ann.hidden = true;
      expect(await until(() => ann.reason)).toBe('server-error');
      await until(() => shared.log.includes('a bug in the game'));
      await expectUndisturbed(elsewhere);
      expect(await health()).toMatchObject({ status: 'ok', rooms: 1, players: 1 });
    });

    test('a client that goes wrong is told the tick and the field, and plays on', async () => {
      const faulty = {
        ...tally,
        create(room) {
          const made = tally.create(room);
          const step = (state, inputs) => {
            made.game.step(state, inputs);
            if (state.tick === 47) state.scores[1] ^= 1;
          };
          return { ...made, game: { ...made.game, step } };
        },
      };
      const ann = await play((await host()).url, { game: faulty });
      expect(await until(() => ann.desync)).toMatchObject({
        tick: 47,
        differences: [{ path: 'scores[1]', a: 1, b: 0 }],
      });
      await playOn(ann, 60);
      expect(ann.news).toEqual(['loaded', 'started', 'desync', 'loaded']);
    });

    test('a page of another version is told so, and keeps no seat', async () => {
      const { url } = await host();
      const ann = await play(url);
      const newer = { ...tally, create: (room) => ({ ...tally.create(room), version: '2' }) };
      expect(await refusalOf(url, { game: newer })).toBe('other-version');
      await expectUndisturbed(ann);
    });

    test('authorize lets in, renames and turns away', async () => {
      const { url } = await host({ isGuarded: true });
      expect(await refusalOf(url)).toBe('unauthorized');
      expect(await refusalOf(url, { token: 'crash' })).toBe('unavailable');
      expect(await refusalOf(url, { token: 'odd' })).toBe('unavailable');
      await play(url, { token: 'guest' });
      expect(namesSeenBy(await play(url, { token: 'løgin', name: 'Bo' }))).toEqual([
        'Ann',
        'Dr Bo',
      ]);
    });

    test.each([
      ['<b>Ann</b> & co', '<b>Ann</b> & co'],
      ['  two\n\tlines ', 'two lines'],
      ['\u202eevil\u0000\ud800', 'evil'],
      ['🐐'.repeat(400), '🐐'.repeat(16)],
    ])('a name is one short line (%#)', async (name, kept) => {
      expect(namesSeenBy(await play((await host()).url, { name }))[0]).toBe(kept);
    });

    test('its address may be written as people write one', async () => {
      const { url } = await host();
      const { host: address, port } = new URL(url);
      for (const written of [address, `:${port}`, `ws://${address}/`, ` ${url}// `, new URL(url)]) {
        expect(await refusalOf(written)).toBeNull();
      }
      await expect(joinGame(tally, 'file:///game')).rejects.toThrow(RangeError);
    });
  });

  describe('games in turn', () => {
    test('friends choose seats and a mode, finish with the same events, and vote for another', async () => {
      const { url } = await host();
      const ann = await play(url, { game: patientDuel, room: 'new' });
      const bo = await play(url, { game: patientDuel, room: ann.room, name: 'Bo' });
      const seesSeats = (...names) =>
        until(() => [ann, bo].every((each) => `${namesSeenBy(each)}` === `${names}`));
      bo.takeSeat(2);
      await seesSeats('Ann', null, 'Bo');
      ann.takeSeat(2);
      await until(() => bo.roster.people[0]?.wantsSeat === 2);
      bo.takeSeat(0);
      await seesSeats('Bo', null, 'Ann');
      ann.ready();
      await until(() => bo.roster.startsIn > 0);
      expect(() => bo.setMode('plian')).toThrow(/"plain"/);
      bo.setMode('other "one"');
      await until(() => ann.roster.nextMode === 'other "one"' && ann.roster.startsIn === null);
      expect([ann.roster.phase, ann.state.tick, ann.roster.people[2].ready]).toEqual([
        'waiting',
        0,
        false,
      ]);

      for (const [game, winner] of [
        [1, ann],
        [2, bo],
      ]) {
        for (const player of [ann, bo])
          Object.assign(player, { input: player === winner ? PUSH : {}, heard: [] }).ready();
        const isOver = ({ roster, state, heard }) =>
          roster.game === game && roster.phase === 'over' && heard.length === state.tick;
        await until(() => isOver(ann) && isOver(bo));
        expect(ann.state).toMatchObject({
          mode: 'other "one"',
          scores: winner === ann ? [0, 0, 20] : [20, 0, 0],
        });
        expect([ann.heard[0].tick, ann.heard]).toEqual([0, bo.heard]);
        const file = loadReplay(
          saveReplay(bo.replay),
          duel.create({ mode: 'plain', seats: 3, seed: 0 }),
        );
        expect(seekReplay(file, file.lastTick).scores).toEqual(ann.state.scores);
      }
      expect(bo.news.filter((type) => type !== 'loaded')).toEqual(['started', 'started']);
    });

    test('a host in another tab is counted down for, and one vote in three starts nothing', async () => {
      const { url } = await host();
      const ann = await play(url, { game: patientDuel, room: 'new' });
      ann.hidden = true;
      const bo = await play(url, { game: patientDuel, room: ann.room });
      const cy = await play(url, { game: patientDuel, room: ann.room });
      await until(() => bo.roster.people[0].away);
      bo.ready();
      await until(() => bo.roster.people[1].ready);
      expect(bo.roster).toMatchObject({ phase: 'waiting', startsIn: null });
      cy.leave();
      await until(() => bo.roster.startsIn !== null && bo.roster.startsIn < 15);
      expect(bo.roster.phase).toBe('waiting');
    });

    test('a quick match starts at once, keeps a leaver’s name in its result, and goes on by itself', async () => {
      const { url } = await host();
      const ann = await play(url, { game: duel });
      const bo = await play(url, { game: duel, name: 'Bo' });
      await playOn(bo, 2);
      bo.leave();
      ann.setMode('brittle');
      ann.input = PUSH;
      expect(await until(() => ann.roster.phase === 'over' && ann.roster.names)).toEqual([
        'Ann',
        'Bo',
        null,
      ]);
      await until(() => ann.roster.game > 1);
      expect(ann.roster).toMatchObject({ mode: 'plain', names: ['Ann', null, null] });
    });
  });

  describe('closing', () => {
    test('tells everyone', async () => {
      const { url, close } = await host();
      const players = [await play(url), await play(url, { game: duel, room: 'new' })];
      await close();
      expect(await until(() => players.every(({ reason }) => reason === 'shut-down'))).toBe(true);
      expect(await refusalOf(url)).toBe('unreachable');
    });

    test('with drainSeconds, a game goes on to its end and new players are turned away', async () => {
      const { url, close } = await host({ drainSeconds: 3600 });
      const [ann, waiting] = [
        await play(url, { game: duel }),
        await play(url, { game: duel, room: 'new' }),
      ];
      const closed = close();
      await until(() => waiting.reason === 'shut-down');
      const response = await fetch(`${url}/health`);
      expect([response.status, (await response.json()).status]).toEqual([503, 'stopping']);
      expect(await refusalOf(url, { game: duel, room: ann.room })).toBe('unavailable');
      ann.input = PUSH;
      await closed;
      expect([await until(() => ann.reason), ann.state.scores[0]]).toEqual(['shut-down', 20]);
    });
  });
});

test('a join to a server that hangs can be cancelled, and one to no server fails', async () => {
  const hanging = createServer();
  await once(hanging.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => hanging.close());
  const cancel = new AbortController();
  const joining = joinGame(tally, `127.0.0.1:${hanging.address().port}`, { signal: cancel.signal });
  const [socket] = await once(hanging, 'connection');
  cancel.abort();
  await expect(joining).rejects.toMatchObject({ name: 'AbortError' });
  socket.destroy();

  const error = await joinGame(tally, `127.0.0.1:${await findFreePort()}`).catch(
    (thrown) => thrown,
  );
  expect([isJoinError(error), error.reason]).toEqual([true, 'unreachable']);
});
