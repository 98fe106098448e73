// A setup as a save holds it, and back.
import type { SavedFields, SourceFields } from '@hillock/core';
import { mapIn, recordMap } from '../map/format';
import { readSetup, type Setup } from '../setup/setup';
import type { SETUP } from './fields';

type SetupRecord = SourceFields<typeof SETUP>;

/** Each setup's record, and each record's setup. Neither changes, so both are worked out once. */
const records = /* @__PURE__ */ new WeakMap<Setup, SetupRecord>();
const setups = /* @__PURE__ */ new WeakMap<SetupRecord, Setup>();

export function recordSetup(setup: Setup): SetupRecord {
  let record = records.get(setup);
  if (!record) {
    record = { ...setup, map: recordMap(setup.map), rules: JSON.stringify(setup.rules) };
    records.set(setup, record);
    setups.set(record, setup);
  }
  return record;
}

/** The loading arena's own, if the load found the two equal. Any other is checked, and may throw. */
export function setupIn(record: SavedFields<typeof SETUP>): Setup {
  let setup = setups.get(record);
  if (!setup) {
    const { mode, people, seats, enemies } = record;
    const [map, rules] = [mapIn(record.map), JSON.parse(record.rules)];
    setup = readSetup({ mode, players: people, bots: seats - people, enemies, map, rules });
    setups.set(record, setup);
  }
  return setup;
}
