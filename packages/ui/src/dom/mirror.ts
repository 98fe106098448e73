// Keeps one element for each widget, in list order, and the page's focus on the player's.

import { getFocus, setFocus } from '../focus/focus';
import { findWidget, type Ui } from '../ui';
import type { Overlay } from './overlay';
import { listenToTextFields, type TextFields } from './text-fields';
import { createWidgetNode, paintWidget, type WidgetNode } from './widget-node';

export interface Mirror extends Pick<TextFields, 'rest'> {
  update(): void;
  /** Puts the page's focus back on the player's widget, where a click or key has moved either. */
  refocus(): void;
  /** The id of the widget whose element an event came from. */
  idOf(event: Event): string | undefined;
}

export function createMirror(ui: Ui, overlay: Overlay, steers: () => boolean): Mirror {
  const { root, element, signal } = overlay;
  const page = root.ownerDocument;
  const fields = listenToTextFields(ui, overlay, steers, refocus);
  const nodes = new Map<string, WidgetNode>();
  const idPrefix = `hillock-${Math.random().toString(36).slice(2)}-`;
  let created = 0;
  let focused: HTMLElement | undefined;

  function update(): void {
    const hadFocus = root.contains(activeElement());
    // The departed go first, so those that stay need not move, and their animations run on.
    for (const [id, { element }] of nodes) {
      if (findWidget(ui, id) >= 0) continue;
      element.remove();
      nodes.delete(id);
    }
    const ordered = ui.widgets.map(({ id }) => {
      const node = nodes.get(id) ?? createWidgetNode(page, id, idPrefix + created++);
      nodes.set(id, node);
      return node;
    });
    let next = root.firstElementChild;
    for (const [index, node] of ordered.entries()) {
      if (node.element === next) next = node.element.nextElementSibling;
      else root.insertBefore(node.element, next);
      paintWidget(ui, index, node, ownedBy(ui, index, ordered));
    }
    if (wanted() !== focused || (hadFocus && !root.contains(activeElement()))) refocus();
  }

  function activeElement(): Element | null {
    return (root.getRootNode() as Document | ShadowRoot).activeElement ?? page.activeElement;
  }

  function wanted(): HTMLElement | undefined {
    const id = getFocus(ui, ui.pointerPlayer);
    const takesTyping = fields.takesTyping(id);
    const node = id === null ? undefined : nodes.get(id);
    return node?.input && takesTyping ? node.input.element : node?.element;
  }

  function refocus(): void {
    const active = activeElement();
    focused = wanted();
    // Someone typing elsewhere on the page keeps their place.
    const isOurs = !active || active === page.body || active === element || root.contains(active);
    if (focused && isOurs) focused.focus({ preventScroll: true });
    else if (root.contains(active)) (active as HTMLElement).blur();
  }

  function idOf(event: Event): string | undefined {
    const path = event.composedPath();
    return (path[path.indexOf(root) - 1] as HTMLElement | undefined)?.dataset.id;
  }

  // Tab and screen readers move the page's focus, and the player's follows.
  function onFocusIn(event: Event): void {
    const id = idOf(event);
    const player = ui.pointerPlayer;
    if (id !== undefined && id !== getFocus(ui, player)) setFocus(ui, id, player);
  }

  root.addEventListener('focusin', onFocusIn, { signal });
  return { update, refocus, idOf, rest: fields.rest };
}

/** The elements are siblings, so a dialog claims its contents by their ids. */
function ownedBy({ widgets }: Ui, index: number, ordered: WidgetNode[]): string | undefined {
  if (!widgets[index].modal) return undefined;
  const nextModal = widgets.findIndex(({ modal }, i) => modal && i > index);
  const contents = ordered.slice(index + 1, nextModal < 0 ? undefined : nextModal);
  return contents.map(({ element }) => element.id).join(' ');
}
