// Poses bones without working out their Euler angles. three.js does that at each change of a
// quaternion, which is two fifths of the cost of posing a bone, for angles that are seldom read.
// Here a bone's `rotation` catches up when it is first used after a step.
import type { Euler, Object3D, Quaternion, Vector3 } from 'three';
import { POSE_STRIDE, type Pose, ROTATION, SCALE, TRANSLATION } from '../poses/pose';
import { takeChange } from './rig';

/** The bones of one character. */
export interface Bones {
  readonly joints: number[];
  /** Held here, so that a step need not visit the bones themselves. */
  readonly positions: Vector3[];
  readonly quaternions: QuaternionFields[];
  readonly scales: Vector3[];
  /** How many times they have been written. */
  version: number;
}

// The fields behind three.js's accessors. Writing them calls nothing back.
type QuaternionFields = Record<'_x' | '_y' | '_z' | '_w', number>;
type EulerField = '_x' | '_y' | '_z' | '_order';

/** What a lazy `rotation` keeps: its fields, and the version of the bones that they are for. */
interface LazyAngles {
  readonly bones: Bones;
  readonly quaternion: Quaternion;
  readonly fields: Record<EulerField, unknown>;
  version: number;
}

const ANGLES = /* @__PURE__ */ Symbol('angles');
type LazyEuler = Euler & { [ANGLES]: LazyAngles };

const LAZY_FIELDS: PropertyDescriptorMap = {
  _x: /* @__PURE__ */ describeField('_x'),
  _y: /* @__PURE__ */ describeField('_y'),
  _z: /* @__PURE__ */ describeField('_z'),
  _order: /* @__PURE__ */ describeField('_order'),
};

export function takeOverBones(objects: Object3D[], joints: number[]): Bones {
  const taken = joints.map((joint) => objects[joint]);
  const bones: Bones = {
    joints,
    positions: taken.map(({ position }) => position),
    quaternions: taken.map(({ quaternion }) => quaternion as unknown as QuaternionFields),
    scales: taken.map(({ scale }) => scale),
    version: 0,
  };
  for (const { rotation, quaternion } of taken) {
    const fields = { _x: rotation.x, _y: rotation.y, _z: rotation.z, _order: rotation.order };
    const angles: LazyAngles = { bones, quaternion, fields, version: 0 };
    Object.defineProperty(rotation, ANGLES, { value: angles, writable: true, configurable: true });
    Object.defineProperties(rotation, LAZY_FIELDS);
  }
  return bones;
}

/** Writes each position and rotation, and each scale that differs from that of `last`. */
export function writeBones(bones: Bones, pose: Pose, last: Pose): void {
  const { joints, positions, quaternions, scales } = bones;
  bones.version++;
  for (let i = 0; i < joints.length; i++) {
    const at = joints[i] * POSE_STRIDE;
    positions[i].fromArray(pose, at + TRANSLATION);
    const quaternion = quaternions[i];
    quaternion._x = pose[at + ROTATION];
    quaternion._y = pose[at + ROTATION + 1];
    quaternion._z = pose[at + ROTATION + 2];
    quaternion._w = pose[at + ROTATION + 3];
    if (takeChange(pose, last, at + SCALE, 3)) scales[i].fromArray(pose, at + SCALE);
  }
}

function describeField(field: EulerField): PropertyDescriptor {
  return {
    get(this: LazyEuler): unknown {
      // The order is never behind, and three.js reads it while its own scratch matrix is in use.
      return (field === '_order' ? this[ANGLES] : catchUp(this)).fields[field];
    },
    set(this: LazyEuler, value: unknown): void {
      catchUp(this).fields[field] = value;
    },
  };
}

function catchUp(rotation: LazyEuler): LazyAngles {
  const angles = rotation[ANGLES];
  if (angles.version !== angles.bones.version) {
    angles.version = angles.bones.version;
    rotation.setFromQuaternion(angles.quaternion, undefined, false);
  }
  return angles;
}
