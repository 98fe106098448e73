// Each copy of a model has a rig of its own, and all are alike. They share one set of tables and
// scratch, which then stays in the processor's cache as a crowd is posed.
import { reject } from '@hillock/core/internal';
import { POSE_STRIDE, type Pose } from '../poses/pose';
import { createModelSpace, type ModelSpace } from './model-space';
import { checkRig, type JointRig } from './rig';

const spaces = /* @__PURE__ */ new WeakMap<JointRig, ModelSpace>();

/** The spaces of the latest kinds of rig, newest first. */
const recent: ModelSpace[] = [];
const MAX_RECENT = 16;

/**
 * Checks a rig and a pose for it, and gives a space to work in, with no joint placed yet. Its `rig`
 * stands for all that are like this one, and is the key for whatever else is cached about them.
 */
export function openSpace(fn: string, rig: JointRig, pose: Pose): ModelSpace {
  const space = spaces.get(rig) ?? findSpace(fn, rig);
  if (pose?.length !== space.rig.restPose.length) {
    reject(fn, 'pose.length', `${rig.restPose.length}, as for the rig`, pose?.length);
  }
  return space;
}

function findSpace(fn: string, rig: JointRig): ModelSpace {
  checkRig(fn, 'rig', rig);
  let space = recent.find((known) => isAlike(known, rig));
  if (!space) {
    const { names, parents, restPose, rootIsModel } = rig;
    space = createModelSpace({
      names: [...names],
      parents: [...parents],
      restPose: Float32Array.from(restPose),
      rootIsModel,
    });
    if (recent.unshift(space) > MAX_RECENT) recent.pop();
  }
  spaces.set(rig, space);
  return space;
}

/** Where the model itself stands is no matter. */
function isAlike({ rig: known, first }: ModelSpace, rig: JointRig): boolean {
  return (
    known.rootIsModel === rig.rootIsModel &&
    known.names.length === rig.names.length &&
    known.names.every(
      (name, joint) => name === rig.names[joint] && known.parents[joint] === rig.parents[joint],
    ) &&
    known.restPose.every((value, at) => at < first * POSE_STRIDE || value === rig.restPose[at])
  );
}
