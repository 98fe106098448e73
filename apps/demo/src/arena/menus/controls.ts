import {
  describeAction,
  getRebinding,
  resetBindings,
  type SeatSettings,
  setSeatSettings,
  startRebind,
} from '@hillock/input';
import { describeControls, storeControls } from '../controls';
import { closeMenu } from '../page';
import { button, choice, type Menu, type Part, row, sheet, text, toggle } from './widgets';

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
};
const DEFUSE_ACTIONS = {
  use: 'Use, shop',
  nextWeapon: 'Next weapon',
  dropBomb: 'Drop bomb',
  scores: 'Scores',
};
const SPEEDS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3];

/** One person's bindings and preferences. Only they can steer it. */
export function controlsMenu(seat: number): Menu {
  return (page) => {
    const { seats } = page;
    const own = seats.settings.seats[seat];
    const change = (changes: Partial<SeatSettings>): void => {
      setSeatSettings(seats, seat, changes);
      storeControls(seats);
    };
    const isTouch = seats.list[seat].device === 'touch';
    const waitingFor = getRebinding(seats, seat);
    const actions = Object.entries({
      ...ACTIONS,
      ...(page.lobby.mode === 'defuse' ? DEFUSE_ACTIONS : {}),
    });
    const bindings = actions.map(
      ([action, label]): Part =>
        button(`bind-${action}`, label, () => startRebind(seats, seat, action), {
          className: 'control binding',
          height: undefined,
          valueText: waitingFor === action ? 'Press…' : describeAction(seats, seat, action) || '—',
        }),
    );
    const speeds = SPEEDS.map((speed) => `${speed}×`);
    const speed = speeds[SPEEDS.indexOf(own.sensitivity)] ?? '1×';
    const reset = (): void => {
      resetBindings(seats, seat);
      storeControls(seats);
    };
    const hint = waitingFor
      ? 'Press the new control. Esc or Start cancels.'
      : 'Choose an action to give it another control.';

    return sheet(
      page,
      'controls-menu',
      600,
      [
        text(`Player ${seat + 1} controls`, 'title subheading', 28),
        {
          ...choice('speed', 'Look speed', speeds, speed, (word) =>
            change({ sensitivity: Number.parseFloat(word) }),
          ),
          autofocus: true,
        },
        toggle('invert', 'Invert up and down', own.invertY, (invertY) => change({ invertY })),
        toggle('rumble', 'Rumble', own.rumble > 0, (on) => change({ rumble: Number(on) })),
        !isTouch && {
          layout: 'grid',
          columns: page.wide ? 3 : 2,
          rowHeight: 30,
          height: 'fit',
          gap: 5,
          children: bindings,
        },
        text(isTouch ? describeControls(seats, seat) : hint, 'note', 22, {
          id: 'controls-hint',
          live: true,
        }),
        row(
          34,
          !isTouch && button('reset', 'Reset', reset),
          button('done', 'Done', () => closeMenu(page)),
        ),
      ],
      { players: [seat] },
    );
  };
}
