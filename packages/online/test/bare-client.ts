// The steps of taking a seat, with none of the client's manners.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { atTestEnd } from './hosting';

/** Colyseus's frame that answers a welcome. */
const JOINED = Uint8Array.of(10);

export async function post(url, request, headers) {
  const body = request.kind ? JSON.stringify({ version: 1, name: '', ...request }) : request;
  const response = await fetch(`${url}/seat`, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

export function openSocket(url, { processId, roomId, sessionId }, options) {
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`, options);
  atTestEnd(() => socket.terminate());
  return { socket, closed: new Promise((resolve) => socket.on('close', resolve)) };
}

export async function sitBare(url, request, options) {
  const { reservation } = await post(url, request, options?.headers);
  const { socket, closed } = openSocket(url, reservation, options);
  await once(socket, 'message');
  socket.send(JOINED);
  return { socket, closed };
}
