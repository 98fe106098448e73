/** Settings that outlive the page. Storage that is missing, full or broken gives the defaults. */
export interface Stored<Values> {
  readonly values: Readonly<Values>;
  /** Writes only `changes`, so that another tab's changes hold too. */
  set(changes: Partial<Values>): void;
  /** Takes in what other tabs have saved. */
  refresh(): void;
}

type Setting = string | number | boolean;

const VERSION = 1;

/**
 * Reads `hillock.<name>`. A stored value counts only if it has its default's type and passes
 * `accepts`, so one bad value does not lose the others.
 */
export function openStored<Values extends Record<keyof Values, Setting>>(
  name: string,
  defaults: Values,
  accepts: (key: keyof Values, value: Setting) => boolean = () => true,
): Stored<Values> {
  const storageKey = `hillock.${name}`;
  const values = { ...defaults };

  function refresh(): void {
    const found = read(storageKey);
    for (const key of Object.keys(defaults) as (keyof Values & string)[]) {
      const value = found[key] as Values[typeof key];
      if (typeof value === typeof defaults[key] && accepts(key, value)) values[key] = value;
    }
  }

  function set(changes: Partial<Values>): void {
    Object.assign(values, changes);
    const merged = { ...read(storageKey), ...changes };
    try {
      localStorage.setItem(storageKey, JSON.stringify({ version: VERSION, values: merged }));
    } catch {
      // The values still hold until the page closes.
    }
  }

  refresh();
  return { values, set, refresh };
}

function read(storageKey: string): Record<string, unknown> {
  try {
    const { version, values } = JSON.parse(localStorage.getItem(storageKey) ?? '');
    return version === VERSION ? { ...values } : {};
  } catch {
    return {};
  }
}
