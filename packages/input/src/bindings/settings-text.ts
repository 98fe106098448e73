import { createFormatError } from '@hillock/core';
import { checkString, show } from '@hillock/core/internal';
import { inputLimits } from '../limits';
import { copySettings, type InputSettings, type InputSettingsPatch } from './settings';

const FORMAT = 'hillock-input';
const VERSION = 1;

/** Settings as versioned JSON, to store. */
export function stringifyInputSettings(settings: InputSettingsPatch): string {
  const complete = copySettings('stringifyInputSettings', settings, 0);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...complete });
}

/** Reads stored settings, for `setInputSettings`. Bad text throws a `FormatError`. */
export function parseInputSettings(text: string): InputSettings {
  const fn = 'parseInputSettings';
  checkString(fn, 'text', text);
  const fail = (code: string, problem: string, key?: string): Error =>
    createFormatError(code, `${fn}: ${problem}`, key === undefined ? {} : { key });
  if (text.length > inputLimits.settingsLength) {
    throw fail('too-large', `the text is longer than ${inputLimits.settingsLength} characters`);
  }

  let stored: (InputSettingsPatch & { format?: unknown; version?: unknown }) | null;
  try {
    // A file that was saved in Notepad may start with a byte-order mark.
    stored = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (error) {
    throw fail('bad-json', (error as Error).message);
  }
  if (stored?.format !== FORMAT) throw fail('bad-magic', `format is not "${FORMAT}"`, 'format');
  if (stored.version !== VERSION) {
    throw fail('unsupported-version', `cannot read version ${show(stored.version)}`, 'version');
  }
  try {
    return copySettings(fn, stored, 0, true);
  } catch (error) {
    // The same checks guard arguments, and their messages read "fn: key must be …".
    const problem = (error as Error).message.slice(fn.length + 2);
    throw fail('bad-value', problem, /(\S+) must be /.exec(problem)?.[1]);
  }
}
