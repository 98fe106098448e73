// Finds the limbs of a rig from the shape of its skeleton alone, since names follow no rule.
import { getJointPosition, type Vec3 } from '@hillock/animation';
import type { ThreeRig } from '@hillock/animation/three';
import type { Bone } from 'three';

/** An upper joint, a middle one and a tip. */
type Limb = [number, number, number];

export interface Anatomy {
  readonly feet: number[];
  /** The joints that share the turn of an aim. */
  readonly aim: number[];
  readonly head: number;
  /** For a rig with two legs and two arms, its joint for each of the mannequin's. */
  readonly human: Record<string, number> | null;
}

/** The rig stands on y = 0 and faces −Z. */
export function findAnatomy(rig: ThreeRig): Anatomy {
  const places: Vec3[] = rig.names.map((_, joint) => getJointPosition(rig, rig.restPose, joint));
  const bones = [...places.keys()].filter((joint) => (rig.objects[joint] as Bone).isBone);
  const pathTo = (joint: number): number[] =>
    joint > 0 ? [...pathTo(rig.parents[joint]), joint] : [];
  const fork = (a: number, b: number): number =>
    pathTo(a).findLast((joint) => pathTo(b).includes(joint)) ?? 0;
  const between = (top: number, end: number): number[] =>
    pathTo(end).filter((joint) => joint > top);
  const length = (a: number, b: number): number =>
    Math.hypot(...places[a].map((part, i) => part - places[b][i]));

  const top = best(bones, (joint) => places[joint][1]) ?? 0;
  const height = places[top][1];
  // A leg is the two bones that fall furthest on the way to a joint near the floor.
  const fall = ([upper, , tip]: Limb): number => places[upper][1] - places[tip][1];
  const found = bones
    .filter((joint) => places[joint][1] < height / 5)
    .flatMap((joint) => [best(listLimbs(pathTo(joint)), fall)])
    .filter((leg): leg is Limb => leg !== undefined && fall(leg) > height / 5);
  const legs = found.filter(
    (leg, i) =>
      found.findIndex((other) => fork(other[2], leg[2]) >= Math.min(other[1], leg[1])) === i,
  );
  legs.sort((a, b) => places[a[2]][0] - places[b[2]][0]);
  const feet = legs.map((leg) => leg[2]);
  const beast = { feet, aim: pathTo(top).slice(-2), head: top, human: null };
  if (legs.length !== 2) return beast;

  const upperBody = bones.filter(
    (joint) =>
      places[joint][1] > height / 3 && !legs.some(([thigh]) => pathTo(joint).includes(thigh)),
  );
  const fingertips = [-1, 1].map((x) => best(upperBody, (joint) => x * places[joint][0]) ?? 0);
  const [hips, chest] = [fork(feet[0], feet[1]), fork(fingertips[0], fingertips[1])];
  const arms = fingertips.map((end) =>
    best(listLimbs(between(chest, end)), ([a, b, c]) => length(a, b) * length(b, c)),
  );
  if (!arms[0] || !arms[1]) return beast;

  const spine = between(fork(hips, chest), chest);
  const [neck, head = neck] = between(
    chest,
    best(
      bones.filter((joint) => !fingertips.some((end) => fork(end, joint) > chest)),
      (joint) => places[joint][1],
    ) ?? 0,
  );
  const human: Record<string, number> = { hips: fork(hips, chest) };
  if (spine.length > 0) human.chest = chest;
  if (spine.length > 1) human.spine = spine[0];
  if (head !== undefined) human.head = head;
  if (head !== neck) human.neck = neck;
  for (const [i, side] of ['left', 'right'].entries()) {
    for (const [k, name] of ['thigh', 'shin', 'foot'].entries())
      human[`${side}-${name}`] = legs[i][k];
    for (const [k, name] of ['arm', 'forearm', 'hand'].entries())
      human[`${side}-${name}`] = (arms[i] as Limb)[k];
  }
  return { feet, aim: spine, head: head ?? chest, human };
}

function listLimbs(path: number[]): Limb[] {
  return path.slice(2).map((tip, i) => [path[i], path[i + 1], tip]);
}

function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}
