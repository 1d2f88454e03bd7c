import { createServer } from 'node:http';
import { afterEach } from '@jest/globals';

const open = new Set<any>();
afterEach(() => Promise.all([...open].map((server) => server.close())));

/**
 * A real HTTP server on loopback, closed after the test. `handle(body, request, response)` gets the parsed JSON body (or
 * its text) and returns the value to send as JSON, or nothing where it answers through `response` itself.
 */
export async function serve(handle, port = 0) {
  const requests: any[] = [];
  const server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => []);
    let body: any = Buffer.concat(chunks).toString();
    try {
      body = JSON.parse(body);
    } catch {}
    requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    const reply = await handle(body, request, response);
    if (reply === undefined || reply === response) return;
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  const bound = (server.address() as any).port;
  const running = {
    url: `http://127.0.0.1:${bound}`,
    port: bound,
    requests,
    close() {
      open.delete(running);
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  open.add(running);
  return running;
}

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = await serve(() => ({}));
  await server.close();
  return server.port;
}
