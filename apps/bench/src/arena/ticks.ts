import assert from 'node:assert/strict';
import { type ArenaMap, type ArenaMode, loadArena, saveArena } from '@hillock/arena';
import { bytesPerCall, race, retainedBytes } from '../measure';
import { report } from '../report';
import { endlessGame, play } from './games';

const TICKS = 3600;

export function benchAllocation(): void {
  const walkers = endlessGame({ players: 8 });
  const quiet = bytesPerCall(() => play(walkers, 1));
  report('Allocation in a tick of eight people who walk', quiet, 'B');

  const bots = endlessGame({ players: 0, bots: 8 });
  const busy = bytesPerCall(() => play(bots, 1));
  const detail = `${(play(bots, TICKS) / TICKS).toFixed(2)} events a tick`;
  report('Allocation in a tick of eight bots, with events and paths', busy, 'B', { detail });
  const before = retainedBytes();
  play(bots, 216_000);
  report('Growth of the heap over an hour of eight bots', (retainedBytes() - before) / 1000, 'kB');
}

export function benchTicks(name: string, map: ArenaMap, mode: ArenaMode): void {
  const arena = endlessGame({ players: 0, bots: 8, map, mode });
  const start = saveArena(arena);
  const { ours } = race(
    { ours: () => play(loadArena(start, arena), TICKS) },
    { rounds: 5, warmUp: 2 },
  );
  assert.equal(arena.phase, 'playing');
  assert.ok(arena.players.some(({ deaths }) => deaths > 0));
  report(`A tick of eight bots (${name}, ${mode})`, (ours * 1000) / TICKS, 'µs', {
    atMost: map.routes ? 80 : 20,
  });
}
