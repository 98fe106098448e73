import { createClock, defineFormat } from '@hillock/core';

export default {
  createClock: (extra) => createClock({ ...extra }),
  defineFormat: (extra) => defineFormat({ tag: 'TEST', version: 1, fields: {}, ...extra }),
};
