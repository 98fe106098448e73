/** A public state as its own package sees it: every field, and every list in it, can be written. */
export type Unlocked<State> = { -readonly [Key in keyof State]: UnlockedList<State[Key]> };

type UnlockedList<Value> = Value extends readonly unknown[]
  ? { -readonly [Index in keyof Value]: Value[Index] }
  : Value;

/** An object whose own fields can be set. Unlike `Unlocked`, it leaves their types alone. */
export type Writable<Owner> = { -readonly [Key in keyof Owner]: Owner[Key] };
