// Reads the game of coins off its canvas, as a player does.

/** Runs in the page, before its scripts: notes where each frame's labels are drawn. */
export function watchLabels() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...area) {
      window.labels = [];
      clearRect.apply(this, area);
    },
    fillText(text, x, y) {
      if (text) window.labels.push({ text, x, isOurs: this.fillStyle === '#40e0d0' });
      fillText.call(this, text, x, y);
    },
  });
}

export const seatOf = async (page) => {
  await page.waitForFunction(() => window.labels?.length > 0);
  return page.evaluate(() => window.labels.findIndex(({ isOurs }) => isOurs));
};

export const seesLabel = (page, seat, pattern) =>
  page.waitForFunction(
    ([at, source]) => new RegExp(source).test(window.labels?.[at]?.text),
    [seat, pattern.source],
  );

/** The first coin lies straight ahead of seat 1. */
export async function takeFirstCoin(page) {
  await page.keyboard.down('KeyD');
  await seesLabel(page, 1, /: [1-9]/);
  await page.keyboard.up('KeyD');
}
