import { endsRebind } from '../bindings/capture';
import { isKeyBound, mouseWheel, nameWheel } from '../devices/keyboard';
import type { Seats } from '../seats/seats';
import type { Host } from './host';

/** A touchpad sends a stream of small turns. Its first is a notch, and so is each this many pixels. */
const NOTCH = 50;
/** Milliseconds of stillness that end a stream. */
const PAUSE = 150;

export function listenToWheel(seats: Seats, { element, view, signal }: Host): void {
  const stream = { control: '', time: 0, pixels: 0 };

  function turn(event: WheelEvent, control: string): void {
    const { deltaX, deltaY, deltaMode, timeStamp } = event;
    event.preventDefault();
    const isNew = control !== stream.control || timeStamp - stream.time > PAUSE;
    const pixels = deltaMode === event.DOM_DELTA_PIXEL ? Math.hypot(deltaX, deltaY) : NOTCH;
    Object.assign(stream, { control, time: timeStamp, pixels: stream.pixels + pixels });
    if (!isNew && stream.pixels < NOTCH) return;
    stream.pixels = 0;
    mouseWheel(seats, deltaX, deltaY);
  }

  function onWheelToBind(event: WheelEvent): void {
    const control = nameWheel(event.deltaX, event.deltaY);
    if (endsRebind(seats, control)) turn(event, control);
  }

  function onWheel(event: WheelEvent): void {
    const control = nameWheel(event.deltaX, event.deltaY);
    // With Control held, or from a pinch, a turn zooms the page.
    const isZoom = event.ctrlKey && !isKeyBound(seats, 'ControlLeft');
    if (!event.defaultPrevented && !isZoom && isKeyBound(seats, control)) turn(event, control);
  }

  // A turn that is being rebound is taken before a menu can scroll by it. Any other is taken after
  // menus, and before an engine's own listener on its canvas, which may prevent them all.
  const early = { signal, capture: true, passive: false };
  view.addEventListener('wheel', onWheelToBind, early);
  element.addEventListener('wheel', onWheel, early);
}
