/**
 * A server's address as people write it, as an http or https one with no closing slash, or `null`.
 * Without a scheme it takes the page's, and a bare `:port` is on the page's host.
 */
export function parseServerAddress(address: string): string | null {
  const text = address.trim();
  const page = typeof location === 'undefined' ? undefined : location;
  const scheme = page?.protocol === 'https:' ? 'https:' : 'http:';
  const host = text.startsWith(':') ? page?.hostname || '127.0.0.1' : '';
  const whole = text.includes('://') ? text.replace(/^ws/i, 'http') : `${scheme}//${host}${text}`;
  // A path alone is on the page's own server.
  const [given, base] = text.startsWith('/') ? [text, page?.href] : [whole, undefined];
  if (!URL.canParse(given, base)) return null;
  const { protocol, origin, pathname } = new URL(given, base);
  return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/+$/, '') : null;
}
