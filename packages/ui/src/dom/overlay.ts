// The element that lies exactly over the host's, with one CSS pixel to each unit of the ui.
import type { MeasureText } from '../layout/panel';
import { RECT_KEYS, type Rect } from '../rects/rect';

/** The screen, in the ui's units. */
export interface UiViewport {
  screen: Rect;
  /** How far notches and system bars reach into the screen. */
  safeArea: [top: number, right: number, bottom: number, left: number];
  /** Device pixels to a unit. */
  pixelRatio: number;
  /** Measures a label as the page's CSS would show it. */
  measureText?: MeasureText;
}

type Units = 'css' | 'canvas';
type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

export interface Overlay {
  readonly root: HTMLElement;
  readonly element: HTMLElement;
  /** Aborts when the ui is detached, which removes the overlay. */
  readonly signal: AbortSignal;
  place(): void;
  measure(): UiViewport;
  /** An event's position in the ui's units. */
  locate(event: ClientPoint): [x: number, y: number];
}

/** Where the element's picture is in the window, and its size in the ui's units. */
interface Picture extends Rect {
  unitsX: number;
  unitsY: number;
}

/** Smaller moves are rounding noise, and following them would never end. */
const TOLERANCE = 0.05;

export function createOverlay(element: HTMLElement, units: Units, signal: AbortSignal): Overlay {
  const page = element.ownerDocument;
  const view = page.defaultView ?? window;
  const root = page.createElement('div');
  root.className = 'hillock-ui';
  root.style.cssText =
    'position:absolute;left:0;top:0;width:0;height:0;transform-origin:0 0;overflow:clip;pointer-events:none;-webkit-user-select:none;user-select:none';
  if (element.localName === 'canvas') element.after(root);
  else element.append(root);
  let safeProbe: HTMLElement | undefined;
  const placed = { x: 0, y: 0, width: 0, height: 0, scaleX: 1, scaleY: 1 };

  // It measures where it is and moves by the difference, which works in any containing block.
  function place(): void {
    const picture = findPicture(element, units);
    if (picture.unitsX !== placed.width || picture.unitsY !== placed.height) {
      root.style.width = `${picture.unitsX}px`;
      root.style.height = `${picture.unitsY}px`;
      Object.assign(placed, { width: picture.unitsX, height: picture.unitsY });
    }
    const now = root.getBoundingClientRect();
    const shown = picture.width * picture.height > 0;
    const visibility = shown ? '' : 'hidden';
    if (root.style.visibility !== visibility) root.style.visibility = visibility;
    if (!shown || now.width * now.height === 0) return;
    if (RECT_KEYS.every((key) => Math.abs(picture[key] - now[key]) < TOLERANCE)) return;
    placed.x += ((picture.x - now.x) * placed.width * placed.scaleX) / now.width;
    placed.y += ((picture.y - now.y) * placed.height * placed.scaleY) / now.height;
    placed.scaleX *= picture.width / now.width;
    placed.scaleY *= picture.height / now.height;
    root.style.left = `${placed.x}px`;
    root.style.top = `${placed.y}px`;
    root.style.transform = `scale(${placed.scaleX},${placed.scaleY})`;
  }

  function measure(): UiViewport {
    safeProbe ??= createSafeProbe(page);
    const picture = findPicture(element, units);
    return {
      screen: { x: 0, y: 0, width: picture.unitsX, height: picture.unitsY },
      safeArea: findSafeArea(picture, safeProbe, view),
      pixelRatio: units === 'canvas' ? 1 : view.devicePixelRatio,
    };
  }

  function locate({ clientX, clientY }: ClientPoint): [number, number] {
    const { x, y, width, height, unitsX, unitsY } = findPicture(element, units);
    if (width * height === 0) return [-1, -1];
    return [((clientX - x) * unitsX) / width, ((clientY - y) * unitsY) / height];
  }

  signal.addEventListener('abort', () => {
    root.remove();
    safeProbe?.remove();
  });
  return { root, element, signal, place, measure, locate };
}

function findPicture(element: HTMLElement, units: Units): Picture {
  const isCanvas = element.localName === 'canvas';
  const box = element.getBoundingClientRect();
  const style = (element.ownerDocument.defaultView ?? window).getComputedStyle(element);
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map(
    (side) =>
      pixels(style, `border-${side}-width`) + (isCanvas ? pixels(style, `padding-${side}`) : 0),
  );
  // `offsetWidth` is rounded, so only a larger difference means a CSS transform.
  const zoomOf = (shown: number, laidOut: number): number =>
    Math.abs(shown - laidOut) > 1 && laidOut > 0 && shown > 0 ? shown / laidOut : 1;
  const zoomX = zoomOf(box.width, element.offsetWidth);
  const zoomY = zoomOf(box.height, element.offsetHeight);
  const width = Math.max(0, box.width - (left + right) * zoomX);
  const height = Math.max(0, box.height - (top + bottom) * zoomY);
  const bitmap = units === 'canvas' ? (element as HTMLCanvasElement) : undefined;
  return {
    x: box.x + left * zoomX,
    y: box.y + top * zoomY,
    width,
    height,
    unitsX: bitmap?.width ?? width / zoomX,
    unitsY: bitmap?.height ?? height / zoomY,
  };
}

function findSafeArea(picture: Picture, probe: HTMLElement, view: Window): UiViewport['safeArea'] {
  const { x, y, width, height, unitsX, unitsY } = picture;
  const safe = probe.getBoundingClientRect();
  const style = view.getComputedStyle(probe);
  const perPixelX = width > 0 ? unitsX / width : 1;
  const perPixelY = height > 0 ? unitsY / height : 1;
  // An element that is merely scrolled out of the window is not under a notch.
  const inset = (side: string, covered: number): number =>
    Math.max(0, Math.min(covered, pixels(style, `margin-${side}`)));
  return [
    inset('top', safe.top - y) * perPixelY,
    inset('right', x + width - safe.right) * perPixelX,
    inset('bottom', y + height - safe.bottom) * perPixelY,
    inset('left', safe.left - x) * perPixelX,
  ];
}

/** Scripts cannot read `env()`, so an unseen element is laid out by it. */
function createSafeProbe(page: Document): HTMLElement {
  const probe = page.createElement('div');
  const margin = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`);
  probe.style.cssText = `position:fixed;inset:0;visibility:hidden;margin:${margin.join(' ')}`;
  return page.body.appendChild(probe);
}

function pixels(style: CSSStyleDeclaration, property: string): number {
  return Number.parseFloat(style.getPropertyValue(property)) || 0;
}
