// Starts and stops Colyseus's matchmaker. It keeps its state in its module, so the servers of one
// process share it, and only one that is alone can give it a Redis.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { chooseProcess } from './matchmaking';
import type { Settings } from './options';
import type { Cluster } from './redis';
import { GameRoom } from './room/room';
import { roomTypeOf, type Venue } from './venue';

export interface Matchmaker {
  isConnected(): boolean;
  /** Tells the other processes to send no more players. */
  withdraw(): void;
  stop(): Promise<void>;
}

/** How long a shutdown waits for Redis. The other processes forget this one by themselves. */
const FAREWELL_MS = 2000;

const venues = new Set<Venue>();
let started: Promise<Cluster | undefined> | undefined;

export function newRoomPrefix({ redisUrl }: Settings): string {
  return redisUrl ? '' : `${randomUUID()}/`;
}

export async function startMatchmaker(venue: Venue, ownAddress: string): Promise<Matchmaker> {
  const { settings } = venue;
  const standsAlone = (each: Venue): boolean =>
    Boolean(each.settings.redisUrl || each.settings.publicAddress);
  if (venues.size > 0 && [venue, ...venues].some(standsAlone)) {
    throw new Error(
      'serveGames: a server with a redisUrl or a publicAddress must be the only one in its process',
    );
  }
  if (venues.size === 0) started = setUp(settings, ownAddress);
  venues.add(venue);
  const cluster = await started?.catch((error) => {
    venues.delete(venue);
    throw error;
  });

  // These are never removed: Colyseus would throw at a room's last events, which may come late.
  for (const game of settings.games) {
    for (const mode of game.modes) {
      const type = roomTypeOf(venue, game.name, mode);
      // The fullest room first, so that people meet people.
      matchMaker.defineRoomType(type, GameRoom, { venue, game, mode }).sortBy({ clients: -1 });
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
        await Promise.race([withdrawn, sleep(FAREWELL_MS, null, { ref: false })]);
      }
      cluster?.leave();
      venues.delete(venue);
      if (venues.size === 0) matchMaker.stats.clearAutoPersistInterval();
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
