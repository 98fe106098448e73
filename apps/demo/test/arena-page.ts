// Plays the 3D pages as people do: with key events, and with gamepads that the page polls.

import { frames, hurry } from './driver';

/** These two run in the page, before its scripts. */
function storeOptions(values) {
  if (localStorage.getItem('hillock.arena')) return;
  localStorage.setItem('hillock.arena', JSON.stringify({ version: 1, values }));
}

/** With no GPU, filling pixels is most of a test's time. three.js still does all its own work. */
export function skipPixels() {
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

/** `options` are those of `openPage`, and `pixels` for a test that looks at the picture. */
export async function openArena(openPage, path, stored, { pixels, ...options } = {}) {
  const values = JSON.stringify({ graphics: 'fast', map: 'yard', ...stored });
  const init = `(${storeOptions})(${values}); ${pixels ? '' : `(${skipPixels})()`}`;
  const page = await openPage(path, { init, ...options });
  await page.waitForFunction(() => window.hillock?.page.ui.widgets.length > 0);
  return page;
}

/** The element of a widget. */
export const widget = (page, id) => page.locator(`[data-id="${id}"]`);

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

export const untilCountdownEnds = (page) =>
  hurry(page, () => until(page, ({ countdown }) => countdown === 0));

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
