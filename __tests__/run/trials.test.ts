import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { OK, project, rows, scenarioIn } from '../support/agent.js';

const status = (response, code, headers = {}) => response.writeHead(code, headers).end('oops');
const trialsOf = (p, id) => p.read('r.json').suites[0].scenarios.find((s) => s.scenario.id === id).trials;

test('three runs give rates, pass^k and a noise floor', async () => {
  const p = await project(rows(4), ({ input, nth }) => (input === 'q0' && nth === 2 ? { output: 'no' } : OK));
  const run = await p.run(['--concurrency', '1']);
  expect(run.code).toBe(0);
  const [suite] = run.json().suites;
  expect(suite).toMatchObject({ name: 'd.jsonl', run_rates: [1, 0.75, 1], noise_floor: 0.25 });
  expect(suite.pass_rate).toBeCloseTo(11 / 12, 3);
  expect(suite.pass_k['3']).toBeCloseTo(0.75, 3);
  expect(p.agent.requests).toHaveLength(12);
});

test('every trial has a session of its own, whose turns come in order', async () => {
  const turns = (id) => [{ input: `${id}1` }, { input: `${id}2`, expected_response: 'ok' }];
  const p = await project(['a', 'b'].map((id) => ({ scenario_id: id, turns: turns(id) })));
  expect((await p.run()).code).toBe(0);
  const sessions = new Map();
  for (const { body } of p.agent.requests)
    sessions.set(body.session_id, `${sessions.get(body.session_id) ?? ''}${body.input}`);
  expect([...sessions.values()].sort()).toEqual(['a1a2', 'a1a2', 'a1a2', 'b1b2', 'b1b2', 'b1b2']);
});

test('no more requests are in flight than `concurrency`, over all suites', async () => {
  let inFlight = 0;
  let most = 0;
  const answer = async () => {
    most = Math.max(most, ++inFlight);
    await sleep(15);
    inFlight--;
    return OK;
  };
  const p = await project(rows(8), answer, { 'e.jsonl': '{"input":"other","expected":"ok"}' });
  expect((await p.run(['e.jsonl', '--concurrency', '3'])).json().suites).toHaveLength(2);
  expect(most).toBe(3);
});

describe('the agent fails a trial', () => {
  test('with a 500, which is neither retried nor graded', async () => {
    const boundary = {
      id: 'b',
      input: 'refund',
      must_pass: true,
      checks: [{ type: 'contains', value: 'refunded', not: true }],
    };
    const p = await project([...rows(1), boundary], ({ input }, _, response) =>
      input === 'refund' ? status(response, 500) : OK,
    );
    const run = await p.run(['--out', 'r.json']);
    expect(run.code).toBe(1);
    expect(trialsOf(p, 'b').map(({ outcome, scores }) => [outcome, scores])).toEqual(
      Array(3).fill(['agent-error', []]),
    );
    expect(p.agent.requests).toHaveLength(6);
  });

  test('by timing out, which is not retried', async () => {
    const p = await project(
      rows(3, (i) => ({ must_pass: i === 0 })),
      ({ input }) => (input === 'q0' ? undefined : OK),
    );
    const run = await p.run(['--timeout', '1.5', '--out', 'r.json']);
    expect(run.code).toBe(1);
    expect(trialsOf(p, 's0').map(({ error }) => error)).toEqual(Array(3).fill('No reply within 1.5 s.'));
    expect(p.agent.requests).toHaveLength(9);
  });

  test('with one unreadable reply among readable ones', async () => {
    const p = await project(rows(3), ({ input }) => (input === 'q2' ? { other: 1 } : OK));
    await p.run(['--concurrency', '1', '--out', 'r.json']);
    expect(trialsOf(p, 's2').map(({ outcome }) => outcome)).toEqual(Array(3).fill('agent-error'));
  });

  test('and the gate, where no trial at all passes', async () => {
    const p = await project(rows(3), (_, __, response) => status(response, 500));
    expect((await p.run()).code).toBe(1);
  });
});

describe('retries', () => {
  test('a 429 is waited out: one trial, with the wait not counted as latency', async () => {
    const times: number[] = [];
    const p = await project(rows(1), ({ nth }, _, response) => {
      times.push(performance.now());
      return nth === 1 ? status(response, 429, { 'retry-after': '2' }) : OK;
    });
    expect((await p.run(['--runs', '1', '--out', 'r.json'])).code).toBe(0);
    const waited = times[1] - times[0];
    expect(waited).toBeGreaterThan(1950);
    expect(trialsOf(p, 's0')).toMatchObject([{ outcome: 'passed', retries: 1 }]);
    expect(trialsOf(p, 's0')[0].latency_ms).toBeLessThan(waited);
  });

  test('a Retry-After of a day is unmeasured, without the wait', async () => {
    const p = await project(rows(2), (_, __, response) => status(response, 429, { 'retry-after': '86400' }));
    const run = await p.run();
    expect([run.code, run.json().verdict]).toEqual([2, 'unmeasured']);
  });

  test('a conversation that the agent may have advanced restarts in a new session', async () => {
    const scenario = { scenario_id: 'c', turns: [{ input: 'one' }, { input: 'two', expected_response: 'ok' }] };
    const p = await project([scenario], ({ input, nth }, request) =>
      input === 'two' && nth === 1 ? void request.socket.destroy() : OK,
    );
    expect((await p.run(['--runs', '1'])).code).toBe(0);
    const bodies = p.agent.requests.map(({ body }) => body);
    expect(bodies.map(({ input }) => input)).toEqual(['one', 'two', 'one', 'two']);
    expect(bodies[2].session_id).not.toBe(bodies[0].session_id);
    expect(bodies[3].messages).toHaveLength(3);
  });

  test('a second turn that always gets 503 ends unmeasured, and the retries are counted', async () => {
    const scenario = { scenario_id: 'c', turns: [{ input: 'one' }, { input: 'two', expected_response: 'ok' }] };
    const p = await project([scenario], ({ input }, _, response) => (input === 'two' ? status(response, 503) : OK));
    expect((await p.run(['--runs', '1', '--out', 'r.json'])).code).toBe(2);
    expect(trialsOf(p, 'c')).toMatchObject([{ outcome: 'unmeasured', retries: 4 }]);
  });

  test('an unmeasured trial gets one more attempt at the end', async () => {
    const p = await project(rows(2), ({ input, nth }, _, response) =>
      input === 'q0' && nth <= 4 ? status(response, 503) : OK,
    );
    expect((await p.run(['--runs', '1', '--out', 'r.json'])).code).toBe(0);
    expect(trialsOf(p, 's0')).toMatchObject([{ outcome: 'passed', retries: 4 }]);
  });

  test('an agent that admits 4 loses no trial, and is not hammered', async () => {
    let inFlight = 0;
    const p = await project(rows(40), async (_, __, response) => {
      if (inFlight >= 4) return status(response, 429);
      inFlight++;
      await sleep(30);
      inFlight--;
      return OK;
    });
    const run = await p.run(['--concurrency', '32']);
    expect([run.code, run.json().suites[0].pass_rate]).toEqual([0, 1]);
    expect(p.agent.requests.length).toBeLessThan(120 * 1.6);
  });

  test('an agent that serves one at a time is not failed for the queue', async () => {
    let queue: Promise<any> = Promise.resolve();
    const p = await project(
      rows(6, () => ({ must_pass: true })),
      () => {
        queue = queue.then(() => sleep(150, OK));
        return queue;
      },
    );
    const run = await p.run(['--timeout', '1.2']);
    expect([run.code, run.json().suites[0].pass_rate]).toEqual([0, 1]);
  });
});

describe('a set-up error stops the run', () => {
  test.each([401, 403, 404])('%i', async (code) => {
    const p = await project(rows(200), (_, __, response) => status(response, code));
    const run = await p.run();
    expect([run.code, run.json().verdict]).toEqual([2, 'unmeasured']);
    expect(run.stdout).toContain(String(code));
    expect(p.agent.requests.length).toBeLessThanOrEqual(16);
  });

  test('an agent that was stopped since the last run', async () => {
    const p = await project(rows(200));
    expect((await p.run()).code).toBe(0);
    await p.agent.close();
    const run = await p.run();
    expect([run.code, run.json().verdict]).toEqual([2, 'unmeasured']);
    expect(run.stdout).toContain('never answered');
  });

  test.each([1, 200])('an endpoint that accepts and never answers, with %i scenarios', async (n) => {
    const p = await project(
      rows(n, () => ({ must_pass: true })),
      () => undefined,
    );
    const run = await p.run(['--timeout', '0.5']);
    expect(run.code).toBe(2);
    expect(run.stdout).toContain('never answered');
    expect(p.agent.requests.length).toBeLessThanOrEqual(32);
  });

  test.each(['Authorization: Bearer', 'X-Api-Key:'])('the empty secret `%s`', async (header) => {
    const p = await project(rows(1));
    const run = await p.run(['--header', header]);
    expect([run.code, p.agent.requests.length]).toEqual([2, 0]);
    expect(run.stdout).toContain('secret is empty');
  });
});

describe('spending limits', () => {
  test('`max_calls` is never passed', async () => {
    const p = await project(rows(20), () => OK, { 'thrice.yml': 'max_calls: 7' });
    const run = await p.run(['--out', 'r.json']);
    expect([run.code, p.agent.requests.length, p.read('r.json').partial]).toEqual([2, 7, true]);
  });

  test('`max_calls` that just suffices is a pass', async () => {
    const p = await project(rows(2), () => OK, { 'thrice.yml': 'max_calls: 6' });
    expect((await p.run()).code).toBe(0);
  });

  test('`max_cost` stops the run', async () => {
    const p = await project(rows(20), () => ({ ...OK, cost_usd: 0.25 }), { 'thrice.yml': 'max_cost: 1' });
    const run = await p.run(['--concurrency', '1']);
    expect([run.code, p.agent.requests.length]).toEqual([2, 4]);
  });

  test('`max_cost` does not take an unknown cost for zero', async () => {
    const p = await project(rows(20), () => OK, { 'thrice.yml': 'max_cost: 1' });
    const run = await p.run(['--concurrency', '1']);
    expect(run.code).toBe(2);
    expect(run.stdout).toContain('cost is unknown');
  });
});

describe('selection', () => {
  test('`--only` runs the named scenarios', async () => {
    const p = await project(rows(5));
    const run = await p.run(['--only', 's1, s3']);
    expect(run.json().suites[0].scenarios.map(({ id }) => id)).toEqual(['s1', 's3']);
  });

  test.each(['s11', ','])('`--only %s` is refused with the nearest ids', async (only) => {
    const run = await (await project(rows(5))).run(['--only', only]);
    expect(run.code).toBe(2);
    expect(run.stderr).toMatch(/nearest are .*`s1`/);
  });

  test('a draft is listed and not run', async () => {
    const p = await project(rows(2, (i) => (i ? { status: 'draft', must_pass: true, expected: 'no' } : {})));
    const run = await p.run();
    expect([run.code, p.agent.requests.length]).toEqual([0, 3]);
    expect(scenarioIn(run, 's1')).toMatchObject({ trials: 0, blocking: false });
  });

  test('one broken dataset stops them all', async () => {
    const p = await project(rows(2), () => OK, { 'e.jsonl': '{"input":"a","expected":"ok"}\n{"input":\n' });
    const run = await p.run(['e.jsonl']);
    expect([run.code, p.agent.requests.length]).toEqual([2, 0]);
    expect(run.stderr).toContain('e.jsonl:2');
  });
});
