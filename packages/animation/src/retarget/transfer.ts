// One pose of the source as a pose of the target. It deals in turns from rest in the model's space,
// in which bone rolls, armature axes and units all cancel out.
import { quat, type ReadonlyQuat, vec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose } from '../poses/pose';
import { composeJoint, createMatrix, locateJoint, type Matrix } from '../rig/compose';
import {
  moveJoint,
  originOf,
  parentMatrixOf,
  placeJoints,
  rotationOf,
  swingJoint,
  toLocalPoint,
  toLocalTurn,
  toLocalVector,
  toModelTurn,
  toModelVector,
  translationOf,
} from '../rig/model-space';
import { type JointRig, modelJointOf } from '../rig/rig';
import { rotateJoint } from '../rig/turns';
import { type Alignment, alignPairs } from './align';
import { type Body, scaleTravel } from './body';
import { boneOf, type Pair } from './pairs';

interface Transfer {
  readonly from: RestingRig;
  readonly to: RestingRig;
  readonly body: Body;
  /** For each joint of the target that follows one of the source. */
  readonly alignments: Map<number, Alignment>;
  /** What puts the target's feet back on the floor once its legs are aligned. */
  readonly lift: number;
}

interface RestingRig {
  readonly rig: JointRig;
  readonly restMatrices: Matrix[];
}

/** A pose, with each joint's matrix and its turn from rest, both in the model's space. */
interface Placed {
  readonly pose: Pose;
  readonly matrices: Matrix[];
  readonly turns: ReadonlyQuat[];
}

type Frame = Transfer & { readonly source: Placed; readonly target: Placed };

const NO_TURN: ReadonlyQuat = [0, 0, 0, 1];

export function createTransfer(rigs: [JointRig, JointRig], pairs: Pair[], body: Body): Transfer {
  const [from, to] = rigs.map((rig) => ({ rig, restMatrices: placeJoints(rig, rig.restPose) }));
  const unlifted = { from, to, body, alignments: alignPairs(pairs, body), lift: 0 };
  if (!body.foot) return unlifted;
  const aligned = transferPose(unlifted, from.rig.restPose);
  const height = locateJoint([0, 0, 0], to.rig, aligned, body.foot.to)[1];
  return { ...unlifted, lift: body.foot.toRest[1] - height };
}

export function transferPose(transfer: Transfer, sourcePose: Pose): Pose {
  const { from, to, body, alignments } = transfer;
  const source = placePose(from, sourcePose, () => {});
  const target = placePose(to, Float32Array.from(to.rig.restPose), (joint, placed) => {
    const alignment = alignments.get(joint);
    if (!alignment) return;
    const frame = { ...transfer, source, target: placed };
    turnLikeSource(frame, alignment);
    if (alignment.end) pointLikeSource(frame, alignment.pair, alignment.end);
    if (body.movers.includes(alignment.pair)) moveLikeSource(frame, alignment.pair);
  });
  return target.pose;
}

/** `change` may change each joint of the pose, once all that are above it have been placed. */
function placePose(
  { rig, restMatrices }: RestingRig,
  pose: Pose,
  change: (joint: number, placed: Placed) => void,
): Placed {
  const matrices = rig.names.map(createMatrix);
  const turns = rig.names.map(() => NO_TURN);
  const placed = { pose, matrices, turns };
  for (let joint = modelJointOf(rig) + 1; joint < matrices.length; joint++) {
    change(joint, placed);
    composeJoint(matrices[joint], parentMatrixOf(rig, matrices, joint), pose, joint);
    const own = multiply(rotationOf(pose, joint), invert(rotationOf(rig.restPose, joint)));
    const inModel = toModelTurn(own, parentMatrixOf(rig, restMatrices, joint), own);
    turns[joint] = multiply(turns[rig.parents[joint]] ?? NO_TURN, inModel);
  }
  return placed;
}

function turnLikeSource({ to, body, source, target }: Frame, { pair, turn }: Alignment): void {
  const wanted = multiply(body.facing, source.turns[pair.from], invert(body.facing), turn);
  const inherited = target.turns[to.rig.parents[pair.to]] ?? NO_TURN;
  const parent = parentMatrixOf(to.rig, to.restMatrices, pair.to);
  const remaining = multiply(invert(inherited), wanted);
  rotateJoint(target.pose, pair.to, toLocalTurn(remaining, parent, remaining));
}

/** Joints that only the source has bend a bone too, and uneven scale skews it, so it is pointed anew. */
function pointLikeSource({ to, body, source, target }: Frame, pair: Pair, end: Pair): void {
  const wanted = originOf(source.matrices[end.from]);
  vec3.subtract(wanted, wanted, originOf(source.matrices[pair.from]));
  const parent = parentMatrixOf(to.rig, target.matrices, pair.to);
  const bone = toLocalVector([0, 0, 0], to.restMatrices[pair.to], boneOf(end, 'toRest'));
  toModelVector(bone, composeJoint(createMatrix(), parent, target.pose, pair.to), bone);
  swingJoint(target.pose, pair.to, parent, bone, vec3.transformQuat(wanted, wanted, body.facing));
}

/** Moves a joint of the target as far from its rest as the source's is, in proportion. */
function moveLikeSource({ from, to, body, lift, source, target }: Frame, pair: Pair): void {
  const parent = parentMatrixOf(to.rig, target.matrices, pair.to);
  if (!body.hips) {
    // Part of a body, such as an arm, must not come off with the motion of the rest.
    const shift = translationOf(source.pose, pair.from);
    vec3.subtract(shift, shift, translationOf(from.rig.restPose, pair.from));
    toModelVector(shift, parentMatrixOf(from.rig, source.matrices, pair.from), shift);
    moveJoint(target.pose, pair.to, toLocalVector(shift, parent, scaleTravel(body, shift)));
    return;
  }
  const travel = vec3.subtract([0, 0, 0], originOf(source.matrices[pair.from]), pair.fromRest);
  const wanted = vec3.add([0, 0, 0], pair.toRest, scaleTravel(body, travel));
  if (pair === body.hips) wanted[1] += lift;
  target.pose.set(toLocalPoint(wanted, parent, wanted), pair.to * POSE_STRIDE);
}

function multiply(...turns: ReadonlyQuat[]): quat {
  const product: quat = [0, 0, 0, 1];
  for (const turn of turns) quat.multiply(product, product, turn);
  return quat.normalize(product, product);
}

function invert(turn: ReadonlyQuat): quat {
  return quat.conjugate([0, 0, 0, 1], turn);
}
