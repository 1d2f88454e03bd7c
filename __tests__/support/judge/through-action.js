import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { WORKFLOW } from '../github/hub.js';
import { runAction } from '../github/runner.js';
import { startGitHub } from '../github/server.js';
import { envelope, fair, questionOf } from './model.js';

const RUBRIC = 'Every claim has to follow from the reference.';

/**
 * Takes a judged dataset, as it is, through the built Action on the loopback GitHub: a baseline, an unchanged pull
 * request, and for each of `rows` one that breaks it. Throws where a step goes wrong, and gives each comment.
 */
export async function throughAction(file, text, rows) {
  const inputOf = (row) => row.input ?? row.turns[0].input;
  const questions = [];
  let broken;
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (request.url === '/agent') {
      const row = rows.find((each) => inputOf(each) === body.input);
      const tool_calls = (row.expected_trajectory ?? []).map((name) => ({ name }));
      return response.end(JSON.stringify({ output: row === broken ? 'A wrong reply.' : 'A right reply.', tool_calls }));
    }
    questions.push(questionOf(body));
    response.end(JSON.stringify(envelope(request.url, fair(questions.at(-1)), { model: 'judge-2026-01-01' })));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const github = await startGitHub();
  const step = (run) => runAction(github, run, { dataset: file, endpoint: `${origin}/agent` });
  const gate = async () => ({
    ...(await step(github.startRun('pull_request', github.openPull()))),
    comment: github.comments.at(-1).body,
  });

  try {
    github.push({
      [file]: text,
      [WORKFLOW]: 'jobs:\n  gate:\n    steps:\n      - uses: acme/thrice@v1\n',
      'thrice.yml': `judge: { endpoint: ${origin}/v1, model: judge }\n`,
      ...Object.fromEntries(rows.flatMap(({ rubricId }) => (rubricId ? [[`rubrics/${rubricId}.md`, RUBRIC]] : []))),
    });
    const baseline = await step(github.startRun('push'));
    assert.deepEqual([baseline.code, Number(baseline.outputs['pass-rate'])], [0, 1], baseline.log);
    for (const row of rows) {
      const asked = questions.filter(({ sessions }) => sessions[0].turns[0].user === inputOf(row));
      const truths = [
        row.expected ?? row.turns[0].expected_response,
        ...(row.assertions ?? []),
        row.rubricId && RUBRIC,
      ];
      for (const truth of truths.filter(Boolean))
        assert(
          asked.some(({ criteria }) => criteria.includes(truth)),
          `Never judged: ${truth}`,
        );
    }

    questions.length = 0;
    const unchanged = await gate();
    assert.deepEqual([unchanged.code, unchanged.outputs.verdict, questions.length], [0, 'pass', 0], unchanged.log);
    assert.match(unchanged.comment, /uncalibrated/);
    const comments = [unchanged.comment];
    for (broken of rows) {
      const { code, outputs, log, comment } = await gate();
      assert.deepEqual([code, outputs.verdict, outputs['newly-failing']], [1, 'fail', '1'], log);
      assert.match(comment, /It does not hold/);
      comments.push(comment);
    }
    return comments;
  } finally {
    github.close();
    server.close().closeAllConnections();
  }
}
