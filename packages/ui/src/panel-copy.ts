// A host's panels come in dozens of shapes, and engines are slow to find that such an object lacks
// a field. So the few fields that each has are copied to an object of one shape, and read from there.
import type { Panel } from './panel';

export function createBlankPanel(): Record<keyof Panel, undefined> {
  const _ = undefined;
  // biome-ignore format: grouped as in the interfaces
  return {
    role: _, label: _, disabled: _, players: _, modal: _, autofocus: _, solid: _,
    value: _, defaultValue: _, valueText: _, min: _, max: _, step: _, track: _, options: _,
    live: _, className: _, vars: _,
    id: _, children: _, hidden: _, clip: _,
    width: _, height: _, maxWidth: _, maxHeight: _, grow: _, anchor: _, rect: _, offset: _,
    margin: _, safeArea: _,
    layout: _, columns: _, rowHeight: _, gap: _, padding: _, justify: _, align: _, scroll: _,
    scaling: _,
  };
}

/** Makes `copy` equal to `panel`. `entries` is what is set in `copy`: key, value, key, value. */
export function copyPanel(panel: Panel, copy: Panel, entries: unknown[]): void {
  const from = panel as Record<string, unknown>;
  const to = copy as Record<string, unknown>;
  let at = 0;
  // From frame to frame a panel mostly has the same entries in the same order, and needs no write.
  for (const key in from) {
    const value = from[key];
    if (at === entries.length || entries[at] !== key) {
      if (!Object.hasOwn(to, key)) continue;
      clearFrom(at, to, entries);
      entries.push(key, undefined);
    }
    if (entries[at + 1] !== value) entries[at + 1] = to[key] = value;
    at += 2;
  }
  clearFrom(at, to, entries);
}

function clearFrom(at: number, copy: Record<string, unknown>, entries: unknown[]): void {
  while (entries.length > at) {
    entries.pop();
    copy[entries.pop() as string] = undefined;
  }
}
