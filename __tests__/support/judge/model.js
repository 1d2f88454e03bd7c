/** What a request to the judge asks, read back from its prompt. */
export function questionOf(body) {
  const system = body.system ?? body.instructions ?? (body.messages ?? body.input)[0].content;
  const user = (body.messages ?? body.input).at(-1).content;
  const fences = /^<(data-\w+)>\n(.*?)\n<\/\1>$/gms;
  const sessions = [...user.matchAll(fences)].map(([, , json]) => JSON.parse(json));
  const criteria = user.replace(fences, '');
  const kinds = {
    correctness: 'numbered expectation',
    goals: 'numbered assertion',
    rubric: '"score"',
    pairwise: '"winner"',
    user: '"stop"',
  };
  const list = /^# (?:Expectations|Assertions)\n(.*)/ms.exec(criteria)?.[1] ?? '';
  return {
    kind: Object.keys(kinds).find((kind) => system.includes(kinds[kind])),
    items: [...list.matchAll(/^\d+\. (.*)$/gm)].map(([, item]) => item),
    /** The agent's last reply in the first session. */
    said: sessions[0]?.turns?.at(-1).agent,
    ...{ system, user, sessions, criteria, body },
  };
}

/** One verdict for each item. `passed` is one value for all, or a function of the item. */
export const verdicts = ({ items }, passed) => ({
  verdicts: items.map((item, index) => {
    const ok = typeof passed === 'function' ? passed(item, index) : passed;
    return { n: index + 1, reason: ok ? 'It holds.' : 'It does not hold.', verdict: ok ? 'pass' : 'fail' };
  }),
});

/** The answer in the form that the question asks for. */
export const ruling = (question, passed) =>
  question.kind === 'rubric' ? { reason: 'By the rubric.', score: passed ? 0.9 : 0.2 } : verdicts(question, passed);

/** Fails a session whose last reply says "wrong". */
export const fair = (question) => ruling(question, !/wrong/.test(question.said));

/** A model's text or JSON value, in the reply of the API that `url` belongs to. */
export function envelope(url, value, { model, tokens = 100, stop }) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const usage = { input_tokens: tokens, output_tokens: 10 };
  if (url.includes('/messages'))
    return { model, content: [{ type: 'text', text }], stop_reason: stop ?? 'end_turn', usage };
  if (url.includes('/responses')) {
    const output = [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }];
    return { model, status: 'completed', output, usage };
  }
  const choices = [{ message: { role: 'assistant', content: text }, finish_reason: stop ?? 'stop' }];
  return { model, choices, usage: { prompt_tokens: tokens, completion_tokens: 10 } };
}
