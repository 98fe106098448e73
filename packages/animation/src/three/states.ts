// States that name their clips, as states that hold them.
import { checkList, checkObject } from '@hillock/core/internal';
import type { AnimationClip } from 'three';
import type { AnimatorState } from '../animator/description';
import { lookUp } from '../animator/machine';
import {
  type BlendSpace,
  type BlendSpaceOptions,
  type BlendValue,
  createBlendSpace,
} from '../blend-space/blend-space';
import { bind } from '../clips/bind';
import type { Clip } from '../clips/clip';
import { memoize } from '../memoize';
import { describeLayout } from '../rig/rig';
import { convertClip } from './clip';
import type { ThreeRig } from './rig';

/** The name of one of the character's clips, or a clip itself. */
export type ThreeClipSource = string | AnimationClip | Clip;

/** What `createBlendSpace` takes, with clips by name. */
export interface ThreeBlendSpaceOptions extends Omit<BlendSpaceOptions, 'points'> {
  readonly points: readonly { readonly at: BlendValue; readonly clip: ThreeClipSource }[];
}

/** An animator's state, with clips by name. */
export interface ThreeCharacterState extends Omit<AnimatorState, 'clip' | 'blendSpace'> {
  readonly clip?: ThreeClipSource;
  readonly blendSpace?: ThreeBlendSpaceOptions | BlendSpace<BlendValue>;
}

type Resolve = (source: ThreeClipSource, path: string) => Clip;

const FN = 'createThreeCharacter';

/** Each three.js clip is converted once for each layout of rig, however many characters play it. */
const conversionsOf = /* @__PURE__ */ memoize((_: AnimationClip) => new Map<string, Clip>());

export function createResolver(
  clips: readonly (AnimationClip | Clip)[],
  rig: ThreeRig,
  skipMissing: boolean,
): Resolve {
  checkList(FN, 'clips', clips);
  for (const [i, clip] of clips.entries()) checkObject(FN, `clips[${i}]`, clip);
  const byName = new Map<string, AnimationClip | Clip>();
  for (const clip of clips) if (!byName.has(clip.name)) byName.set(clip.name, clip);

  return (source, path) => {
    const clip = typeof source === 'string' ? lookUp(FN, path, byName, source) : source;
    checkObject(FN, path, clip);
    return 'channels' in clip
      ? bind(FN, clip, rig, skipMissing)
      : convertOnce(clip, rig, skipMissing);
  };
}

function convertOnce(clip: AnimationClip, rig: ThreeRig, skipMissing: boolean): Clip {
  checkList(FN, 'clip.tracks', clip.tracks);
  const conversions = conversionsOf(clip, FN);
  // People trim a clip, drop tracks or flatten its travel, between one character and the next.
  const tracks = clip.tracks.map((track) => [
    track.name,
    track.getInterpolation(),
    digest(track.times),
    digest(track.values),
  ]);
  const key = [describeLayout(rig), skipMissing, clip.duration, clip.blendMode, tracks].join();
  const converted = conversions.get(key) ?? convertClip(FN, clip, rig, skipMissing);
  conversions.set(key, converted);
  return converted;
}

/** A number that any edit of the keys is all but sure to change. */
function digest(numbers: ArrayLike<number>): number {
  let sum = numbers.length;
  for (let i = 0; i < numbers.length; i++) sum += numbers[i] / (i + Math.PI);
  return sum;
}

export function resolveStates(
  states: Readonly<Record<string, ThreeCharacterState>>,
  path: string,
  resolve: Resolve,
): Record<string, AnimatorState> {
  checkObject(FN, path, states);
  const entries = Object.entries(states).map(([name, state]) => {
    const place = `${path}.${name}`;
    checkObject(FN, place, state);
    const clip = state.clip === undefined ? undefined : resolve(state.clip, `${place}.clip`);
    const blendSpace =
      state.blendSpace === undefined
        ? undefined
        : resolveSpace(state.blendSpace, `${place}.blendSpace`, resolve);
    return [name, { ...state, clip, blendSpace }];
  });
  return Object.fromEntries(entries);
}

function resolveSpace(
  space: ThreeBlendSpaceOptions,
  path: string,
  resolve: Resolve,
): BlendSpace<BlendValue> {
  checkList(FN, `${path}.points`, space?.points, 1);
  const points = space.points.map((point, i) => ({
    ...point,
    clip: resolve(point?.clip, `${path}.points[${i}].clip`),
  }));
  return createBlendSpace({ ...space, points });
}
