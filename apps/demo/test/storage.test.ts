import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openStored } from '../src/shell/storage';

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  });
});
afterEach(() => vi.unstubAllGlobals());

const openTab = () => openStored('options', { bots: 4, teams: false });

test('an option changed in each of two tabs holds, and so does one changed back', () => {
  const [first, second] = [openTab(), openTab()];
  first.values.bots = 8;
  first.save();
  second.values.teams = true;
  second.save();
  expect(openTab().values).toEqual({ bots: 8, teams: true });
  first.values.bots = 4;
  first.save();
  expect(openTab().values).toEqual({ bots: 4, teams: true });
});
