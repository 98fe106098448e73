// Starts the server in a process of its own: for `pnpm online`, the tests and the benchmark.
import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isNodeNewEnough } from './node-version';
import type { Health } from './routes';

export type { Health };

export interface LaunchedServer {
  readonly url: string;
  readonly child: ChildProcess;
  /** Its exit code, or `null` if a signal killed it. */
  readonly exited: Promise<number | null>;
  health(): Promise<Health>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** A Node that can run the server, if there is one. */
export const serverNode: string | undefined = isNodeNewEnough
  ? process.execPath
  : process.env.HILLOCK_SERVER_NODE;

/** `env` is the whole of its environment. It stops when this process does. */
export async function launchServer(
  env: NodeJS.ProcessEnv,
  stderr: 'inherit' | 'pipe' = 'inherit',
): Promise<LaunchedServer> {
  const child = spawn(serverNode ?? process.execPath, ['--import', 'tsx', 'src/main.ts'], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    env,
    stdio: ['ignore', 'inherit', stderr, 'ipc'],
  });
  const exited = new Promise<number | null>((resolve) => child.once('exit', resolve));
  const url = await new Promise<string>((resolve, reject) => {
    child.once('message', (message) => resolve(String(message))).once('error', reject);
    void exited.then((code) => reject(new Error(`The server exited with code ${code}.`)));
  });
  return {
    url,
    child,
    exited,
    health: async () => (await fetch(`${url}/health`)).json(),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
