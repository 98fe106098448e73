import assert from 'node:assert/strict';
import { type ArenaInput, createArenaGame, predictArenaInput, saveArena } from '@hillock/arena';
import { createRandom, nextFloat, nextInt } from '@hillock/core';
import { saveReplay } from '@hillock/core/rollback';
import { playLocally, playReplay } from '@hillock/online';
import { report } from '../report';

const TICKS = 10 * 60 * 60;
const SEEKS = 200;
/** Radians for one count of a mouse. */
const MOUSE_STEP = 0.0025;

export function benchReplay(): void {
  const game = createArenaGame({
    seats: 2,
    modes: { hill: { rules: { hill: { winningScore: 9999 } } } },
  });
  const played = playLocally(game, { people: 2, seed: 1 });
  const people = [createPerson(1), createPerson(2)];
  while (played.tick < TICKS) played.advance(1 / 60, () => people.map((read) => read()));
  const file = saveReplay(played.replay);
  report('Ten minutes of two people, as a replay file', file.length / 1000, 'kB', { atMost: 100 });

  const opening = performance.now();
  const shown = playReplay(game, file);
  report('Open it', performance.now() - opening, 'ms');
  const random = createRandom(1);
  let slowest = 0;
  for (let i = 0; i < SEEKS; i++) {
    const started = performance.now();
    shown.seek(nextInt(random, TICKS));
    slowest = Math.max(slowest, performance.now() - started);
  }
  report(`The slowest of ${SEEKS} seeks in it`, slowest, 'ms', { atMost: 50 });
  shown.seek(TICKS);
  assert.deepEqual(saveArena(shown.state), saveArena(played.state));
}

/** Changes keys a few times a second, and moves a mouse in unsteady sweeps for half the time. */
function createPerson(seed: number): () => ArenaInput {
  const random = createRandom(seed);
  const oneIn = (ticks: number): boolean => nextInt(random, ticks) === 0;
  const input = predictArenaInput(null);
  let sweep = 0;
  const move = (counts: number): number =>
    Math.round(counts * (0.75 + nextFloat(random) / 2)) * MOUSE_STEP;
  return () => {
    if (oneIn(30)) input.moveX = nextInt(random, 3) - 1;
    if (oneIn(45)) input.moveZ = nextInt(random, 3) - 1;
    if (oneIn(40)) input.shoot = !input.shoot;
    if (oneIn(20)) sweep = oneIn(2) ? 0 : 30 * (nextFloat(random) - 0.5);
    return { ...input, jump: oneIn(120), yawDelta: move(sweep), pitchDelta: move(sweep / 5) };
  };
}
