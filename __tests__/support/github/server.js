// A GitHub on loopback that keeps to the documented limits and permissions. It needs no test runner:
//
//   const github = await startGitHub();
//   github.push({ 'd.jsonl': rows, [WORKFLOW]: 'uses: acme/thrice@v1' });
//   await runAction(github, github.startRun('push'), { dataset: 'd.jsonl', endpoint });
//   await runAction(github, github.startRun('pull_request', github.openPull()), { dataset: 'd.jsonl', endpoint });
//
// `github.inject(/POST .*comments/, { status: 502, after: true })` adds a fault; see `inject`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { ArtifactService } from './artifact-service.js';
import { Hub } from './hub.js';
import { notFound, ok, reply } from './reply.js';
import { REST } from './rest.js';

export async function startGitHub() {
  const hub = new Hub();
  const artifacts = new ArtifactService(hub);
  const faults = [];
  const handle = async (incoming, response) => {
    const bytes = Buffer.concat(await incoming.toArray().catch(() => []));
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const token = incoming.headers.authorization?.split(' ')[1];
    const body = /json/.test(incoming.headers['content-type']) && bytes.length > 0 ? JSON.parse(bytes) : {};
    const request = { method: incoming.method, url, bytes, body, token, blobUrl: urlOf(servers[1]) };
    const line = `${request.method} ${decodeURIComponent(url.pathname)}`;
    if (/\/repos\/|\/graphql$/.test(line)) hub.calls.push(line);

    const fault = faults.find(({ pattern, times }) => times > 0 && pattern.test(`${line} ${body.name ?? ''}`.trim()));
    if (fault) fault.times--;
    await fault?.before?.(request);
    const real = !fault?.status || fault.after ? route(hub, artifacts, request) : undefined;
    if (fault?.status === 'reset') return response.destroy();
    const { status, body: answer, headers } = fault?.status ? reply(fault.status, fault.body, fault.headers) : real;
    if (Buffer.isBuffer(answer)) response.writeHead(status, headers).end(answer);
    else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(answer));
  };
  // The block store has an origin of its own, as on GitHub.
  const servers = [0, 1].map(() => createServer(handle).listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));

  return Object.assign(hub, {
    url: urlOf(servers[0]),
    /** Each request that counts against the API's rate limit, as `METHOD /path`. */
    calls: [],
    /**
     * Answers the next `times` requests whose `METHOD /path name` matches with `status`, `body` and `headers`, or drops
     * the connection where `status` is 'reset'. With `after`, the request takes effect first. `before` is awaited
     * first, and with no `status` the request then goes on as usual.
     */
    inject(pattern, fault) {
      faults.push({ pattern, times: 1, ...fault });
      return faults.at(-1);
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  });
}

const urlOf = (server) => `http://127.0.0.1:${server.address().port}`;

function route(hub, artifacts, request) {
  const path = decodeURIComponent(request.url.pathname).replace(/^\/api(\/v3)?/, '');
  if (path.startsWith('/twirp/')) return artifacts.twirp(path.split('/').pop(), request);
  if (path.startsWith('/store/')) return artifacts.store(request);

  const holder = hub.tokens.get(request.token);
  if (!holder) return reply(401, { message: 'Bad credentials' });
  if (path === '/graphql') return ok({ data: { viewer: { login: holder.login } } });
  for (const [method, pattern, permission, handler] of REST) {
    const match = method === request.method && new RegExp(`^/repos/acme/agent/${pattern}$`).exec(path);
    if (!match) continue;
    const [scope, level] = permission.split(': ');
    const allowed = [level, 'write'].includes(holder.permissions[scope]);
    if (!allowed) return reply(403, { message: 'Resource not accessible by integration' });
    return handler(hub, { ...request, login: holder.login }, ...match.slice(1));
  }
  return notFound();
}
