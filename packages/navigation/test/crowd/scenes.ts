// Levels drawn as text, each as a grid and as a mesh, and a referee who watches a crowd on them.
import {
  addAgent,
  createCrowd,
  createGridFromRows,
  createNavMesh,
  getAgent,
  listAgents,
  stepCrowd,
} from '@hillock/navigation';

/** Rows of 1 m cells: open, but where `isWall(x, z)`. */
export function levelOf(width, height, isWall = () => false) {
  return Array.from({ length: height }, (_, z) =>
    Array.from({ length: width }, (_, x) => (isWall(x, z) ? 0 : 1)),
  );
}

/** Two rooms, with a door `door` metres wide in the middle of the wall between them. */
export function twoRooms(door, side = 40, thickness = 1) {
  const first = Math.floor((side - door) / 2);
  return levelOf(
    side * 2,
    side,
    (x, z) => x >= side && x < side + thickness && (z < first || z >= first + door),
  );
}

export const GROUNDS = {
  grid: (rows) => createGridFromRows(rows),
  /** The open cells, merged into rectangles. */
  mesh(rows, areas) {
    const left = rows.map((row) => [...row]);
    const [positions, polygons] = [[], []];
    for (const [z, row] of left.entries()) {
      for (let x = row.indexOf(1); x >= 0; x = row.indexOf(1)) {
        let [right, bottom] = [x, z];
        while (row[right] === 1) right++;
        while (left[bottom]?.slice(x, right).every(Boolean)) left[bottom++].fill(0, x, right);
        polygons.push([0, 1, 2, 3].map((corner) => positions.length / 3 + corner));
        positions.push(x, 0, z, right, 0, z, right, 0, bottom, x, 0, bottom);
      }
    }
    return createNavMesh({ positions, polygons, areas });
  },
};

/** Adds `count` agents in `columns` columns from a corner. `options(i, position)` gives the rest. */
export function addBlock(crowd, { count, columns, corner: [x, z], spacing = 1.1 }, options) {
  return Array.from({ length: count }, (_, i) => {
    const position = [x + (i % columns) * spacing, 0, z + Math.floor(i / columns) * spacing];
    return addAgent(crowd, { position, ...options(i, position) });
  });
}

export const crowdOn = (kind, rows) => createCrowd({ ground: GROUNDS[kind](rows) });

export const agentsOf = (crowd) => listAgents(crowd).map((id) => getAgent(crowd, id));

const isStill = ({ velocity }) => velocity[0] === 0 && velocity[2] === 0;

/** How deep the deepest agent is in another. */
export function deepestOverlap(agents) {
  const sorted = agents.toSorted((a, b) => a.position[0] - b.position[0]);
  const widest = Math.max(...agents.map(({ radius }) => radius));
  let deepest = 0;
  for (const [i, { position: a, radius }] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j].position[0] - a[0] < radius + widest; j++) {
      const b = sorted[j].position;
      if (Math.abs(a[1] - b[1]) > 1.5) continue;
      deepest = Math.max(deepest, radius + sorted[j].radius - Math.hypot(a[0] - b[0], a[2] - b[2]));
    }
  }
  return deepest;
}

/** How deep the deepest agent is in a wall, or over the edge of the level. */
export function deepestInWall(agents, rows) {
  let deepest = 0;
  for (const {
    position: [x, , z],
    radius,
  } of agents) {
    for (let row = Math.floor(z - radius); row <= z + radius; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        if (rows[row]?.[column]) continue;
        const distance = Math.hypot(
          Math.max(column - x, 0, x - column - 1),
          Math.max(row - z, 0, z - row - 1),
        );
        deepest = Math.max(deepest, radius - distance);
      }
    }
  }
  return deepest;
}

/** Steps until all are at rest and none is on its way, and reports the worst that was seen. */
export function playOut(crowd, rows, { seconds = 120, dt = 1 / 30, every = 5, each } = {}) {
  const seen = { seconds: 0, overlap: 0, inWall: 0, tooFast: 0, atRest: false, agents: [] };
  while (seen.seconds < seconds && !seen.atRest) {
    for (let i = 0; i < every; i++) stepCrowd(crowd, dt);
    seen.seconds += dt * every;
    const agents = agentsOf(crowd);
    seen.agents = agents;
    seen.overlap = Math.max(seen.overlap, deepestOverlap(agents));
    if (rows) seen.inWall = Math.max(seen.inWall, deepestInWall(agents, rows));
    for (const { velocity, maxSpeed } of agents) {
      seen.tooFast = Math.max(seen.tooFast, Math.hypot(velocity[0], velocity[2]) - maxSpeed);
    }
    seen.atRest = agents.every(
      (agent) => isStill(agent) && (agent.arrived || agent.stranded || !agent.goal),
    );
    each?.(seen);
  }
  return seen;
}
