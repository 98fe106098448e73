// A clip's joints are numbers, and mean something only for its own rig. Names carry it to another.
import { checkBoolean, checkKeys, type Keys, show } from '@hillock/core/internal';
import { largest } from '../lists';
import { POSE_STRIDE } from '../poses/pose';
import { matchJoints } from '../rig/match';
import { checkLayout, describeLayout, pickLayout, type RigLayout, type RigMorph } from '../rig/rig';
import { type Clip, checkClip, createClip } from './clip';
import { redirectCurves } from './curves';

/** Options of `bindClip` and `fromThreeClip`. */
export interface BindClipOptions {
  /** Leave out what the rig lacks, such as fingers. By default that is an error which names them. */
  readonly skipMissing?: boolean;
}

export const BIND_KEYS: Keys<BindClipOptions> = { skipMissing: 0 };

/**
 * The clip, with its joints numbered for another rig of the same skeleton: a copy of the model with
 * a gun in its hand, say. For other proportions or rest poses, use `retargetClip`.
 */
export function bindClip(clip: Clip, rig: RigLayout, options: BindClipOptions = {}): Clip {
  const fn = 'bindClip';
  checkClip(fn, 'clip', clip);
  checkLayout(fn, 'rig', rig);
  checkKeys(fn, 'options', options, BIND_KEYS);
  return bind(fn, clip, rig, checkBoolean(fn, 'skipMissing', options.skipMissing ?? false));
}

/** A clip with no rig of its own is taken to be numbered for this one. */
export function bind(fn: string, clip: Clip, rig: RigLayout, skipMissing = false): Clip {
  if (clip.rig === null) {
    if (clip.jointCount <= rig.names.length) return clip;
    throw new RangeError(
      `${fn}: the clip ${show(clip.name)} drives joint ${clip.jointCount - 1}, of a rig of ${rig.names.length}`,
    );
  }
  const isBound = describeLayout(clip.rig) === describeLayout(rig);
  return isBound ? clip : renumber(fn, clip, clip.rig, rig, skipMissing);
}

/** For a rig that the caller says is the clip's own. It may have been given other names since. */
export function bindToOwnRig(fn: string, clip: Clip, rig: RigLayout): Clip {
  const own = clip.rig;
  const isRenamed =
    own !== null && own.parents.join() === rig.parents.join() && matchJoints(own, rig).includes(-1);
  return isRenamed ? createClip({ ...clip, rig }) : bind(fn, clip, rig);
}

export function refuseMissing(fn: string, clipName: string, missing: Iterable<string>): never {
  const names = [...new Set(missing)];
  const more = names.length > 30 ? ` and ${names.length - 30} more` : '';
  throw new RangeError(
    `${fn}: the clip ${show(clipName)} drives ${names.slice(0, 30).map(show).join(', ')}${more}, ` +
      'which the rig lacks. Use retargetClip for another skeleton, or skipMissing to leave them out.',
  );
}

function renumber(
  fn: string,
  clip: Clip,
  from: RigLayout,
  to: RigLayout,
  skipMissing: boolean,
): Clip {
  const matches = matchJoints(from, to);
  const missing: string[] = [];
  const nameOf = (joint: number): string => from.names[joint] || `joint ${joint}`;
  const moveTarget = (target: number): number => matchTarget(from, to, matches, target);

  const channels = clip.channels.flatMap((channel) => {
    if (matches[channel.joint] >= 0) return { ...channel, joint: matches[channel.joint] };
    missing.push(nameOf(channel.joint));
    return [];
  });
  const morphs = clip.morphs.flatMap(({ target, track }) => {
    if (moveTarget(target) >= 0) return { target: moveTarget(target), track };
    missing.push(`the morph targets of ${nameOf(findRun(from, target)?.joint ?? 0)}`);
    return [];
  });
  if (missing.length > 0) {
    if (!skipMissing) refuseMissing(fn, clip.name, missing);
    return createClip({ ...clip, channels, morphs, rig: to });
  }

  // The packed keys are shared, so a crowd of characters that each bind the clip keeps one copy.
  const moveOffset = (offset: number): number =>
    matches[Math.floor(offset / POSE_STRIDE)] * POSE_STRIDE + (offset % POSE_STRIDE);
  return {
    ...clip,
    channels,
    morphs,
    rig: pickLayout(to),
    jointCount: largest(channels, ({ joint }) => joint + 1),
    morphCount: largest(morphs, ({ target }) => target + 1),
    internal: {
      jointCurves: redirectCurves(clip.internal.jointCurves, moveOffset),
      morphCurves: redirectCurves(clip.internal.morphCurves, moveTarget),
    },
  };
}

/** The index in `to` of a morph target of `from`, or −1. One that no joint owns keeps its index. */
function matchTarget(from: RigLayout, to: RigLayout, matches: number[], target: number): number {
  const run = findRun(from, target);
  if (!run) return target;
  const match = to.morphs?.find(({ joint }) => joint === matches[run.joint]);
  return match && target - run.offset < match.count ? match.offset + target - run.offset : -1;
}

function findRun({ morphs }: RigLayout, target: number): RigMorph | undefined {
  return morphs?.findLast(({ offset }) => offset <= target);
}
