import assert from 'node:assert/strict';
import { type ArenaMap, arenaFormat } from '@hillock/arena';
import { race } from '../measure';
import { report } from '../report';
import { endlessGame, play } from './games';

const WINDOW = 8;
const MOMENTS = 200;

export function benchRollback(name: string, map: ArenaMap): void {
  const { saveTick, loadTick } = arenaFormat;
  const arena = endlessGame({ players: 0, bots: 8, map });
  const saves = Array.from({ length: MOMENTS + 1 }, () => {
    play(arena, WINDOW);
    return saveTick(arena);
  });
  const buffer = new Uint8Array(32_768);

  function rollBack(): void {
    for (let i = 0; i < MOMENTS; i++) {
      loadTick(saves[i], arena);
      for (let tick = 0; tick < WINDOW; tick++) {
        play(arena, 1);
        saveTick(arena, buffer);
      }
    }
  }
  const { ours } = race({ ours: rollBack }, { rounds: 5, warmUp: 1 });
  assert.deepEqual(saveTick(arena), saves[MOMENTS]);
  report(`Roll eight bots back eight ticks, saving each (${name})`, ours / MOMENTS, 'ms', {
    atMost: 1,
  });
}
