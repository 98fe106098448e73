import type { EventQueue } from '@hillock/core';
import type { ActionKinds, OwnAction } from '../bindings/actions';
import type { DeviceBindings } from '../bindings/bindings';
import type { InputSettings } from '../bindings/settings';
import type { Device, Pad, Reader, Source } from '../devices/source';

/** The options of `createSeats` that have a default. */
export interface SeatsTuning {
  /** How many seats there are. */
  max: number;
  /** How far a stick must move before it counts, from 0 to below 1. */
  deadZone: number;
  joinable: boolean;
  splitKeyboard: boolean;
  /** If set, one person has both sets of keys until a second joins by pressing this one. */
  splitKey: string | null;
  /** Radians a second at full stick, or with a turn key held. */
  lookSpeed: number;
  /** Radians for each pixel that the mouse moves. */
  mouseSpeed: number;
  /** Radians for each pixel that a finger drags. */
  touchSpeed: number;
  /** Seconds before a held menu direction repeats. */
  repeatDelay: number;
  /** Seconds between repeats. */
  repeatInterval: number;
}

/** A place for one player. */
export interface Seat {
  readonly taken: boolean;
  /** False while the seat is empty, or waits for its gamepad. */
  readonly connected: boolean;
  readonly device: Device | null;
}

export const EMPTY_SEAT: Seat = { taken: false, connected: false, device: null };

/** What `drainEvents(seats)` gives. */
export type SeatEvent =
  | { type: 'joined' | 'left' | 'disconnected' | 'reconnected'; seat: number; device: Device }
  | {
      type: 'rebound';
      seat: number;
      action: string;
      control: string;
      /** The device's other actions that lost the control. */
      displaced: string[];
      /** The actions of the other set of keys that lost it, if any did. */
      displacedNeighbour?: string[];
    }
  /** The key is that of the other player at the keyboard. The seat goes on waiting. */
  | { type: 'rebind-refused'; seat: number; action: string; control: string }
  | { type: 'rebind-cancelled'; seat: number; action: string }
  | { type: 'pointer-lock-lost' };

/** A rumble for the host to play. */
export interface Rumble {
  seat: number;
  device: Device;
  strong: number;
  weak: number;
  duration: number;
}

/** The players at one screen, and their devices. */
export interface Seats<Actions extends ActionKinds = ActionKinds> {
  /** Every seat, taken or not. */
  readonly list: readonly Seat[];
  /** The game's own actions, which `readActions` reads. */
  readonly actions: Actions;
  /** Whether a device takes a seat when one of its buttons is pressed. */
  joinable: boolean;
  /** Whether the second set of keys is a player of its own. If not, it acts for the keyboard. */
  splitKeyboard: boolean;
  /** The device that was pressed last, seated or not: the one to show prompts for. */
  readonly lastDevice: Device | null;
  /** What the players have changed. Frozen, and replaced at every change. */
  readonly settings: InputSettings;
  readonly events: EventQueue<SeatEvent>;
  /** Not API: it may change in any release. */
  readonly internal: SeatsInternal;
}

interface SeatsInternal {
  tuning: SeatsTuning;
  /** By slot: the name of whatever can be bound. */
  slots: string[];
  /** By slot: whether it goes on counting when its press was spent on something else. */
  isMovement: boolean[];
  ownActions: OwnAction[];
  bindings: DeviceBindings;
  keyboard: Source;
  secondKeys: Source;
  touch: Source;
  /** By `Gamepad.index`. */
  pads: (Pad | undefined)[];
  /** By seat. */
  states: SeatState[];
  anyMenuRepeat: MenuRepeat;
  /** The serial number of the latest press, and of the latest that each reader has seen. */
  lastPress: number;
  lastRead: Record<Reader, number>;
  /** By seat. */
  rumbles: Map<number, Rumble>;
  keyLabels: Map<string, string>;
  pointerLocked: boolean;
  /** By storage key: the settings as they were when last restored or stored. */
  synced: Map<string, InputSettings>;
}

export interface SeatState {
  /** Its device, while that is connected. */
  source?: Source;
  /** The gamepad that it waits for. The id is unknown if it has never been connected. */
  awaited?: { id?: string; index: number };
  /** The action that the next press is bound to. */
  rebinding?: string;
  /** What the last rebinding came to. */
  outcome?: SeatEvent;
  /** By own action: where an `angle` points. */
  readonly angles: number[];
  readonly menuRepeat: MenuRepeat;
}

export interface MenuRepeat {
  /** The slot of the direction that is held. */
  slot?: number;
  /** Flicks until it repeats. */
  wait: number;
}

export function listSources({ internal }: Seats): Source[] {
  const { keyboard, secondKeys, touch, pads } = internal;
  return [keyboard, secondKeys, touch, ...pads.filter((pad) => pad !== undefined)];
}

export function findSource(seats: Seats, device: Device): Source | undefined {
  return listSources(seats).find((source) => source.device === device);
}

/** Whether the second set of keys plays for the keyboard while nobody sits at it. */
export function sharesKeys(seats: Seats): boolean {
  return !seats.splitKeyboard || seats.internal.tuning.splitKey !== null;
}
