import { type Arena, type ArenaMode, type ArenaRuleOptions, createArena } from '@hillock/arena';
import { MODES } from './protocol';

/** What the environment sets. docs/hosting.md describes each. */
export interface Settings {
  host: string;
  port: number;
  seats: number;
  rules: ArenaRuleOptions;
  maxRooms: number;
  maxConnections: number;
  maxPerAddress: number;
  trustProxy: boolean;
  drainSeconds: number;
  redisUrl: string | undefined;
  publicAddress: string | undefined;
}

type Environment = Record<string, string | undefined>;

/** A bad value throws an error that names its variable. An empty one counts as unset. */
export function readSettings(env: Environment): Settings {
  const settings: Settings = {
    host: env.HOST || '127.0.0.1',
    port: readInteger(env, 'PORT', 2567, 0, 65_535),
    seats: readInteger(env, 'SEATS', 4, 2, 8),
    rules: {},
    maxRooms: readInteger(env, 'MAX_ROOMS', 40, 1, 100_000),
    maxConnections: readInteger(env, 'MAX_CONNECTIONS', 1000, 1, 1_000_000),
    maxPerAddress: readInteger(env, 'MAX_PER_ADDRESS', 16, 1, 1_000_000),
    trustProxy: readInteger(env, 'TRUST_PROXY', 0, 0, 1) === 1,
    drainSeconds: readInteger(env, 'DRAIN_SECONDS', 0, 0, 3600),
    redisUrl: env.REDIS_URL || undefined,
    publicAddress: env.PUBLIC_ADDRESS || undefined,
  };
  const { redisUrl, publicAddress, host } = settings;
  if (redisUrl && !/^rediss?:\/\//.test(redisUrl)) {
    throw new RangeError('REDIS_URL must start with redis:// or rediss://');
  }
  if (publicAddress && (publicAddress.includes('://') || !URL.canParse(`ws://${publicAddress}`))) {
    throw new RangeError(`PUBLIC_ADDRESS must be like host:port/path, got ${publicAddress}`);
  }
  if (redisUrl && !publicAddress && (host === '0.0.0.0' || host === '::')) {
    throw new RangeError(`With REDIS_URL and HOST=${host}, set PUBLIC_ADDRESS too`);
  }
  try {
    settings.rules = JSON.parse(env.ARENA_RULES || '{}');
    if (settings.rules?.constructor !== Object) throw new TypeError('it must be a JSON object');
    for (const mode of MODES) createHostedArena(settings, mode, 0);
  } catch (error) {
    throw new RangeError(`ARENA_RULES cannot be used: ${(error as Error).message}`);
  }
  return settings;
}

/** Every seat is a person's, so that one can take it over from a bot at any time. */
export function createHostedArena(
  { seats, rules }: Pick<Settings, 'seats' | 'rules'>,
  mode: ArenaMode,
  seed: number | string,
): Arena {
  return createArena({
    mode,
    seed,
    players: seats,
    // The time limit ends a game in which someone only blocks the hill.
    rules: { botSkill: 'easy', restartDelay: 2, ...rules, hill: { timeLimit: 300, ...rules.hill } },
  });
}

export function readInteger(
  env: Environment,
  name: string,
  fallback: number,
  min: number,
  max: number,
): number {
  const text = env[name];
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, got ${text}`);
}
