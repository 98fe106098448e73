import { describeRebinding, listBindings, resetBindings, setSeatSettings } from '@hillock/input';
import { menuButton, menuChoice, menuRow, menuToggle, type Panel } from '@hillock/ui';
import { describeControls } from '../controls';
import { closeMenu, type Menu } from '../page';
import { grid, note, sheet, text } from './parts';

const ACTIONS = {
  moveForward: 'Forward',
  moveBack: 'Back',
  moveLeft: 'Left',
  moveRight: 'Right',
  lookLeft: 'Turn left',
  lookRight: 'Turn right',
  lookUp: 'Aim up',
  lookDown: 'Aim down',
  jump: 'Jump',
  shoot: 'Shoot',
  use: 'Use, shop',
  nextWeapon: 'Next weapon',
  dropBomb: 'Drop bomb',
  scores: 'Scores',
  showRoutes: 'Show routes',
};
const SPEEDS = Object.fromEntries(
  [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3].map((speed) => [`${speed}×`, speed]),
);

/** One person's bindings and preferences. Only they can steer it. */
export function controlsMenu(seat: number): Menu {
  return (page) => {
    const { seats } = page;
    const own = seats.settings.seats[seat];
    const change = setSeatSettings.bind(null, seats, seat);
    const setSpeed = (sensitivity: number): void => change({ sensitivity });
    const bindings = listBindings(seats, seat, ACTIONS).map(
      ({ action, label, onActivate, valueText }) =>
        menuButton(`bind-${action}`, label, onActivate, { className: 'binding', valueText }),
    );
    const isTouch = bindings.length === 0;
    const hint = isTouch
      ? describeControls(seats, seat)
      : 'Choose an action to give it another control.';
    const list: Panel = {
      id: 'controls-list',
      scroll: 'auto',
      layout: 'column',
      gap: 6,
      margin: [0, -14],
      padding: [3, 14],
      children: [
        menuChoice('speed', 'Look speed', SPEEDS, own.sensitivity, setSpeed, { autofocus: true }),
        menuToggle('invert', 'Invert up and down', own.invertY, (invertY) => change({ invertY })),
        menuToggle('rumble', 'Rumble', own.rumble > 0, (on) => change({ rumble: Number(on) })),
        !isTouch && grid(page.wide ? 3 : 1, undefined, bindings),
      ],
    };
    const children = [
      text(`Player ${seat + 1} controls`, 'title subheading', 28),
      list,
      note('controls-hint', describeRebinding(seats, seat, ACTIONS) || hint),
      menuRow([
        !isTouch && menuButton('reset', 'Reset', () => resetBindings(seats, seat)),
        menuButton('done', 'Done', () => closeMenu(page)),
      ]),
    ];
    const size = { height: undefined, maxHeight: isTouch ? 300 : 552 };
    return sheet(page, 'controls-menu', 740, children, { players: [seat], ...size });
  };
}
