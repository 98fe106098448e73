import { createClock, defineFormat } from '@hillock/core';
import {
  createAuthority,
  createClient,
  createReplay,
  createTestLink,
  loadReplay,
  saveReplay,
} from '@hillock/core/rollback';
import { raceSession } from './rollback/race-game';

export default {
  createAuthority: (extra) => createAuthority({ ...raceSession(), ...extra }),
  createClient: (extra) => createClient({ ...raceSession(), seat: 0, ...extra }),
  createReplay: (extra) => createReplay({ ...raceSession(), ...extra }),
  loadReplay: (extra) =>
    loadReplay(saveReplay(createReplay(raceSession())), { ...raceSession(), ...extra }),
  createTestLink: (extra) => createTestLink({ ...extra }),
  createClock: (extra) => createClock({ ...extra }),
  defineFormat: (extra) => defineFormat({ tag: 'TEST', version: 1, fields: {}, ...extra }),
};
