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
  first.set({ bots: 8 });
  second.set({ teams: true });
  expect(openTab().values).toEqual({ bots: 8, teams: true });
  first.set({ bots: 4 });
  expect(openTab().values).toEqual({ bots: 4, teams: true });
});

test('a value that is set is kept even if it was the default, which may be another next time', () => {
  openStored('online', { name: 'Brave Yak' }).set({ name: 'Brave Yak' });
  expect(openStored('online', { name: 'Sly Owl' }).values.name).toBe('Brave Yak');
});
