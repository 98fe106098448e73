// Rides as a player must: from the rows ahead, with no knowledge of the lane.
import { getRow } from '@hillock/ski-gen';

const SPOTS_PER_METRE = 10;
const ROWS_AHEAD = 80;

export function createSightedPilot() {
  let [plannedAt, line] = [-Infinity, []];
  return (run) => {
    const { position, velocity, heading, turnRate } = run.skier;
    const [x, y] = position;
    const row = Math.floor(y);
    if (row >= plannedAt + 16) [plannedAt, line] = [row, planLine(run, x, row)];
    const course = velocity[0] / Math.max(velocity[1], 3);
    const wanted = (line[row - plannedAt + 3] - x) / (row + 4.5 - y);
    return 20 * (2 * wanted - course - heading) - 2 * turnRate;
  };
}

/** The x in each coming row of the line that keeps clearest of trees and moves least. */
function planLine(run, x, row) {
  const spots = Array.from(
    { length: run.width * SPOTS_PER_METRE + 1 },
    (_, i) => i / SPOTS_PER_METRE,
  );
  let costs = spots.map(() => 0);
  const choices = [];
  for (let ahead = ROWS_AHEAD; ahead > 0; ahead--) {
    const walls = [
      -0.4,
      run.width + 0.4,
      ...getRow(run, row + ahead).objects.map((tree) => tree.x),
    ];
    const arriving = spots.map((spot, i) =>
      walls.reduce(
        (cost, wall) => cost + Math.max(0, 0.9 - Math.abs(spot - wall)) ** 3 * 300,
        costs[i],
      ),
    );
    const costVia = (from, to) => (arriving[to] ?? Infinity) + Math.abs(to - from) * 0.1;
    const next = spots.map((_, i) =>
      [i - 1, i + 1].reduce((a, b) => (costVia(i, b) < costVia(i, a) ? b : a), i),
    );
    costs = next.map((to, from) => costVia(from, to));
    choices.unshift(next);
  }
  let spot = Math.round(x * SPOTS_PER_METRE);
  return choices.map((next) => {
    spot = next[spot];
    return spots[spot];
  });
}
