// A tab keeps its seat's secret across a reload, in `sessionStorage`. The secret is there only while
// the page is hidden or going away: a duplicated tab gets a copy of that storage, and must not take
// the seat with it.
import { isId } from '../protocol';
import { parseServerAddress } from './address';

export interface KeptSeat {
  readonly room: string;
  readonly secret: string;
  /** The mode of the quick match that it is in, or `null` in a private room. */
  readonly quickMode: string | null;
}

export interface SeatKeeper {
  /** What an earlier page of this tab left. */
  readonly found: KeptSeat | null;
  hold(seat: KeptSeat): void;
  /** Stops. A seat that may still be waiting is left for the next page. */
  release(mayBeWaiting: boolean): void;
}

/** The room in which this tab had a seat before it was reloaded, so that a page can rejoin unasked. */
export function findKeptRoom(game: { readonly name: string }, url: string | URL): string | null {
  const server = parseServerAddress(`${url}`);
  return (server && read(keyOf(game.name, server))?.room) ?? null;
}

/** `null` outside a page. */
export function keepSeat(game: string, server: string): SeatKeeper | null {
  if (!isPage()) return null;
  const key = keyOf(game, server);
  const found = read(key);
  const stop = new AbortController();
  let held = found;
  let isLeaving = false;

  function store(): void {
    write(key, isLeaving || document.visibilityState === 'hidden' ? held : null);
  }
  function follow({ type }: Event): void {
    isLeaving = type === 'pagehide';
    store();
  }
  addEventListener('pagehide', follow, { signal: stop.signal });
  addEventListener('pageshow', follow, { signal: stop.signal });
  addEventListener('visibilitychange', store, { signal: stop.signal });
  store();

  return {
    found,
    hold(seat) {
      held = seat;
      store();
    },
    release(mayBeWaiting) {
      stop.abort();
      write(key, mayBeWaiting ? held : null);
    },
  };
}

function isPage(): boolean {
  return typeof document !== 'undefined';
}

function keyOf(game: string, server: string): string {
  return `hillock.seat ${server} ${game}`;
}

function read(key: string): KeptSeat | null {
  try {
    const seat: KeptSeat | null = isPage() ? JSON.parse(sessionStorage.getItem(key) ?? '') : null;
    return seat && isId(seat.room) && isId(seat.secret) ? seat : null;
  } catch {
    return null;
  }
}

function write(key: string, seat: KeptSeat | null): void {
  try {
    if (seat) sessionStorage.setItem(key, JSON.stringify(seat));
    else sessionStorage.removeItem(key);
  } catch {
    // Where storage is blocked, the seat is still kept through a drop, though not through a reload.
  }
}
