import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

/** What lets several processes serve as one. */
export interface Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  isConnected(): boolean;
}

export async function joinCluster(url: string): Promise<Cluster> {
  // Commands wait out an outage: the driver would remember a failed one for good.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let failure = '';
  const remember = (error: Error): void => {
    failure = error.message;
  };
  await redis
    .on('error', remember)
    .connect()
    .catch(() => {
      redis.disconnect();
      throw new Error(`REDIS_URL cannot be reached: ${failure}`);
    });
  return {
    presence: new RedisPresence(redis),
    driver: new RedisDriver(redis),
    isConnected: () => redis.status === 'ready',
  };
}
