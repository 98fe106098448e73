import { isFormatError, type Result } from '@hillock/core';
import { checkString, OK, refuse } from '@hillock/core/internal';
import { checkSeats } from '../arguments';
import type { Seats } from '../seats';
import { setInputSettings } from '../settings';
import { parseInputSettings, stringifyInputSettings } from '../settings-text';

/** Writes the settings under `key`, in `localStorage` unless another storage is given. */
export function storeInputSettings(
  seats: Seats,
  key: string,
  storage?: Pick<Storage, 'setItem'>,
): Result<'storage-unavailable'> {
  checkSeats('storeInputSettings', seats);
  checkString('storeInputSettings', 'key', key);
  const text = stringifyInputSettings(seats.settings);
  try {
    // Merely naming `localStorage` throws where the user has blocked it.
    (storage ?? localStorage).setItem(key, text);
    return OK;
  } catch {
    return refuse('storage-unavailable');
  }
}

/**
 * Applies the settings stored under `key`. When there are none that can be read, it says why, and
 * the seats keep the settings they have: the defaults, at start-up.
 */
export function restoreInputSettings(
  seats: Seats,
  key: string,
  storage?: Pick<Storage, 'getItem'>,
): Result<'storage-unavailable' | 'nothing-stored' | 'unreadable'> {
  checkSeats('restoreInputSettings', seats);
  checkString('restoreInputSettings', 'key', key);
  let text: string | null;
  try {
    text = (storage ?? localStorage).getItem(key);
  } catch {
    return refuse('storage-unavailable');
  }
  if (typeof text !== 'string') return refuse('nothing-stored');
  try {
    setInputSettings(seats, parseInputSettings(text));
    return OK;
  } catch (error) {
    if (!isFormatError(error)) throw error;
    return refuse('unreadable');
  }
}
