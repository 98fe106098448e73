import { describeWith } from '@hillock/test-kit/requirements';
import { launchServer, serverNode } from 'server/launch';
import { expect, test } from 'vitest';
import { findFreePort, host, layCable, play, playOn, until } from './hosting';

const REDIS_URL = process.env.HILLOCK_TEST_REDIS_URL;
const NEEDS =
  'use Node 22 or set HILLOCK_SERVER_NODE, and set HILLOCK_TEST_REDIS_URL to a spare Redis';

describeWith(serverNode && REDIS_URL, NEEDS, 'several processes on one Redis', () => {
  test('a room is joined through either, and one goes on when the other is killed', async () => {
    const [doomed, survivor] = [await host({ REDIS_URL }), await host({ REDIS_URL })];
    // Each new room goes to the process with the fewest, so both soon have one.
    const hosts = new Map();
    while (hosts.size < 2) {
      const before = (await doomed.health()).rooms;
      const player = await play(doomed.url, { kind: 'private' });
      expect(player.status).toBe('open');
      hosts.set((await doomed.health()).rooms > before ? doomed : survivor, player);
    }
    const joinThrough = ({ url }, { game }) => play(url, { kind: 'join', room: game.roomId });
    const guests = [];
    for (const player of hosts.values()) {
      for (const server of [doomed, survivor]) {
        const guest = await joinThrough(server, player);
        expect(guest.game.roomId).toBe(player.game.roomId);
        guests.push(guest);
      }
    }
    const [lucky, unlucky] = [hosts.get(survivor), hosts.get(doomed)];
    const inRoomOf = ({ game }) => guests.filter((guest) => guest.game.roomId === game.roomId);
    for (const player of [lucky, ...inRoomOf(lucky)]) player.sendReady();
    await until(() => lucky.game.client.confirmedState.phase === 'playing');
    // They still follow the game, and leave a busy machine's time to the servers.
    for (const guest of guests) guest.hidden = true;

    await doomed.stop('SIGKILL');
    for (const player of [lucky, ...inRoomOf(lucky)]) {
      await playOn(player);
      expect([player.status, player.news]).toEqual(['open', ['loaded']]);
    }
    for (const kind of ['private', 'private', 'quick'])
      await playOn(await play(survivor.url, { kind }), 10);
    expect((await joinThrough(survivor, lucky)).status).toBe('open');
    expect(await until(() => inRoomOf(unlucky)[1].trouble)).toBe('no-such-room');
    expect(await survivor.stop()).toBe(0);
  });

  test('while Redis is away, games go on and nobody is seated; then all is as before', async () => {
    const cable = await layCable(REDIS_URL);
    const server = await host({ REDIS_URL: cable.url.replace('http', 'redis') });
    const ann = await play(server.url, { mode: 'defuse' });
    cable.pullOut();
    await until(async () => (await server.health()).status === 'no-redis');
    expect((await play(server.url)).trouble).toBe('unavailable');
    await playOn(ann);
    cable.plugIn();
    await until(async () => (await server.health()).status === 'ok');
    expect((await play(server.url, { mode: 'defuse' })).game.roomId).toBe(ann.game.roomId);
    expect(await server.stop()).toBe(0);
  });

  test('a Redis that cannot be reached stops it from starting', async () => {
    const env = { PORT: '0', REDIS_URL: `redis://127.0.0.1:${await findFreePort()}` };
    await expect(launchServer(env, 'pipe')).rejects.toThrow('exited with code 1');
  });
});
