import {
  drainEvents,
  getFocus,
  getWidget,
  hitTest,
  isHovered,
  isPressed,
  pointerCancel,
  pointerDown,
  pointerMove,
  pointerUp,
  setWidgets,
} from '@hillock/ui';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { activated, changes, column, rect, uiOf } from './screens';

describe('hit testing', () => {
  const under = { id: 'under', rect: rect(0, 0, 100, 100) };

  test('a rect holds its left and top edges only', () => {
    const ui = uiOf([under]);
    const hits = [hitTest(ui, 0, 0), hitTest(ui, 100, 50), hitTest(ui, 50, 100)];
    expect(hits).toEqual(['under', null, null]);
  });

  test('the topmost wins, inside its clip', () => {
    const ui = uiOf([under, { id: 'top', rect: rect(0, 0, 50, 50), clip: rect(0, 0, 20, 90) }]);
    expect([hitTest(ui, 10, 10), hitTest(ui, 20, 10), hitTest(ui, 10, 60)]).toEqual([
      'top',
      'under',
      'under',
    ]);
  });

  test.each([
    [{ disabled: true }, null],
    [{ players: [1] }, null],
    [{ role: 'panel', solid: true }, null],
    [{ role: 'panel' }, 'under'],
    [{ role: 'label' }, 'under'],
  ])('under %j the hit is %s, and the game ignores it', (props, hit) => {
    const ui = uiOf([under, { id: 'top', rect: rect(0, 0, 50, 50), ...props }]);
    expect(hitTest(ui, 5, 5)).toBe(hit);
    expect([pointerDown(ui, 5, 5), pointerUp(ui, 5, 5)]).toEqual([true, true]);
    expect(activated(ui)).toEqual(hit ? [hit] : []);
    expect(getFocus(ui)).toBe(hit);
  });
});

describe('setting widgets', () => {
  test('they are copied', () => {
    const widgets = column({ id: 'a', players: [0] });
    const ui = uiOf(widgets);
    widgets[0].rect.x = 500;
    widgets[0].players[0] = 1;
    expect(hitTest(ui, 5, 5)).toBe('a');
  });

  test.each([
    [column('b', 'b'), /setWidgets: widgets\[1\].id.*"b"/],
    [column('b', { id: 'c', rect: rect(0, NaN, 1, 1) }), 'widgets[1].rect.y'],
    [column({ id: 'c', clip: rect(0, 0, Infinity, 1) }), 'widgets[0].clip.width'],
    [column({ id: 7 }), /widgets\[0\].id.*7/],
    [column({ id: 'c', role: 'choice', options: ['x'], value: 'y' }), 'widgets[0].value'],
    [[null], /widgets\[0\].*null/],
  ])('a bad list throws and keeps the previous one (%#)', (widgets, message) => {
    const ui = uiOf(column('a'));
    pointerDown(ui, 5, 5);
    expect(() => setWidgets(ui, widgets)).toThrow(message);
    pointerUp(ui, 5, 5);
    expect(activated(ui)).toEqual(['a']);
    expect(getWidget(ui, 'b')).toBe(null);
  });

  test('ids are found through any run of lists, accepted or refused', () => {
    const names = [...'abcde'];
    const lists = fc.array(fc.array(fc.constantFrom(...names), { maxLength: 5 }), { minLength: 5 });
    const follows = (run) => {
      const ui = uiOf([]);
      let kept = [];
      for (const ids of run) {
        const set = () => setWidgets(ui, column(...ids));
        if (new Set(ids).size < ids.length) {
          expect(set).toThrow(RangeError);
        } else {
          set();
          kept = ids;
        }
        const rows = names.map((id) => (getWidget(ui, id)?.rect.y ?? -20) / 20);
        expect(rows).toEqual(names.map((id) => kept.indexOf(id)));
      }
    };
    fc.assert(fc.property(lists, follows), { seed: 1 });
  });

  test("ids may be any text, and the ui's own list can be set again", () => {
    const ui = uiOf(column('__proto__', ''));
    setWidgets(ui, ui.widgets.toReversed());
    expect([hitTest(ui, 5, 5), hitTest(ui, 5, 25)]).toEqual(['__proto__', '']);
  });
});

describe('pressing', () => {
  test('a press takes the focus, and a release on the same widget activates it', () => {
    const ui = uiOf(column('a', 'b'));
    pointerDown(ui, 5, 25, 3);
    setWidgets(ui, column('a', 'b').reverse());
    pointerUp(ui, 90, 30, 3);
    pointerUp(ui, 90, 30, 3);
    expect(drainEvents(ui)).toEqual([
      { type: 'focus-changed', id: 'b', player: 0, previous: null },
      { type: 'activated', id: 'b', player: 0, pointer: 3 },
    ]);
  });

  test('a captured pointer hovers nothing else, and may come back', () => {
    const ui = uiOf(column('a', 'b'));
    const state = () => [isPressed(ui, 'a'), isHovered(ui, 'a'), isHovered(ui, 'b')];
    pointerDown(ui, 5, 5);
    expect(state()).toEqual([true, true, false]);
    pointerMove(ui, 5, 25);
    expect(state()).toEqual([false, false, false]);
    expect(pointerMove(ui, 500, 5)).toBe(false);
    pointerUp(ui, 5, 5);
    expect(state()).toEqual([false, true, false]);
    expect(activated(ui)).toEqual(['a']);
  });

  test.each([
    ['cancelling', (ui) => pointerCancel(ui)],
    ['a release elsewhere', (ui) => pointerUp(ui, 5, 25)],
    ['disabling', (ui) => setWidgets(ui, column({ id: 'a', disabled: true }))],
    ['removing', (ui) => setWidgets(ui, [])],
    ['a modal', (ui) => setWidgets(ui, column('a', { id: 'm', modal: true }))],
  ])('%s ends a press for good', (_, interrupt) => {
    const ui = uiOf(column('a', 'b'));
    pointerDown(ui, 5, 5);
    interrupt(ui);
    setWidgets(ui, column('a', 'b'));
    pointerUp(ui, 5, 5);
    expect(activated(ui)).toEqual([]);
  });

  test('each pointer has its own press, which outlasts any number of taps', () => {
    const ui = uiOf(column('a', 'b'));
    pointerDown(ui, 5, 5);
    for (let finger = 1; finger < 500; finger++) pointerUp(ui, 5, 5, finger);
    pointerDown(ui, 5, 25, 500);
    pointerUp(ui, 5, 25, 500);
    pointerUp(ui, 5, 5);
    expect(activated(ui)).toEqual(['b', 'a']);
  });

  test('hover follows widgets that move under a still pointer', () => {
    const ui = uiOf(column('a', 'b'));
    pointerMove(ui, 5, 5);
    setWidgets(ui, column('b', 'a'));
    expect([isHovered(ui, 'a'), isHovered(ui, 'b')]).toEqual([false, true]);
  });

  test('the pointer can belong to another player', () => {
    const ui = uiOf(column({ id: 'a', players: [2] }));
    ui.pointerPlayer = 2;
    pointerDown(ui, 5, 5);
    expect([getFocus(ui), getFocus(ui, 2)]).toEqual([null, 'a']);
  });

  test('a drag ends when the pointer passes to a player who may not use the slider', () => {
    const ui = uiOf(column({ id: 'own', role: 'slider', players: [0] }));
    pointerDown(ui, 25, 5);
    ui.pointerPlayer = 1;
    pointerMove(ui, 50, 5);
    ui.pointerPlayer = 0;
    pointerUp(ui, 75, 5);
    expect(changes(ui)).toEqual([0.25]);
  });
});
