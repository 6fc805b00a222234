export interface Address {
  /** The origin. */
  url: string
  /** The `Cookie` header, where the host has a login. */
  cookie?: string
}

/** Visits a login URL as a browser would, and gives the cookies that it sets. */
export async function logIn(url: string): Promise<string> {
  const response = await fetch(url, { redirect: 'manual', headers: { connection: 'close' } })
  await response.body?.cancel()
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ')
}
