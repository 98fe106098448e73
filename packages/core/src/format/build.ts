// A format's header, versions and order of work. `defineFormat` adds its conveniences on top, so a
// bundle whose formats need none of them is smaller for calling this directly.
import { checkBytes, checkObject } from '../internal/checks';
import { type Cursor, createCursor, reserve } from './cursor';
import type { Format, FormatOptions } from './define';
import type { Fields, Pending, SavedFields } from './fields';
import { compileFields, type Node } from './layout';
import { fail, readValue, take } from './read';
import { writeValue } from './write';

const HEADER_BYTES = 6;
/** In the header of a tick's save, so that neither load takes the other's bytes. */
const TICK_VERSION = 0;

/** The options of `defineFormat`, with a `restore` that does all the work of restoring. */
export interface BuildOptions<F extends Fields, State>
  extends Omit<FormatOptions<F, State>, 'restore'> {
  restore(saved: SavedFields<F>, into: State | undefined, layout: Node): State;
}

/** A format that trusts its options, copies no fields by itself and empties no event queue. */
export function buildFormat<const F extends Fields, State>(
  options: BuildOptions<F, State>,
): Format<State, SavedFields<F>> {
  const { tag, version, fields, name = '', capture, check, restore, upgrades = {} } = options;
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
    return { saved, restore: (target) => restore(saved, target, layouts[version]) };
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
