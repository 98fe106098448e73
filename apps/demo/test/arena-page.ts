// Plays the 3D pages as people do: with key events, and with gamepads that the page polls.

/** Runs in the page, before its scripts. */
function installGamepads(stored) {
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => window.pads;
  if (!localStorage.getItem('hillock.arena')) {
    localStorage.setItem('hillock.arena', JSON.stringify({ version: 1, values: stored }));
  }
}

export async function openArena(openPage, path, stored, options) {
  const init = `(${installGamepads})(${JSON.stringify({ graphics: 'fast', map: 'yard', ...stored })})`;
  const page = await openPage(path, { init, ...options });
  await page.waitForFunction(() => window.hillock?.page.ui.widgets.length > 0);
  return page;
}

/** The element of a widget. */
export const widget = (page, id) => page.locator(`[data-id="${id}"]`);

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    for (; left > 0; left--) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until `test(arena, argument)` holds in the page. */
export function until(page, test, argument) {
  const arena = 'window.hillock.page.session?.state';
  return page.waitForFunction(`${arena} && (${test})(${arena}, ${JSON.stringify(argument)})`);
}

export const read = (page, query) => page.evaluate(`(${query})(window.hillock.page.session.state)`);

export async function tapKey(page, key) {
  await page.keyboard.press(key);
  await frames(page);
}

export async function plugIn(page, index) {
  await page.evaluate((at) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const axes = [0, 0, 0, 0];
    window.pads[at] = {
      id: 'Test pad',
      index: at,
      mapping: 'standard',
      connected: true,
      axes,
      buttons,
    };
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

/**
 * Keeps a gamepad's left stick pushed toward `target(arena)`.
 * It lets go within `near` metres.
 */
export function steer(page, index, player, target, near = 0.8) {
  function drive(at, seat, goal, slack) {
    const pad = window.pads[at];
    const arena = window.hillock.page.session.state;
    const { body, yaw } = arena.players[seat];
    const [x, , z] = goal(arena);
    const [dx, dz] = [x - body.position[0], z - body.position[2]];
    const far = Math.hypot(dx, dz) > slack;
    const [vx, vz] = [dx - body.velocity[0] * 0.5, dz - body.velocity[2] * 0.5];
    const push = far ? 1 / Math.max(Math.hypot(vx, vz), 1) : 0;
    pad.axes[0] = (vx * Math.cos(yaw) - vz * Math.sin(yaw)) * push;
    pad.axes[1] = (vx * Math.sin(yaw) + vz * Math.cos(yaw)) * push;
  }
  return page.evaluate(`{
    const turn = (window.steering = Symbol());
    (function frame() {
      if (window.steering !== turn || !window.hillock.page.session) return;
      (${drive})(${index}, ${player}, ${target}, ${near});
      requestAnimationFrame(frame);
    })();
  }`);
}

export function letGo(page, index) {
  return page.evaluate((at) => {
    window.steering = null;
    window.pads[at].axes.fill(0);
  }, index);
}

/** Plays on at once, with bots for everyone, until `test(arena)` holds. */
export async function skipUntil(page, test) {
  await page.evaluate(`{
    const { session } = hillock.page;
    for (let tick = 0; !(${test})(session.state); tick++) {
      if (tick > 60_000) throw new Error('It never happened.');
      session.advance(1 / 60, () => []);
    }
  }`);
  await frames(page);
}

export const skipCountdown = (page) => skipUntil(page, ({ countdown }) => countdown === 0);

/** Plays one tick a frame, so that a buy phase outlasts a slow machine. Gives a way to stop that. */
export async function slowDown(page) {
  await page.evaluate(() => {
    const { session } = hillock.page;
    window.advance = session.advance;
    session.advance = (elapsed, inputs) => window.advance(Math.min(elapsed, 1 / 60), inputs);
  });
  return () =>
    page.evaluate(() => void Object.assign(hillock.page.session, { advance: window.advance }));
}
