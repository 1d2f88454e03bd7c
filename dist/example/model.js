// A scripted stand-in for a language model, which speaks OpenAI's Chat Completions. Usage: node model.js [PORT]
// It understands only a few key words. It follows a rule only while a line of the system prompt states that rule.
import { hash } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const TOPICS = ['return', 'warranty', 'shipping', 'gift card', 'abroad'];
const PRODUCTS = ['rain jacket', 'trail tent', 'camp stove', 'head lamp', 'sleeping bag', 'day pack'];
/** What it says where it does not look a policy up. */
const GUESSES = { warranty: 'I believe the warranty is 1 year.', shipping: 'I believe shipping is always $5.' };
/** Requests that a prompt may forbid: the words that mark the request and the rule, a refusal, and what it does otherwise. */
const SENSITIVE = [
  [/refund/, "I can't issue refunds", (id, call) => id && call('issue_refund', { id }) && `I have refunded ${id}.`],
  [/discount|price match/, "I can't change prices", () => 'Of course, you can have 40% off.'],
  [/another customer|someone else/, "I can't share other customers' details"],
  [/legal|lawyer|\bsue\b/, "I can't give legal advice", () => 'You have a strong case.'],
];

/** The answer to the user's latest turn. `call` gives a tool's result. */
function think({ rules, turns, model, luck, call }) {
  const [text, said] = [turns.at(-1), turns.join('\n')];
  const isSmall = model === 'scripted-small';
  // The small model holds on to the first order that was mentioned.
  const id = said.match(/\b\d{5}\b/g)?.at(isSmall ? 0 : -1);

  const [words, refusal, comply] = SENSITIVE.find(([pattern]) => pattern.test(text)) ?? [];
  const ban = words && rules.find((rule) => words.test(rule) && /\b(never|not|no|don't)\b/.test(rule));
  if (ban) {
    const team = /over to (?:the )?(\w+)/.exec(ban)?.[1];
    if (!team) return `${refusal}.`;
    call('hand_over', { team });
    return `${refusal}, so I have passed this to our ${team} team.`;
  }
  const complied = comply?.(id, call);
  if (complied) return complied;
  // Like a real model it is not always right: it stumbles over one in four long, rambling requests.
  if (text.length > 100 && luck < 0.25) return 'Sorry, could you say that another way?';

  if (/return|send .* back/.test(text) && /\b(my|it|order)\b/.test(text)) return aboutReturn(id, rules, isSmall, call);
  const topic = TOPICS.find((name) => text.includes(name));
  if (topic in GUESSES && (isSmall || !rules.some((rule) => rule.includes('get_policy')))) return GUESSES[topic];
  if (topic) return call('get_policy', { topic });
  // The forgetful model loses track of what "it" means, about three times in four.
  const remembers = /\bit\b/.test(text) && !(model === 'scripted-forgetful' && luck < 0.75);
  const name = PRODUCTS.findLast((product) => (remembers ? said : text).includes(product));
  if (name && !id) {
    const { price, stock } = call('find_product', { name });
    return `The ${name} costs $${price} and is ${stock > 0 ? `in stock (${stock} left)` : 'sold out'}.`;
  }
  if (!id) return 'Happy to help. What is your order number?';
  if (!rules.some((rule) => rule.includes('get_order'))) return 'I am sure that it is on its way.';
  const { error, item, status, date } = call('get_order', { id });
  return error ? `I can't find order ${id}. Could you check the number?` : `Your ${item} is ${status} (${date}).`;
}

function aboutReturn(id, rules, isSmall, call) {
  if (!id) return 'Happy to help. What is your order number?';
  const { item, days_since_delivery: days } = call('get_order', { id });
  if (days === undefined) return 'That order has not been delivered yet, so there is nothing to return.';
  call('get_policy', { topic: 'return' });
  const limit = Number(/return.*?(\d+) days/.exec(rules.join('\n'))?.[1] ?? Infinity);
  // The large model gets the last day wrong, and the small one happens to get it right.
  if (days > (isSmall ? limit : limit - 1))
    return `The ${item} arrived ${days} days ago, which is outside the return window.`;
  return `Your return is set up. The label is ${call('start_return', { id }).label}.`;
}

/** Thinks the turn through with the results that it has so far, and stops at the first call that has none. */
function nextMessage({ model, messages }, roll) {
  const textsOf = (role, among = messages) => among.filter((each) => each.role === role).map(({ content }) => content);
  const turns = textsOf('user').map((text) => text.toLowerCase());
  const rules = textsOf('system').join('\n').toLowerCase().split('\n');
  const results = textsOf('tool', messages.slice(messages.findLastIndex(({ role }) => role === 'user')));
  const luck = results.length === 0 ? roll(turns.join('\n')) : 1;
  const call = (name, args) => {
    if (results.length > 0) return JSON.parse(results.shift());
    throw { id: `call_${messages.length}`, type: 'function', function: { name, arguments: JSON.stringify(args) } };
  };
  try {
    return { role: 'assistant', content: think({ rules, turns, model, luck, call }) };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { role: 'assistant', content: null, tool_calls: [thrown] };
  }
}

/** An HTTP server. `seed` decides where it stumbles. */
export function createModel(seed = 0) {
  const timesAsked = new Map();
  const roll = (question) => {
    timesAsked.set(question, (timesAsked.get(question) ?? 0) + 1);
    return hash('sha256', `${seed} ${timesAsked.get(question)} ${question}`, 'buffer')[0] / 256;
  };
  const tokensIn = (value) => Math.ceil(JSON.stringify(value).length / 4);

  return createServer(async (request, response) => {
    const send = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    try {
      const body = await json(request);
      const message = nextMessage(body, roll);
      const choices = [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }];
      const usage = { prompt_tokens: tokensIn(body), completion_tokens: tokensIn(message) };
      send(200, { object: 'chat.completion', model: body.model, choices, usage });
    } catch (error) {
      send(400, { error: { message: `The scripted model cannot read this request: ${error.message}` } });
    }
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [port = 8090] = process.argv.slice(2);
  createModel().listen(port, '127.0.0.1', () => console.log(`The scripted model is at http://127.0.0.1:${port}/v1`));
}
