import {
  claimSlot,
  createSlots,
  findSlot,
  LAST_GENERATION,
  releaseSlot,
  restoreSlots,
  slotId,
} from '@hillock/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('the lowest free slot is taken, and a stale id never finds the next tenant', () => {
  const moves = fc.array(
    fc.oneof(fc.constant('claim'), fc.constant('claim'), fc.constant('reload'), fc.nat()),
    {
      maxLength: 400,
      size: 'max',
    },
  );
  fc.assert(
    fc.property(moves, (script) => {
      const slots = createSlots();
      const live = new Map();
      const stale = [];
      for (const move of script) {
        if (move === 'reload') restoreSlots(slots, slots.generations.slice(0, slots.end));
        else if (move === 'claim' || live.size === 0) {
          let lowest = 0;
          while (live.has(lowest)) lowest++;
          expect(claimSlot(slots)).toBe(lowest);
          live.set(lowest, slotId(slots, lowest));
        } else {
          const slot = [...live.keys()][move % live.size];
          releaseSlot(slots, slot);
          stale.push(live.get(slot));
          live.delete(slot);
        }
      }
      expect(slots.count).toBe(live.size);
      expect([...live.values()].map((id) => findSlot(slots, id))).toEqual([...live.keys()]);
      expect(stale.filter((id) => findSlot(slots, id) >= 0)).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a slot that has run out of generations is retired', () => {
  const slots = createSlots();
  restoreSlots(slots, [LAST_GENERATION - 1]);
  expect(Number.isSafeInteger(slotId(slots, 0))).toBe(true);
  releaseSlot(slots, 0);
  expect(claimSlot(slots)).toBe(1);
});

test.each([0, -1, 0.5, NaN, null, undefined, '4194304'])('%j is no id', (id) => {
  const slots = createSlots();
  claimSlot(slots);
  expect(findSlot(slots, id)).toBe(-1);
});
