import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { saveAction } from '../../src/review/actions.js';
import { proposeUpdate, replacementOf } from '../../src/review/update.js';
import { folder } from '../curate/support.js';
import { POLICY, refund, shop, startReview } from './support.js';

let made = 0;
const on = ({ file, id, version, content, fresh }, kind, more = {}) => ({
  ...{ uid: `${++made}`, by: 'owner', kind },
  ...{ file, id, version, content, fresh, ...more },
});

test('the server answers only its own page, and shows no secret', async () => {
  const secret = 'sk-live-0123456789abcdefghij';
  const dir = shop([{ ...refund('1001'), input: `My key is ${secret}.` }]);
  const { origin, headers, sync } = await startReview(dir, [], { SHOP_API_KEY: secret });
  const status = (path, method, given) =>
    new Promise((resolve) =>
      request(origin + path, { method, headers: given }, (response) => resolve(response.resume().statusCode)).end(
        method === 'POST' ? '{"decisions":[]}' : undefined,
      ),
    );
  const statuses = await Promise.all([
    status('/sync', 'POST', headers),
    status('/sync', 'POST', {}),
    status('/try', 'POST', { authorization: 'Bearer guess' }),
    status('/sync', 'POST', { ...headers, origin: 'http://example.com' }),
    status('/', 'GET', { host: 'example.com' }),
    status('/d.jsonl', 'GET', headers),
    status('/try', 'POST', headers),
  ]);
  expect(statuses).toEqual([200, 403, 403, 403, 403, 404, 400]);
  expect(await (await fetch(origin)).text()).not.toContain('refund-1001');

  const { review } = await sync();
  expect(JSON.stringify(review)).not.toContain(secret);
  const [item] = review.items;
  const { receipts } = await sync([on({ ...item, file: 'policy.json' }, 'drop'), on(item, 'right')]);
  expect(receipts.map(({ refusal }) => refusal)).toEqual(['policy.json is not part of this review.', undefined]);
  expect(dir.rows()[0]).toMatchObject({ input: `My key is ${secret}.`, status: 'approved' });
});

test('a faulty decision holds up no other, and undo puts a row back in its place', async () => {
  const rows = ['a', 'b', 'c'].map((id) => ({ id, input: id, expected: id, status: 'draft', evaluator: ['expected'] }));
  const dir = folder({ 'd.json': `${JSON.stringify(rows, null, 2)}\n` });
  const read = () => JSON.parse(dir.text('d.json'));
  const { sync, stop } = await startReview(dir, ['d.json']);
  const [a, b, c] = (await sync()).review.items;

  const drop = on(b, 'drop');
  const { receipts } = await sync([
    on(a, 'right', { content: { ...a.content, checks: [{ type: 'regex', any_of: ['('] }] } }),
    drop,
    on(c, 'wrong', { content: { ...c.content, expected_trajectory: [{ name: 'refund' }] } }),
  ]);
  expect(receipts.map(({ refusal }) => refusal)).toEqual([expect.stringContaining('regex'), undefined, undefined]);
  expect(read()).toMatchObject([rows[0], { id: 'c', evaluator: ['expected', 'Builtin.TrajectoryAnyOrderMatch'] }]);

  // A decision that is sent again, as by a second tab, is not applied again.
  await sync([on(b, 'undo', { of: drop.uid })]);
  const approval = on(a, 'right');
  await sync([drop, approval]);
  await sync([on(a, 'undo', { of: approval.uid })]);
  expect(read().slice(0, 2)).toEqual(rows.slice(0, 2));
  expect(await stop()).toMatchObject({ code: 0, stdout: expect.stringContaining('To review: 2 drafts.') });
});

test('decisions that follow each other build on the file as it is, also after an edit from outside', async () => {
  const rows = ['1001', '1002', '1003', '1004'].map(refund);
  const dir = shop(rows);
  dir.write('d.jsonl', `\ufeff${rows.map((row) => JSON.stringify(row)).join('\n\n')}\n`);
  const { sync, post } = await startReview(dir);
  const [a, b, c] = (await sync()).review.items;
  const approval = on(a, 'right');
  await sync([approval]);
  const { revision } = (await sync([on(c, 'right')])).review;
  dir.write('d.jsonl', dir.text().replace(/.*refund-1004.*\n/, ''));
  const { review } = await post('/sync', {
    decisions: [on(b, 'right'), on(a, 'undo', { of: approval.uid })],
    revision,
  });
  expect([review.whole, review.items.map(({ status }) => status)]).toEqual([true, ['draft', 'approved', 'approved']]);
  expect(dir.text()).toMatch(/^\ufeff.*1001.*"draft".*\n\n.*1002.*"approved".*\n\n.*1003.*"approved".*\n\n$/);
});

test('an update changes only what failed, lifts no ban, and leaves out a row that was edited since', async () => {
  const asks = (id, more) => ({ id, input: `Refund order 100${id.length}`, ...more });
  const dir = shop([
    asks('a', { expected_trajectory: ['get_order', 'issue_refund'] }),
    asks('bb', { forbidden_tools: ['send_money'] }),
    asks('ccc', { expected_trajectory: ['issue_refund'] }),
    { id: 'days', input: 'Returns?', expected: '30 days', match: 'contains' },
  ]);
  await dir.cli('run --runs 1 --out main.json');
  dir.write('policy.json', JSON.stringify({ ...POLICY, tool: 'send_money', days: 'ten' }));
  await dir.cli('run --runs 3 --baseline main.json --out pr.json');
  await dir.cli('data set d.jsonl ccc expected_trajectory=send_money');
  const { items } = (await (await startReview(dir, ['pr.json'])).sync()).review;
  expect(items.map(({ failure }) => failure?.proposal)).toMatchObject([
    { expected_trajectory: [{ name: 'get_order' }, { name: 'send_money' }] },
    { forbidden_tools: ['send_money'] },
    undefined,
    { turns: [{ expected: ['ten days'] }] },
  ]);
});

test('an update in exact order lists a new call that failed, since scoring counts it', async () => {
  const row = { turns: [{ input: 'Hi' }], expected_trajectory: [{ name: 'get_order' }], trajectory: 'exact-order' };
  const tool_calls = [{ name: 'get_user', error: 'Not found' }, { name: 'get_order' }];
  const trial = { transcript: [{ input: 'Hi', output: 'Hello', tool_calls }], scores: [] };
  const proposal = await proposeUpdate(row as never, row as never, trial as never);
  expect(proposal.expected_trajectory).toEqual([{ name: 'get_user' }, { name: 'get_order' }]);
});

test('a logged conversation that scores badly becomes a scenario', async () => {
  const dir = shop([refund('1001')], 'every_scenario:\n  checks: [{ type: not-contains, value: "% off" }]\n');
  const chat = (user, agent) =>
    JSON.stringify({
      messages: [
        { role: 'user', content: user },
        { role: 'assistant', content: agent, tool_calls: [{ name: 'offer', arguments: '[redacted]' }] },
      ],
    });
  dir.write('log.jsonl', `${chat('Any deals?', 'Take 50% off.')}\n${chat('Open today?', 'Yes.')}\n`);
  await dir.cli('score log.jsonl');
  const { sync } = await startReview(dir, ['latest']);
  const [, item, ...others] = (await sync()).review.items;
  expect([item.findings, others]).toEqual([[expect.stringContaining('% off')], []]);
  expect(item.conversation[0].tool_calls).toEqual([{ name: 'offer', args_hidden: true }]);
  await sync([on(item, 'wrong', { content: { ...item.content, checks: [{ type: 'contains', any_of: ['no'] }] } })]);
  expect(dir.rows()[1]).toMatchObject({ input: 'Any deals?', metadata: { approved_by: 'owner' } });
  expect(dir.text()).not.toContain('Take 50');
});

test('bad input is refused with a remedy', async () => {
  const outside = {
    format: 'thrice-decisions',
    decisions: [on({ file: '../d.jsonl', id: 'a', version: '' } as any, 'drop')],
  };
  const dir = folder({
    'd.csv': 'input,expected\na,b\n',
    'cut.json': '{"format":"thrice-decisions","decisions":[{',
    'outside.json': JSON.stringify(outside),
  });
  const cases = {
    review: 'No dataset was given',
    'review d.csv': 'Convert it once',
    'review d.csv --out d.csv': 'ends in `.html`',
    'import cut.json': 'download it again',
    'import outside.json': 'outside this repository',
  };
  for (const [words, message] of Object.entries(cases))
    expect(await dir.cli(words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ['runs: 3 # Enough.', 'runs: 3 # Enough.\nactions:\n  ping: false\n'],
  ['actions:\n    ping: true # Why.\n', 'actions:\n    ping: false # Why.\n'],
  ['actions:\r\n    pay: true\r\nruns: 3\r\n', 'actions:\r\n    ping: false\r\n    pay: true\r\nruns: 3\r\n'],
  ['actions: { "x_*": true } # Why.\n', 'actions: { "x_*": true, ping: false } # Why.\n'],
  ['{"runs":3}', '{"runs":3,"actions":{"ping":false}}'],
])('an action is recorded in the config %j, which keeps its layout', async (before, after) => {
  const dir = folder({ 'thrice.yml': before });
  await saveAction(join(dir.cwd, 'thrice.yml'), 'ping', false);
  expect(dir.text('thrice.yml')).toBe(after);
});

test.each([
  ['30 days', 'Return it within 30 days.', 'Return it within 14 days, please.', '14 days'],
  ['$1,200.50', 'That is $1,200.50 in all.', 'That is $990 in all.', '$990'],
  ['shipped', 'Your order has shipped today.', 'Your order has left the depot today.', 'left the depot'],
  ['shipped', 'It has shipped.', 'Sorry, but I cannot look into that for you.', undefined],
  ['shipped', '', 'It is on its way.', undefined],
])('the phrase %j gives way to the words in its place', (phrase, before, now, expected) => {
  expect(replacementOf(phrase, before, now)).toBe(expected);
});

test('the next command records the first baseline, and afterwards compares with the one that the run had', async () => {
  const dir = shop([{ ...refund('1001'), status: 'approved' }]);
  const next = async (...words: string[]) => {
    const { sync, stop } = await startReview(dir, words);
    const { review } = await sync();
    expect((await stop()).stdout).toContain(`Next, run: ${review.next}`);
    return review.next;
  };
  expect(await next()).toBe('thrice run --save-baseline .thrice/main.json');
  await dir.cli('run --save-baseline .thrice/main.json');
  expect(await next('latest')).toBe('thrice run --baseline .thrice/main.json');
  dir.write('other.json', dir.text('.thrice/main.json'));
  dir.write('policy.json', JSON.stringify({ ...POLICY, fee: 5 }));
  await dir.cli('run --baseline other.json');
  expect([await next('latest'), await next()]).toEqual(Array(2).fill('thrice run --baseline other.json'));
  expect((await dir.cli('run --baseline other.json')).code).toBe(1);
});
