import type { Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import { largest } from '../lists';
import { originOf, placeJoints } from './model-space';
import { checkRig, type JointRig } from './rig';

/** A rest pose is never quite symmetrical. Within this many radians of an axis, that axis is meant. */
const SNAP = 0.1;

/**
 * The level direction that a rig faces at rest. It is judged from joints whose names differ as left
 * and right do, or else from the way that the toes point. With neither, it is −Z.
 */
export function guessForward(rig: JointRig): Vec3 {
  checkRig('guessForward', 'rig', rig);
  const places = listRestPositions(rig);
  const guesses = [judgeBySides(rig, places), judgeByToes(rig, places)];
  const [x, , z] = guesses.find((guess) => guess[0] !== 0 || guess[2] !== 0) ?? [0, 0, -1];
  const heading = snapHeading(Math.atan2(x, z));
  const tidy = (part: number): number => (Math.abs(part) < 1e-12 ? 0 : part);
  return [tidy(Math.sin(heading)), 0, tidy(Math.cos(heading))];
}

export function listRestPositions(rig: JointRig): vec3[] {
  return placeJoints(rig, rig.restPose).map(originOf);
}

export function snapHeading(angle: number): number {
  const nearest = (Math.round(angle / (Math.PI / 2)) * Math.PI) / 2;
  return Math.abs(angle - nearest) < SNAP ? nearest : angle;
}

function judgeBySides({ names }: JointRig, places: vec3[]): Vec3 {
  // Some exporters end each name with its own number.
  const indices = new Map(
    names.map((name, joint) => [name.toLowerCase().replace(/_\d+$/, ''), joint]),
  );
  const left: Vec3 = [0, 0, 0];
  for (const [name, joint] of indices) {
    // `LeftArm`, `arm.L` and `lArm` all become the name of another joint by one such change.
    for (const { 0: side, index } of name.slice(0, 100).matchAll(/left|l/g)) {
      const mirrored =
        name.slice(0, index) + (side === 'l' ? 'r' : 'right') + name.slice(index + side.length);
      const other = indices.get(mirrored);
      if (other !== undefined)
        vec3.add(left, left, vec3.subtract([0, 0, 0], places[joint], places[other]));
    }
  }
  return [-left[2], 0, left[0]];
}

/** Toes are joints with no children, near the floor, whose parents are low too. */
function judgeByToes({ parents }: JointRig, places: vec3[]): Vec3 {
  const bottom = places.reduce((least, place) => Math.min(least, place[1]), Infinity);
  const height = largest(places, (place) => place[1] - bottom);
  const hasChildren = new Set(parents);
  const sum: Vec3 = [0, 0, 0];
  for (const [joint, parent] of parents.entries()) {
    const isLow =
      parent >= 0 && Math.max(places[joint][1], places[parent][1]) < bottom + height / 4;
    // A joint that hangs from one on the floor is an IK target or a mesh.
    if (!isLow || hasChildren.has(joint) || !(places[parents[parent]]?.[1] > places[parent][1]))
      continue;
    vec3.add(sum, sum, vec3.subtract([0, 0, 0], places[joint], places[parent]));
  }
  return Math.hypot(sum[0], sum[2]) > height / 100 ? sum : [0, 0, 0];
}
