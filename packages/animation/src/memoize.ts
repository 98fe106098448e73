/**
 * For a pure function of something that never changes, such as a rig: each result is worked out
 * once. `fn` is the function that the user called, for any error.
 */
export function memoize<Key extends object, Value>(
  compute: (key: Key, fn: string) => Value,
): (key: Key, fn: string) => Value {
  const results = new WeakMap<Key, Value>();
  return (key, fn) => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key, fn);
      results.set(key, result);
    }
    return result;
  };
}
