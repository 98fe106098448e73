/**
 * Remembers what `create` gives for each object, for as long as that object lives. Rigs, clips and
 * blend spaces are shared and never written to, so their look-up tables and scratch live here.
 */
export function cachePer<Key extends object, Value>(
  create: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      value = create(key);
      values.set(key, value);
    }
    return value;
  };
}
