// What a job's scenarios test of its agent: the tools that they call, and the lines of its prompt that they guard.
import type { Context } from '../base/context.js';
import { keyOf } from '../definition/definition.js';
import type { Place } from '../definition/explanation.js';
import type { Counts } from '../definition/search.js';
import { partsOf } from '../definition/sentences.js';
import { type ToolUse, toolUseOf } from '../gate/untested.js';
import type { SuiteResult } from '../result/schema.js';
import { locateLines } from '../run/locate.js';

/** The evidence that a line is guarded. */
export interface LineGuard {
  suite: string;
  scenario: string;
  with: Counts;
  without: Counts;
}

export interface LineCoverage extends Partial<Place> {
  text: string;
  /** `unknown` where the search did not end, and `skipped` for a line without a letter or a digit. */
  status: 'guarded' | 'unguarded' | 'unknown' | 'skipped';
  guard?: LineGuard;
  /** The id of the scenario that `--draft` added for it. */
  draft?: string;
}

/** What `--json` prints. */
export interface Coverage {
  tools: ToolUse[];
  /** Whether the model's requests were seen, and whether the replies showed tool calls. */
  sees_definition: boolean;
  sees_tool_calls: boolean;
  /** Why the requests were not seen, where setting `model_proxy` would not help. */
  unseen?: 'no-reply' | 'unused-proxy';
  /** With `--prompt`: one for each system prompt. */
  prompts?: { lines: LineCoverage[] }[];
  /** With `--prompt`: the scenarios that pass too seldom to guard anything, and those whose search did not end. */
  unsteady?: string[];
  unfinished?: string[];
  trials?: number;
  /** With `--draft`: how many drafts were tried. Those that were kept stand beside their lines. */
  drafts_tried?: number;
  spent?: SuiteResult['spent'];
}

export const isTestable = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export function toolCoverage(suites: SuiteResult[]): Coverage {
  const tools = new Map<string, ToolUse>();
  for (const use of suites.flatMap(toolUseOf)) {
    const known = tools.get(use.name);
    tools.set(use.name, {
      name: use.name,
      offered: known?.offered || use.offered,
      called_by: [...(known?.called_by ?? []), ...use.called_by],
      named_by: [...(known?.named_by ?? []), ...use.named_by],
    });
  }
  const trials = suites.flatMap(({ scenarios }) => scenarios.flatMap((record) => record.trials));
  const hasReply = trials.some(({ transcript }) => transcript.some(({ output, tool_calls }) => output || tool_calls));
  return {
    tools: [...tools.values()],
    unseen: suites.some(({ unused_proxy }) => unused_proxy) ? 'unused-proxy' : hasReply ? undefined : 'no-reply',
    sees_definition: suites.some(({ definition }) => definition),
    sees_tool_calls: trials.some(({ transcript }) => transcript.some(({ tool_calls }) => tool_calls)),
  };
}

/** Suites that share a prompt share its lines, so a line is guarded if any of them guards it. `guards` goes by `keyOf`. */
export async function promptCoverage(
  suites: SuiteResult[],
  guards: Map<string, LineGuard>,
  isComplete: boolean,
  ctx: Context,
): Promise<NonNullable<Coverage['prompts']>> {
  const prompts = suites.flatMap(({ definition }) => definition?.prompts ?? []).filter(({ lines }) => lines.length > 0);
  const distinct = new Map(
    prompts.map((prompt) => [prompt.lines.map(keyOf).join('\n'), partsOf(prompt).map(({ line }) => line)]),
  );
  const datasets = suites.map(({ dataset }) => dataset.path);
  return Promise.all(
    [...distinct.values()].map(async (lines) => {
      const places = await locateLines(
        lines.map(({ text }) => text),
        datasets,
        ctx,
      );
      return {
        lines: lines.map((line, at): LineCoverage => {
          const guard = guards.get(keyOf(line));
          const status = guard ? 'guarded' : !isTestable(line.text) ? 'skipped' : isComplete ? 'unguarded' : 'unknown';
          return { text: line.text, ...places[at], status, guard };
        }),
      };
    }),
  );
}
