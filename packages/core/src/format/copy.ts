import type { Pending } from './fields';
import { ARRAY, LIST, NESTED, type Node, NULLABLE, STRUCT, VECTOR } from './layout';

/** Moves what was read into `current`, keeping its objects and arrays, and returns the result. */
export function copyValue(node: Node, saved: unknown, current: unknown): unknown {
  switch (node.kind) {
    case VECTOR:
    case ARRAY: {
      const source = saved as number[];
      const target = current as number[] | undefined;
      if (target?.length !== source.length) return saved;
      for (let i = 0; i < source.length; i++) target[i] = source[i];
      return target;
    }
    case STRUCT: {
      const source = saved as Record<string, unknown>;
      const target = (current ?? {}) as typeof source;
      for (const child of node.children) {
        const key = child.key;
        const isPlain = child.kind !== VECTOR && child.kind < NULLABLE;
        target[key] = isPlain ? source[key] : copyValue(child, source[key], target[key]);
      }
      return target;
    }
    case NULLABLE:
      return saved === null ? null : copyValue(node.children[0], saved, current);
    case LIST: {
      const source = saved as unknown[];
      const target = (current ?? []) as unknown[];
      for (let i = 0; i < source.length; i++) {
        target[i] = copyValue(node.children[0], source[i], target[i]);
      }
      if (target.length !== source.length) target.length = source.length;
      return target;
    }
    case NESTED:
      return (saved as Pending<unknown>).restore(current ?? undefined);
    default:
      return saved;
  }
}
