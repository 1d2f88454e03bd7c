import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/base/limits.js';
import { HttpClient } from '../../src/http/client.js';
import { freePort, serve } from '../support/server.js';
import { context } from '../support/thrice.js';

const ctx = context();
const client = new HttpClient(ctx);
afterAll(() => client.close());
const get = (url, signal = ctx.signal) => client.send({ url: new URL(url), method: 'GET', headers: {}, signal });

test('gives any status as it is, and follows no redirect', async () => {
  const { url } = await serve((_body, _request, response) => {
    response.writeEarlyHints({ link: '</a>; rel=preload' });
    response.writeHead(302, { Location: '/elsewhere' }).end('moved');
  });
  const { status, headers, body } = await get(url);
  expect([status, headers.location, String(body)]).toEqual([302, '/elsewhere', 'moved']);
});

test('a refused connection sent nothing, and a reset one may have', async () => {
  await expect(get(`http://127.0.0.1:${await freePort()}`)).rejects.toMatchObject({ kind: 'unreachable' });
  const { url } = await serve((_body, request) => void request.socket.resetAndDestroy());
  await expect(get(url)).rejects.toMatchObject({ kind: 'transient' });
});

test('a body that is shorter than it was said to be is no reply', async () => {
  const { url } = await serve(
    (_body, { socket }) => void socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nhalf'),
  );
  await expect(get(url)).rejects.toMatchObject({ kind: 'transient' });
});

test('an abort gives its reason and closes the connection', async () => {
  const controller = new AbortController();
  let closed;
  const { url } = await serve((_body, _request, response) => {
    closed = once(response, 'close');
    controller.abort('late');
  });
  await expect(get(url, controller.signal)).rejects.toBe('late');
  await closed;
});

test('a reply of exactly the limit is read', async () => {
  const { url } = await serve((_body, _request, response) => void response.end(Buffer.alloc(LIMITS.replyBytes)));
  expect((await get(url)).body.length).toBe(LIMITS.replyBytes);
});

test.each([
  ['announced', (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('x')],
  ['streamed without end', (response) => response.write(Buffer.alloc(LIMITS.replyBytes + 1))],
  [
    'compressed',
    (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(Buffer.alloc(LIMITS.replyBytes + 1))),
  ],
])('a larger one is refused when it is %s', async (_, answer) => {
  const { url } = await serve((_body, _request, response) => void answer(response));
  await expect(get(url)).rejects.toMatchObject({ kind: 'failed', message: 'The reply is larger than 10 MB.' });
});
