// Agents that have something in common, such as a goal. A group lasts while it has members.
import type { Agent } from './agents';

export interface Group<Shared> {
  readonly key: string;
  members: number;
  readonly shared: Shared;
}

export interface Groups<Shared> {
  readonly byKey: Map<string, Group<Shared>>;
  readonly bySlot: (Group<Shared> | undefined)[];
}

export function createGroups<Shared>(): Groups<Shared> {
  return { byKey: new Map(), bySlot: [] };
}

/** Moves an agent into the group of `key`. */
export function joinGroup<Shared>(
  groups: Groups<Shared>,
  agent: Agent,
  key: string,
  create: () => Shared,
): void {
  if (groups.bySlot[agent.slot]?.key === key) return;
  leaveGroup(groups, agent);
  const group = groups.byKey.get(key) ?? { key, members: 0, shared: create() };
  groups.byKey.set(key, group);
  group.members++;
  groups.bySlot[agent.slot] = group;
}

export function leaveGroup<Shared>(groups: Groups<Shared>, agent: Agent): void {
  const group = groups.bySlot[agent.slot];
  if (group && --group.members === 0) groups.byKey.delete(group.key);
  groups.bySlot[agent.slot] = undefined;
}

/** The group of an agent that is known to be in one. */
export function groupOf<Shared>(groups: Groups<Shared>, agent: Agent): Group<Shared> {
  return groups.bySlot[agent.slot] as Group<Shared>;
}
