import { type ArenaEvent, drainEvents } from '@hillock/arena';
import type { Connection } from 'server/client';
import type { Session } from '../session';
import { describeVote, RECONNECTING } from './wording';

/** Older events piled up in a hidden tab, and would all sound at once. */
const STALE_TICKS = 90;

/** The game of a connection that has been open. */
export function createOnlineSession(connection: Connection): Session {
  const game = (): NonNullable<Connection['game']> => {
    if (!connection.game) throw new Error('createOnlineSession: the connection is still joining');
    return connection.game;
  };
  let hasVoted = false;

  return {
    get arena() {
      return game().client.state;
    },
    get settled() {
      return game().client.confirmedState;
    },
    get alpha() {
      return game().client.alpha;
    },
    get locals() {
      return [game().roster.seat];
    },
    canPause: false,
    get notice() {
      if (connection.status !== 'open') return RECONNECTING;
      const { client, roster } = game();
      const isVoting = roster.startsIn !== null || roster.people.some((person) => person?.ready);
      return isVoting && client.confirmedState.phase === 'game-over' ? describeVote(roster) : null;
    },
    get replay() {
      return game().replay;
    },
    nameOf: (player) => game().roster.names[player] ?? `Bot ${player + 1}`,
    lookAhead(look) {
      for (const { yawDelta, pitchDelta } of game().delayed) {
        look[0] += yawDelta;
        look[1] += pitchDelta;
      }
      return look;
    },
    advance(elapsed, read) {
      const { client } = game();
      const isOver = client.confirmedState.phase === 'game-over';
      hasVoted &&= isOver && connection.status === 'open';
      connection.advance(elapsed, () => {
        const [input] = read();
        // "Play again" reaches a session as a jump.
        if (isOver && input.jump && !hasVoted) {
          connection.sendReady();
          hasVoted = true;
        }
        return input;
      });
      drainEvents(client.confirmed);
      return drainEvents(client.predicted)
        .filter(({ tick, event }) => tick > client.tick - STALE_TICKS || event.type === 'started')
        .map(({ event }): ArenaEvent => event);
    },
    leave: () => connection.leave(),
  };
}
