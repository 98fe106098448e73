import { createUi, drainEvents, layoutPanels, setWidgets } from '@hillock/ui';

export const rect = (x, y, width, height) => ({ x, y, width, height });

/** Widgets 100 wide and 20 high, one under the other. Each is an id or a widget without a rect. */
export function column(...items) {
  return items.map((item, row) => ({
    rect: rect(0, row * 20, 100, 20),
    ...(typeof item === 'string' ? { id: item } : item),
  }));
}

export function uiOf(widgets, options) {
  const ui = createUi(options);
  setWidgets(ui, widgets);
  return ui;
}

/** A ui that shows `describe(ui)` on a screen of 400 × 300, again at each `frame()`. */
export function show(describe, { tellsUi = true, ...options } = {}) {
  const ui = createUi(options);
  const [screen, out] = [rect(0, 0, 400, 300), []];
  const frame = () =>
    setWidgets(ui, layoutPanels(describe(ui), screen, tellsUi ? { ui } : {}, out));
  frame();
  return { ui, frame, screen };
}

const drained = (ui, type) => drainEvents(ui).filter((event) => event.type === type);
export const activated = (ui) => drained(ui, 'activated').map(({ id }) => id);
export const changes = (ui) => drained(ui, 'changed').map(({ value }) => value);
