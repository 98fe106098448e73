// Finds the limbs of a rig from the shape of its skeleton alone, since names follow no rule.
import { getJointPosition } from '@hillock/animation';
import type { ThreeRig } from '@hillock/animation/three';
import { type Bone, Vector3 } from 'three';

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

interface Skeleton {
  readonly parents: readonly number[];
  /** The joints that are bones, and where every joint rests. */
  readonly bones: number[];
  readonly places: Vector3[];
  readonly height: number;
}

/** The rig stands on y = 0 and faces −Z. */
export function findAnatomy(rig: ThreeRig): Anatomy {
  const places = rig.names.map(
    (_, joint) => new Vector3(...getJointPosition(rig, rig.restPose, joint)),
  );
  const bones = [...places.keys()].filter((joint) => (rig.objects[joint] as Bone).isBone);
  const top = best(bones, (joint) => places[joint].y) ?? 0;
  const skeleton = { parents: rig.parents, bones, places, height: places[top].y };
  const legs = findLegs(skeleton);
  const animal = {
    feet: legs.map(([, , foot]) => foot),
    aim: listPath(skeleton, top).slice(-2),
    head: top,
    human: null,
  };
  return (legs.length === 2 && findHuman(skeleton, legs)) || animal;
}

/** From left to right. A leg is the two bones that fall furthest on the way to a joint near the floor. */
function findLegs(skeleton: Skeleton): Limb[] {
  const { bones, places, height } = skeleton;
  const fall = ([upper, , tip]: Limb): number => places[upper].y - places[tip].y;
  const legs: Limb[] = [];
  for (const joint of bones.filter((bone) => places[bone].y < height / 5)) {
    const leg = best(listLimbs(listPath(skeleton, joint)), fall);
    if (!leg || fall(leg) <= height / 5) continue;
    const sharesKnee = ([, knee, foot]: Limb): boolean =>
      findFork(skeleton, foot, leg[2]) >= Math.min(knee, leg[1]);
    if (!legs.some(sharesKnee)) legs.push(leg);
  }
  return legs.sort((a, b) => places[a[2]].x - places[b[2]].x);
}

/** Arms lead to the joints furthest left and right, and the head is the highest of the rest. */
function findHuman(skeleton: Skeleton, legs: Limb[]): Anatomy | null {
  const { bones, places, height } = skeleton;
  const isInLeg = (joint: number): boolean =>
    legs.some(([thigh]) => listPath(skeleton, joint).includes(thigh));
  const upperBody = bones.filter((joint) => places[joint].y > height / 3 && !isInLeg(joint));
  const fingertips = [-1, 1].map((side) => best(upperBody, (joint) => side * places[joint].x) ?? 0);
  const chest = findFork(skeleton, fingertips[0], fingertips[1]);
  const size = ([a, b, c]: Limb): number =>
    places[a].distanceTo(places[b]) * places[b].distanceTo(places[c]);
  const [leftArm, rightArm] = fingertips.map((end) =>
    best(listLimbs(listPath(skeleton, end, chest)), size),
  );
  if (!leftArm || !rightArm) return null;

  const feet = legs.map(([, , foot]) => foot);
  const hips = findFork(skeleton, findFork(skeleton, feet[0], feet[1]), chest);
  const spine = listPath(skeleton, chest, hips);
  const isInArm = (joint: number): boolean =>
    fingertips.some((end) => findFork(skeleton, end, joint) > chest);
  const crown = best(
    bones.filter((joint) => !isInArm(joint)),
    (joint) => places[joint].y,
  );
  const [neck, head = neck] = listPath(skeleton, crown ?? 0, chest);

  const human: Record<string, number> = {
    hips,
    ...nameSide('left', legs[0], leftArm),
    ...nameSide('right', legs[1], rightArm),
  };
  if (spine.length > 0) human.chest = chest;
  if (spine.length > 1) human.spine = spine[0];
  if (head !== undefined) human.head = head;
  if (head !== neck) human.neck = neck;
  return { feet, aim: spine, head: head ?? chest, human };
}

function nameSide(side: string, leg: Limb, arm: Limb): Record<string, number> {
  const names = ['thigh', 'shin', 'foot', 'arm', 'forearm', 'hand'];
  return Object.fromEntries([...leg, ...arm].map((joint, i) => [`${side}-${names[i]}`, joint]));
}

/** The joints from just under `top`, which is the model by default, down to `end`. */
function listPath(skeleton: Skeleton, end: number, top = 0): number[] {
  return end > top ? [...listPath(skeleton, skeleton.parents[end], top), end] : [];
}

/** The lowest joint that is on the way to both. */
function findFork(skeleton: Skeleton, a: number, b: number): number {
  const path = listPath(skeleton, b);
  return listPath(skeleton, a).findLast((joint) => path.includes(joint)) ?? 0;
}

function listLimbs(path: number[]): Limb[] {
  return path.slice(2).map((tip, i) => [path[i], path[i + 1], tip]);
}

function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}
