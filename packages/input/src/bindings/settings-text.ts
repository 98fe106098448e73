import { createFormatError } from '@hillock/core';
import { checkString, readJson, show, toJsonValue } from '@hillock/core/internal';
import { inputLimits } from '../checks';
import {
  copySettings,
  defaultSeatSettings,
  type InputSettings,
  type InputSettingsPatch,
} from './settings';

const FN = 'parseInputSettings';
const FORMAT = 'hillock-input';
const VERSION = 1;
/** Settings are five deep. The rest is for whatever else a game has kept in the file. */
const MAX_DEPTH = 200;
/** Over three times what the fullest settings have. It bounds the memory that reading takes. */
const MAX_COMMAS = 1_000_000;

/** Settings as versioned JSON, to store. */
export function stringifyInputSettings(settings: InputSettingsPatch): string {
  const { keyboard, keyboard2, seats } = copySettings('stringifyInputSettings', settings, 0);
  return JSON.stringify({ format: FORMAT, version: VERSION, keyboard, keyboard2, seats });
}

/**
 * Reads stored settings, for `setInputSettings`. They may have comments and trailing commas. Bad
 * text throws a `FormatError`.
 */
export function parseInputSettings(text: string): InputSettings {
  if (checkString(FN, 'text', text).length > inputLimits.settingsLength) {
    fail('too-large', `the text is longer than ${inputLimits.settingsLength} characters`);
  }
  if (text.split(',', MAX_COMMAS + 1).length > MAX_COMMAS) {
    fail('too-large', `the text has more than ${MAX_COMMAS} values`);
  }
  const root = readJson(text, MAX_DEPTH, ({ line, why }) =>
    fail('bad-json', `line ${line}: ${why}`, { line }),
  );
  const { format, version, keyboard, keyboard2, seats } = Object(toJsonValue(root));
  if (format !== FORMAT) fail('bad-magic', `format is not "${FORMAT}"`, { key: 'format' });
  if (version !== VERSION) {
    fail('unsupported-version', `cannot read version ${show(version)}`, { key: 'version' });
  }
  try {
    const mended = Array.isArray(seats) ? seats.map(mendSeat) : seats;
    // A player's file must open, so it keeps every control that could never fire.
    return copySettings(FN, { keyboard, keyboard2, seats: mended }, 0, true);
  } catch (error) {
    // The same checks guard arguments, and their messages read "fn: key must be …".
    const problem = (error as Error).message.slice(`${FN}: `.length);
    return fail('bad-value', problem, { key: /(\S+) must be /.exec(problem)?.[1] });
  }
}

/** Leaves out the keys that are not ours. Typed by hand, `"invert_y": true` can only be `invertY`. */
function mendSeat(stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null || Array.isArray(stored)) return stored;
  const seat: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(stored)) {
    const [, axis] = /^invert[_-]?([xy])$/i.exec(key) ?? [];
    if (Object.hasOwn(defaultSeatSettings, key)) seat[key] = value;
    else if (axis && typeof value === 'boolean') seat[`invert${axis.toUpperCase()}`] ??= value;
  }
  return seat;
}

function fail(code: string, problem: string, place?: { key?: string; line?: number }): never {
  throw createFormatError(code, `${FN}: ${problem}`, place);
}
