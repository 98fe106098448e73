import { serveGames } from '@hillock/online/node';
import { coins } from './game.ts';

const { url } = await serveGames({ games: [coins], port: Number(process.env.PORT ?? 2567) });
console.log(`Add ?server=${url} to the page's address.`);
