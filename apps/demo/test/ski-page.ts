// What the tests of the Ski page and the studio share.
import { fileURLToPath } from 'node:url';
import { skiMod } from '../ski-mod-plugin';

export const DEMO = fileURLToPath(new URL('..', import.meta.url));
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

/** The Vite settings for a site of one page, with the mod in `folder` if there is one. */
export function onePage(page, folder = '') {
  const input = `${DEMO}${page}/index.html`;
  return {
    configFile: false,
    base: './',
    plugins: [skiMod(folder)],
    build: { rolldownOptions: { input } },
  };
}

/** Runs in the page: plugs in a gamepad, `window.pad`. */
export function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = {
    id: 'Test',
    index: 0,
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons,
  };
  navigator.getGamepads = () => [window.pad, null];
}

export function tapPad(page, button) {
  return page.evaluate(async (index) => {
    for (const value of [1, 0]) {
      window.pad.buttons[index] = { pressed: value === 1, value };
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }
  }, button);
}

export const untilState = (page, state) => page.waitForSelector(`.ride[data-state=${state}]`);

/** How many pixels of a canvas are exactly `#rrggbb`. */
export function countPixels(page, selector, color) {
  return page.$eval(
    selector,
    (canvas, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const view = new DataView(data.buffer);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) if (view.getUint32(at) >>> 8 === wanted) count++;
      return count;
    },
    Number.parseInt(color.slice(1), 16),
  );
}

/** The main colours of the default mod's tiles, and of the dunes' sand. */
export const [SNOW, ICE, SAND] = ['#f1f6fc', '#aadcf4', '#eec57f'];
