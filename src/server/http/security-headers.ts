import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";
const NONE = "'none'";

export const securityHeaders: MiddlewareHandler = secureHeaders({
  // Whether the board is behind TLS is the proxy's to say.
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    scriptSrc: [SELF],
    connectSrc: [SELF],
    // The dialogs and toasts add style elements of their own.
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:'],
    fontSrc: [SELF, 'data:'],
    objectSrc: [NONE],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [NONE],
  },
});
