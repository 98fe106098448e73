// Something to try the settings on: each player is a dot.
import { readActions, rumble, takePress } from '@hillock/input';
import { EMOTES, seats } from './controls';

export interface Player {
  readonly color: string;
  name: string;
  speed: number;
  showsName: boolean;
  x: number;
  y: number;
  radius: number;
  aim: number;
  isBlocking: boolean;
  says: string;
}

export const players: Player[] = ['#5fb8ff', '#ff8a2b'].map((color, seat) => ({
  color,
  name: '',
  speed: 200,
  showsName: true,
  x: 120 + seat * 120,
  y: 160,
  radius: 18,
  aim: 0,
  isBlocking: false,
  says: '',
}));

const DASH = 80;
const GROWTH = 2;

export function stepGame(dt: number, { width, height }: HTMLCanvasElement): void {
  for (const [seat, { move, aim, grow, dash, block }] of readActions(seats, dt).entries()) {
    const player = players[seat];
    const distance = player.speed * dt + (dash ? DASH : 0);
    player.x = clamp(player.x + move[0] * distance, 0, width);
    player.y = clamp(player.y - move[1] * distance, 0, height);
    player.radius = clamp(player.radius + grow * GROWTH, 8, 60);
    player.aim = aim;
    player.isBlocking = block;
    player.says = EMOTES.find((_, i) => takePress(seats, `emote${i + 1}`, seat)) ?? player.says;
    if (dash) rumble(seats, seat);
  }
}

export function drawGame(context: CanvasRenderingContext2D): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, { font: '600 15px system-ui', textAlign: 'center', lineWidth: 4 });
  for (const player of players.filter((_, seat) => seats.list[seat].taken)) {
    const { x, y, radius, aim } = player;
    context.fillStyle = context.strokeStyle = player.color;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.beginPath();
    const reach = player.isBlocking ? 1.5 : 0.3;
    context.arc(x, y, radius + 7, -aim - reach, -aim + reach);
    context.stroke();
    context.fillText(player.says, x, y - radius - 16);
    if (player.showsName) context.fillText(player.name, x, y + radius + 26);
  }
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
