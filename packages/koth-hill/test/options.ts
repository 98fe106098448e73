import { createHill, createPowerUps } from '@hillock/koth-hill';

export default {
  createHill: (extra) => createHill({ players: 2, ...extra }),
  createPowerUps: (extra) => createPowerUps({ players: 2, ...extra }),
};
