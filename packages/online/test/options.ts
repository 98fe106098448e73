import { saveReplay } from '@hillock/core/rollback';
import { playLocally, playReplay } from '@hillock/online';
import { joinGame } from '@hillock/online/client';
import { serveGames } from '@hillock/online/node';
import { duel, tally } from './games';

/** Options are checked before all else, so these get that far with no network and on any Node. */
const unlessMistaken = (error) => {
  if (error instanceof TypeError) throw error;
};
const serve = (options) =>
  serveGames({ games: [tally], port: 0, ...options }).then(
    (server) => server.close(),
    unlessMistaken,
  );

export default {
  playLocally: (extra) => playLocally(tally, { ...extra }),
  'playLocally.description': (extra) => playLocally({ ...tally, ...extra }),
  'playLocally.lobby': (extra) => playLocally({ ...duel, lobby: { ...duel.lobby, ...extra } }),
  playReplay: (extra) => playReplay({ ...tally, ...extra }, saveReplay(playLocally(tally).replay)),
  joinGame: (extra) =>
    joinGame(tally, '127.0.0.1', { signal: AbortSignal.abort(), ...extra }).catch(unlessMistaken),
  serveGames: serve,
  'serveGames.limits': (extra) => serve({ limits: { ...extra } }),
};
