import { checkKeys, checkObject, checkString, type Keys } from '@hillock/core/internal';
import { setGamepads } from '../devices/gamepads';
import { drainRumbles } from '../devices/rumble';
import { releaseAll } from '../reading/presses';
import { checkSeats, padIndex } from '../seats/arguments';
import type { Rumble, Seats } from '../seats/seats';
import { listenToKeys } from './keys';
import { guardBoundButtons, listenToMouse } from './mouse';
import { createPointerLock } from './pointer-lock';
import { keepStored } from './storage';
import { listenToWheel } from './wheel';

/** What `attachInput` takes. */
export interface AttachInputOptions {
  /** Where clicks count and the pointer locks: usually the canvas. Default: the whole page. */
  element?: HTMLElement;
  /** Keeps the settings in `localStorage` under this key, as they change here or in another tab. */
  storageKey?: string;
}

const OPTION_KEYS: Keys<AttachInputOptions> = { element: 0, storageKey: 0 };

/** A page that feeds seats. */
export interface AttachedInput {
  /** Polls the gamepads and plays rumble. Call it at the start of each frame. */
  poll(): void;
  /**
   * Switches pointer lock on for play and off for menus. Where the browser wants a gesture first,
   * the next click locks. If the player breaks the lock, `pointer-lock-lost` is reported.
   */
  setPointerLock(wanted: boolean): void;
  /** Removes every listener and lets go of everything. */
  detach(): void;
}

/** Feeds a page's keyboard, mouse and gamepads to seats. */
export function attachInput(seats: Seats, options: AttachInputOptions = {}): AttachedInput {
  checkSeats('attachInput', seats);
  checkKeys('attachInput', 'options', options, OPTION_KEYS, { canvas: 'element' });
  const { element = document.documentElement, storageKey } = options;
  if (storageKey !== undefined) checkString('attachInput', 'storageKey', storageKey);
  checkObject('attachInput', 'element', element);
  const page = element.ownerDocument;
  const view = page.defaultView ?? window;
  const listening = new view.AbortController();
  const { signal } = listening;
  const host = { element, view, signal };

  listenToKeys(seats, view, signal);
  const lock = createPointerLock(seats, host);
  listenToMouse(seats, host, lock.request);
  guardBoundButtons(seats, host);
  listenToWheel(seats, host);
  const storeChanges = storageKey === undefined ? undefined : keepStored(seats, storageKey, host);
  const letGo = (): void => releaseAll(seats);
  view.addEventListener('blur', letGo, { signal });
  page.addEventListener('visibilitychange', letGo, { signal });

  return {
    poll() {
      if (signal.aborted) return;
      storeChanges?.();
      const pads = readGamepads(view.navigator);
      setGamepads(seats, pads);
      for (const rumble of drainRumbles(seats)) play(rumble, pads, view.navigator);
    },
    setPointerLock: lock.setWanted,
    detach() {
      if (signal.aborted) return;
      storeChanges?.();
      lock.setWanted(false);
      listening.abort();
      letGo();
    },
  };
}

/** `getGamepads` is missing on insecure pages, and throws in frames that may not use it. */
function readGamepads(navigator: Navigator): ArrayLike<Gamepad | null> {
  try {
    return navigator.getGamepads() ?? [];
  } catch {
    return [];
  }
}

async function play(
  { device, strong, weak, duration }: Rumble,
  pads: ArrayLike<Gamepad | null>,
  navigator: Navigator,
): Promise<void> {
  try {
    if (device === 'touch') {
      // A phone's motor has one strength, so a gentler rumble is a shorter one.
      navigator.vibrate(Math.round(duration * 1000 * Math.max(strong, weak)));
      return;
    }
    const pad = Array.from(pads).find((candidate) => candidate?.index === padIndex(device));
    await pad?.vibrationActuator.playEffect('dual-rumble', {
      duration: duration * 1000,
      strongMagnitude: strong,
      weakMagnitude: weak,
    });
  } catch {
    // Many browsers and devices cannot rumble, and a game goes on without it.
  }
}
