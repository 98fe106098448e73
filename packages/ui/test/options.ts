import * as ui from '@hillock/ui';
import { attachUi } from '@hillock/ui/dom';
import { anyElement } from '../../input/test/any-element';
import { rect } from './screens';

const screen = rect(0, 0, 100, 100);
const lay = (panel) => ui.layoutPanels(panel, screen, { ui: ui.createUi() });
const ignore = () => {};

function keyboard(extra) {
  const state = ui.createUi();
  ui.setWidgets(state, lay({ id: 'name', role: 'text', autofocus: true }));
  ui.steerUi(state, { confirm: true });
  return lay(ui.onScreenKeyboard(state, 0, { ...extra }));
}

export default {
  createUi: (extra) => ui.createUi({ ...extra }),
  splitScreen: (extra) => ui.splitScreen(screen, 2, { ...extra }),
  anchorRect: (extra) => ui.anchorRect(screen, { min: [0, 0], max: [1, 1], ...extra }),
  layoutPanels: (extra) => ui.layoutPanels({}, screen, { ...extra }),
  'layoutPanels.root': (extra) => lay({ children: [{ ...extra }] }),
  'layoutPanels.scaling': (extra) => lay({ scaling: { size: [9, 9], ...extra } }),
  'layoutPanels.rows': (extra) => lay({ rows: { count: 1, height: 9, row: ignore, ...extra } }),
  setWidgets: (extra) => ui.setWidgets(ui.createUi(), [{ id: 'a', rect: screen, ...extra }]),
  steerUi: (extra) => ui.steerUi(ui.createUi(), { ...extra }),
  // The pieces of a menu are panels, whose fields are checked when they are laid out.
  menuButton: (extra) => lay(ui.menuButton('a', 'A', ignore, { ...extra })),
  menuToggle: (extra) => lay(ui.menuToggle('a', 'A', true, ignore, { ...extra })),
  menuSlider: (extra) => lay(ui.menuSlider('a', 'A', 0, ignore, { ...extra })),
  menuChoice: (extra) => lay(ui.menuChoice('a', 'A', ['x'], 'x', ignore, { ...extra })),
  menuField: (extra) => lay(ui.menuField('a', 'A', '', ignore, { ...extra })),
  menuRow: (extra) => lay(ui.menuRow([], { ...extra })),
  menuTabs: (extra) => lay(ui.menuTabs('a', ['x'], 'x', ignore, { ...extra })),
  menuSheet: (extra) => lay(ui.menuSheet('a', [], { ...extra })),
  menuDialog: (extra) => lay(ui.menuDialog('a', 'Sure?', { No: ignore }, { ...extra })),
  onScreenKeyboard: keyboard,
  attachUi: (extra) => attachUi(ui.createUi(), { element: anyElement(), ...extra }),
};
