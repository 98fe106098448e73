import { createMatch } from '@hillock/rounds';

const players = [
  { id: 'ana', team: 0 },
  { id: 'bo', team: 1 },
];

export default {
  createMatch: (extra) => createMatch({ players, ...extra }),
  'createMatch.rules': (extra) => createMatch({ players, rules: extra }),
};
