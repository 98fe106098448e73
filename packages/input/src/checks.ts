import { checkObject, reject } from '@hillock/core/internal';

/** The most of each thing that the package accepts. */
export const inputLimits: Readonly<
  Record<'seats' | 'gamepads' | 'actions' | 'controlsPerAction' | 'settingsLength', number>
> = /* @__PURE__ */ Object.freeze({
  seats: 64,
  gamepads: 64,
  actions: 256,
  controlsPerAction: 16,
  settingsLength: 32_000_000,
});

/** An object that is not a list. */
export function checkRecord(fn: string, name: string, value: unknown): void {
  checkObject(fn, name, value);
  if (Array.isArray(value)) reject(fn, name, 'an object', value, 'record');
}

/** `base`, with each field of `changes` that is not `undefined`. */
export function overlay<Fields extends object>(base: Fields, changes: Partial<Fields>): Fields {
  const merged: Fields = { ...base, ...changes };
  for (const key in base) merged[key] = changes[key] === undefined ? base[key] : changes[key];
  return merged;
}
