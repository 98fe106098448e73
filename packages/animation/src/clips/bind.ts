// A clip's joints are numbers, and mean something only for its own rig. Names carry it to another.
import { checkBoolean, checkKeys, type Keys, show } from '@hillock/core/internal';
import { cachePer } from '../cache';
import { checkLayout, plainName, type RigLayout } from '../rig/rig';
import { type Clip, checkClip, createClip } from './clip';

/** Options of `bindClip` and `fromThreeClip`. */
export interface BindClipOptions {
  /** Leave out what the rig lacks, such as fingers. By default that is an error which names them. */
  readonly skipMissing?: boolean;
}

export const BIND_KEYS: Keys<BindClipOptions> = { skipMissing: 0 };

/** Rigs with the same text number their joints and morph targets alike. */
export const describeLayout = /* @__PURE__ */ cachePer((rig: RigLayout) =>
  JSON.stringify([rig.names.slice(rig.rootIsModel ? 1 : 0), [...rig.parents], rig.morphs ?? []]),
);

/** A clip's copies for other rigs, by layout, so that many characters share each. */
const copiesOf = /* @__PURE__ */ cachePer((_: Clip) => new Map<string, Clip>());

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
  if (describeLayout(clip.rig) === describeLayout(rig)) return clip;
  const key = skipMissing + describeLayout(rig);
  const copy = copiesOf(clip).get(key) ?? renumber(fn, clip, clip.rig, rig, skipMissing);
  copiesOf(clip).set(key, copy);
  return copy;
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

  const channels = clip.channels.flatMap((channel) => {
    if (matches[channel.joint] >= 0) return { ...channel, joint: matches[channel.joint] };
    missing.push(nameOf(channel.joint));
    return [];
  });
  const morphs = clip.morphs.flatMap(({ target, track }) => {
    const run = from.morphs?.findLast(({ offset }) => offset <= target);
    if (!run) return { target, track };
    const match = to.morphs?.find(({ joint }) => joint === matches[run.joint]);
    const index = target - run.offset;
    if (match && index < match.count) return { target: match.offset + index, track };
    missing.push(`morph target ${index} of ${nameOf(run.joint)}`);
    return [];
  });
  if (missing.length > 0 && !skipMissing) refuseMissing(fn, clip.name, missing);
  return createClip({ ...clip, channels, morphs, rig: to });
}

/**
 * For each joint of `from`, the joint of `to` with its name, or −1. Joints with no name, or with
 * one that others share, are told apart by their parents and then by their order.
 */
export function matchJoints(from: RigLayout, to: RigLayout): number[] {
  const byName = new Map<string, number[]>();
  const byPlace = new Map<string, number[]>();
  const add = (groups: Map<string, number[]>, key: string, joint: number): void => {
    if (!groups.get(key)?.push(joint)) groups.set(key, [joint]);
  };
  for (let joint = to.names.length - 1; joint >= 0; joint--) {
    const name = plainName(to.names[joint]);
    add(byPlace, `${to.parents[joint]}/${name}`, joint);
    if (name !== '') add(byName, name, joint);
  }

  const matches: number[] = [];
  const taken = new Set<number>();
  const takeFirst = (joints: number[] = []): number | undefined => {
    while (taken.has(joints[joints.length - 1])) joints.pop();
    return joints.pop();
  };
  for (const [joint, name] of from.names.map(plainName).entries()) {
    const parent = from.parents[joint];
    const place = parent < 0 ? -1 : matches[parent] < 0 ? 'nowhere' : matches[parent];
    // People name each copy of a model, so the model itself needs no name to match.
    const model = joint === 0 && from.rootIsModel && to.rootIsModel ? 0 : undefined;
    const match =
      model ?? takeFirst(byPlace.get(`${place}/${name}`)) ?? takeFirst(byName.get(name)) ?? -1;
    matches.push(match);
    taken.add(match);
  }
  return matches;
}
