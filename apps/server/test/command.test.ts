// `pnpm online`, run as its script runs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { defaultArenaRules } from '@hillock/arena';
import { expect, onTestFinished, test } from 'vitest';
import {
  describeWithServer,
  findFreePort,
  serverNode,
  until,
} from '../../../packages/online/test/hosting';
import { readSettings } from '../src/settings';
import { playArena, runServer } from './arena-server';

const root = new URL('../../../', import.meta.url);
const { scripts } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

function runOnline(node, env, ...flags) {
  const child = spawn(
    node,
    [...flags, ...scripts.online.split(' && ').at(-1).split(' ').slice(1)],
    { cwd: root, env },
  );
  onTestFinished(() => child.kill('SIGKILL'));
  const run = { child, output: '', exited: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (run.output += text));
  return run;
}

test('on Node 20 it says so in one line', async () => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '20.19.0' })";
  const run = runOnline(process.execPath, {}, '--import', `data:text/javascript,${pretend}`);
  expect((await run.exited)[0]).toBe(1);
  expect(run.output).toMatch(/^.*Node 22.*\n$/);
});

describeWithServer('pnpm online', () => {
  test('starts the server and a demo that points at it, on loopback, and stops both', async () => {
    const run = runOnline(serverNode, {
      PORT: '0',
      HOST: '',
      SEATS: '3',
      DEMO_PORT: `${await findFreePort()}`,
    });
    const [, page] = await until(() => run.output.match(/Play online at (\S+)/));
    expect(new URL(page).hostname).toBe('127.0.0.1');
    expect(await (await fetch(page)).text()).toContain('/online.ts');
    const script = await (await fetch(new URL('/src/arena/online/address.ts', page))).text();
    const [, port] = script.match(/"VITE_HILLOCK_SERVER": ?"(:\d+)"/);

    const ann = await playArena(port, { mode: 'defuse' });
    expect([ann.state.mode, ann.state.players.length]).toEqual(['defuse', 3]);
    run.child.kill('SIGTERM');
    expect((await run.exited)[0]).toBe(0);
    expect(await until(() => ann.reason)).toBe('shut-down');
  });

  test('a bad setting stops the server, and is named', async () => {
    const running = runServer({ REDIS_URL: 'localhost' });
    await once(running.child, 'close');
    expect([await running.exited, running.log]).toEqual([1, expect.stringMatching(/^REDIS_URL/)]);
  });
});

test.each([
  [{ SEATS: '9' }, /^SEATS .*2.*8.*9/],
  [{ ARENA_RULES: '{"hill":5}' }, /^ARENA_RULES .*hill/],
  [{ ARENA_RULES: '{"helth":1}' }, /^ARENA_RULES .*helth.*health/],
  [{ ARENA_RULES: '{"weapons":{"rifel":{}}}' }, /^ARENA_RULES .*rifel.*rifle/],
  [{ ARENA_RULES: '{hill:{}}' }, /^ARENA_RULES .*JSON/],
])('the setting %j is refused by name', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test('the default rules, as JSON, can be the server’s', () => {
  const [game] = readSettings({ ARENA_RULES: JSON.stringify(defaultArenaRules) }).games;
  const { rules } = game.create({ mode: 'hill', seats: 4, seed: 0 }).game.state;
  expect([rules.botSkill, rules.hill.timeLimit]).toEqual(['normal', Infinity]);
});
