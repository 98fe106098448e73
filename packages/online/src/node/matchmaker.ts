// Starts and stops Colyseus's matchmaker. It keeps its state in its module, so the servers of one
// process share it, and only one that is alone can give it a Redis.
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import type { Settings } from './options';
import type { Cluster } from './redis';
import { GameRoom } from './room/room';
import { chooseProcess } from './seat-finder';
import { roomTypeOf, type ServerState } from './server-state';

export interface Matchmaker {
  isConnected(): boolean;
  /** Tells the other processes to send no more players. */
  withdraw(): void;
  stop(): Promise<void>;
}

/** How long a shutdown waits for Redis. The other processes forget this one by themselves. */
const WITHDRAW_TIMEOUT_MS = 2000;

/** This process's servers, each with the one start of the matchmaker that they share. */
const servers = new Map<ServerState, Promise<Cluster | undefined>>();

export async function startMatchmaker(
  server: ServerState,
  ownAddress: string,
): Promise<Matchmaker> {
  const { settings } = server;
  const standsAlone = (each: ServerState): boolean =>
    Boolean(each.settings.redisUrl || each.settings.publicAddress);
  if (servers.size > 0 && [server, ...servers.keys()].some(standsAlone)) {
    throw new Error(
      'serveGames: a server with a redisUrl or a publicAddress must be the only one in its process',
    );
  }
  const [started = setUp(settings, ownAddress)] = servers.values();
  servers.set(server, started);
  const cluster = await started.catch((error) => {
    servers.delete(server);
    throw error;
  });

  // These are never removed: Colyseus would throw at a room's last events, which may come late.
  for (const game of settings.games) {
    for (const mode of game.modes) {
      const type = roomTypeOf(server, game.name, mode);
      // The fullest room first, so that people meet people.
      matchMaker.defineRoomType(type, GameRoom, { server, game, mode }).sortBy({ clients: -1 });
    }
  }
  let withdrawn: Promise<unknown> | undefined;

  return {
    isConnected: () => cluster?.isConnected() ?? true,
    withdraw() {
      if (cluster) withdrawn = matchMaker.gracefullyShutdown().catch(console.error);
    },
    async stop() {
      if (cluster?.isConnected()) {
        await Promise.race([withdrawn, sleep(WITHDRAW_TIMEOUT_MS, null, { ref: false })]);
      }
      cluster?.leave();
      servers.delete(server);
      if (servers.size === 0) matchMaker.stats.clearAutoPersistInterval();
    },
  };
}

async function setUp(
  { redisUrl, publicAddress }: Settings,
  ownAddress: string,
): Promise<Cluster | undefined> {
  // Loaded only now, so that a single process need not install Redis's client.
  const cluster = redisUrl ? await (await import('./redis')).joinCluster(redisUrl) : undefined;
  await matchMaker.setup(
    cluster?.presence ?? new LocalPresence(),
    cluster?.driver ?? new LocalDriver(),
    publicAddress ?? (cluster && ownAddress),
    chooseProcess,
  );
  await matchMaker.accept();
  return cluster;
}
