import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describeWith, findProgram } from '@hillock/test-kit/requirements';
import { expect, onTestFinished, test } from 'vitest';
import { findFreePort, play, playOn, serverNode, startService, until, useProcess } from './hosting';

const caddy = findProgram('caddy');
const NEEDS = 'install caddy, and use Node 22 or set HILLOCK_SERVER_NODE to it';

describeWith(serverNode && caddy, NEEDS, 'behind Caddy', () => {
  const { host } = useProcess();

  test('a reload of the proxy keeps every seat and event, and leaving still frees one', async () => {
    const server = await host({ trustProxy: 1 });
    const [port, admin] = [await findFreePort(), await findFreePort()];
    const home = mkdtempSync(join(tmpdir(), 'hillock-caddy-'));
    onTestFinished(() => rmSync(home, { recursive: true, maxRetries: 5 }));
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
