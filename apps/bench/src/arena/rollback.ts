import assert from 'node:assert/strict';
import { loadArena, saveArena } from '@hillock/arena';
import { race } from '../measure';
import { report } from '../report';
import { endlessGame, play } from './games';

const WINDOW = 8;
const MOMENTS = 100;

export function benchRollback(): void {
  const arena = endlessGame({ players: 0, bots: 8 });
  play(arena, 600);
  const saves = Array.from({ length: MOMENTS }, () => {
    play(arena, WINDOW);
    return saveArena(arena);
  });
  const buffer = new Uint8Array(32_768);

  function rollBack(ticksPerSave: number): void {
    for (let i = 0; i < MOMENTS - 1; i++) {
      loadArena(saves[i], arena);
      for (let tick = 0; tick < WINDOW; tick += ticksPerSave) {
        play(arena, ticksPerSave);
        saveArena(arena, buffer);
      }
    }
  }
  const { once, each } = race({ once: () => rollBack(WINDOW), each: () => rollBack(1) });
  assert.deepEqual(saveArena(arena), saves[MOMENTS - 1]);
  const goal = { atMost: 0.25 };
  report('Roll eight bots back eight ticks, and save once', once / (MOMENTS - 1), 'ms', goal);
  report('Roll eight bots back eight ticks, and save each', each / (MOMENTS - 1), 'ms', goal);
}
