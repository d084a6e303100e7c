import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Passes each request to a local port and, like a careless proxy, says nothing of the host first asked for. */
export async function startProxy(port: number) {
  const server = createServer((incoming, response) => {
    const target = new URL(incoming.url ?? '/', `http://localhost:${port}`);
    const outgoing = request(target, { method: incoming.method, headers: { ...incoming.headers, host: target.host } });
    outgoing.on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)));
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
