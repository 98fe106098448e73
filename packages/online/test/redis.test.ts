import { tmpdir } from 'node:os';
import { describeWith, findProgram } from '@hillock/test-kit/requirements';
import { expect, onTestFinished, test } from 'vitest';
import {
  findFreePort,
  play,
  playOn,
  refusalOf,
  serverNode,
  startProcess,
  startService,
  until,
} from './hosting';

const program = findProgram('redis-server', 'valkey-server');
const NEEDS = 'install redis-server, and use Node 22 or set HILLOCK_SERVER_NODE to it';

/** A Redis that keeps nothing on disk. */
function startRedis(port) {
  const args = [
    '--port',
    port,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
    '--dbfilename',
    `none-${port}.rdb`,
  ];
  return startService(program, args, port, { cwd: tmpdir() });
}

async function hostAlone(port, limits) {
  const running = startProcess();
  onTestFinished(() => running.child.kill('SIGKILL'));
  return Object.assign(
    running,
    await running.host({ redisUrl: `redis://127.0.0.1:${port}`, limits }),
  );
}

describeWith(serverNode && program, NEEDS, 'processes on one Redis', () => {
  test('fill up together, seat people in each other’s rooms, and outlive each other', async () => {
    const port = await findFreePort();
    await startRedis(port);
    const [small, large] = [
      await hostAlone(port, { maxRooms: 1 }),
      await hostAlone(port, { maxRooms: 10 }),
    ];
    const hosts = [];
    let doomed;
    while (hosts.length < 11) {
      hosts.push(await play([small, large][hosts.length % 2].url, { room: 'new' }));
      if ((await small.health()).rooms === 1) doomed ??= hosts.at(-1);
      hosts.at(-1).hidden = true;
    }
    for (const { url } of [small, large]) {
      expect([await refusalOf(url, { room: 'new' }), await refusalOf(url)]).toEqual([
        'server-full',
        'server-full',
      ]);
    }
    const [lucky, leaver] = hosts.filter((each) => each !== doomed);
    const unlucky = await play(large.url, { room: doomed.room });
    expect(unlucky.seat).toBe(1);
    expect((await play(small.url, { room: lucky.room })).seat).toBe(1);

    small.child.kill('SIGKILL');
    leaver.leave();
    await playOn(lucky);
    await until(async () => (await large.health()).rooms === 9);
    await playOn(await play(large.url));
    expect(await until(() => unlucky.reason)).toBe('no-such-room');
    expect(await refusalOf(large.url, { room: doomed.room })).toBe('no-such-room');
  });

  test('games go on while it is away, and their rooms are listed again though it lost them', async () => {
    const port = await findFreePort();
    const redis = await startRedis(port);
    const [one, other] = [await hostAlone(port), await hostAlone(port)];
    const [ann, bo] = [await play(one.url, { room: 'new' }), await play(one.url)];
    const bothAre = (status) =>
      until(async () =>
        (await Promise.all([one.health(), other.health()])).every((each) => each.status === status),
      );
    await redis.kill();
    await bothAre('no-redis');
    expect(await refusalOf(one.url)).toBe('unavailable');
    await playOn(ann);

    const restarted = await startRedis(port);
    await bothAre('ok');
    expect((await play(other.url, { room: ann.room })).seat).toBe(1);
    expect((await play(other.url)).room).toBe(bo.room);

    // One closes with Redis and one without. Neither leaves anything running.
    await other.close();
    await restarted.kill();
    await until(async () => (await one.health()).status === 'no-redis');
    await one.close();
    await until(() => ann.reason && bo.reason);
    expect([ann.reason, bo.reason]).toEqual(['shut-down', 'shut-down']);
    for (const { child } of [one, other]) child.disconnect();
    expect(await Promise.all([one.exited, other.exited])).toEqual([0, 0]);
  });

  test('a Redis that cannot be reached stops a server from starting', async () => {
    await expect(hostAlone(await findFreePort())).rejects.toThrow(/redisUrl.*ECONNREFUSED/);
  });
});
