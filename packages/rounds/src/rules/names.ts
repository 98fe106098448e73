// A game may add weapons and items under any name. But a misspelt one would leave what it was
// meant to change as it is, so a name that nothing refers to must not be a slip for one in use.
import { checkSlips } from '@hillock/core/internal';
import { basicRules, competitiveRules } from './presets';
import { GEAR, type MatchRules, type Rules } from './rules';

/** `given` is what the host passed, and `shop` and `weapons` are those in force. */
export function checkItemNames(
  given: Partial<Rules>,
  { shop, weapons }: Pick<MatchRules, 'shop' | 'weapons'>,
): void {
  const ownWeapons = Object.keys(given.weapons ?? {});
  const builtIn = [...Object.keys(shop), ...ownWeapons].filter(isBuiltInWeapon);
  const unsold = ownWeapons.filter((name) => !Object.hasOwn(shop, name));
  const harmless = Object.keys(shop).filter(
    (name) => shop[name].gives === 'weapon' && !Object.hasOwn(weapons, name),
  );
  // An item that says what it gives is meant, whatever its name.
  const unexplained = harmless.filter((name) => given.shop?.[name].gives === undefined);
  refuseSlips('rules.shop', unexplained, [...builtIn, ...GEAR.filter((gear) => gear !== 'weapon')]);
  refuseSlips('rules.weapons', unsold, [...builtIn, ...harmless]);
}

function isBuiltInWeapon(name: string): boolean {
  return Object.hasOwn(basicRules.weapons, name) || Object.hasOwn(competitiveRules.weapons, name);
}

/** Names that differ only in their digits, as `rifle2` and `ak74` do from ours, are other models. */
function refuseSlips(path: string, names: string[], inUse: string[]): void {
  const withoutDigits = (name: string): string => name.replace(/\d/g, '');
  const asKeys = (list: string[]): object => Object.fromEntries(list.map((name) => [name, true]));
  const families = new Set(inUse.map(withoutDigits));
  const suspects = names.filter((name) => !families.has(withoutDigits(name)));
  checkSlips('createMatch', path, asKeys(suspects), asKeys(inUse));
}
