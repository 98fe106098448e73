// Keeps one element for each widget, in list order, and the page's focus on the player's.

import { topModal } from '../focus/access';
import { getFocus, setFocus } from '../focus/focus';
import type { Ui } from '../ui';
import type { Overlay } from './overlay';
import type { TextFields } from './text-fields';
import { createTwin, paintTwin, type Twin } from './twin';

export interface Mirror {
  update(): void;
  /** Puts the page's focus back on the player's widget, where a click or key has moved either. */
  refocus(): void;
  /** The id of the widget whose element an event came from. */
  idOf(event: Event): string | undefined;
}

export function createMirror(
  ui: Ui,
  { root, element }: Overlay,
  fields: TextFields,
  signal: AbortSignal,
): Mirror {
  const page = root.ownerDocument;
  const twins = new Map<string, Twin>();
  const idPrefix = `hillock-${Math.random().toString(36).slice(2)}-`;
  let created = 0;
  let frame = 0;
  let focused: HTMLElement | undefined;

  function update(): void {
    const hadFocus = root.contains(activeElement());
    frame++;
    for (const { id } of ui.widgets) {
      const twin = twins.get(id) ?? createTwin(page, id, idPrefix + created++);
      twins.set(id, twin);
      twin.frame = frame;
    }
    // The departed go first, so those that stay need not move, and their animations run on.
    for (const twin of twins.size > ui.widgets.length ? twins.values() : []) {
      if (twin.frame === frame) continue;
      twin.element.remove();
      twins.delete(twin.id);
    }

    const modal = topModal(ui, ui.pointerPlayer);
    let next = root.firstElementChild;
    for (let index = 0; index < ui.widgets.length; index++) {
      const twin = twinAt(index);
      if (twin.element === next) next = next.nextElementSibling;
      else root.insertBefore(twin.element, next);
      paintTwin(
        ui,
        index,
        twin,
        index < modal,
        ui.widgets[index].modal ? ownedBy(index) : undefined,
      );
    }
    if (wanted() !== focused || (hadFocus && !root.contains(activeElement()))) refocus();
  }

  function twinAt(index: number): Twin {
    return twins.get(ui.widgets[index].id) as Twin;
  }

  /** The elements are siblings, so a dialog claims its contents by their ids. */
  function ownedBy(modal: number): string {
    const ids: string[] = [];
    for (let i = modal + 1; i < ui.widgets.length && !ui.widgets[i].modal; i++) {
      ids.push(twinAt(i).element.id);
    }
    return ids.join(' ');
  }

  function activeElement(): Element | null {
    return (root.getRootNode() as Document | ShadowRoot).activeElement ?? page.activeElement;
  }

  function wanted(): HTMLElement | undefined {
    const id = getFocus(ui, ui.pointerPlayer);
    fields.notice(id);
    const twin = id === null ? undefined : twins.get(id);
    return twin?.input && fields.takesTyping(twin.id) ? twin.input.element : twin?.element;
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
  root.addEventListener(
    'focusin',
    (event) => {
      const id = idOf(event);
      if (id !== undefined && id !== getFocus(ui, ui.pointerPlayer))
        setFocus(ui, id, ui.pointerPlayer);
    },
    { signal },
  );

  return { update, refocus, idOf };
}
