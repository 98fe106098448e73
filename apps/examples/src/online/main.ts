import { createSeats, readActions } from '@hillock/input';
import { attachInput } from '@hillock/input/dom';
import { playLocally } from '@hillock/online';
import { joinGame } from '@hillock/online/client';
import { actions, coins } from './game.ts';

const server = new URLSearchParams(location.search).get('server');
const session = server ? await joinGame(coins, server) : playLocally(coins);
const bindings = { keyboard: { dash: ['Space'] }, gamepad: { dash: ['Button0'] } };
const seats = createSeats({ actions, bindings, max: 1, splitKeyboard: false });
const devices = attachInput(seats);
const pen = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
let last: number | undefined;

function drawSquare(x: number, y: number, size: number, color: string, label = ''): void {
  Object.assign(pen, { fillStyle: color, font: '14px sans-serif', textAlign: 'center' });
  pen.fillRect(x - size / 2, y - size / 2, size, size);
  pen.fillText(label, x, y + size);
}

requestAnimationFrame(function frame(now) {
  devices.poll();
  session.advance((now - (last ?? now)) / 1000, () => readActions(seats, 1 / 60));
  last = now;
  const { state, confirmedState, roster } = session;
  pen.clearRect(0, 0, 640, 360);
  drawSquare(...state.coin, 20, 'gold');
  for (const [seat, { x, y }] of state.players.entries()) {
    const label = `${roster.names[seat] ?? 'Free'}: ${confirmedState.players[seat].score}`;
    drawSquare(x, y, 32, seat === session.seat ? 'turquoise' : 'hotpink', label);
  }
  requestAnimationFrame(frame);
});
