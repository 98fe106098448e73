import { groupBy } from '../lists';
import { plainName, type RigLayout } from './rig';

/**
 * For each joint of `from`, the joint of `to` with its name, or −1. Joints with no name, or with
 * one that others share, are told apart by their parents and then by their order.
 */
export function matchJoints(from: RigLayout, to: RigLayout, simplify = plainName): number[] {
  const names = to.names.map(simplify);
  // Each list is in falling order, so that the first joint is at its end.
  const joints = [...names.keys()].reverse();
  const byName = groupBy(joints, (joint) => names[joint]);
  const byParentAndName = groupBy(joints, (joint) => `${to.parents[joint]}/${names[joint]}`);
  byName.delete('');

  const matches: number[] = [];
  const taken = new Set<number>();
  const takeFirst = (joints: number[] = []): number | undefined => {
    while (taken.has(joints[joints.length - 1])) joints.pop();
    return joints.pop();
  };
  for (const [joint, name] of from.names.map(simplify).entries()) {
    const parent = from.parents[joint];
    const toParent = parent < 0 ? -1 : matches[parent] < 0 ? 'unmatched' : matches[parent];
    // People name each copy of a model, so the model itself needs no name to match.
    const model = joint === 0 && from.rootIsModel && to.rootIsModel ? 0 : undefined;
    const match =
      model ??
      takeFirst(byParentAndName.get(`${toParent}/${name}`)) ??
      takeFirst(byName.get(name)) ??
      -1;
    matches.push(match);
    taken.add(match);
  }
  return matches;
}
