import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

/** What lets several processes serve as one. */
export interface Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  /** Whether Redis answers, and lists this process's rooms. */
  isConnected(): boolean;
  leave(): void;
}

/** A Redis can also lose its data while its connections last. */
const RELIST_EVERY_MS = 5000;
const RETRY_MS = 250;

/** Its own `shutdown` waits for a Redis that may never come back. */
class Presence extends RedisPresence {
  isListening(): boolean {
    return this.sub.status === 'ready';
  }

  disconnect(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

export async function joinCluster(url: string): Promise<Cluster> {
  const redis = await connect(url);
  let isListed = true;
  let hasLeft = false;
  const report = (error: Error): void => {
    if (!hasLeft) console.error(`Redis failed: ${error.message}`);
  };
  const presence = new Presence(redis);
  const driver = new RedisDriver(redis);
  tolerateOutages(redis, report, presence, ['hset', 'hdel', 'publish', 'subscribe', 'unsubscribe']);
  tolerateOutages(redis, report, driver, ['update', 'remove']);

  async function relist(): Promise<void> {
    if (redis.status !== 'ready') return;
    await matchMaker.restoreMissingRoomCaches();
    await matchMaker.stats.persist(true);
    isListed = true;
  }
  const timer = setInterval(() => relist().catch(report), RELIST_EVERY_MS);
  redis.on('ready', () => relist().catch(report));
  redis.on('close', () => {
    isListed = false;
  });

  return {
    presence,
    driver,
    isConnected: () => isListed && redis.status === 'ready' && presence.isListening(),
    leave() {
      hasLeft = true;
      clearInterval(timer);
      presence.disconnect();
    },
  };
}

async function connect(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    // Commands wait out an outage: the driver would remember a failed one for good.
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(tries, 4) * RETRY_MS,
  });
  let failure = '';
  redis.on('error', (error) => {
    failure = error.message;
  });
  await redis.connect().catch(() => {
    redis.disconnect();
    throw new Error(`serveGames: redisUrl cannot be reached: ${failure}`);
  });
  return redis;
}

/**
 * Colyseus leaves some of these calls unawaited, so one that failed would end the process. It
 * awaits others before it lets a room go, so while Redis is away they are queued and not waited for.
 */
function tolerateOutages<Name extends string>(
  redis: Redis,
  report: (error: Error) => void,
  client: Record<Name, (...args: never[]) => Promise<unknown>>,
  names: Name[],
): void {
  for (const name of names) {
    const call = client[name].bind(client);
    client[name] = async (...args) => {
      const answer = call(...args).catch(report);
      return redis.status === 'ready' ? answer : undefined;
    };
  }
}
