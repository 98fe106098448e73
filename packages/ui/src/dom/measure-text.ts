import type { MeasureText, Panel, TextSize } from '../layout/panel';
import { createWidgetNode } from './widget-node';

const MAX_REMEMBERED = 4096;

/** Measures a label by styling an unseen widget as the page would the real one, at a scale of 1. */
export function createTextMeasurer(root: HTMLElement, signal: AbortSignal): MeasureText {
  const page = root.ownerDocument;
  const view = page.defaultView ?? window;
  const sizes = new Map<string, TextSize>();
  const forget = (): void => sizes.clear();
  // A web font, a style sheet or a media query can change every size.
  page.fonts.addEventListener('loadingdone', forget, { signal });
  page.addEventListener('load', forget, { signal, capture: true });
  view.addEventListener('resize', forget, { signal });

  function measure(text: string, maxWidth: number, panel: Readonly<Panel>): TextSize {
    const { element, label, value } = createWidgetNode(page, '', '');
    element.className = `hillock-widget ${panel.className ?? ''}`;
    element.dataset.role = roleOf(panel);
    element.style.cssText += ';visibility:hidden;width:max-content;--scale:1';
    if (maxWidth < Infinity) element.style.maxWidth = `${maxWidth}px`;
    label.textContent = text;
    value.textContent = panel.valueText ?? '';
    root.append(element);
    const style = view.getComputedStyle(element);
    const [width, height] = [style.width, style.height].map(
      (length) => Number.parseFloat(length) || 0,
    );
    element.remove();
    // The pixel to spare keeps a line from wrapping when its box is scaled and snapped.
    return { width: Math.min(Math.ceil(width) + 1, maxWidth), height: Math.ceil(height) };
  }

  return function measureText(text, maxWidth = Infinity, panel = {}) {
    const key = JSON.stringify([text, maxWidth, panel.className, roleOf(panel), panel.valueText]);
    const size = sizes.get(key) ?? measure(text, maxWidth, panel);
    if (sizes.size === MAX_REMEMBERED) forget();
    // While the page hides the element, nothing has a size.
    if (size.height > 0) sizes.set(key, size);
    return size;
  };
}

function roleOf({ role, id }: Readonly<Panel>): string {
  return role ?? (id === undefined ? 'label' : 'button');
}
