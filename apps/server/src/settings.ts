// The server's options, from the environment. docs/hosting.md describes each variable.

import { type ArenaRuleOptions, createArenaGame } from '@hillock/arena';
import { listArenaModes } from '@hillock/arena/maps';
import type { ServerOptions } from '@hillock/online/node';
import { z } from 'zod';

function whole(min: number, max: number): z.ZodOptional<z.ZodCoercedNumber> {
  const error = ({ input }: { input?: unknown }): string =>
    `must be a whole number from ${min} to ${max}, got ${input}`;
  return z.coerce
    .number({ error })
    .int({ error })
    .min(min, { error })
    .max(max, { error })
    .optional();
}

const variables = z.object({
  HOST: z.string().optional(),
  PORT: whole(0, 65_535),
  DEMO_PORT: whole(1, 65_535),
  SEATS: whole(2, 8),
  ARENA_RULES: z.string().default('{}'),
  MAX_ROOMS: whole(1, 100_000),
  MAX_CONNECTIONS: whole(1, 1_000_000),
  MAX_PER_ADDRESS: whole(1, 1_000_000),
  MAX_ROOMS_PER_ADDRESS: whole(1, 1_000_000),
  TRUST_PROXY: whole(0, 16),
  DRAIN_SECONDS: whole(0, 3600),
  REDIS_URL: z.string().optional(),
  PUBLIC_ADDRESS: z.string().optional(),
});

/** A bad value throws an error that names its variable. An empty one counts as unset. */
export function readVariables(given: NodeJS.ProcessEnv): z.infer<typeof variables> {
  const set = Object.entries(given).filter(([, value]) => value?.trim());
  const { data, error } = variables.safeParse(Object.fromEntries(set));
  if (error) throw new RangeError(`${error.issues[0].path.join()} ${error.issues[0].message}`);
  return data;
}

export function readSettings(given: NodeJS.ProcessEnv): ServerOptions {
  const env = readVariables(given);
  return {
    games: [describeArena(env.SEATS, env.ARENA_RULES)],
    host: env.HOST,
    port: env.PORT,
    redisUrl: env.REDIS_URL,
    publicAddress: env.PUBLIC_ADDRESS,
    trustProxy: env.TRUST_PROXY,
    drainSeconds: env.DRAIN_SECONDS,
    limits: {
      maxRooms: env.MAX_ROOMS,
      maxConnections: env.MAX_CONNECTIONS,
      maxPerAddress: env.MAX_PER_ADDRESS,
      maxRoomsPerAddress: env.MAX_ROOMS_PER_ADDRESS,
    },
  };
}

function describeArena(seats: number | undefined, json: string): ServerOptions['games'][0] {
  try {
    const given = z.looseObject({ hill: z.looseObject({}).optional() }).parse(JSON.parse(json));
    // The time limit ends a game in which someone only blocks the hill.
    const hill = { timeLimit: 300, ...given.hill };
    const rules: ArenaRuleOptions = { botSkill: 'easy', restartDelay: 2, ...given, hill };
    const modes = Object.entries(listArenaModes()).map(([name, { mode, map }]) => [
      name,
      { mode, map, rules: { countdown: mode === 'hill' ? 3 : 0, ...rules } },
    ]);
    const game = createArenaGame({ seats, modes: Object.fromEntries(modes) });
    // Now, so that a bad rule is blamed on its variable.
    for (const mode of game.modes) game.create({ mode, seats: game.seats, seed: 0 });
    return game;
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new RangeError(`ARENA_RULES cannot be used: ${why.replace(/\s+/g, ' ')}`);
  }
}
