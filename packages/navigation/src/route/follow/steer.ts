import { checkBoolean, checkDt, checkObject, checkVector } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { widthOf } from '../../character/character';
import { lengthOf } from '../../plane';
import { levelDistance } from '../../shapes/outline';
import type { RouteBody, RouteInput, Steering, Step } from './drive';
import { advance, type FollowerState, type RouteFollower, stateOf } from './follower';
import { takeLink } from './links';
import { isLevelWith, lineUp, walkLeg } from './walk';

const FN = 'steerAlongRoute';

/** Seconds without headway after which a follower is lost. */
const PATIENCE = 0.9;
/** Headway is this many seconds' worth of full speed. */
const HEADWAY = 0.02;
/** From when to when, in seconds without headway, it hops. */
const HOP_FROM = 0.3;
const HOP_UNTIL = 0.45;

/** The input that takes `body` along the route for the next `dt` seconds. Pass it to `stepCharacter`. */
export function steerAlongRoute(
  follower: RouteFollower,
  body: RouteBody,
  dt: number,
  out?: Partial<RouteInput>,
): RouteInput {
  const state = stateOf(FN, follower);
  checkObject(FN, 'body', body);
  checkVector(FN, 'body.position', body.position, 3);
  checkVector(FN, 'body.velocity', body.velocity, 3);
  checkBoolean(FN, 'body.grounded', body.grounded);
  checkDt(FN, dt);
  const input = (out ?? {}) as RouteInput;
  release(input);
  if (dt === 0) return input;

  // A step that ends one part of the route goes straight on to the next.
  const step = { follower: state, character: state.internal.character, body, dt, input };
  while (state.status === 'moving') if (steerPart(step) === 'steered') break;
  if (state.status === 'moving') watchHeadway(step);
  if (state.link === null) hopIfHeldUp(step);
  if (state.status !== 'moving') release(input);
  return input;
}

function release(input: RouteInput): void {
  input.moveX = 0;
  input.moveZ = 0;
  input.jump = false;
  input.jumpHeld = false;
  input.drop = false;
  input.climb = 0;
}

function steerPart(step: Step): Steering {
  const { follower } = step;
  if (follower.link !== null) return takeLink(step);
  return isLiningUp(follower) ? lineUp(step) : walkLeg(step);
}

function isLiningUp({ links, next, internal }: FollowerState): boolean {
  return internal.phase === 'walk' && next > 0 && links[next - 1] !== null;
}

function watchHeadway(step: Step): void {
  const { follower, character, body, dt } = step;
  const { points, next, link, internal } = follower;
  const target = points[isLiningUp(follower) ? next - 1 : next];
  const distance =
    link === null ? levelDistance(body.position, target) : vec3.distance(body.position, target);
  const headway = Math.min(character.maxSpeed, character.acceleration / 4) * HEADWAY;
  if (distance < internal.nearest - headway) {
    internal.nearest = distance;
    internal.stalled = 0;
  } else internal.stalled += dt * stallRateOf(step, distance);
  if (internal.stalled < PATIENCE) return;

  // Something stands on the very spot, such as another body.
  const isAllButThere =
    target === points[points.length - 1] &&
    distance <= widthOf(character) / 2 &&
    isLevelWith(step, target);
  if (isAllButThere) advance(follower);
  else follower.status = 'lost';
}

/** How fast patience runs out, where standing still is 1. */
function stallRateOf({ follower, character, body }: Step, distance: number): number {
  const { phase } = follower.internal;
  const [x, y, z] = body.velocity;
  // An arc takes the body away before it brings it back, and so does a hop on the very spot.
  if (!body.grounded && y !== 0 && (phase === 'air' || distance < widthOf(character) / 2))
    return 1 / 8;
  // One that has overshot needs time to turn round.
  return lengthOf(x, z) > character.maxSpeed / 5 ? 1 / 2 : 1;
}

/** A lip may be a hair too high to step onto, and too fine for a bake to tell. */
function hopIfHeldUp({ follower, body, input }: Step): void {
  const { stalled } = follower.internal;
  if (stalled < HOP_FROM || stalled > HOP_UNTIL) return;
  input.jump = body.velocity[1] <= 0 && !!body.contacts?.some(({ side }) => side === 'wall');
  input.jumpHeld = input.jump || body.velocity[1] > 0;
}
