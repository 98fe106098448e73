// Generational ids. An id is a slot and the generation of its tenant. A generation is odd while
// the slot is taken and grows at every claim and release, so a stale id never matches again.

/** A number that names one thing of kind `Kind`. The brand exists only in types. */
export type Id<Kind extends string> = number & { readonly __kind: Kind };

/** How many slots an id can tell apart. */
export const MAX_SLOTS = 0x400000;

/** A slot that reaches this generation is retired, which keeps every id an exact number. */
export const LAST_GENERATION = 0x7ffffffe;

/** Which slots are taken. `generations` up to `end` is the whole state; the rest follows from it. */
export interface Slots {
  generations: Uint32Array;
  /** One past the highest slot ever taken. */
  end: number;
  count: number;
  /** A bit for each reusable slot below `end`. */
  free: Int32Array;
  /** No word of `free` before this one has a bit set. */
  firstFreeWord: number;
}

export function createSlots(): Slots {
  return {
    generations: new Uint32Array(16),
    end: 0,
    count: 0,
    free: new Int32Array(1),
    firstFreeWord: 0,
  };
}

/** Takes the lowest free slot, so the choice depends on the state and not on its history. */
export function claimSlot(slots: Slots): number {
  const words = (slots.end + 31) >> 5;
  let word = slots.firstFreeWord;
  while (word < words && slots.free[word] === 0) word++;
  slots.firstFreeWord = word;

  let slot = slots.end;
  if (word < words) {
    const bit = slots.free[word] & -slots.free[word];
    slots.free[word] ^= bit;
    slot = word * 32 + 31 - Math.clz32(bit);
  } else {
    reserveSlots(slots, ++slots.end);
  }
  slots.generations[slot]++;
  slots.count++;
  return slot;
}

export function releaseSlot(slots: Slots, slot: number): void {
  slots.generations[slot]++;
  slots.count--;
  markFree(slots, slot);
}

export function isSlotTaken(slots: Slots, slot: number): boolean {
  return (slots.generations[slot] & 1) === 1;
}

/** The id of a taken slot. It is never 0. */
export function slotId<Kind extends string>(slots: Slots, slot: number): Id<Kind> {
  return (slots.generations[slot] * MAX_SLOTS + slot) as Id<Kind>;
}

/** The slot of a live id, or −1 for anything else. */
export function findSlot(slots: Slots, id: number): number {
  if (typeof id !== 'number') return -1;
  const slot = id & (MAX_SLOTS - 1);
  if (slot >= slots.end) return -1;
  const generation = slots.generations[slot];
  return generation & 1 && generation * MAX_SLOTS + slot === id ? slot : -1;
}

/** Replaces the state with saved generations. */
export function restoreSlots(slots: Slots, generations: ArrayLike<number>): void {
  reserveSlots(slots, generations.length);
  slots.generations.fill(0, generations.length, slots.end);
  slots.free.fill(0);
  slots.end = generations.length;
  slots.count = 0;
  slots.firstFreeWord = 0;
  for (let slot = 0; slot < slots.end; slot++) {
    slots.generations[slot] = generations[slot];
    if (generations[slot] & 1) slots.count++;
    else markFree(slots, slot);
  }
}

function markFree(slots: Slots, slot: number): void {
  if (slots.generations[slot] >= LAST_GENERATION) return;
  slots.free[slot >> 5] |= 1 << slot;
  slots.firstFreeWord = Math.min(slots.firstFreeWord, slot >> 5);
}

function reserveSlots(slots: Slots, length: number): void {
  if (length <= slots.generations.length) return;
  const capacity = Math.max(length, slots.generations.length * 2);
  slots.generations = resized(slots.generations, capacity);
  slots.free = resized(slots.free, (capacity + 31) >> 5);
}

/** A longer copy of a typed array, padded with zeros. */
export function resized<T extends { set(source: T): void }>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}
