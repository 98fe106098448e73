// Most of the cost of posing a bone is in its position, quaternion, Euler angles and scale, which
// three.js only turns into a matrix, and which few programs read. So a bone starts asleep: the pose
// goes straight into its `matrix`, which takes a quarter off the whole frame. The first use of any
// of the four wakes it for good, and it is then an ordinary bone.
import type { Object3D } from 'three';
import { POSE_STRIDE, type Pose, ROTATION, SCALE, TRANSLATION } from '../poses/pose';
import { composeJoint, createMatrix, type Matrix } from '../rig/compose';
import { takeChange, writeChanges, writeJoint } from './rig';

/** A character's bones, and the empty nodes at their ends. */
export interface Bones {
  readonly joints: number[];
  /** Those of the whole rig, by joint. */
  readonly objects: Object3D[];
  /** Once awake, a driven bone is written every step, and any other only when the pose changes it. */
  readonly driven: ReadonlySet<number>;
  /** The elements of each one's matrix while it sleeps, and then `null`. */
  readonly matrices: (Matrix | null)[];
  readonly pose: Pose;
  /** Each one's transform as it was last written, once awake. */
  readonly lastPose: Pose;
}

const IDENTITY: Readonly<Matrix> = /* @__PURE__ */ createMatrix();

const WAKE = /* @__PURE__ */ Symbol('wake');

/** A bone's position, quaternion, rotation or scale. */
type Part = Record<string, number> & { [WAKE]: () => void };

/** The fields of each part. Those with an underscore lie behind three.js's accessors. */
const FIELDS = {
  position: ['x', 'y', 'z'],
  quaternion: ['_x', '_y', '_z', '_w'],
  rotation: ['_x', '_y', '_z'],
  scale: ['x', 'y', 'z'],
};

/** One accessor for each field, shared by all bones so that their parts keep one shape. */
const ACCESSORS = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ ['x', 'y', 'z', '_x', '_y', '_z', '_w'].map((field) => [
    field,
    createWakingAccessor(field),
  ]),
);

export function takeOverBones(parts: Omit<Bones, 'matrices'>): Bones {
  const bones: Bones = { ...parts, matrices: parts.joints.map(() => null) };
  for (const [i, joint] of bones.joints.entries()) {
    const object = bones.objects[joint];
    // With a pivot, a matrix is more than its transform.
    if (object.matrixAutoUpdate && !(object as { pivot?: unknown }).pivot) putToSleep(bones, i);
  }
  return bones;
}

export function writeBones({ joints, objects, driven, matrices, pose, lastPose }: Bones): void {
  for (let i = 0; i < joints.length; i++) {
    const at = joints[i] * POSE_STRIDE;
    const object = objects[joints[i]];
    const matrix = matrices[i];
    if (matrix) {
      composeJoint(matrix, IDENTITY, pose, joints[i]);
      object.matrixWorldNeedsUpdate = true;
    } else if (driven.has(joints[i])) {
      object.position.fromArray(pose, at + TRANSLATION);
      object.quaternion.fromArray(pose, at + ROTATION);
      if (takeChange(pose, lastPose, at + SCALE, 3)) object.scale.fromArray(pose, at + SCALE);
    } else {
      writeChanges(pose, joints[i], object, lastPose);
    }
  }
}

function putToSleep(bones: Bones, index: number): void {
  const object = bones.objects[bones.joints[index]];
  const { order } = object.rotation;
  const onUse = { value: () => wake(bones, index, order), configurable: true };
  forEachField(object, (part, field) => {
    Object.defineProperty(part, WAKE, onUse);
    Object.defineProperty(part, field, ACCESSORS[field]);
  });
  bones.matrices[index] = object.matrix.elements;
  object.matrixAutoUpdate = false;
}

function wake(bones: Bones, index: number, order: string): void {
  const joint = bones.joints[index];
  const object = bones.objects[joint];
  forEachField(object, (part, field) => {
    Object.defineProperty(part, field, { value: 0, writable: true });
  });
  bones.matrices[index] = null;
  object.matrixAutoUpdate = true;

  // A new order may be what woke it. The angles that it reads anew are those in the old order.
  const rotation = object.rotation as unknown as { _order: string };
  const newOrder = rotation._order;
  rotation._order = order;
  writeJoint(bones.pose, joint, object);
  rotation._order = newOrder;
  const at = joint * POSE_STRIDE;
  bones.lastPose.set(bones.pose.subarray(at, at + POSE_STRIDE), at);
}

function forEachField(object: Object3D, visit: (part: Part, field: string) => void): void {
  for (const [name, fields] of Object.entries(FIELDS)) {
    for (const field of fields) visit((object as unknown as Record<string, Part>)[name], field);
  }
}

/** Stands in for a field: it wakes the bone, which puts the real field back, and then uses that. */
function createWakingAccessor(field: string): PropertyDescriptor {
  return {
    get(this: Part): number {
      this[WAKE]();
      return this[field];
    },
    set(this: Part, value: number): void {
      this[WAKE]();
      this[field] = value;
    },
  };
}
