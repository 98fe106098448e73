import { clearEvents, type HasEvents } from '../events';
import { checkBytes, checkInteger, checkObject, reject } from '../internal/checks';
import { copyValue } from './copy';
import { type Cursor, createCursor, reserve } from './cursor';
import type { Fields, LoadedFields, Pending, SavedFields, SourceFields } from './fields';
import { compileFields, type Node, type Phases } from './layout';
import { fail, readValue, take } from './read';
import { writeValue } from './write';

/** What `defineFormat` needs. Only `tag`, `version` and `fields` are required. */
export interface FormatOptions<F extends Fields, State> {
  /** Four ASCII characters that start the bytes. */
  tag: string;
  /** 1 to 65,535. Raise it when `fields` changes, and add to `upgrades`. */
  version: number;
  fields: F;
  /** Messages say `save<name>` and `load<name>`. */
  name?: string;
  /** Gives the fields of a state that is not laid out as they are. It must change nothing. */
  capture?(state: State): SourceFields<F>;
  /** Rules that span fields. Return what is wrong to refuse the bytes as `inconsistent`. */
  check?(saved: SavedFields<F>): string | false | undefined;
  /**
   * Builds the state, in place when there is an `into`, after every check has passed. It must not
   * throw. `copy` moves all the fields into a target of the same layout and keeps its objects.
   */
  restore?(saved: SavedFields<F>, into: State | undefined, copy: <T>(target: T) => T): State;
  /** For each older version, its fields and how they become those of the next. */
  upgrades?: Readonly<Record<number, Upgrade>>;
}

/** One older version of a format. */
export interface Upgrade {
  fields: Fields;
  upgrade(saved: never): object;
}

/** A writer and reader of one kind of state. It can be a field of another format. */
export interface Format<State, Preview = unknown> {
  /** The state as bytes: a view of `out` when it fits. A value outside its field's limits throws. */
  save(state: State, out?: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Checks everything, then restores. Bad bytes throw a `FormatError` and leave `into` untouched. */
  load(bytes: Uint8Array, into?: State): State;
  /** Not API: it may change in any release. */
  readonly internal: Phases<State, Preview>;
}

const HEADER_BYTES = 6;

/** Describes a saved layout once, and gives its writer, its reader and their checks. */
export function defineFormat<const F extends Fields, State = LoadedFields<F>>(
  options: FormatOptions<F, State>,
): Format<State, SavedFields<F>> {
  const { tag, version, fields, name = '', capture, check, restore, upgrades = {} } = options;
  if (typeof tag !== 'string' || !/^[ -~]{4}$/.test(tag)) {
    reject('defineFormat', 'tag', 'four ASCII characters', tag, 'string');
  }
  checkInteger('defineFormat', 'version', version, 1, 0xffff);
  checkObject('defineFormat', 'fields', fields);

  const tagWord = [...tag].reduce((word, letter) => word * 256 + letter.charCodeAt(0), 0);
  const saveName = `save${name}`;
  const loadName = `load${name}`;
  // Compiled on first use, so that defining a format costs nothing at import.
  const layouts: Node[] = [];
  let lastSize = 64;

  function layoutOf(of: number): Node {
    layouts[of] ??= compileFields(of === version ? fields : upgrades[of].fields);
    return layouts[of];
  }

  function write(cursor: Cursor, state: State): void {
    checkObject(cursor.caller, 'the state', state);
    const at = reserve(cursor, HEADER_BYTES);
    cursor.view.setUint32(at, tagWord);
    cursor.view.setUint16(at + 4, version, true);
    writeValue(cursor, layoutOf(version), capture ? capture(state) : state);
  }

  function readVersion(cursor: Cursor): number {
    const at = take(cursor, 4);
    if (cursor.view.getUint32(at) !== tagWord) fail(cursor, 'bad-magic', `not a ${tag} save`, at);
    const found = cursor.view.getUint16(take(cursor, 2), true);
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
    const current = into && found === version ? (capture?.(into) ?? into) : undefined;
    let record = readValue(cursor, layoutOf(found), current);
    if (cursor.at !== cursor.end) fail(cursor, 'trailing-data', 'bytes are left over', cursor.at);
    for (let from = found; from < version; from++) record = upgrades[from].upgrade(record as never);

    const saved = record as SavedFields<F>;
    const problem = check?.(saved);
    if (problem) fail(cursor, 'inconsistent', problem, start);
    return { saved, restore: (target) => finish(saved, target) };
  }

  function finish(saved: SavedFields<F>, into: State | undefined): State {
    const copy = <T>(target: T): T => copyValue(layoutOf(version), saved, target) as T;
    const state = restore ? restore(saved, into, copy) : (copy(into) as State);
    if ((state as Partial<HasEvents<unknown>>).events?.internal?.ring) {
      clearEvents(state as HasEvents<unknown>);
    }
    return state;
  }

  function save(state: State, out?: Uint8Array): Uint8Array<ArrayBuffer> {
    if (out !== undefined) checkBytes(saveName, 'out', out);
    const cursor = createCursor(out ?? new Uint8Array(lastSize), saveName);
    write(cursor, state);
    const bytes = cursor.bytes as Uint8Array<ArrayBuffer>;
    const at = cursor.at;
    if (cursor.bytes === out) return bytes.subarray(0, at);
    lastSize = at;
    return at === bytes.length ? bytes : bytes.slice(0, at);
  }

  function load(bytes: Uint8Array, into?: State): State {
    checkBytes(loadName, 'bytes', bytes);
    if (into !== undefined) checkObject(loadName, 'into', into);
    return read(createCursor(bytes, loadName), into).restore(into);
  }

  return { save, load, internal: { write, read } };
}
