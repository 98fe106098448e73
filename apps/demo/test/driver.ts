// Drives any page as a person would, under Playwright or Puppeteer: its frames, its clock, its gamepads.

/** The buttons of a standard gamepad. */
export const [SOUTH, EAST, WEST, NORTH, TRIGGER, START] = [0, 1, 2, 3, 7, 9];
export const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    for (; left > 0; left--) await new Promise(requestAnimationFrame);
  }, count);

/** Runs the page's frames on a faster clock while `wait` lasts. */
export async function hurry(page, wait, speed = 5) {
  await page.evaluate(setClockSpeed, speed);
  await wait();
  await page.evaluate(setClockSpeed, 1);
}

function setClockSpeed(speed) {
  if (!window.clockSpeed) {
    const request = requestAnimationFrame;
    let [last, gained] = [performance.now(), 0];
    window.requestAnimationFrame = (paint) =>
      request((now) => {
        gained += Math.max(now - last, 0) * (window.clockSpeed - 1);
        last = now;
        paint(now + gained);
      });
  }
  window.clockSpeed = speed;
}

/** The page then has it as `pads[index]`. */
export async function plugIn(page, index) {
  await page.evaluate((index) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: 'Test pad', index, mapping: 'standard', connected: true };
    window.pads ??= [null, null, null, null];
    window.pads[index] = { ...pad, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => window.pads;
  }, index);
  await frames(page);
}

export async function setButton(page, index, button, pressed) {
  await page.evaluate(
    ([at, which, down]) => {
      window.pads[at].buttons[which] = { pressed: down, value: Number(down) };
    },
    [index, button, pressed],
  );
  await frames(page);
}

export async function tapButton(page, index, button) {
  // Down for exactly one frame, so that a slow one is never taken for a held, repeating press.
  await page.evaluate(
    async ([at, which]) => {
      for (const value of [1, 0]) {
        window.pads[at].buttons[which] = { pressed: value === 1, value };
        await new Promise(requestAnimationFrame);
      }
    },
    [index, button],
  );
  await frames(page, 1);
}
