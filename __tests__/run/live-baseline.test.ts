import { describe, expect, test } from '@jest/globals';
import { breaks, OK, project, rows, scenarioIn } from '../support/agent.js';
import { serve } from '../support/server.js';

describe('a live baseline', () => {
  test("a provider's change that hits both sides is not blamed on the candidate", async () => {
    const p = await project(rows(20), breaks('q3'));
    const main = await serve(breaks('q3'));
    expect([(await p.run(['--baseline-endpoint', main.url])).code, main.requests.length]).toEqual([0, 60]);
  });

  test('the sides are interleaved, and a suspect is re-run on both', async () => {
    const order: string[] = [];
    const p = await project(rows(20), (body) => order.push('pr') && breaks('q3')(body));
    const main = await serve(() => order.push('main') && OK);
    const run = await p.run(['--baseline-endpoint', main.url, '--concurrency', '1']);
    expect([run.code, scenarioIn(run, 's3').blocking]).toEqual([1, true]);
    expect(order.slice(0, 6)).toEqual(expect.arrayContaining(['pr', 'main']));
    expect(main.requests.filter(({ body }) => body.input === 'q3').length).toBeGreaterThan(3);
  });

  test.each([
    [500, 'looks like an outage'],
    [503, 'could not be measured'],
  ])('one that mostly answers %d hides no regression', async (status, cause) => {
    const p = await project(rows(4), breaks('q1', 'q2', 'q3'));
    const main = await serve(({ input }, _, response) => (input === 'q0' ? OK : response.writeHead(status).end()));
    const run = await p.run(['--baseline-endpoint', main.url]);
    expect([run.code, run.stdout]).toEqual([2, expect.stringContaining(cause)]);
  });

  test('a shard gives no verdict on it, and the merge cannot forget it', async () => {
    const p = await project(rows(6), breaks('q3'));
    const live = ['--baseline-endpoint', (await serve(() => OK)).url];
    expect((await p.run([...live, '--shard', '1/1', '--out', '1.json'])).code).toBe(0);
    const merge = (flags) => p.cli(['merge', '1.json', '--endpoint', p.agent.url, ...flags]);
    expect([(await merge([])).code, (await merge(live)).code]).toEqual([2, 1]);
  });
});
