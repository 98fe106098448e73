// The parts of the untyped peers that the suite calls.

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[], stride: number[]): object;
}

declare module 'l1-path-finder' {
  export default function createPlanner(blocked: object): {
    search(startX: number, startY: number, goalX: number, goalY: number, corners: number[]): number;
  };
}

declare module 'pathfinding' {
  interface PeerGrid {
    clone(): PeerGrid;
  }
  const pathfinding: {
    Grid: new (blocked: number[][]) => PeerGrid;
    AStarFinder: new (options: {
      diagonalMovement: number;
    }) => {
      findPath(sx: number, sy: number, gx: number, gy: number, grid: PeerGrid): [number, number][];
    };
    DiagonalMovement: { OnlyWhenNoObstacles: number };
  };
  export default pathfinding;
}
