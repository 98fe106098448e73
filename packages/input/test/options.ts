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

/** Stands in for any part of a page: every property and call gives another. */
const anyNode = () =>
  new Proxy(function node() {}, {
    get: (_, key) => (key === Symbol.iterator ? [][Symbol.iterator].bind([]) : anyNode()),
    has: () => true,
    set: () => true,
    apply: anyNode,
    construct: anyNode,
  });
const element = () => new Proxy({}, { get: anyNode });
const touch = (extra) => createTouchControls(createSeats(), { parent: element(), ...extra });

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
  attachInput: (extra) => attachInput(createSeats(), { element: element(), ...extra }),
  createTouchControls: touch,
  'createTouchControls.buttons': (extra) => touch({ buttons: [{ action: 'jump', ...extra }] }),
};
