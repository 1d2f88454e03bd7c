// What the model says in every server. Only the model is scripted: tools, memory and the wire are the framework's own.
export const ASK = 'Where is order 48213?';
export const RECALL = 'Which order did I ask about?';
export const BREAK = 'Break.';
export const HELLO = 'Hello.';

export const lookupOrder = ({ id }) => ({ id, status: 'shipped' });

/** `said` is the user's messages so far, and `toolAnswered` whether a tool's result follows the last of them. */
export function nextStep(said, toolAnswered) {
  const last = said.at(-1);
  if (last === BREAK) throw new Error('the model is broken');
  if (last === ASK && !toolAnswered) return { call: { name: 'lookup_order', args: { id: '48213' } } };
  if (last === ASK) return { text: 'Order 48213 has shipped.' };
  if (last === RECALL) return { text: said.length === 2 && said[0] === ASK ? 'Order 48213.' : 'I have lost track.' };
  return { text: 'Hi.' };
}

export const port = Number(process.env.PORT);
export const host = '127.0.0.1';
