// Games that are wrong on purpose, to show that the proof can fail.
import { STRETCHES } from './games';
import { createMothGame } from './games/core';
import { createCrowdGame } from './games/physics';

/** The first stretch in which `one-ulp` is not the physics game. */
export const TAMPERED_STRETCH = 2;

const tamperedTick = (createCrowdGame().ticks / STRETCHES) * TAMPERED_STRETCH;

export const controls = {
  'one-ulp': createCrowdGame((yaw, tick) => (tick === tamperedTick ? nextDouble(yaw) : yaw)),
  'own-sin': createMothGame(Math.sin),
};

function nextDouble(value) {
  const double = Float64Array.of(value);
  new BigUint64Array(double.buffer)[0]++;
  return double[0];
}
