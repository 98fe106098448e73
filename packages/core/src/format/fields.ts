// The language that describes a layout, and the types that follow from a description.
import type { Vec2, Vec3 } from '../vectors';

/**
 * A stored number. `u53` is a whole number from 0 to 2⁵³ − 1, and `flicks` is one that is a time.
 * `f32` and `f64` are finite by default.
 */
export type NumberType = 'u8' | 'u16' | 'u32' | 'u53' | 'i32' | 'f32' | 'f64' | 'flicks';

/** Inclusive bounds. A float may be infinite only where a bound is. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** Inclusive bounds on a length. */
export interface LengthBounds {
  readonly minLength?: number;
  readonly maxLength?: number;
}

/** Another state's `saveX` and `loadX`, or a whole `Format`, which loads faster. */
export interface SaveAndLoad<State = never> {
  save(state: State, out?: Uint8Array): Uint8Array;
  load(bytes: Uint8Array, into?: State): unknown;
}

/** How one value is stored and what it may be. */
export type Field =
  | NumberType
  | 'bool'
  | 'string'
  | 'vec2'
  | 'vec3'
  | ({ readonly type: NumberType | 'vec2' | 'vec3' } & Bounds)
  | ({ readonly type: 'string' } & LengthBounds)
  | { readonly oneOf: readonly (string | number | null)[] }
  | { readonly nullable: Field }
  | ({ readonly list: Field } & LengthBounds)
  | ({ readonly array: NumberType } & Bounds & LengthBounds)
  | { readonly fields: Fields }
  /** An object that never changes, such as rules: encoded once, and kept by a load that finds it equal. */
  | { readonly constant: Field }
  /** A constant that no step replaces either, so that `saveTick` can leave it out. */
  | { readonly fixed: Field }
  | SaveAndLoad;

/** Named fields, stored in the order written. */
export interface Fields {
  readonly [key: string]: Field;
}

/** A nested state that has been read and checked, and has changed nothing yet. */
export interface Pending<State, Preview = unknown> {
  /** What was read, for checks that span states. */
  readonly saved: Preview;
  /** Finishes the load, in place when given `into`. It cannot fail. */
  restore(into?: State): State;
}

interface Scalars extends Record<NumberType, number> {
  bool: boolean;
  string: string;
}

interface SavedBasics extends Scalars {
  vec2: Vec2;
  vec3: Vec3;
}

interface SourceBasics extends Scalars {
  vec2: ArrayLike<number>;
  vec3: ArrayLike<number>;
}

interface TypedArrays {
  u8: Uint8Array<ArrayBuffer>;
  u16: Uint16Array<ArrayBuffer>;
  u32: Uint32Array<ArrayBuffer>;
  i32: Int32Array<ArrayBuffer>;
  u53: Float64Array<ArrayBuffer>;
  f32: Float32Array<ArrayBuffer>;
  f64: Float64Array<ArrayBuffer>;
  flicks: Float64Array<ArrayBuffer>;
}

/** Which face of a field is meant: given to a save, read but not restored, or loaded. */
type Stage = 'source' | 'saved' | 'loaded';

type Basics<S extends Stage> = S extends 'source' ? SourceBasics : SavedBasics;

type Nested<F, State, S extends Stage> = S extends 'saved'
  ? Pending<
      State,
      F extends { internal: { read(...args: never[]): Pending<State, infer P> } } ? P : State
    >
  : State;

type Value<F, S extends Stage> = F extends keyof SavedBasics
  ? Basics<S>[F]
  : F extends { type: infer T extends keyof SavedBasics }
    ? Basics<S>[T]
    : F extends { oneOf: readonly (infer Choice)[] }
      ? Choice
      : F extends { nullable: infer Inner }
        ? Value<Inner, S> | null
        : F extends { list: infer Item }
          ? S extends 'source'
            ? readonly Value<Item, S>[]
            : Value<Item, S>[]
          : F extends { array: infer T extends NumberType }
            ? S extends 'source'
              ? ArrayLike<number>
              : TypedArrays[T]
            : F extends { fields: infer Inner }
              ? Values<Inner, S>
              : F extends { constant: infer Inner } | { fixed: infer Inner }
                ? Value<Inner, S>
                : F extends { save(state: infer State, ...rest: never[]): unknown }
                  ? Nested<F, State, S>
                  : never;

type Values<F, S extends Stage> = { -readonly [Key in keyof F]: Value<F[Key], S> };

/** What a save needs to find in a state. */
export type SourceFields<F> = Values<F, 'source'>;

/** What a load has read, before it changes anything. Nested states are `Pending`. */
export type SavedFields<F> = Values<F, 'saved'>;

/** What a load returns when the format has no `restore` of its own. */
export type LoadedFields<F> = Values<F, 'loaded'>;
