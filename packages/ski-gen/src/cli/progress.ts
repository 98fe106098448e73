/** Says on stderr how far long work has come. Work that is over within a second says nothing. */
export function createProgress(label: string): { update(share: number): void; finish(): void } {
  const { isTTY } = process.stderr;
  const started = process.uptime();
  let [shown, checked] = [-1, 0];
  return {
    update(share) {
      const percent = Math.floor(share * 100);
      if (percent === checked) return;
      checked = percent;
      // A log gets a line for each tenth, and a terminal one line that changes.
      if (process.uptime() < started + 1 || (!isTTY && shown >= 0 && percent < shown + 10)) return;
      shown = percent;
      process.stderr.write(isTTY ? `\r${label} ${percent}%` : `${label} ${percent}%\n`);
    },
    finish() {
      if (isTTY && shown >= 0) process.stderr.write('\r\x1b[K');
    },
  };
}
