import { createInput, fromButtons } from '@hillock/input';
import { expect, test } from 'vitest';

test('an input is idle but for what is given', () => {
  expect(createInput({ moveX: 0.5, jump: undefined })).toEqual({
    moveX: 0.5,
    moveZ: 0,
    jump: false,
    jumpHeld: false,
    shoot: false,
    use: false,
    yawDelta: 0,
    pitchDelta: 0,
  });
  expect(() => createInput({ moveZ: NaN })).toThrow(/createInput: moveZ.*NaN/);
});

test('on/off controls cancel, and a diagonal is no faster', () => {
  expect(fromButtons({ left: true, right: true })).toEqual(createInput());
  expect(fromButtons({ forward: true, jump: true, shoot: true })).toEqual(
    createInput({ moveZ: -1, jump: true, jumpHeld: true, shoot: true }),
  );
  const { moveX, moveZ } = fromButtons({ left: true, back: true });
  expect(moveX).toBeCloseTo(-Math.SQRT1_2, 12);
  expect(moveZ).toBe(-moveX);
  expect(Math.hypot(moveX, moveZ)).toBeLessThanOrEqual(1);
});
