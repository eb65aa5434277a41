/** The token rides in the fragment, which a browser sends to no server, so it is in no proxy's log. */
export function signInLink(origin: string, token: string): string {
  return `${origin}/#token=${token}`;
}
