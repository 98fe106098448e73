import { createHill, createPowerUps, defaultHillOptions } from '@hillock/koth-hill';

export default {
  createHill: (extra) => createHill({ players: 2, ...extra }),
  'createHill.bounds': (extra) =>
    createHill({ players: 2, bounds: { ...defaultHillOptions.bounds, ...extra } }),
  'createHill.avoid': (extra) =>
    createHill({ players: 2, avoid: [{ center: [9, 0, 9], size: [1, 1, 1], ...extra }] }),
  createPowerUps: (extra) => createPowerUps({ players: 2, ...extra }),
};
