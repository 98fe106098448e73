// Where each id is in the widget list. The map outlives the list, so that a reordered one costs a
// single look-up for each id and builds nothing.
import { reject } from '@hillock/core/internal';

interface Entry {
  /** −1 until a list that has the id is accepted. */
  index: number;
  /** The last pass that met the id. */
  pass: number;
}

export interface IdIndex {
  readonly entries: Map<string, Entry>;
  /** Scratch: the entry of each widget of the new list. */
  readonly met: Entry[];
  pass: number;
}

export function createIdIndex(): IdIndex {
  return { entries: new Map(), met: [], pass: 0 };
}

/** Follows a new list. A duplicate id throws, and every id keeps the index that it had. */
export function reindex(ids: IdIndex, widgets: readonly { id: string }[]): void {
  const { entries, met } = ids;
  const pass = ++ids.pass;
  for (let i = 0; i < widgets.length; i++) {
    const { id } = widgets[i];
    let entry = entries.get(id);
    if (!entry) {
      entry = { index: -1, pass: 0 };
      entries.set(id, entry);
    }
    if (entry.pass === pass) {
      for (const [added, { index }] of entries) if (index < 0) entries.delete(added);
      reject('setWidgets', `widgets[${i}].id`, 'unique', id, 'string');
    }
    entry.pass = pass;
    met[i] = entry;
  }

  for (let i = 0; i < widgets.length; i++) met[i].index = i;
  if (entries.size === widgets.length) return;
  met.length = widgets.length;
  for (const [id, entry] of entries) if (entry.pass !== pass) entries.delete(id);
}
