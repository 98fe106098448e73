import type { ReadonlyVec3, Result } from '@hillock/core';
import { checkVector, OK, refuse, setVector } from '@hillock/core/internal';
import { type Body, checkBody, unlock } from '../body/body';
import { SOLID } from '../level/piece';
import { type Level, stateOf } from '../level/state';
import { MAX_BODY_SIZE, MIN_BODY_SIZE } from '../limits';
import { findOverlaps, spareSweep } from '../queries/cast';
import { fitSweep } from '../solver/mover';
import { copy, vector } from '../vectors';

/** Changes a body's size, as for crouching. Its feet stay where they are. It may always shrink. */
export function resizeBody(level: Level, body: Body, size: ReadonlyVec3): Result<'no-room'> {
  const state = stateOf('resizeBody', level);
  checkBody('resizeBody', body);
  checkVector('resizeBody', 'size', size, 3, MIN_BODY_SIZE, MAX_BODY_SIZE);
  if (size[0] > body.size[0] || size[1] > body.size[1] || size[2] > body.size[2]) {
    const sweep = spareSweep(state);
    copy(sweep.origin, body.position);
    fitSweep(sweep, vector(size));
    if (findOverlaps(state, sweep, SOLID, body.mask).length > 0) return refuse('no-room');
  }
  setVector(unlock(body).size, size);
  body.internal.footing.rules = null;
  return OK;
}
