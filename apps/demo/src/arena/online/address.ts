// What the page's address says: which server, and which room.
const query = (): URLSearchParams => new URLSearchParams(location.search);

/**
 * The server that `?server=` names, or else the one that the demo was built for. A bare `:port`
 * means the host that the page came from.
 */
export function findServer(): string | null {
  const given: string = query().get('server') ?? import.meta.env.VITE_HILLOCK_SERVER ?? '';
  const text = given.startsWith(':') ? `${location.protocol}//${location.hostname}${given}` : given;
  try {
    const { protocol, origin, pathname } = new URL(text);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/$/, '') : null;
  } catch {
    return null;
  }
}

export function roomInAddress(): string | null {
  return query().get('room') || null;
}

/** Makes the address a link to the room, so that it can be shared and a reload comes back. */
export function putRoomInAddress(room: string | null): void {
  if (room === roomInAddress()) return;
  const url = new URL(location.href);
  if (room) url.searchParams.set('room', room);
  else url.searchParams.delete('room');
  history.replaceState(null, '', url);
}
