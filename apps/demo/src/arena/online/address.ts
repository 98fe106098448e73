// What the page's address says: which server, and which room.
import type { ArenaMode } from '@hillock/arena';

export interface Invitation {
  readonly room: string;
  readonly mode: ArenaMode | null;
}

const query = (): URLSearchParams => new URLSearchParams(location.search);

/** The server that `?server=` names, or else the one that the demo was built for. */
export const SERVER: string = query().get('server') || import.meta.env.VITE_HILLOCK_SERVER || '';

export function readInvitation(): Invitation | null {
  const [room, mode] = [query().get('room'), query().get('mode')];
  return room ? { room, mode: mode === 'hill' || mode === 'defuse' ? mode : null } : null;
}

/** Makes the address a link to the room, so that it can be shared and a reload comes back. */
export function writeInvitation(invitation: Invitation | null): void {
  const url = new URL(location.href);
  for (const key of ['room', 'mode'] as const) {
    if (invitation?.[key]) url.searchParams.set(key, invitation[key]);
    else url.searchParams.delete(key);
  }
  if (url.href !== location.href) history.replaceState(null, '', url);
}
