import { expect, onTestFinished, test, vi } from 'vitest';

test('the tactical scenario passes its own checks at every stage', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import('../src/tactical');

  expect(log.mock.calls.flat()).toEqual([
    'navigation: 6 m round the crate',
    'animation: a walk of 3 s',
    'scene: the bomb was carried to 4.5,1,0.75',
    'rounds: planted, with 40 s on the fuse',
    'particles: a spark rose to 4.5,2,0.75',
    'ui: a click started the defuse',
    'rounds: the defenders won, 1 to 0',
    'scene: back from GSC1, the bomb is at 4.5,1,0.75',
  ]);
});
