/** Freezes plain data all the way down. */
export function frozen<T>(data: T): T {
  if (typeof data === 'object' && data && !Object.isFrozen(data)) {
    Object.values(Object.freeze(data)).forEach(frozen);
  }
  return data;
}
