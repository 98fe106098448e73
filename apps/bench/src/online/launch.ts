// Starts apps/server in a process of its own.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Health } from '@hillock/online/node';

export interface LaunchedServer {
  readonly url: string;
  readonly child: ChildProcess;
  health(): Promise<Health>;
}

/** A Node that can run the server, if there is one. */
export const serverNode: string | undefined =
  Number.parseInt(process.versions.node, 10) >= 22
    ? process.execPath
    : process.env.HILLOCK_SERVER_NODE;

/** `env` is the whole of its environment. It stops when this process does. */
export async function launchServer(env: NodeJS.ProcessEnv): Promise<LaunchedServer> {
  const cwd = new URL('../../../server', import.meta.url);
  const child = fork('src/main.ts', {
    cwd,
    env,
    execPath: serverNode,
    execArgv: ['--import', 'tsx'],
  });
  const [url] = await once(child, 'message');
  return { url, child, health: async () => (await fetch(`${url}/health`)).json() };
}
