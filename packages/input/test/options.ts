import {
  createInput,
  createSeats,
  fromButtons,
  rumble,
  setInputSettings,
  setSeatSettings,
  stringifyInputSettings,
} from '@hillock/input';
import { attachInput, createTouchControls } from '@hillock/input/dom';
import { anyElement } from './any-element';

const touch = (extra) => createTouchControls(createSeats(), { parent: anyElement(), ...extra });

export default {
  createSeats: (extra) => createSeats({ ...extra }),
  'createSeats.bindings': (extra) => createSeats({ bindings: { ...extra } }),
  createInput: (extra) => createInput({ ...extra }),
  fromButtons: (extra) => fromButtons({ ...extra }),
  rumble: (extra) => rumble(createSeats(), 0, { ...extra }),
  setInputSettings: (extra) => setInputSettings(createSeats(), { ...extra }),
  'setInputSettings.seats': (extra) => setInputSettings(createSeats(), { seats: [{ ...extra }] }),
  setSeatSettings: (extra) => setSeatSettings(createSeats(), 0, { ...extra }),
  stringifyInputSettings: (extra) => stringifyInputSettings({ ...extra }),
  attachInput: (extra) => attachInput(createSeats(), { element: anyElement(), ...extra }),
  createTouchControls: touch,
  'createTouchControls.buttons': (extra) => touch({ buttons: [{ action: 'jump', ...extra }] }),
};
