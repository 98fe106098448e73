// Lays the target's rest pose on the source's, as from an A pose to a T, bone by bone.
import { quat, vec3 } from 'gl-matrix';
import { turnBetween } from '../rig/turns';
import type { Body } from './body';
import { boneOf, type Pair, type Side } from './pairs';

export interface Alignment {
  readonly pair: Pair;
  /** How the target's joint turns from rest, in the model's space. */
  readonly turn: quat;
  /** The child that its bone points to, if it has one. */
  readonly end: Pair | undefined;
}

/** At a fork, a child that is further than this from its place in the source is built otherwise. */
const MAX_FORK_ANGLE = Math.PI / 6;
const MAX_TWIST_ANGLE = Math.PI / 18;

/** The result is by the target's joints. */
export function alignPairs(pairs: Pair[], body: Body): Map<number, Alignment> {
  const alignments = new Map<number, Alignment>();
  for (const pair of pairs) {
    const inherited = alignments.get(pair.parent?.to ?? -1)?.turn ?? [0, 0, 0, 1];
    // What is above the hips is a root on the floor, and no bone.
    const isRoot = body.hips !== null && pair !== body.hips && body.movers.includes(pair);
    const end = isRoot ? undefined : findEnd(pair, inherited, body);
    const swing = end
      ? turnBetween([0, 0, 0, 1], ...compareBones(end, inherited, body))
      : [0, 0, 0, 1];
    alignments.set(pair.to, { pair, end, turn: quat.multiply(swing, swing, inherited) });
  }
  return alignments;
}

/** The next joint of a limb, or at a fork the one that carries on the line: the spine, or the middle finger. */
function findEnd(pair: Pair, inherited: quat, body: Body): Pair | undefined {
  const children = pair.children.filter(
    (child) => hasLength(child, 'fromRest') && hasLength(child, 'toRest'),
  );
  const [longest, ...others] = children.sort((a, b) => lengthOf(b) - lengthOf(a));
  if (others.every((other) => isHelper(other, longest))) return longest;
  const line = pair.parent && pair !== body.hips ? boneOf(pair, 'fromRest') : [0, 1, 0];
  const bend = (child: Pair): number => vec3.angle(line, boneOf(child, 'fromRest'));
  const end = children.sort((a, b) => bend(a) - bend(b))[0];
  if (!end || bend(end) > MAX_FORK_ANGLE) return undefined;
  return vec3.angle(...compareBones(end, inherited, body)) < MAX_FORK_ANGLE ? end : undefined;
}

/** Twist joints lie along a bone, and pads and sockets lead nowhere. Neither makes a fork of it. */
function isHelper(pair: Pair, next: Pair): boolean {
  const isAlong = vec3.angle(boneOf(pair, 'fromRest'), boneOf(next, 'fromRest')) < MAX_TWIST_ANGLE;
  return isAlong || (pair.children.length === 0 && next.children.length > 0);
}

function lengthOf(pair: Pair, side: Side = 'fromRest'): number {
  return vec3.length(boneOf(pair, side));
}

/** Two joints in one place differ by rounding alone, which points nowhere. */
function hasLength(pair: Pair, side: Side): boolean {
  return lengthOf(pair, side) > 1e-4 * vec3.length(pair[side]);
}

/** The target's bone to `end` after `turn`, and the source's as the target faces. */
function compareBones(end: Pair, turn: quat, { facing }: Body): [target: vec3, source: vec3] {
  return [
    vec3.transformQuat([0, 0, 0], boneOf(end, 'toRest'), turn),
    vec3.transformQuat([0, 0, 0], boneOf(end, 'fromRest'), facing),
  ];
}
