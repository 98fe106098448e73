// Objects, lists and values that may be null.
import { refuseValue, within } from '../fault';
import type { Codec } from './codec';
import { LENGTH_BYTES, type Lengths, readLength, writeLength } from './length';
import { readIndex, writeIndex } from './words';

type Struct = Record<string, unknown>;

export function structCodec(keys: readonly string[], codecs: readonly Codec[]): Codec {
  return {
    minBytes: codecs.reduce((sum, codec) => sum + codec.minBytes, 0),
    needsCurrent: codecs.some((codec) => codec.needsCurrent),
    write(cursor, struct: Struct) {
      if (typeof struct !== 'object' || !struct) refuseValue('an object', struct, 'object');
      let i = 0;
      try {
        // Engines fetch the value of a for-in's own key five times faster than that of any other.
        // So fields are taken as they come, for as long as the object has them in the order stored.
        for (const key in struct) {
          if (i === keys.length) break;
          if (key !== keys[i]) continue;
          codecs[i].write(cursor, struct[key]);
          i++;
        }
        for (; i < keys.length; i++) codecs[i].write(cursor, struct[keys[i]]);
      } catch (error) {
        throw within(keys[i], error);
      }
    },
    read(cursor, current: Struct | undefined) {
      const struct: Struct = {};
      let i = 0;
      try {
        for (; i < keys.length; i++) {
          const codec = codecs[i];
          struct[keys[i]] = codec.read(cursor, codec.needsCurrent ? current?.[keys[i]] : undefined);
        }
      } catch (error) {
        throw within(keys[i], error);
      }
      return struct;
    },
    copy(saved: Struct, current: Struct | undefined) {
      const struct = current ?? {};
      for (let i = 0; i < keys.length; i++) {
        struct[keys[i]] = codecs[i].copy(saved[keys[i]], struct[keys[i]]);
      }
      return struct;
    },
  };
}

export function listCodec(item: Codec, lengths: Lengths): Codec {
  return {
    minBytes: LENGTH_BYTES,
    needsCurrent: item.needsCurrent,
    write(cursor, list) {
      if (!Array.isArray(list)) refuseValue('a list', list, 'list');
      writeLength(cursor, lengths, list.length);
      let i = 0;
      try {
        for (; i < list.length; i++) item.write(cursor, list[i]);
      } catch (error) {
        throw within(i, error);
      }
    },
    read(cursor, current: unknown[] | undefined) {
      const length = readLength(cursor, lengths, item.minBytes || 1);
      const list: unknown[] = [];
      try {
        for (let i = 0; i < length; i++) list.push(item.read(cursor, current?.[i]));
      } catch (error) {
        throw within(list.length, error);
      }
      return list;
    },
    copy(saved: unknown[], current: unknown[] | undefined) {
      const list = current ?? [];
      for (let i = 0; i < saved.length; i++) list[i] = item.copy(saved[i], list[i]);
      if (list.length !== saved.length) list.length = saved.length;
      return list;
    },
  };
}

export function nullableCodec(inner: Codec): Codec {
  return {
    minBytes: 1,
    needsCurrent: inner.needsCurrent,
    write(cursor, value) {
      writeIndex(cursor, value === null ? 0 : 1);
      if (value !== null) inner.write(cursor, value);
    },
    read: (cursor, current) => (readIndex(cursor, 2) ? inner.read(cursor, current) : null),
    copy: (saved, current) => (saved === null ? null : inner.copy(saved, current)),
  };
}
