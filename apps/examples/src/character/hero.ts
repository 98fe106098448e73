// Any rigged model as the player: animated by how its body moves, then fitted to the ground and the aim.
import {
  aimJoint,
  createFooting,
  type Footing,
  type GroundCast,
  getJointMatrix,
  getJointPosition,
  guessForward,
  type Pose,
  setParameter,
  solveTwoBone,
  stepFooting,
  type Vec3,
} from '@hillock/animation';
import {
  attachToJoint,
  createThreeCharacter,
  readThreeRig,
  stepThreeCharacter,
  type ThreeCharacter,
} from '@hillock/animation/three';
import {
  type AnimationClip,
  Box3,
  ConeGeometry,
  CylinderGeometry,
  Group,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  type Object3D,
  Vector3,
} from 'three';
import { type Anatomy, findAnatomy } from './anatomy';
import { describeStates } from './states';

export interface Hero {
  readonly character: ThreeCharacter;
  readonly anatomy: Anatomy;
  readonly footing: Footing | null;
}

/** What the hero's body is doing, in the world. */
export interface Motion {
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
  readonly grounded: boolean;
  /** The way that the player looks. While strafing, the hero faces that way too. */
  readonly yaw: number;
  readonly pitch: number;
  readonly strafing: boolean;
}

const UP = new Vector3(0, 1, 0);
const TURN_RATE = 12;

export function createHero(source: Object3D, clips: AnimationClip[]): Hero {
  const model = standUp(source);
  const rig = readThreeRig(model);
  const anatomy = findAnatomy(rig);
  const character = createThreeCharacter(model, [], describeStates(rig, clips, anatomy));
  const footing =
    anatomy.feet.length > 0
      ? createFooting(character.rig, { feet: anatomy.feet, reach: 0.6, lock: true })
      : null;
  holdTorch(character, anatomy);
  model.traverse((object) => {
    object.castShadow = true;
    object.frustumCulled = false;
  });
  return { character, anatomy, footing };
}

export function stepHero(
  { character, anatomy, footing }: Hero,
  motion: Motion,
  cast: GroundCast,
  dt: number,
): void {
  const { model, animator } = character;
  const [x, , z] = motion.velocity;
  const speed = Math.hypot(x, z);
  // An animal has no way to go sideways.
  const strafing = motion.strafing && anatomy.human !== null;
  const heading = strafing ? motion.yaw : speed > 0.1 ? Math.atan2(-x, -z) : model.rotation.y;
  model.rotation.y += shortWay(heading - model.rotation.y) * -Math.expm1(-TURN_RATE * dt);
  model.position.fromArray(motion.position);
  if (anatomy.feet.length > 2) leanOnSlope(model, cast, dt);
  model.updateWorldMatrix(true, false);

  const own = new Vector3(x, 0, z).applyAxisAngle(UP, -model.rotation.y);
  setParameter(animator, 'speed', speed);
  setParameter(animator, 'x', own.x);
  setParameter(animator, 'z', own.z);
  setParameter(animator, 'strafing', strafing);
  setParameter(animator, 'grounded', motion.grounded);

  stepThreeCharacter(character, dt, (pose) => {
    if (footing)
      stepFooting(footing, pose, model.matrixWorld.elements, motion.grounded ? cast : null, dt);
    aimBody(character, pose, anatomy, shortWay(motion.yaw - model.rotation.y), motion.pitch);
    if (anatomy.human) raiseHand(character, pose, anatomy.human);
  });
}

/** Turns the chest, and then a human's head, to a far point. `yaw` is from the way that the hero faces. */
function aimBody(
  { rig }: ThreeCharacter,
  pose: Pose,
  anatomy: Anatomy,
  yaw: number,
  pitch: number,
): void {
  // The aim lets go as the player looks behind, or it would swing from one side to the other.
  const weight = 1 - MathUtils.smoothstep(Math.abs(yaw), 1.6, 2.6);
  const target = [-20 * Math.sin(yaw), 1.4 + 12 * Math.tan(pitch), -20 * Math.cos(yaw)];
  const aim = { target, forward: [0, 0, -1], limit: 0.9, weight };
  if (anatomy.aim.length > 0) aimJoint(rig, pose, { ...aim, joints: anatomy.aim });
  if (anatomy.human) aimJoint(rig, pose, { ...aim, joints: [anatomy.head] });
}

/** An animal's whole body follows the ground, from under its hind legs to under its front ones. */
function leanOnSlope(model: Object3D, cast: GroundCast, dt: number): void {
  const [front, back] = [-0.4, 0.4].map((z) => {
    const origin = new Vector3(0, 0.8, z).applyAxisAngle(UP, model.rotation.y).add(model.position);
    return cast(origin.toArray(), [0, -1, 0], 1.6)?.distance;
  });
  const slope = front && back ? Math.atan2(back - front, 0.8) : 0;
  model.rotation.order = 'YXZ';
  model.rotation.x = MathUtils.damp(model.rotation.x, MathUtils.clamp(slope, -0.5, 0.5), 8, dt);
}

/** Wraps a model so that it is in metres, stands on y = 0 and faces −Z, whatever it was made in. */
function standUp(source: Object3D): Group {
  const fitted = new Group().add(source);
  const [x, , z] = guessForward(readThreeRig(fitted));
  fitted.rotation.y = -Math.atan2(-x, -z);
  fitted.updateMatrixWorld();
  const bounds = new Box3().setFromObject(fitted, true);
  const size = bounds.getSize(new Vector3());
  if (!(size.y > 0)) throw new Error('The file has nothing to draw.');
  fitted.scale.setScalar(Math.min(1.8 / size.y, 1.8 / size.z));
  fitted.position.y = -bounds.min.y * fitted.scale.y;
  return new Group().add(fitted);
}

/** Holds the right hand out in front of its shoulder, along the way that the chest faces. */
function raiseHand({ rig }: ThreeCharacter, pose: Pose, human: Record<string, number>): void {
  const [left, right] = ['left-arm', 'right-arm'].map(
    (name) => new Vector3(...getJointPosition(rig, pose, human[name])),
  );
  const arm = right.distanceTo(new Vector3(...getJointPosition(rig, pose, human['right-forearm'])));
  const side = right.clone().sub(left).setLength(arm);
  const ahead = new Vector3().crossVectors(UP, side);
  const target = right
    .clone()
    .addScaledVector(ahead, 1.3)
    .addScaledVector(side, 0.3)
    .addScaledVector(UP, -0.7 * arm);
  const pole = right.addScaledVector(side, 0.6).addScaledVector(UP, -3 * arm);
  solveTwoBone(rig, pose, {
    tip: human['right-hand'],
    target: target.toArray(),
    pole: pole.toArray(),
  });
}

/** In the right hand, or for an animal, in the mouth. */
function holdTorch(character: ThreeCharacter, { human, head }: Anatomy): void {
  const { rig, animator } = character;
  const stick = new Mesh(
    new CylinderGeometry(0.025, 0.015, 0.45).translate(0, 0.12, 0),
    new MeshStandardMaterial({ color: '#5b3a21' }),
  );
  const flame = new Mesh(
    new ConeGeometry(0.06, 0.2, 10).translate(0, 0.44, 0),
    new MeshBasicMaterial({ color: '#ffc933' }),
  );
  const torch = Object.assign(new Group().add(stick, flame), { name: 'torch' });

  // Every rig has its own bone axes, so the grip is set by how it should look in one pose.
  const joint = human ? human['right-hand'] : head;
  const pose = animator.pose.slice();
  if (human) raiseHand(character, pose, human);
  const toJoint = new Matrix4()
    .extractRotation(new Matrix4().fromArray(getJointMatrix(rig, pose, joint)))
    .invert();
  torch.position.set(0, human ? 0 : -0.09, human ? -0.06 : -0.22).applyMatrix4(toJoint);
  torch.quaternion.setFromRotationMatrix(toJoint);
  torch.rotateZ(human ? 0 : -1.3);
  attachToJoint(character, joint, torch);
}

function shortWay(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}
