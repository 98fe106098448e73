import { emit } from '@hillock/core';
import { checkBoolean } from '@hillock/core/internal';
import { setPointerLocked } from '../devices/keyboard';
import type { Seats } from '../seats/seats';
import type { Host } from './host';

export interface PointerLock {
  setWanted(wanted: boolean): void;
  /** Asks for the lock if it is wanted. Call it on a click, which browsers take as consent. */
  request(): void;
}

export function createPointerLock(seats: Seats, { element, signal }: Host): PointerLock {
  const page = element.ownerDocument;
  const isLocked = (): boolean =>
    (element.getRootNode() as Document | ShadowRoot).pointerLockElement === element;
  let isWanted = false;
  let isTouch = false;

  async function request(): Promise<void> {
    try {
      if (isWanted && !isTouch && !isLocked()) await element.requestPointerLock();
    } catch {
      // It needs a gesture, or there is no pointer lock here. The next click tries again.
    }
  }

  function onChange(): void {
    const wasLocked = seats.internal.pointerLocked;
    setPointerLocked(seats, isLocked() && isWanted);
    if (isLocked() && !isWanted) page.exitPointerLock();
    // The Escape that breaks a lock never reaches the page, so this is the cue to pause.
    if (wasLocked && isWanted && !isLocked()) emit(seats, { type: 'pointer-lock-lost' });
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    isTouch = pointerType === 'touch';
  }

  function setWanted(wanted: boolean): void {
    if (checkBoolean('setPointerLock', 'wanted', wanted) === isWanted || signal.aborted) return;
    isWanted = wanted;
    if (wanted) request();
    else onChange();
  }

  page.addEventListener('pointerlockchange', onChange, { signal });
  page.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  return { setWanted, request };
}
