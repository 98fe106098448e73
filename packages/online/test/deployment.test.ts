// Servers as they are deployed: behind a proxy, and several on one Redis.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from '@hillock/test-kit/requirements';
import { expect, test } from 'vitest';
import {
  atTestEnd,
  describeAtOnce,
  findFreePort,
  NEEDS_NODE,
  play,
  playOn,
  refusalOf,
  serverNode,
  startProcess,
  startService,
  until,
} from './hosting';

const program = findProgram('redis-server', 'valkey-server');
const caddy = findProgram('caddy');
const NEEDS = `install redis-server and caddy, and ${NEEDS_NODE}`;

/** A Redis that keeps nothing on disk. */
function startRedis(port) {
  const storage = ['--save', '', '--dbfilename', `none-${port}.rdb`];
  const args = ['--port', port, '--bind', '127.0.0.1', ...storage];
  return startService(program, args, port, { cwd: tmpdir() });
}

function startOwnProcess() {
  const running = startProcess();
  atTestEnd(() => running.child.kill('SIGKILL'));
  return running;
}

async function hostOn(port, limits, running = startOwnProcess()) {
  const server = await running.host({ redisUrl: `redis://127.0.0.1:${port}`, limits });
  return Object.assign(running, server);
}

describeAtOnce(serverNode && program && caddy, NEEDS, 'deployed servers', () => {
  test('on one Redis fill up together, seat people in each other’s rooms, and outlive each other', async () => {
    const port = await findFreePort();
    const early = startOwnProcess();
    await expect(hostOn(port, {}, early)).rejects.toThrow(/redisUrl.*ECONNREFUSED/);
    await startRedis(port);
    const [small, large] = await Promise.all([
      hostOn(port, { maxRooms: 1 }, early),
      hostOn(port, { maxRooms: 10 }),
    ]);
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

  test('go on while Redis is away, and their rooms are listed again though it lost them', async () => {
    const port = await findFreePort();
    const redis = await startRedis(port);
    const [one, other] = await Promise.all([hostOn(port), hostOn(port)]);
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

  test('keep every seat and event through a reload of Caddy, and leaving still frees one', async () => {
    const server = await startOwnProcess().host({ trustProxy: 1 });
    const [port, admin] = [await findFreePort(), await findFreePort()];
    const home = mkdtempSync(join(tmpdir(), 'hillock-caddy-'));
    atTestEnd(() => rmSync(home, { recursive: true, maxRetries: 5 }));
    writeFileSync(
      join(home, 'Caddyfile'),
      `{
        admin 127.0.0.1:${admin}
        auto_https off
      }
      http://127.0.0.1:${port} {
        bind 127.0.0.1
        handle_path /play/* {
          reverse_proxy ${server.url}
        }
      }`,
    );
    const options = { cwd: home, env: { HOME: home } };
    await startService(caddy, ['run'], port, options);

    const url = `http://127.0.0.1:${port}/play`;
    const ann = await play(url, { room: 'new' });
    const bo = await play(url, { room: ann.room, name: 'Bo' });
    const alone = await play(url);
    const players = [ann, bo, alone];
    // A roster is sent anew on each connection.
    await Promise.all(players.map((player) => playOn(player)));
    const rosters = players.map(({ roster }) => roster);
    await promisify(execFile)(
      caddy,
      ['reload', '--force', '--address', `127.0.0.1:${admin}`],
      options,
    );
    await until(() =>
      players.every(({ status, roster }, i) => status === 'open' && roster !== rosters[i]),
    );

    for (const player of players) {
      await playOn(player);
      expect(player.news).toEqual(['loaded', 'started']);
      expect(player.heard.at(-1).tick - player.heard[0].tick).toBe(player.heard.length - 1);
    }
    expect(players.map(({ seat }) => seat)).toEqual([0, 1, 0]);
    alone.leave();
    await until(async () => (await server.health()).rooms === 1);
  });
});
