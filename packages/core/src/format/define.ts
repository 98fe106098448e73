// A format's header, versions and order of work.
import { clearEvents, type HasEvents } from '../events';
import { checkBytes, checkInteger, checkObject, reject } from '../internal/checks';
import { checkKeys, type Keys } from '../internal/keys';
import { copyValue } from './copy';
import { type Cursor, createCursor, reserve } from './cursor';
import type { Fields, LoadedFields, Pending, SavedFields } from './fields';
import type { Format, FormatOptions } from './format';
import { compileFields, type Node } from './layout';
import { fail, readValue, take } from './read';
import { writeValue } from './write';

const HEADER_BYTES = 6;
/** In the header of a tick's save, so that neither load takes the other's bytes. */
const TICK_VERSION = 0;

const OPTION_KEYS: Keys<FormatOptions<Fields, unknown>> = {
  tag: true,
  version: true,
  fields: true,
  name: true,
  capture: true,
  check: true,
  restore: true,
  upgrades: true,
};

/** Describes a saved layout once, and gives its writer, its reader and their checks. */
export function defineFormat<const F extends Fields, State = LoadedFields<F>>(
  options: FormatOptions<F, State>,
): Format<State, SavedFields<F>> {
  checkKeys('defineFormat', 'options', options, OPTION_KEYS);
  const { tag, version, fields, name = '', capture, check, restore, upgrades = {} } = options;
  if (typeof tag !== 'string' || !/^[ -~]{4}$/.test(tag)) {
    reject('defineFormat', 'tag', 'four ASCII characters', tag, 'string');
  }
  checkInteger('defineFormat', 'version', version, 1, 0xffff);
  checkObject('defineFormat', 'fields', fields);

  const tagWord = [...tag].reduce((word, letter) => word * 256 + letter.charCodeAt(0), 0);
  const layouts: Node[] = [];
  for (const [old, upgrade] of Object.entries(upgrades))
    layouts[+old] = compileFields(upgrade.fields);
  layouts[version] = compileFields(fields);

  function write(cursor: Cursor, state: State): void {
    checkObject(cursor.caller, 'the state', state);
    const at = reserve(cursor, HEADER_BYTES);
    cursor.view.setUint32(at, tagWord);
    cursor.view.setUint16(at + 4, cursor.isTick ? TICK_VERSION : version, true);
    writeValue(cursor, layouts[version], capture ? capture(state) : state);
  }

  function readVersion(cursor: Cursor): number {
    const at = take(cursor, 4);
    if (cursor.view.getUint32(at) !== tagWord) fail(cursor, 'bad-magic', `not a ${tag} save`, at);
    const found = cursor.view.getUint16(take(cursor, 2), true);
    if (cursor.isTick !== (found === TICK_VERSION)) {
      const why = cursor.isTick
        ? 'these bytes are not from saveTick'
        : 'these bytes are from saveTick';
      fail(cursor, 'unsupported-version', why, at + 4);
    }
    if (cursor.isTick) return version;
    let reached = found;
    while (reached < version && upgrades[reached]) reached++;
    if (reached !== version) {
      fail(cursor, 'unsupported-version', `${tag} ${version} cannot read version ${found}`, at + 4);
    }
    return found;
  }

  function read(cursor: Cursor, into: State | undefined): Pending<State, SavedFields<F>> {
    const start = cursor.at;
    const found = readVersion(cursor);
    const mayKeep = into && found === version && layouts[found].needsCurrent;
    const current = mayKeep ? (capture?.(into) ?? into) : undefined;
    let record = readValue(cursor, layouts[found], current);
    if (cursor.at !== cursor.end) fail(cursor, 'trailing-data', 'bytes are left over', cursor.at);
    for (let from = found; from < version; from++) record = upgrades[from].upgrade(record as never);

    const saved = record as SavedFields<F>;
    const problem = !cursor.allowsInconsistency && check?.(saved);
    if (problem) fail(cursor, 'inconsistent', problem, start);
    return { saved, restore: (target) => finish(saved, target) };
  }

  function finish(saved: SavedFields<F>, into: State | undefined): State {
    const copy = <T>(target: T): T => copyValue(layouts[version], saved, target) as T;
    const state = restore ? restore(saved, into, copy) : (copy(into) as State);
    if ((state as Partial<HasEvents<unknown>>).events?.internal?.ring) {
      clearEvents(state as HasEvents<unknown>);
    }
    return state;
  }

  function createSaver(isTick: boolean): Format<State>['save'] {
    const caller = `save${name}${isTick ? 'Tick' : ''}`;
    let lastSize = 64;
    return (state, out) => {
      if (out !== undefined) checkBytes(caller, 'out', out);
      const cursor = createCursor(out ?? new Uint8Array(lastSize), caller, isTick);
      write(cursor, state);
      const bytes = cursor.bytes as Uint8Array<ArrayBuffer>;
      const at = cursor.at;
      if (cursor.bytes === out) return bytes.subarray(0, at);
      lastSize = at;
      return at === bytes.length ? bytes : bytes.slice(0, at);
    };
  }

  function createLoader(isTick: boolean): Format<State>['load'] {
    const caller = `load${name}${isTick ? 'Tick' : ''}`;
    return (bytes, into) => {
      checkBytes(caller, 'bytes', bytes);
      if (into !== undefined || isTick) checkObject(caller, 'into', into);
      return read(createCursor(bytes, caller, isTick), into).restore(into);
    };
  }

  return {
    save: createSaver(false),
    load: createLoader(false),
    saveTick: createSaver(true),
    loadTick: createLoader(true),
    internal: { write, read },
  };
}
