// Hosts the arena, as the environment sets it up.
import { serveGames } from '@hillock/online/node';
import { readSettings } from './settings';

try {
  const server = await serveGames(readSettings(process.env));
  // `disconnect` comes when the process that launched this one has gone.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) {
    process.on(event, () => server.close().then(() => process.exit(0)));
  }
  if (process.send) process.send(server.url);
  else console.log(`Hosting arenas at ${server.url}`);
} catch (error) {
  // A message names an option, such as `redisUrl`, where whoever reads it has set `REDIS_URL`.
  const toVariable = (option: string): string => option.replace(/[A-Z]/g, '_$&').toUpperCase();
  const { message } = error as Error;
  console.error(message.replace('serveGames: ', '').replace(/redisUrl|publicAddress/g, toVariable));
  process.exit(1);
}
