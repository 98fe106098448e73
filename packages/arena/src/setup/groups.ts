// Options come in groups, such as a weapon. Each is laid over its defaults, checked and copied.
import { checkKeys, checkList, checkNumber, type OtherNames } from '@hillock/core/internal';

/** The function that complaints name, unless `checkAs` gives another. */
export const FN = 'createArena';

/** `given` over `defaults`. A key that `defaults` lacks is refused. */
export function overlay<Group extends object>(
  name: string,
  defaults: Group,
  given: unknown,
  otherNames?: OtherNames,
): Group {
  if (given === undefined) return { ...defaults };
  checkKeys(FN, name, given, defaults, otherNames);
  const entries = Object.entries(given as object).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(entries) };
}

/** Checks that each of `keys` is a number from `min` to `max`. */
export function checkNumbers<Key extends string>(
  name: string,
  group: Record<NoInfer<Key>, number>,
  keys: readonly Key[],
  min: number,
  max: number,
): void {
  for (const key of keys) checkNumber(FN, `${name}.${key}`, group[key], min, max);
}

export function readList<Item, Read>(
  name: string,
  list: readonly Item[],
  minLength: number,
  maxLength: number,
  read: (name: string, item: Item) => Read,
): Read[] {
  checkList(FN, name, list, minLength, maxLength);
  return Array.from(list, (item, i) => read(`${name}[${i}]`, item));
}

/** Runs another package's checks, and rewords their complaint to name the arena's own option. */
export function delegate<Made>(name: string, make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    const cause = (error as Error).message.replace(/^\w+: (rules\.)?/, '');
    const Kind = (error as Error).name === 'TypeError' ? TypeError : RangeError;
    throw new Kind(`${FN}: ${name}${/^\S+ must/.test(cause) ? '.' : ': '}${cause}`);
  }
}

/** Runs the checks of `createArena` for another function, whose name their complaints then bear. */
export function checkAs<Made>(fn: string, make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    (error as Error).message = (error as Error).message.replace(`${FN}:`, `${fn}:`);
    throw error;
  }
}
