const LOOPBACK = /^(?:localhost|\[::1\]|127(?:\.\d{1,3}){3})$/

/**
 * The check that DSH makes on its own routes: Host stops DNS rebinding, and Origin stops other sites. A request with
 * no Origin passes, because the desktop app's forwarder and same-origin GETs send none.
 */
export function isTrusted(headers: Headers, trustedHosts: readonly string[]): boolean {
  const host = URL.parse(`http://${headers.get('host') ?? ''}`)
  if (!host || host.username || headers.get('sec-fetch-site') === 'cross-site') return false
  // An entry without a port trusts every port of that host.
  const names = [host.hostname, `${host.hostname}:${host.port || 80}`]
  if (!LOOPBACK.test(host.hostname) && !trustedHosts.some((entry) => names.includes(entry.toLowerCase()))) return false
  const origin = headers.get('origin')
  return origin === null || URL.parse(origin)?.host === host.host
}
