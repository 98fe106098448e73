import { once } from 'node:events';
import { createArenaGame } from '@hillock/arena';
import { onTestFinished } from 'vitest';
import { forkServer, play } from '../../../packages/online/test/hosting';

const ENDLESS_GAME = JSON.stringify({ hill: { winningScore: 9999, timeLimit: 3600 } });

export function runServer(env) {
  const defaults = { PORT: '0', MAX_PER_ADDRESS: '1000', ARENA_RULES: ENDLESS_GAME };
  const running = forkServer(new URL('../src/main.ts', import.meta.url), { ...defaults, ...env });
  onTestFinished(() => running.child.kill('SIGKILL'));
  return running;
}

export async function hostArena(env) {
  const running = runServer(env);
  const [url] = await once(running.child, 'message');
  return { ...running, url };
}

export const playArena = (url, options) => play(url, { game: createArenaGame(), ...options });
