// A format's header, versions and order of work.
import { clearEvents, type HasEvents } from '../events';
import { checkBytes, checkInteger, checkObject, reject } from '../internal/checks';
import { checkKeys, type Keys } from '../internal/keys';
import type { Codec } from './codecs/codec';
import type { Phases } from './codecs/nested';
import { compileFields } from './compile';
import { type Cursor, createCursor, reserve, take } from './cursor';
import { refuseBytes, refuseValue, rethrow } from './fault';
import type { Fields, LoadedFields, SavedFields } from './fields';
import type { Format, FormatOptions, Upgrade } from './format';

const TAG_BYTES = 4;
const VERSION_BYTES = 2;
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

const UPGRADE_KEYS: Keys<Upgrade> = { fields: true, upgrade: true };

/** Describes a saved layout once, and gives its writer, its reader and their checks. */
export function defineFormat<const F extends Fields, State = LoadedFields<F>>(
  options: FormatOptions<F, State>,
): Format<State, SavedFields<F>> {
  checkKeys('defineFormat', 'options', options, OPTION_KEYS);
  const { tag, version, fields, name = '' } = options;
  if (typeof tag !== 'string' || !/^[ -~]{4}$/.test(tag)) {
    reject('defineFormat', 'tag', 'four ASCII characters', tag, 'string');
  }
  checkInteger('defineFormat', 'version', version, 1, 0xffff);
  checkObject('defineFormat', 'fields', fields);

  const phases = createPhases(options);
  return {
    save: createSaver(`save${name}`, phases, false),
    load: createLoader(`load${name}`, phases, false),
    saveTick: createSaver(`save${name}Tick`, phases, true),
    loadTick: createLoader(`load${name}Tick`, phases, true),
    internal: phases,
  };
}

function createPhases<F extends Fields, State>(
  options: FormatOptions<F, State>,
): Phases<State, SavedFields<F>> {
  const { tag, version, fields, capture, check, restore, upgrades = {} } = options;
  const tagWord = [...tag].reduce((word, letter) => word * 256 + letter.charCodeAt(0), 0);
  const codec = compileFields(fields);
  const olderCodecs = new Map<number, Codec>();
  for (let old = version - 1; upgrades[old]; old--) {
    checkKeys('defineFormat', `upgrades[${old}]`, upgrades[old], UPGRADE_KEYS);
    olderCodecs.set(old, compileFields(upgrades[old].fields));
  }

  function readFields(cursor: Cursor, into: State | undefined): unknown {
    const found = readHeader(cursor, tag, tagWord) ?? version;
    if (found === version) {
      return codec.read(cursor, into && codec.needsCurrent ? (capture?.(into) ?? into) : undefined);
    }
    const older = olderCodecs.get(found);
    if (!older) refuseVersion(cursor, `${tag} ${version} cannot read version ${found}`);
    let record = older.read(cursor, undefined);
    for (let from = found; from < version; from++) record = upgrades[from].upgrade(record as never);
    return record;
  }

  function finish(saved: SavedFields<F>, into: State | undefined): State {
    const copy = <T>(target: T): T => codec.copy(saved, target) as T;
    const state = restore ? restore(saved, into, copy) : (copy(into) as State);
    if (hasEvents(state)) clearEvents(state);
    return state;
  }

  return {
    write(cursor, state) {
      if (typeof state !== 'object' || !state) refuseValue('an object', state, 'object');
      const at = reserve(cursor, TAG_BYTES + VERSION_BYTES);
      cursor.view.setUint32(at, tagWord);
      cursor.view.setUint16(at + TAG_BYTES, cursor.isTick ? TICK_VERSION : version, true);
      codec.write(cursor, capture ? capture(state) : state);
    },
    read(cursor, into) {
      const start = cursor.at;
      const saved = readFields(cursor, into) as SavedFields<F>;
      if (cursor.at !== cursor.end) refuseBytes('trailing-data', 'bytes are left over', cursor.at);
      const problem = !cursor.allowsInconsistency && check?.(saved, into);
      if (problem) refuseBytes('inconsistent', problem, start);
      return { saved, restore: (target) => finish(saved, target) };
    },
  };
}

/** Returns the version of a whole save. A tick's has none. */
function readHeader(cursor: Cursor, tag: string, tagWord: number): number | undefined {
  const at = take(cursor, TAG_BYTES);
  if (cursor.view.getUint32(at) !== tagWord) refuseBytes('bad-magic', `not a ${tag} save`, at);
  const version = cursor.view.getUint16(take(cursor, VERSION_BYTES), true);
  if (cursor.isTick !== (version === TICK_VERSION)) {
    refuseVersion(cursor, `these bytes are ${cursor.isTick ? 'not ' : ''}from saveTick`);
  }
  return cursor.isTick ? undefined : version;
}

function refuseVersion(cursor: Cursor, why: string): never {
  refuseBytes('unsupported-version', why, cursor.at - VERSION_BYTES);
}

function hasEvents(state: unknown): state is HasEvents<unknown> {
  return (state as Partial<HasEvents<unknown>>).events?.internal?.ring !== undefined;
}

function createSaver<State>(
  caller: string,
  phases: Phases<State>,
  isTick: boolean,
): Format<State>['save'] {
  let lastSize = 64;
  return (state, out) => {
    if (out !== undefined) checkBytes(caller, 'out', out);
    const cursor = createCursor(out ?? new Uint8Array(lastSize), isTick);
    try {
      phases.write(cursor, state);
    } catch (error) {
      rethrow(caller, error);
    }
    const bytes = cursor.bytes as Uint8Array<ArrayBuffer>;
    const size = cursor.at;
    if (bytes === out) return bytes.subarray(0, size);
    lastSize = size;
    return size === bytes.length ? bytes : bytes.slice(0, size);
  };
}

function createLoader<State>(
  caller: string,
  phases: Phases<State>,
  isTick: boolean,
): Format<State>['load'] {
  return (bytes, into) => {
    checkBytes(caller, 'bytes', bytes);
    if (into !== undefined || isTick) checkObject(caller, 'into', into);
    try {
      return phases.read(createCursor(bytes, isTick), into).restore(into);
    } catch (error) {
      return rethrow(caller, error);
    }
  };
}
