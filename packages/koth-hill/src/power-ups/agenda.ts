// Which of many timers falls due first, as a tournament tree: each node holds the winner of the two
// below it. A long step meets many deadlines, and this way none costs a look at every timer.

export interface Agenda {
  /** When each timer falls due. */
  readonly times: Float64Array;
  /** Node 1 is the root, and timer `i` is the leaf `times.length + i`. */
  readonly winners: Uint16Array;
}

export function createAgenda(timers: number): Agenda {
  const winners = new Uint16Array(timers * 2);
  for (let timer = 0; timer < timers; timer++) winners[timers + timer] = timer;
  return { times: new Float64Array(timers), winners };
}

/** The timer that falls due first. A tie goes to the lowest. */
export function firstDue(agenda: Agenda): number {
  return agenda.winners[1];
}

/** Call it when every time has been written. */
export function rankAll(agenda: Agenda): void {
  for (let node = agenda.times.length - 1; node > 0; node--) play(agenda, node);
}

export function reschedule(agenda: Agenda, timer: number, time: number): void {
  agenda.times[timer] = time;
  for (let node = (agenda.times.length + timer) >> 1; node > 0; node >>= 1) play(agenda, node);
}

function play({ times, winners }: Agenda, node: number): void {
  const a = winners[node * 2];
  const b = winners[node * 2 + 1];
  winners[node] = times[a] < times[b] || (times[a] === times[b] && a < b) ? a : b;
}
