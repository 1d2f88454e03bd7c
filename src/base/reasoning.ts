const TAG = '(?:[a-z]+:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad)';

/** How models that write their reasoning into the reply open it, and what then closes it. */
const DELIMITERS: [open: RegExp, close: (tag: string) => RegExp][] = [
  [new RegExp(`^<(${TAG})(?:\\s[^<>]*)?>`, 'i'), (tag) => new RegExp(`</${tag}\\s*>`, 'i')],
  [/^\[THINK\]/i, () => /\[\/THINK\]/i],
  [/^◁think▷/, () => /◁\/think▷/],
  [/^<\|begin_of_thought\|>/, () => /<\|end_of_thought\|>/],
  [/^(?:<\|start\|>assistant)?<\|channel\|>analysis/, () => /<\|channel\|>final<\|message\|>/],
];
const ANY_DELIMITER = new RegExp(`[<[◁][\\\\/?]{0,3}${TAG}|_of_thought|channel\\\\?\\|`, 'i');

/** The reply without the reasoning that leads it. It is empty where the reasoning never ends. */
export function withoutReasoning(reply: string): string {
  if (!/[<[◁]/.test(reply)) return reply;
  let answer = reply;
  for (let rest = afterBlock(answer); rest !== undefined; rest = afterBlock(answer)) answer = rest;
  if (answer !== reply) return answer;
  // Some servers put the opening tag in the prompt, so that only the closing one is in the reply.
  const first = /(?<!`)<(\/?)think>/i.exec(reply);
  return first?.[1] ? reply.slice(first.index + first[0].length).trimStart() : reply;
}

function afterBlock(text: string): string | undefined {
  const start = text.trimStart();
  for (const [open, close] of DELIMITERS) {
    const opened = open.exec(start);
    if (!opened) continue;
    const closed = close(opened[1] ?? '').exec(start);
    return closed ? start.slice(closed.index + closed[0].length).trimStart() : '';
  }
  return undefined;
}

/** Whether a check's value names a reasoning tag, in which case the check is about the reasoning itself. */
export const mentionsReasoning = (value: string): boolean => ANY_DELIMITER.test(value);
