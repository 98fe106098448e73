import { checkKeys, checkNumber, clamp, type Keys } from '@hillock/core/internal';
import { checkSeat, checkSeats } from '../seats/arguments';
import type { Rumble, Seats } from '../seats/seats';

/** How a rumble feels. A number beyond its range is kept to it. */
export interface RumbleOptions {
  /** The heavy motor, 0 to 1. Default 1. */
  strong?: number;
  /** The light motor, 0 to 1. Default: as `strong`. */
  weak?: number;
  /** Seconds, up to 5. Default 0.15. */
  duration?: number;
}

const RUMBLE_KEYS: Keys<RumbleOptions> = { strong: 0, weak: 0, duration: 0 };
/** The longest effect that browsers play, in seconds. */
const MAX_DURATION = 5;

/**
 * Shakes a seat's gamepad or phone, scaled by its `rumble` setting. Calls in one frame merge into
 * the strongest and longest. A keyboard or an empty seat feels nothing.
 */
export function rumble(seats: Seats, seat: number, options: RumbleOptions = {}): void {
  const { device, connected } = checkSeat('rumble', seats, seat);
  // What `drainRumbles` gave may be played again.
  checkKeys('rumble', 'options', options, { ...RUMBLE_KEYS, seat: 0, device: 0 });
  const { strong = 1, weak = strong, duration = 0.15 } = options;
  checkNumber('rumble', 'strong', strong);
  checkNumber('rumble', 'weak', weak);
  checkNumber('rumble', 'duration', duration);
  const scale = seats.settings.seats[seat].rumble;
  if (!device || !connected || device.startsWith('keyboard') || scale === 0) return;

  const { rumbles } = seats.internal;
  const pending = rumbles.get(seat) ?? { seat, device, strong: 0, weak: 0, duration: 0 };
  rumbles.set(seat, pending);
  pending.strong = Math.max(pending.strong, clamp(strong, 0, 1) * scale);
  pending.weak = Math.max(pending.weak, clamp(weak, 0, 1) * scale);
  pending.duration = Math.max(pending.duration, clamp(duration, 0, MAX_DURATION));
}

/** Takes the rumbles asked for since the last call, at most one a seat. `/dom` does this for you. */
export function drainRumbles(seats: Seats, out: Rumble[] = []): Rumble[] {
  checkSeats('drainRumbles', seats);
  out.length = 0;
  out.push(...seats.internal.rumbles.values());
  seats.internal.rumbles.clear();
  return out;
}
