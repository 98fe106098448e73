// A codec does not know where its field is. It throws a fault, each container adds its step to the
// path on the way out, and the outermost call turns it into the error that users see.
import { createFormatError } from '../format-error';
import { reject } from '../internal/checks';

/** A key, or an index in a list. */
type Step = string | number;

interface Fault {
  /** From the outside in. */
  readonly faultPath: Step[];
  raise(caller: string, key: string): never;
}

/** Refuses bytes that are being read. */
export function refuseBytes(code: string, why: string, offset: number): never {
  throwFault((caller, key) => {
    const message = `${caller}: ${why} (${key && `${key}, `}offset ${offset})`;
    throw createFormatError(code, message, key ? { offset, key } : { offset });
  });
}

/** Refuses to write a value that could not be read back. `type` is as for `reject`. */
export function refuseValue(expected: string, value: unknown, type?: string, part?: Step): never {
  throwFault((caller, key) => reject(caller, key || 'the state', expected, value, type), part);
}

/** Notes that `error` happened inside `step`. Errors of other kinds pass as they are. */
export function within(step: Step, error: unknown): unknown {
  if (isFault(error)) error.faultPath.unshift(step);
  return error;
}

/** Throws what users see, with a key such as `players[2].body.position`. */
export function rethrow(caller: string, error: unknown): never {
  if (!isFault(error)) throw error;
  const steps = error.faultPath.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${step}`,
  );
  return error.raise(caller, steps.join('').replace(/^\./, ''));
}

function throwFault(raise: Fault['raise'], part?: Step): never {
  throw { faultPath: part === undefined ? [] : [part], raise } satisfies Fault;
}

function isFault(error: unknown): error is Fault {
  return Array.isArray((error as Partial<Fault> | undefined)?.faultPath);
}
