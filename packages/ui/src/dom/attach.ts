import {
  checkBoolean,
  checkKeys,
  checkObject,
  checkOneOf,
  checkString,
  type Keys,
} from '@hillock/core/internal';
import type { MeasureText } from '../layout/panel';
import type { Ui } from '../ui';
import { listenToKeys } from './keys';
import { createTextMeasurer } from './measure-text';
import { createMirror } from './mirror';
import { createOverlay, type UiViewport } from './overlay';
import { listenToPointers } from './pointers';
import { adoptTheme } from './theme';

/** What `attachUi` takes. */
export interface AttachUiOptions {
  /** The canvas or container that the widgets lie over. */
  element: HTMLElement;
  /** What rects are measured in: CSS pixels (the default), or those of the canvas's bitmap. */
  units?: 'css' | 'canvas';
  /** Shows the mirrored elements, to be styled with CSS. By default only screen readers see them. */
  visible?: boolean;
  /** Shows the elements in a default look, which your CSS may change. Default false. */
  theme?: boolean;
  /** Whether arrows, Enter, Space and Escape steer. Turn it off if seats do. Default true. */
  keys?: boolean;
  /** The name of the whole interface, for screen readers. */
  label?: string;
}

const OPTION_KEYS: Keys<AttachUiOptions> = {
  element: 0,
  units: 0,
  visible: 0,
  theme: 0,
  keys: 0,
  label: 0,
};

/** A page that feeds a ui and mirrors its widgets. */
export interface AttachedUi {
  /** The parent of the mirrored elements. Its class is `hillock-ui`. */
  readonly root: HTMLElement;
  /** The screen to lay out on, now. It also serves as the options of `layoutPanels`. */
  measure(): UiViewport;
  /** Measures a label as the page's CSS would show it. `measure()` includes it. */
  readonly measureText: MeasureText;
  /** Brings the elements up to date, touching only what has changed. Call it after `setWidgets`. */
  update(): void;
  /** Changes the `keys` option. */
  setKeys(keys: boolean): void;
  /** Removes every listener and element. */
  detach(): void;
}

/**
 * Feeds a page's pointers and keys to a ui, as `ui.pointerPlayer`, and mirrors its widgets as
 * labelled elements. An event that the ui uses has `defaultPrevented` set, which is how
 * `@hillock/input/dom` knows to leave it alone.
 */
export function attachUi(ui: Ui, options: AttachUiOptions): AttachedUi {
  const fn = 'attachUi';
  checkObject(fn, 'ui', ui);
  checkKeys(fn, 'options', options, OPTION_KEYS, { canvas: 'element' });
  const { element, units = 'css', theme = false, visible = theme, label = '' } = options;
  let { keys = true } = options;
  checkObject(fn, 'element', element);
  checkOneOf(fn, 'units', units, element.localName === 'canvas' ? ['css', 'canvas'] : ['css']);
  checkBoolean(fn, 'theme', theme);
  checkBoolean(fn, 'visible', visible);
  checkBoolean(fn, 'keys', keys);
  checkString(fn, 'label', label);

  const listening = new (element.ownerDocument.defaultView ?? window).AbortController();
  const overlay = createOverlay(element, units, listening.signal);
  const { root, signal } = overlay;
  if (!visible) root.style.opacity = '0';
  if (label) Object.assign(root, { role: 'group', ariaLabel: label });
  if (theme) adoptTheme(root, signal);
  const steers = (): boolean => keys;
  const mirror = createMirror(ui, overlay, steers);
  const measureText = createTextMeasurer(root, signal);
  listenToPointers(ui, overlay, mirror);
  listenToKeys(ui, overlay, mirror, steers);

  function update(): void {
    if (signal.aborted) return;
    overlay.place();
    mirror.update();
  }
  update();

  return {
    root,
    measure: () => ({ ...overlay.measure(), measureText }),
    measureText,
    update,
    setKeys(wanted) {
      keys = checkBoolean('setKeys', 'keys', wanted);
    },
    detach: () => listening.abort(),
  };
}
