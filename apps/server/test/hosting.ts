// Servers on loopback, and players for them, that end with each test.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { drainEvents, predictArenaInput } from '@hillock/arena';
import { describeWith } from '@hillock/test-kit/requirements';
import { joinArena } from 'server/client';
import { launchServer, serverNode } from 'server/launch';
import { expect, onTestFinished, vi } from 'vitest';

/** A game that the bots finish at once. */
export const SHORT_GAME = JSON.stringify({
  botSkill: 'hard',
  hill: { winningScore: 1, timeLimit: 5 },
});
const ENDLESS_GAME = JSON.stringify({ hill: { winningScore: 9999, timeLimit: 3600 } });

export function describeWithServer(title, suite) {
  return describeWith(serverNode, 'use Node 22, or set HILLOCK_SERVER_NODE to it', title, suite);
}

/** Waits until `get` gives something truthy, and returns it. */
export const until = (get) => vi.waitUntil(get, { timeout: 120_000, interval: 20 });

export async function host(env, stderr) {
  const defaults = { PORT: '0', MAX_PER_ADDRESS: '1000', ARENA_RULES: ENDLESS_GAME };
  const server = await launchServer({ ...defaults, ...env }, stderr);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** Resolves once it is in a room or has been refused. It then plays `input` until `hidden`. */
export async function play(url, wish) {
  const connection = joinArena(url, { kind: 'quick', mode: 'hill', name: 'Ann', ...wish });
  const player = Object.assign(connection, { input: {}, hidden: false, news: [], events: [] });
  let last = performance.now();
  const frames = setInterval(() => {
    const elapsed = (performance.now() - last) / 1000;
    last += elapsed * 1000;
    if (!player.game || player.hidden) return;
    player.advance(elapsed, () => ({ ...predictArenaInput(null), ...player.input }));
    player.news.push(...drainEvents(player.game.client).map(({ type }) => type));
    player.events.push(...drainEvents(player.game.client.confirmed));
  }, 33);
  onTestFinished(() => {
    clearInterval(frames);
    player.leave();
  });
  await until(() => player.status !== 'joining');
  return player;
}

export const settled = (player) => player.game.client.confirmedState;

/** Waits until the player has been sent `ticks` more. */
export function playOn(player, ticks = 60) {
  expect(player.game, `no game: ${player.trouble}`).not.toBeNull();
  const goal = player.game.client.confirmedTick + ticks;
  return until(() => player.game.client.confirmedTick >= goal);
}

/** The player's game goes on as it was, and every other seat comes free. */
export async function expectUndisturbed(player) {
  await playOn(player);
  expect([player.status, player.news]).toEqual(['open', ['loaded']]);
  await until(() => player.game.roster.people.filter(Boolean).length === 1);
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
  onTestFinished(() => {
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
