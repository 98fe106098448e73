// A model's state machine. It walks and runs with its own clips where it has them, and any human
// rig borrows the mannequin's for the rest.
import {
  type Clip,
  extractRootMotion,
  getRootMotion,
  measureGait,
  retargetClip,
} from '@hillock/animation';
import {
  fromThreeClip,
  type ThreeCharacterOptions,
  type ThreeCharacterState,
  type ThreeRig,
} from '@hillock/animation/three';
import type { AnimationClip } from 'three';
import type { Anatomy } from './anatomy';
import { mannequinRig } from './mannequin';
import { gaits, idle, leap } from './moves';

export function describeStates(
  rig: ThreeRig,
  clips: AnimationClip[],
  anatomy: Anatomy,
): ThreeCharacterOptions {
  const parameters = { speed: 0, x: 0, z: 0, strafing: false, grounded: true };
  const own = useOwnClips(rig, clips, anatomy.feet);
  if (!anatomy.human) {
    return {
      parameters,
      states: { move: own ?? (clips.length > 0 ? { clip: convert(clips[0], rig) } : {}) },
    };
  }
  // Every other joint is listed as `null`, lest one be followed for the mere likeness of its name.
  const names = {
    ...Object.fromEntries(mannequinRig.names.map((name) => [name, null])),
    ...anatomy.human,
  };
  const borrow = (clip: Clip): Clip => retargetClip(clip, mannequinRig, rig, { names });
  const points = gaits.map(borrow).map((clip) => {
    const [x, , z] = measureGait(clip, rig, anatomy.feet);
    return { at: [x, z], clip };
  });
  const strafe = {
    blendSpace: { points: [{ at: [0, 0], clip: borrow(idle) }, ...points], matchPace: true },
    parameter: ['x', 'z'],
  };
  return {
    parameters,
    states: { move: own ?? strafe, strafe, leap: { clip: borrow(leap) } },
    transitions: [
      { to: 'leap', when: { grounded: false }, fade: 0.15 },
      { to: 'strafe', when: { strafing: true }, keepPhase: true },
      { to: 'move', keepPhase: true },
    ],
  };
}

function useOwnClips(
  rig: ThreeRig,
  clips: AnimationClip[],
  feet: number[],
): ThreeCharacterState | null {
  const [rest, ...moves] = [/idle|stand|survey/i, /walk/i, /run|jog/i].map((name) =>
    clips.find((clip) => name.test(clip.name)),
  );
  if (feet.length === 0) return null;
  const points = moves
    .flatMap((source) => (source ? convert(source, rig) : []))
    .map((clip) => ({ at: -measureGait(clip, rig, feet)[2], clip }))
    .sort((a, b) => a.at - b.at)
    .filter(({ at }, i, all) => at > Math.max(0.1, all[i - 1]?.at ?? 0));
  if (points.length === 0) return null;
  if (rest) points.unshift({ at: 0, clip: convert(rest, rig) });
  return { blendSpace: { points, matchPace: true }, parameter: 'speed' };
}

/** Physics moves the hero, so a clip that travels has its travel taken out. */
function convert(source: AnimationClip, rig: ThreeRig): Clip {
  const clip = fromThreeClip(source, rig, { skipMissing: true });
  if (!clip.channels.some(({ property }) => property === 'translation')) return clip;
  const onTheSpot = extractRootMotion(clip, { rig });
  const [x, , z] = getRootMotion(onTheSpot, 0, clip.duration).translation;
  return Math.hypot(x, z) > 0.2 ? onTheSpot : clip;
}
