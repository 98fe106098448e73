// No exported function ignores a misspelt option. The types say which functions take options, so a
// new one fails here until its package's test/options.ts shows how to call it:
//
//   export default { createHill: (extra) => createHill({ players: 2, ...extra }) };
//
// A further entry, `'name.key'`, is for a second parameter or a nested object called `key`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listExports } from '../exports';
import { packages } from '../workspace';

const OPTIONS_NAME = /options|settings|filter|rules|tuning|description|changes/i;
const { exports, checker } = listExports();

const typeOf = (symbol) => checker.getNonNullableType(checker.getTypeOfSymbol(symbol));

/** The fields of an object, of a list's items, or of the first of several kinds of object. */
function fieldsOf(given) {
  const type = checker.getBaseConstraintOfType(given) ?? given;
  if (type.isUnion()) return type.types.map(fieldsOf).find((fields) => fields.length > 0) ?? [];
  if (checker.isArrayType(type)) return fieldsOf(checker.getTypeArguments(type)[0]);
  const isObject = checker.isTypeAssignableTo(type, checker.getNonPrimitiveType());
  const isState = ['internal', 'length', 'isObject3D'].some((key) => type.getProperty(key));
  return isObject && !isState ? type.getProperties() : [];
}

const parametersOf = ({ symbol }) =>
  typeOf(symbol)
    .getCallSignatures()
    .flatMap(({ parameters }) => parameters);

function takesOptions(parameter) {
  const type = typeOf(parameter);
  const name = `${parameter.name} ${type.aliasSymbol?.name ?? type.symbol?.name}`;
  return parameter.name !== 'out' && OPTIONS_NAME.test(name) && fieldsOf(type).length > 0;
}

/** A key of the object that an entry adds to, if the types tell. */
function findKey(exported, label) {
  const parameters = parametersOf(exported);
  const options =
    parameters.find(takesOptions) ??
    parameters.findLast((each) => each.name !== 'out' && fieldsOf(typeOf(each)).length > 0);
  const inReach = [...parameters, ...parameters.flatMap((each) => fieldsOf(typeOf(each)))];
  const target = label
    ? inReach.find(({ name }) => name === label || name === `${label}s`)
    : options;
  return target && fieldsOf(typeOf(target)).find(({ name }) => /^[a-z]/.test(name))?.name;
}

for (const { name, folder } of packages) {
  const file = join(folder, 'test', 'options.ts');
  const calls = existsSync(file) ? (await import(file)).default : {};
  const own = exports.filter((exported) => exported.file.startsWith(`packages/${name}/`));

  describe(name, () => {
    test('lists every function that takes options', () => {
      const taking = own.filter((exported) => parametersOf(exported).some(takesOptions));
      expect(taking.length).toBeGreaterThan(0);
      expect([...new Set(taking.map((each) => each.name))].filter((each) => !calls[each])).toEqual(
        [],
      );
    });

    test.each(Object.entries(calls))('%s refuses a slip, and names it', async (entry, call) => {
      const [functionName, label] = entry.split('.');
      const key = findKey(
        own.find((exported) => exported.name === functionName),
        label,
      );
      const slip = key ? key[0].toUpperCase() + key.slice(1) : 'noSuchKey';
      await call({});
      const mistake = expect(async () => call({ [slip]: 1 })).rejects;
      await mistake.toThrow(new RegExp(key ? `${slip}[^]*${key}` : slip));
    });
  });
}
