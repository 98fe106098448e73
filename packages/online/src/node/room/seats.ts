// Who is in a room. A seat belongs to a secret, and is kept through a drop. Times are in seconds.
import { RETURN_SECONDS, type SeatRequest } from '../../protocol';

export interface Seats {
  /** By seat. */
  readonly people: (Guest | null)[];
  readonly watchers: Set<Guest>;
  /** The last person to play each seat in the latest game. */
  names: (string | null)[];
  /** By seat: someone whose hold on it ran out, and who gets it back while it stays free. */
  readonly missed: ({ secret: string; droppedAt: number } | null)[];
  /** Rises whenever the roster changes. */
  revision: number;
}

/** Someone who plays or watches. */
export interface Guest {
  readonly secret: string;
  name: string;
  seat: number | null;
  away: boolean;
  ready: boolean;
  wantsSeat: number | null;
  /** When they last connected or sent something. */
  heardAt: number;
  /** When they lose their place. It is `Infinity` while they are connected. */
  expiresAt: number;
  droppedAt: number | null;
}

export function createSeats(count: number): Seats {
  const empty = (): null[] => Array(count).fill(null);
  return { people: empty(), watchers: new Set(), names: empty(), missed: empty(), revision: 0 };
}

export function findPerson({ people }: Seats, secret: string): Guest | undefined {
  return people.find((person) => person?.secret === secret) ?? undefined;
}

/** Gives a request its own seat back, a free one, or a place to watch from. `null` if there is none. */
export function sitDown(
  seats: Seats,
  { secret, name, watch }: SeatRequest,
  expiresAt: number,
): Guest | null {
  const known = watch ? undefined : findPerson(seats, secret);
  if (known) {
    known.expiresAt = Math.max(known.expiresAt, expiresAt);
    return known;
  }
  const seat = watch ? null : chooseSeat(seats, secret);
  if (seat === undefined) return null;
  const guest: Guest = {
    secret,
    name: name || (seat === null ? '' : `Player ${seat + 1}`),
    seat,
    away: true,
    ready: false,
    wantsSeat: null,
    heardAt: 0,
    expiresAt,
    droppedAt: null,
  };
  if (seat === null) seats.watchers.add(guest);
  else place(seats, guest, seat);
  seats.revision++;
  return guest;
}

export function standUp(seats: Seats, guest: Guest): void {
  if (guest.seat === null) seats.watchers.delete(guest);
  else if (seats.people[guest.seat] === guest) seats.people[guest.seat] = null;
  seats.revision++;
}

/** Frees the places of those who have not connected in time. */
export function expireGuests(seats: Seats, now: number): void {
  const expire = (guest: Guest | null): void => {
    if (!guest || now < guest.expiresAt) return;
    const { seat, secret, droppedAt } = guest;
    standUp(seats, guest);
    if (seat !== null && droppedAt !== null) seats.missed[seat] = { secret, droppedAt };
  };
  seats.people.forEach(expire);
  seats.watchers.forEach(expire);
}

/** Nobody has a seat, and nobody can still be trying to come back to one. */
export function isDeserted({ people, missed }: Seats, now: number): boolean {
  const isAwaited = missed.some((person) => person && now - person.droppedAt < RETURN_SECONDS);
  return !isAwaited && people.every((person) => !person);
}

/** Moves to a free seat, or swaps with someone who has asked for this one. Else it stays a wish. */
export function changeSeat(seats: Seats, guest: Guest, wanted: number): void {
  const from = guest.seat;
  if (from === null) return;
  const other = seats.people[wanted];
  mark(seats, guest, 'wantsSeat', wanted === from ? null : wanted);
  if (wanted === from || (other && other.wantsSeat !== from)) return;
  seats.people[from] = null;
  place(seats, guest, wanted);
  if (other) place(seats, other, from);
  seats.revision++;
}

export function mark<Key extends 'away' | 'ready' | 'wantsSeat'>(
  seats: Seats,
  guest: Guest,
  key: Key,
  value: Guest[Key],
): void {
  if (guest[key] === value) return;
  guest[key] = value;
  seats.revision++;
}

/** Someone who comes back gets their score back, and a stranger takes it only as a last resort. */
function chooseSeat({ people, names, missed }: Seats, secret: string): number | undefined {
  const free = [...people.keys()].filter((seat) => !people[seat]);
  return (
    free.find((seat) => missed[seat]?.secret === secret) ??
    free.find((seat) => !missed[seat] && names[seat] === null) ??
    free.find((seat) => !missed[seat]) ??
    free[0]
  );
}

function place(seats: Seats, guest: Guest, seat: number): void {
  seats.people[seat] = guest;
  seats.missed[seat] = null;
  guest.seat = seat;
  guest.wantsSeat = null;
}
