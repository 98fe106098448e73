/** Colyseus 0.18 needs it. Nothing else in the repository does. */
const OLDEST_NODE = 22;

export const isNodeNewEnough: boolean = Number.parseInt(process.versions.node, 10) >= OLDEST_NODE;

/** Ends the process with one line on an older Node. */
export function requireNewNode(): void {
  if (isNodeNewEnough) return;
  console.error(
    `Online play needs Node ${OLDEST_NODE} or newer, and this is ${process.version}; \`pnpm demo\` runs the rest.`,
  );
  process.exit(1);
}
