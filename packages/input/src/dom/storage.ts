import { isFormatError, type Result } from '@hillock/core';
import { checkString, OK, refuse } from '@hillock/core/internal';
import { setInputSettings } from '../bindings/change-settings';
import { type InputSettings, mergeSettings } from '../bindings/settings';
import { parseInputSettings, stringifyInputSettings } from '../bindings/settings-text';
import { checkSeats } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import type { Host } from './host';

/**
 * Writes the settings under `key`, in `localStorage` unless another storage is given. Whatever
 * another tab has changed there since these seats restored or stored them is kept.
 */
export function storeInputSettings(
  seats: Seats,
  key: string,
  storage?: Pick<Storage, 'setItem'> & Partial<Pick<Storage, 'getItem'>>,
): Result<'storage-unavailable'> {
  checkSeats('storeInputSettings', seats);
  checkString('storeInputSettings', 'key', key);
  const { settings, internal } = seats;
  const base = internal.synced.get(key);
  const stored = read(key, storage);
  const merged = base && stored.ok ? mergeSettings(base, settings, stored.settings) : settings;
  try {
    (storage ?? localStorage).setItem(key, stringifyInputSettings(merged));
  } catch {
    return refuse('storage-unavailable');
  }
  internal.synced.set(key, settings);
  return OK;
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
  const stored = read(key, storage);
  if (stored.ok) setInputSettings(seats, stored.settings);
  seats.internal.synced.set(key, seats.settings);
  return stored.ok ? OK : stored;
}

/** Restores the settings now, and when another tab changes them. Returns a way to store changes. */
export function keepStored(seats: Seats, key: string, { view, signal }: Host): () => void {
  restoreInputSettings(seats, key);
  let seen = seats.settings;

  function storeChanges(): void {
    if (seats.settings !== seen) storeInputSettings(seats, key);
    seen = seats.settings;
  }

  function onStorage(event: StorageEvent): void {
    if (event.key !== key) return;
    storeChanges();
    restoreInputSettings(seats, key);
    seen = seats.settings;
  }

  view.addEventListener('storage', onStorage, { signal });
  view.addEventListener('pagehide', storeChanges, { signal });
  return storeChanges;
}

function read(
  key: string,
  storage: Partial<Pick<Storage, 'getItem'>> | undefined,
): Result<'storage-unavailable' | 'nothing-stored' | 'unreadable', { settings: InputSettings }> {
  try {
    // Merely naming `localStorage` throws where the user has blocked it.
    const text = (storage ?? localStorage).getItem?.(key);
    if (typeof text !== 'string') return refuse('nothing-stored');
    return { ok: true, settings: parseInputSettings(text) };
  } catch (error) {
    return refuse(isFormatError(error) ? 'unreadable' : 'storage-unavailable');
  }
}
