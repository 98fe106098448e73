// Collections that are used again and again, so that a step allocates nothing and no work is redone.

/** Hands out objects for temporary use. Setting `used` to 0 takes them all back. */
export interface Arena<Item> {
  items: Item[];
  used: number;
  create: () => Item;
}

export function createArena<Item>(create: () => Item): Arena<Item> {
  return { items: [], used: 0, create };
}

/** An item that nothing else is using. It holds whatever its last user left in it. */
export function take<Item>(arena: Arena<Item>): Item {
  if (arena.used === arena.items.length) arena.items.push(arena.create());
  return arena.items[arena.used++];
}

/** Gives back the latest item, for a loop that would otherwise take any number. */
export function giveBack(arena: Arena<unknown>): void {
  arena.used--;
}

/** Shortens a list and keeps its storage, which setting `length` would give up. */
export function truncate(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

/** The value under `key`, which is made the first time that it is asked for. */
export function getOrCreate<K, V>(map: Map<K, V>, key: K, create: (key: K) => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = create(key);
    map.set(key, value);
  }
  return value;
}
