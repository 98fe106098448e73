import { checkObject } from '@hillock/core/internal';

/**
 * Where `plantFeet` and `aimJoint` keep their working vectors. Give the same object, empty at first,
 * to every call for any number of characters, and they are made only once.
 */
export interface IkScratch {
  /** Not API: it may change in any release. */
  internal?: Map<() => object, object>;
}

/** What `create` gives, kept in `scratch` if there is one. */
export function borrow<Part extends object>(
  fn: string,
  scratch: IkScratch | undefined,
  create: () => Part,
): Part {
  if (scratch === undefined) return create();
  checkObject(fn, 'scratch', scratch);
  scratch.internal ??= new Map();
  const kept = scratch.internal.get(create) as Part | undefined;
  if (kept) return kept;
  const part = create();
  scratch.internal.set(create, part);
  return part;
}
