import { createCursor } from './cursor';
import type { Format } from './define';
import type { Pending } from './fields';
import { type Generated, generate } from './generate';

/** A program that saves now and then never generates any code. */
const HEAVY_USE = 200;

/**
 * The same format, which once it is in heavy use tries code generated for it first. Where the host
 * forbids `new Function`, it stays as it was. Bytes and errors are the same either way.
 */
export function accelerate<State, Preview>(format: Format<State, Preview>): Format<State, Preview> {
  let uses = 0;
  let generated: Generated | undefined;
  let scratch = createCursor(new Uint8Array(0), '');

  function countUse(): void {
    if (uses > HEAVY_USE || uses++ < HEAVY_USE) return;
    generated = attempt(() => generate(format.internal));
  }

  function save(state: State, out?: Uint8Array): Uint8Array<ArrayBuffer> {
    countUse();
    scratch.at = scratch.trail.length = 0;
    const isWritten = attempt(() => generated && (generated.write(scratch, state) ?? true));
    if (!isWritten || (out !== undefined && !isBytes(out))) {
      const bytes = format.save(state, out);
      if (generated && bytes.length > scratch.end)
        scratch = createCursor(new Uint8Array(bytes.length * 2), '');
      return bytes;
    }
    const size = scratch.at;
    const bytes = out && out.length >= size ? out.subarray(0, size) : new Uint8Array(size);
    bytes.set(scratch.bytes.subarray(0, size));
    return bytes as Uint8Array<ArrayBuffer>;
  }

  function load(bytes: Uint8Array, into?: State): State {
    countUse();
    const pending = attempt(() => isBytes(bytes) && generated?.read(createCursor(bytes, ''), into));
    return pending ? (pending as Pending<State>).restore(into) : format.load(bytes, into);
  }

  return { save, load, internal: format.internal };
}

function isBytes(value: Uint8Array): boolean {
  return ArrayBuffer.isView(value) && value.BYTES_PER_ELEMENT === 1;
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
