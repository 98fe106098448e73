// Servers on loopback, and players for them, that end with each test.
import { AsyncLocalStorage } from 'node:async_hooks';
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { drainEvents } from '@hillock/online';
import { joinGame } from '@hillock/online/client';
import { describeWith } from '@hillock/test-kit/requirements';
import { afterAll, aroundEach, describe, expect, onTestFinished, vi } from 'vitest';
import { tally } from './games';

export const serverNode =
  Number.parseInt(process.versions.node, 10) >= 22
    ? process.execPath
    : process.env.HILLOCK_SERVER_NODE;

export const NEEDS_NODE = 'use Node 22, or set HILLOCK_SERVER_NODE to it';

export function describeWithServer(title, suite) {
  return describeWith(serverNode, NEEDS_NODE, title, suite);
}

const runningTest = new AsyncLocalStorage();

/** As `onTestFinished`, which by itself cannot tell which of several tests is calling. */
export const atTestEnd = (cleanUp) =>
  (runningTest.getStore()?.onTestFinished ?? onTestFinished)(cleanUp);

/** As `describeWith`. Its tests run side by side, since they mostly wait for a server's clock. */
export function describeAtOnce(found, needs, title, suite) {
  describeWith(found, needs, title, () => {
    vi.setConfig({ maxConcurrency: 10 });
    aroundEach((runTest, context) => runningTest.run(context, runTest));
    describe.concurrent('at once', suite);
  });
}

/** Waits until `get` gives something truthy, and returns it. */
export const until = (get) => vi.waitUntil(get, { timeout: 60_000, interval: 20 });

/** Runs a TypeScript file on the server's Node. `log` collects what it writes to stderr. */
export function forkServer(file, env = {}) {
  const options = { env, execPath: serverNode, execArgv: ['--import', 'tsx'] };
  const child = fork(file, { ...options, stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
  const running = { child, log: '', exited: once(child, 'exit').then(([code]) => code) };
  child.stderr.on('data', (text) => (running.log += text));
  return running;
}

/** A process in which `host(options)` starts servers of the test games. */
export function startProcess() {
  const running = forkServer(new URL('server-process.ts', import.meta.url));
  const pending = [];
  running.child.on('message', ({ id, value, error }) =>
    error ? pending[id].reject(new Error(error)) : pending[id].resolve(value),
  );
  running.child.once('close', () => {
    for (const { reject } of pending) reject(new Error(`The server ended. ${running.log}`));
  });
  const call = (name, argument) =>
    new Promise((resolve, reject) => {
      running.child.send([pending.push({ resolve, reject }) - 1, name, argument]);
    });
  async function host({ limits, ...options } = {}) {
    const url = await call('serve', {
      port: 0,
      ...options,
      limits: { maxPerAddress: 1000, ...limits },
    });
    const health = async () => (await fetch(`${url}/health`)).json();
    return { url, health, close: () => call('close', url) };
  }
  return Object.assign(running, { call, host });
}

/** One process for a whole suite. Each server that `host` starts there closes with its test. */
export function useProcess() {
  const shared = startProcess();
  const { host } = shared;
  afterAll(() => shared.child.kill('SIGKILL'));
  return Object.assign(shared, {
    async host(options) {
      const server = await host(options);
      atTestEnd(server.close);
      return server;
    },
  });
}

/** Joins, and then plays `input` on every tick until `hidden`. */
export async function play(url, { game = tally, ...options } = {}) {
  const session = await joinGame(game, url, { name: 'Ann', ...options });
  const player = Object.assign(session, { input: {}, hidden: false, news: [], heard: [] });
  let last = performance.now();
  const frames = setInterval(() => {
    const elapsed = (performance.now() - last) / 1000;
    last += elapsed * 1000;
    if (player.hidden) return;
    player.advance(elapsed, () => [player.input]);
    for (const event of drainEvents(player)) {
      player.news.push(event.type);
      if (event.type === 'desync') player.desync = event;
    }
    player.heard.push(...drainEvents(player.confirmed));
  }, 33);
  atTestEnd(() => {
    clearInterval(frames);
    player.leave();
  });
  return player;
}

/** Why a join is refused. */
export const refusalOf = (url, options) =>
  play(url, options).then(
    () => null,
    (error) => error.reason ?? error,
  );

export const namesSeenBy = ({ roster }) => roster.people.map((person) => person?.name ?? null);

/** Waits until the player has been sent `ticks` more. */
export function playOn(player, ticks = 20) {
  const goal = player.confirmedState.tick + ticks;
  return until(() => player.confirmedState.tick >= goal);
}

/** The player's game goes on as it was, and every other seat comes free. */
export async function expectUndisturbed(player) {
  await playOn(player);
  await until(() => player.news.length > 0);
  expect([player.status, player.news]).toEqual(['open', ['loaded', 'started']]);
  await until(() => player.roster.people.filter(Boolean).length === 1);
}

/** Starts a program that serves on `port` of loopback, and waits until it does. */
export async function startService(program, args, port, options) {
  const child = spawn(program, args, { stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  atTestEnd(() => child.kill('SIGKILL'));
  await until(() => {
    const probe = connect(port, '127.0.0.1');
    return once(probe, 'connect').then(
      () => probe.destroy(),
      () => false,
    );
  });
  return { kill: () => child.kill('SIGKILL') && exited };
}

/** A cable to a server. While it is out, new connections wait. */
export async function layCable(url) {
  const sockets = new Set();
  let waiting = null;
  const track = (socket) => {
    sockets.add(socket);
    return socket.setNoDelay().on('error', () => {});
  };
  const cable = createServer((near) => {
    track(near);
    const link = () => near.pipe(track(connect(new URL(url).port, '127.0.0.1'))).pipe(near);
    if (waiting) waiting.push(link);
    else link();
  });
  await once(cable.listen(0, '127.0.0.1'), 'listening');
  const endAll = (end) => {
    for (const socket of sockets) end(socket);
  };
  atTestEnd(() => {
    cable.close();
    endAll((socket) => socket.destroy());
  });
  return {
    url: `http://127.0.0.1:${cable.address().port}`,
    pullOut() {
      waiting = [];
      endAll((socket) => socket.destroy());
    },
    /** What is open carries nothing more, and neither end is told. */
    jam: () => endAll((socket) => socket.unpipe()),
    plugIn() {
      for (const link of waiting) link();
      waiting = null;
    },
  };
}

export async function findFreePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
