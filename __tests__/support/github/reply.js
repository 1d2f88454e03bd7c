/** What a route returns: a status, a body (JSON unless it is bytes) and headers. */
export const reply = (status, body = {}, headers = {}) => ({ status, body, headers });
export const ok = (body) => reply(200, body);
export const notFound = () => reply(404, { message: 'Not Found' });
export const invalid = (why) => reply(422, { message: `Validation Failed: ${why}` });

/** One page of `items`, under `key` beside the total where GitHub wraps the list. */
export function page(items, url, key) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  const part = items.slice((number - 1) * size, number * size);
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return reply(200, key ? { total_count: items.length, [key]: part } : part, headers);
}
