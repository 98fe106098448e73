import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/**
 * Where a request came from. Each of `hops` proxies appended an entry to `X-Forwarded-For`, and the
 * sender can write any before those.
 */
export function addressOf({ headers, socket }: IncomingMessage, hops: number): string {
  const entries = hops > 0 ? `${headers['x-forwarded-for'] ?? ''}`.split(',') : [];
  const forwarded = entries[Math.max(entries.length - hops, 0)]?.trim();
  return readAddress(forwarded) ?? readAddress(socket.remoteAddress) ?? '';
}

/** One subscriber has a whole /64 of IPv6 addresses, so those count as one. */
export function networkOf(address = ''): string {
  if (!ipaddr.isValid(address)) return '';
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Some balancers write a port too: `192.0.2.1:50000` or `[2001:db8::1]:50000`. */
function readAddress(text = ''): string | undefined {
  const url = `http://${text}`;
  const hasPort = !ipaddr.isValid(text) && URL.canParse(url);
  const host = hasPort ? new URL(url).hostname.replace(/^\[|\]$/g, '') : text;
  return ipaddr.isValid(host) ? ipaddr.process(host).toString() : undefined;
}
