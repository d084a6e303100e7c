import { isIPv4, isIPv6 } from 'node:net';

/** Set by the front door on every request, over anything that the client sent. */
export const CLIENT_HEADER = 'x-overtrick-client';

/** One household has a whole /64 of IPv6 addresses, so that counts as one client. */
function networkOf(written: string): string | null {
  const address = written
    .trim()
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/^(?:::ffff:)?([\d.]+)(:\d+)?$/i, '$1')
    .replace(/%.*/, '');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return null;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

/**
 * Each proxy adds the address that it heard from to the end of X-Forwarded-For. Whatever stands further left than our
 * own proxies' additions came from the client, and is not believed.
 */
export function clientAddress(
  peer: string | undefined,
  forwarded: string | string[] | undefined,
  proxies: number,
): string {
  const claimed = proxies > 0 ? [forwarded ?? []].flat().join(',').split(',').at(-proxies) : undefined;
  return networkOf(claimed ?? '') ?? networkOf(peer ?? '') ?? 'unknown';
}
