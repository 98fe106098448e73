/** Every property of it, and every call, gives another like it. As a number it is 0. */
function anyPart() {
  const special = { [Symbol.iterator]: () => [].values(), [Symbol.toPrimitive]: () => 0 };
  return new Proxy(function part() {}, {
    get: (_, key) => (typeof key === 'symbol' ? special[key] : anyPart()),
    has: () => true,
    set: () => true,
    apply: anyPart,
    construct: anyPart,
  });
}

/** Stands in for an element, so that the options of `/dom` can be checked with no browser. */
export const anyElement = () => new Proxy({}, { get: anyPart });
