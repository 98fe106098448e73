import type { Phases } from './codecs/nested';
import type { Fields, SavedFields, SourceFields } from './fields';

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
  check?(saved: SavedFields<F>, into: State | undefined): string | false | undefined;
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
  /** As `save`, less every `fixed` field, nested ones too. It is for rollback, and not for storing. */
  saveTick(state: State, out?: Uint8Array): Uint8Array<ArrayBuffer>;
  /** Loads the bytes of `saveTick` into a state of the same game, which keeps its fixed fields. */
  loadTick(bytes: Uint8Array, into: State): State;
  /** Not API: it may change in any release. */
  readonly internal: Phases<State, Preview>;
}
