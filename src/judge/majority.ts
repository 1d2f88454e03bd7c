import { fence } from '../model/fence.js';
import { type Answer, type Model, totalSpend } from '../model/model.js';
import type { Task, Vote } from './tasks.js';

/** Asks `votes` times, and gives the answer that more than half of them reached. */
export async function majorityOf(
  votes: number,
  model: Model,
  system: string,
  task: Task,
  session: unknown,
): Promise<Answer<Vote>> {
  const question = {
    system,
    user: `# Session\n${fence(session)}\n\n${task.criteria}`.trimEnd(),
    untrusted: session,
    read: task.read,
    gist: ({ value, parts }: Vote) => [value, parts?.map(({ passed }) => passed)],
  };
  const answers = await Promise.all(Array.from({ length: votes }, () => model.ask(question)));
  const spend = totalSpend(answers);
  // The vote is on the whole trial: calls that each fail another assertion agree that it failed.
  for (const passed of [true, false]) {
    const side = answers.filter(({ value }) => value?.passed === passed);
    if (side.length * 2 <= votes) continue;
    // Nearest the pass mark first, so that the score of three calls is their median.
    side.sort((a, b) => ((a.value?.value ?? 0) - (b.value?.value ?? 0)) * (passed ? 1 : -1));
    const { value, model } = side[side.length - 1 - Math.floor(votes / 2)] ?? {};
    return { ...spend, value, model };
  }
  return { ...spend, error: answers.find(({ error }) => error)?.error };
}
