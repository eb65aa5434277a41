import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

export interface TlsProxy {
  url: string;
  close(): void;
}

const SELF_SIGNED = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout -';

/** A reverse proxy on loopback that ends TLS. Undefined where there is no openssl to make its certificate. */
export async function startTlsProxy(target: string): Promise<TlsProxy | undefined> {
  const { status, stdout: pem } = spawnSync('openssl', SELF_SIGNED.split(' '));
  if (status !== 0) return undefined;
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const headers = { ...incoming.headers, 'x-forwarded-proto': 'https' };
    const onward = request(target, { path: incoming.url, method: incoming.method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, outgoing, () => {});
    });
    onward.on('error', () => outgoing.destroy());
    incoming.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
