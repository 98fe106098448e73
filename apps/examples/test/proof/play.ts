// What runs inside each engine: it plays games and sums up all that happens in them.
import { createRandom, loadRandom, saveRandom } from '@hillock/core';
import { controls } from './controls';
import { fold } from './fold';
import { games, STRETCHES } from './games';

/** Plays every game and control from its start. */
export function playAll() {
  return mapValues({ ...games, ...controls }, (game) =>
    play(game, { tick: 0, state: game.create(), random: createRandom('proof') }),
  );
}

/** Plays the second half of every game, from the reports of another engine's `playAll`. */
export function resumeAll(reports) {
  return mapValues(games, (game, name) => {
    const { tick, state, random } = reports[name].midway;
    return play(game, {
      tick,
      state: game.load(Uint8Array.from(state)),
      random: loadRandom(Uint8Array.from(random)),
    });
  });
}

/** Gives a checksum for each stretch played, a count of what happened, and the save made midway. */
function play(game, { tick, state, random }) {
  const report = { sums: [], tally: {}, midway: null };
  let sum = 0;
  const turn = {
    tick,
    random,
    note(value) {
      sum = fold(sum, value);
      return value;
    },
    count(what, times = 1) {
      report.tally[what] = (report.tally[what] ?? 0) + Number(times);
    },
    noteEvents(events) {
      for (const event of events) turn.count(turn.note(event).type);
      return events;
    },
  };

  while (turn.tick < game.ticks) {
    game.step(state, turn);
    turn.note((game.saveTick ?? game.save)(state));
    turn.tick++;
    if (turn.tick % (game.ticks / STRETCHES) === 0) {
      report.sums.push(sum.toString(16).padStart(8, '0'));
      sum = 0;
    }
    if (turn.tick === game.ticks / 2) {
      report.midway = {
        tick: turn.tick,
        state: [...game.save(state)],
        random: [...saveRandom(random)],
      };
    }
  }
  return report;
}

function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, item]) => [key, change(item, key)]));
}
