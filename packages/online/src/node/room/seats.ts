// Who is in a room. A seat belongs to a secret, and is kept through a drop. Times are in seconds.
import { RETURN_SECONDS, type SeatRequest } from '../../protocol';

export interface Seats {
  /** By seat. */
  readonly people: (Member | null)[];
  readonly watchers: Set<Member>;
  /** The last person to play each seat in the latest game. */
  names: (string | null)[];
  /** By seat: someone whose hold on it ran out, and who gets it back while it stays free. */
  readonly lapsed: ({ secret: string; droppedAt: number } | null)[];
  /** Rises whenever the roster changes. */
  revision: number;
}

/** Someone who plays or watches. */
export interface Member {
  readonly secret: string;
  name: string;
  seat: number | null;
  away: boolean;
  ready: boolean;
  wantsSeat: number | null;
  /** When they last connected or sent something. */
  activeAt: number;
  /** When they lose their place. It is `Infinity` while they are connected. */
  expiresAt: number;
  droppedAt: number | null;
}

export function createSeats(count: number): Seats {
  const empty = (): null[] => Array(count).fill(null);
  return { people: empty(), watchers: new Set(), names: empty(), lapsed: empty(), revision: 0 };
}

export function findPerson({ people }: Seats, secret: string): Member | undefined {
  return people.find((person) => person?.secret === secret) ?? undefined;
}

/** Gives a request its own seat back, a free one, or a place to watch from. `null` if there is none. */
export function addMember(
  seats: Seats,
  { secret, name, watch }: SeatRequest,
  expiresAt: number,
): Member | null {
  const known = watch ? undefined : findPerson(seats, secret);
  if (known) {
    known.expiresAt = Math.max(known.expiresAt, expiresAt);
    return known;
  }
  const seat = watch ? null : chooseSeat(seats, secret);
  if (seat === undefined) return null;
  const member: Member = {
    secret,
    name: name || (seat === null ? '' : `Player ${seat + 1}`),
    seat,
    away: true,
    ready: false,
    wantsSeat: null,
    activeAt: 0,
    expiresAt,
    droppedAt: null,
  };
  if (seat === null) seats.watchers.add(member);
  else place(seats, member, seat);
  seats.revision++;
  return member;
}

export function removeMember(seats: Seats, member: Member): void {
  if (member.seat === null) seats.watchers.delete(member);
  else if (seats.people[member.seat] === member) seats.people[member.seat] = null;
  seats.revision++;
}

/** Keeps the seat of someone who has dropped, for `seconds`. */
export function holdSeat(seats: Seats, member: Member, now: number, seconds: number): void {
  member.droppedAt = now;
  member.expiresAt = now + seconds;
  mark(seats, member, 'away', true);
}

/** Frees the places of those who have not connected in time. */
export function expireMembers(seats: Seats, now: number): void {
  const expire = (member: Member | null): void => {
    if (!member || now < member.expiresAt) return;
    const { seat, secret, droppedAt } = member;
    removeMember(seats, member);
    if (seat !== null && droppedAt !== null) seats.lapsed[seat] = { secret, droppedAt };
  };
  seats.people.forEach(expire);
  seats.watchers.forEach(expire);
}

/** Nobody has a seat, and nobody can still be trying to come back to one. */
export function isDeserted({ people, lapsed }: Seats, now: number): boolean {
  const isAwaited = lapsed.some((person) => person && now - person.droppedAt < RETURN_SECONDS);
  return !isAwaited && people.every((person) => !person);
}

/** Moves to a free seat, or swaps with someone who has asked for this one. Else it stays a wish. */
export function changeSeat(seats: Seats, member: Member, wanted: number): void {
  const from = member.seat;
  if (from === null) return;
  const other = seats.people[wanted];
  mark(seats, member, 'wantsSeat', wanted === from ? null : wanted);
  if (wanted === from || (other && other.wantsSeat !== from)) return;
  seats.people[from] = null;
  place(seats, member, wanted);
  if (other) place(seats, other, from);
  seats.revision++;
}

export function mark<Key extends 'away' | 'ready' | 'wantsSeat'>(
  seats: Seats,
  member: Member,
  key: Key,
  value: Member[Key],
): void {
  if (member[key] === value) return;
  member[key] = value;
  seats.revision++;
}

/** Someone who comes back gets their score back, and a stranger takes it only as a last resort. */
function chooseSeat({ people, names, lapsed }: Seats, secret: string): number | undefined {
  const free = [...people.keys()].filter((seat) => !people[seat]);
  return (
    free.find((seat) => lapsed[seat]?.secret === secret) ??
    free.find((seat) => !lapsed[seat] && names[seat] === null) ??
    free.find((seat) => !lapsed[seat]) ??
    free[0]
  );
}

function place(seats: Seats, member: Member, seat: number): void {
  seats.people[seat] = member;
  seats.lapsed[seat] = null;
  member.seat = seat;
  member.wantsSeat = null;
}
