// One pose of the source as a pose of the target. It deals in turns from rest in the model's space,
// in which bone rolls, armature axes and units all cancel out.
import type { Quat, Vec3 } from '@hillock/core';
import { quat, type ReadonlyQuat, vec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose, TRANSLATION } from '../poses/pose';
import {
  createModelSpace,
  type ModelSpace,
  placeAll,
  placeJoint,
  positionOf,
  readRotation,
  readVector,
  restSpaceOf,
  toLocalVector,
  toModelTurn,
  toModelVector,
  turnJoint,
} from '../rig/model-space';
import type { JointRig } from '../rig/rig';
import { turnBetween } from '../rig/turns';
import { type Body, boneOf, type Pair } from './pairs';

export interface Transfer {
  readonly from: JointRig;
  readonly to: JointRig;
  readonly pairs: Pair[];
  readonly body: Body;
  /** The pairs whose translation is carried over, parents first. */
  readonly movers: Pair[];
  /** For each pair, the turn that lays the target's rest pose on the source's, as from A to T. */
  readonly alignments: Map<Pair, Quat>;
  /** For each pair that has one, the child that its bone points to. */
  readonly ends: Map<Pair, Pair>;
  /** What puts the target's feet back on the floor once its legs are aligned. */
  lift: number;
  readonly source: ModelSpace;
  readonly target: ModelSpace;
}

const NO_TURN: ReadonlyQuat = [0, 0, 0, 1];

/** At a fork, a child that is further than this from its place in the source is built otherwise. */
const MAX_FORK_ANGLE = Math.PI / 6;

export function createTransfer(from: JointRig, to: JointRig, pairs: Pair[], body: Body): Transfer {
  const movers: Pair[] = body.hips ? [] : pairs.filter((pair) => !pair.parent);
  for (let pair = body.hips; pair; pair = pair.parent) movers.unshift(pair);
  const transfer: Transfer = {
    from,
    to,
    pairs,
    body,
    movers,
    alignments: new Map(),
    ends: new Map(),
    lift: 0,
    source: createModelSpace(from),
    target: createModelSpace(to),
  };
  for (const pair of pairs) align(transfer, pair);
  if (body.foot) {
    placeAll(transfer.target, transferPose(transfer, from.restPose));
    transfer.lift = body.foot.toRest[1] - positionOf([0, 0, 0], transfer.target, body.foot.to)[1];
  }
  return transfer;
}

export function transferPose(transfer: Transfer, sourcePose: Pose): Pose {
  const { to, pairs, body, source } = transfer;
  placeAll(source, sourcePose);
  const sourceTurns = listTurnsFromRest(transfer.from, sourcePose);
  const unface = quat.conjugate([0, 0, 0, 1], body.facing);
  const pose = Float32Array.from(to.restPose);

  const turns: ReadonlyQuat[] = [];
  let next = 0;
  for (const [joint, parent] of to.parents.entries()) {
    turns[joint] = turns[parent] ?? NO_TURN;
    if (pairs[next]?.to !== joint) continue;
    const pair = pairs[next++];
    const turn = multiply(
      body.facing,
      sourceTurns[pair.from],
      unface,
      transfer.alignments.get(pair) as Quat,
    );
    const end = transfer.ends.get(pair);
    // Joints that only the source has bend the bone too, so it is pointed again in every pose.
    if (end)
      point(
        turn,
        end,
        vec3.subtract(
          [0, 0, 0],
          positionOf([0, 0, 0], source, end.from),
          positionOf([0, 0, 0], source, pair.from),
        ),
        body,
      );
    turnJoint(
      restSpaceOf(to),
      pose,
      joint,
      multiply(quat.conjugate([0, 0, 0, 1], turns[joint]), turn),
    );
    turns[joint] = turn;
  }
  for (const pair of transfer.movers) move(transfer, pair, sourcePose, pose);
  return pose;
}

function align({ alignments, ends, body, movers }: Transfer, pair: Pair): void {
  const turn = [...(alignments.get(pair.parent as Pair) ?? NO_TURN)] as Quat;
  alignments.set(pair, turn);
  // What is above the hips is a root on the floor, and no bone.
  if (body.hips && pair !== body.hips && movers.includes(pair)) return;
  const end = findEnd(pair, turn, body);
  if (!end) return;
  ends.set(pair, end);
  point(turn, end, boneOf(end, 'fromRest'), body);
}

/** An only child, or at a fork the one that carries on the line: the spine, or the middle finger. */
function findEnd(pair: Pair, inherited: Quat, body: Body): Pair | undefined {
  const children = pair.children.filter(
    (child) => hasLength(child, 'fromRest') && hasLength(child, 'toRest'),
  );
  if (pair.children.length === 1) return children[0];
  const line = pair.parent && pair !== body.hips ? boneOf(pair, 'fromRest') : [0, 1, 0];
  const bend = (child: Pair): number => vec3.angle(line, boneOf(child, 'fromRest'));
  const end = children.sort((a, b) => bend(a) - bend(b))[0];
  if (!end || bend(end) > MAX_FORK_ANGLE) return undefined;
  const ours = vec3.transformQuat([0, 0, 0], boneOf(end, 'toRest'), inherited);
  const theirs = vec3.transformQuat([0, 0, 0], boneOf(end, 'fromRest'), body.facing);
  return vec3.angle(ours, theirs) < MAX_FORK_ANGLE ? end : undefined;
}

/** Two joints in one place differ by rounding alone, which points nowhere. */
function hasLength(pair: Pair, side: 'fromRest' | 'toRest'): boolean {
  return vec3.length(boneOf(pair, side)) > 1e-4 * vec3.length(pair[side]);
}

/** Swings `turn` until it points the target's bone to `end` along the source's. */
function point(turn: Quat, end: Pair, sourceBone: vec3, { facing }: Body): void {
  const now = vec3.transformQuat([0, 0, 0], boneOf(end, 'toRest'), turn);
  const wanted = vec3.transformQuat([0, 0, 0], sourceBone, facing);
  quat.multiply(turn, turnBetween([0, 0, 0, 1], now, wanted), turn);
}

/** Moves a joint of the target as far from its rest as the source's is, in proportion. */
function move(transfer: Transfer, pair: Pair, sourcePose: Pose, pose: Pose): void {
  const { from, to, body, source, target } = transfer;
  const shift: Vec3 = [0, 0, 0];
  placeJoint(target, pose, pair.to);
  if (body.hips) {
    vec3.subtract(shift, positionOf(shift, source, pair.from), pair.fromRest);
  } else {
    // Part of a body, such as an arm, must not come off with the motion of the rest.
    vec3.subtract(
      shift,
      readVector(shift, sourcePose, pair.from, TRANSLATION),
      readVector([0, 0, 0], from.restPose, pair.from, TRANSLATION),
    );
    toModelVector(shift, source, from.parents[pair.from], shift);
  }
  vec3.scale(shift, vec3.transformQuat(shift, shift, body.facing), body.scale);
  if (pair === body.hips) shift[1] += transfer.lift;
  // A root above it may have carried it part of the way already.
  if (body.hips)
    vec3.subtract(
      shift,
      vec3.add(shift, shift, pair.toRest),
      positionOf([0, 0, 0], target, pair.to),
    );
  toLocalVector(shift, target, to.parents[pair.to], shift);
  for (let axis = 0; axis < 3; axis++) pose[pair.to * POSE_STRIDE + axis] += shift[axis];
}

/** How each joint has turned from rest, in the model's space. */
function listTurnsFromRest(rig: JointRig, pose: Pose): ReadonlyQuat[] {
  const rest = restSpaceOf(rig);
  const turns: ReadonlyQuat[] = [];
  for (const [joint, parent] of rig.parents.entries()) {
    const fromRest = quat.conjugate([0, 0, 0, 1], readRotation([0, 0, 0, 1], rig.restPose, joint));
    const own = multiply(readRotation([0, 0, 0, 1], pose, joint), fromRest);
    turns[joint] =
      joint < rest.first
        ? NO_TURN
        : multiply(turns[parent] ?? NO_TURN, toModelTurn(own, rest, parent, own));
  }
  return turns;
}

function multiply(...turns: ReadonlyQuat[]): Quat {
  const product: Quat = [0, 0, 0, 1];
  for (const turn of turns) quat.multiply(product, product, turn);
  return quat.normalize(product, product) as Quat;
}
