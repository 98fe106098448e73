import * as nav from '@hillock/navigation';
import meshOptions from './mesh/options';

const grid = () => nav.createGrid({ width: 2, height: 2 });
const crowd = () => nav.createCrowd({ ground: grid() });
const cell = [0, 0];
const position = [1, 0, 1];

export default {
  ...meshOptions,
  createGrid: (extra) => nav.createGrid({ width: 1, height: 1, ...extra }),
  createGridFromRows: (extra) => nav.createGridFromRows([[1]], extra),
  createGridFromBoxes: (extra) =>
    nav.createGridFromBoxes([], { min: [0, 0], max: [1, 1], ...extra }),
  findPath: (extra) => nav.findPath(grid(), cell, cell, extra),
  createPathSearch: (extra) => nav.createPathSearch(grid(), cell, cell, extra),
  smoothPath: (extra) => nav.smoothPath(grid(), [cell], extra),
  hasLineOfSight: (extra) => nav.hasLineOfSight(grid(), cell, cell, extra),
  findReachableCells: (extra) => nav.findReachableCells(grid(), cell, 1, extra),
  createFlowField: (extra) => nav.createFlowField(grid(), cell, extra),
  createCrowd: (extra) => nav.createCrowd({ ground: grid(), ...extra }),
  addAgent: (extra) => nav.addAgent(crowd(), { position, ...extra }),
  setAgent(extra) {
    const one = crowd();
    nav.setAgent(one, nav.addAgent(one, { position }), extra);
  },
};
