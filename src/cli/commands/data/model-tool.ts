import { resolve } from 'node:path';
import { refuse } from '../../../base/error.js';
import { asText } from '../../../base/json.js';
import { clip, count, dollars } from '../../../base/text.js';
import { readKey, shownKey } from '../../../curate/edit/keys.js';
import { type EditableDataset, editDataset, openDataset } from '../../../curate/edit/open.js';
import { saveEdit } from '../../../curate/edit/save.js';
import { draftNumbered, keepDraft, saveDraft } from '../../../curate/tools/drafts.js';
import { askModel, type Results, resultsOf } from '../../../curate/tools/run.js';
import { TEMPLATES, type ToolName } from '../../../curate/tools/templates.js';
import { isContent, type ModelToolJob, prepareJob, type Task, type ToolSettings } from '../../../curate/tools/tools.js';
import type { Scenario } from '../../../dataset/scenario.js';
import type { Spend } from '../../../model/model.js';
import type { ExitCode, Shell } from '../../../shell/shell.js';
import { type Command, defineCommand, type Flags } from '../../command.js';
import { configFlag, say, settingsOf, showProblems } from './dataset.js';

const LONGEST_VALUE = 600;

/** `lead`, and a sentence on the reasons that have any rows. */
function tallies(lead: string, verb: string, reasons: Record<string, number>): string {
  const parts = Object.entries(reasons).flatMap(([reason, rows]) =>
    rows > 0 ? `${count(rows, 'row')} ${reason}` : [],
  );
  return `${lead}.${parts.length > 0 ? ` ${verb} ${parts.join(', ')}.` : ''}`;
}

function destination({ judge }: ModelToolJob, tasks: Task[]): string {
  const keys = new Set(
    tasks.flatMap(({ material }) => Object.keys(material).map((key) => shownKey(key).replace(/^turn\d+\./, ''))),
  );
  const { origin, pathname } = new URL(judge.endpoint);
  return `Sending ${[...keys].join(', ')} of ${count(tasks.length, 'row')} to ${judge.model} at ${origin}${pathname}`;
}

/** What applying does to the gate, if anything. */
function gatingNotice({ adds, writes, tasks }: ModelToolJob): string | undefined {
  const gating = adds || !writes.some(isContent) ? [] : tasks.filter(({ scenario }) => scenario.status === 'approved');
  if (gating.length === 0) return undefined;
  const mustPass = gating.filter(({ scenario }) => scenario.must_pass).length;
  const rows = `${count(gating.length, 'gating row')}${mustPass > 0 ? ` (${mustPass} must-pass)` : ''}`;
  return `Applying takes up to ${rows} out of the gate: a row that the model changes is ai-drafted until a person approves it.`;
}

function sampleLines(rows: Results['rows'], shell: Shell): string[] {
  const line = (sign: string, scenario: Scenario, key: string) => {
    const value = readKey(scenario, key);
    if (value === undefined) return [];
    return [`  ${sign} ${shownKey(key)}: ${clip(shell.secrets.redact(asText(value)), LONGEST_VALUE)}`];
  };
  const change = ({ before, after, keys }: Results['rows'][number]) =>
    keys.flatMap((key) => [...line('-', before, key), ...line('+', after, key)]);
  return rows.flatMap((row) => ['', row.after.id, ...change(row)]);
}

function spendLine({ calls, usage, cost_usd }: Spend): string {
  const tokens = usage ? `, ${count(usage.input_tokens + usage.output_tokens, 'token')}` : '';
  return `Used ${count(calls, 'model call')}${tokens}${cost_usd === undefined ? '' : `, ${dollars(cost_usd)}`}.`;
}

const SAMPLE_ROWS = 15;

type ToolFlags = ToolSettings & { config?: string; draft?: string; apply?: boolean };

const fromFlag = {
  from: { value: 'KEY', repeatable: true, help: 'A field that the model reads. By default, `input`.' },
} as const;
const fieldFlag = { field: { value: 'KEY', repeatable: true, help: 'A field that the model writes.' } } as const;

/** The command of a model tool, with the flags that all four have around its `own`. */
function toolCommand(tool: ToolName, example: string, own: Flags): Command {
  return defineCommand({
    usage: '[DATASET]',
    example: `thrice data ${tool} golden/support.jsonl ${example}\nthrice data ${tool} --draft 1 --apply`,
    arity: [0, 1],
    flags: {
      template: { value: 'NAME', help: `One of: ${Object.keys(TEMPLATES[tool]).join(', ')}.` },
      instruction: { value: 'TEXT', help: "Your own instruction, alone or after a template's." },
      ...own,
      only: { value: 'ID,ID', help: 'Only these rows.' },
      where: { value: 'KEY=VALUE', repeatable: true, help: 'Only the rows with this value.' },
      model: { value: 'NAME', help: 'The model to ask, in place of `judge.model`.' },
      draft: { value: 'N', help: 'Start from the dataset and settings of a saved draft.' },
      apply: { help: `Run every row and write the results. Without it, up to ${SAMPLE_ROWS} rows are only shown.` },
      ...configFlag,
    },
    run: ([path], flags, shell) => runTool(tool, path, flags as ToolFlags, shell),
  });
}

async function runTool(tool: ToolName, given: string | undefined, flags: ToolFlags, shell: Shell): Promise<ExitCode> {
  const { config, draft: number, apply, ...overrides } = flags;
  const earlier = number === undefined ? undefined : await draftNumbered(number, tool, shell);
  const path = given ?? (earlier && resolve(shell.root, earlier.dataset));
  if (path === undefined) refuse('No dataset is named.', 'Name one, or give `--draft N`.');
  const settings = await settingsOf(path, { config }, shell, { lenient: false });
  const dataset = await openDataset(settings, shell);
  const { file } = dataset.source;
  const chosen = { ...earlier?.settings, ...overrides };
  const job = prepareJob(tool, dataset, chosen);
  say(shell, tallies(`${count(job.tasks.length, 'row')} to work from`, 'Skipped', job.skipped));
  if (job.tasks.length === 0) return 0;

  const draft = await keepDraft(tool, file, { ...chosen, model: job.judge.model }, shell);
  const again = `thrice data ${tool} --draft ${draft.number}${config ? ` --config ${config}` : ''}`;
  const tasks = apply ? job.tasks : sampleOf(job);
  const notice = gatingNotice(job);
  say(shell, destination(job, tasks));
  if (apply && notice) {
    say(shell, notice);
    if (shell.ask && !/^y/i.test((await shell.ask('Go on? [y/N] ')).trim())) {
      say(shell, 'Nothing was written.');
      return 0;
    }
  }

  const replies = apply ? draft.replies : {};
  const { answers, spend, stopped } = await askModel(job, tasks, replies, shell);
  // Kept first, so that a write that fails costs no second round of calls.
  await saveDraft({ ...draft, replies }, shell);
  const write = async (current: EditableDataset) => {
    const edit = resultsOf(job, answers, current, shell);
    await saveEdit(current, edit);
    return edit;
  };
  const results = apply ? await editDataset(settings, shell, write) : resultsOf(job, answers, dataset, shell);

  const made = count(results.rows.length, 'row');
  const sayOutcome = (lead: string) => say(shell, tallies(lead, 'Passed over', results.unused));
  if (apply) {
    if (results.rows.length > 0) await saveDraft({ ...draft, replies: {}, applied: new Date().toISOString() }, shell);
    sayOutcome(`${job.adds ? 'Added' : 'Changed'} ${made} in ${file}`);
    const drafted = results.rows.filter(
      ({ before, after }) => after.status === 'ai-drafted' && (job.adds || before.status !== 'ai-drafted'),
    );
    if (drafted.length > 0)
      say(shell, `${count(drafted.length, 'row is', 'rows are')} now ai-drafted. Next: thrice review ${file}`);
  } else {
    say(shell, ...sampleLines(results.rows, shell), '');
    sayOutcome(`This is a sample of ${made}, and nothing was written`);
    say(shell, ...(notice ? [notice] : []), `Saved as draft ${draft.number}. To run it in full: ${again} --apply`);
  }
  if (spend.calls > 0) say(shell, spendLine(spend));

  showProblems(shell, [...(stopped ? [stopped] : []), ...results.failures.values()]);
  const reached = new Set(answers.map(({ task }) => task));
  const left = tasks.filter((task) => !reached.has(task) || results.failures.has(task.scenario.id));
  if (apply && left.length > 0) {
    const only = left.map(({ scenario }) => scenario.id).join(',');
    const rows = job.adds ? { count: String(left.reduce((sum, task) => sum + task.rows, 0)) } : {};
    const rest = await keepDraft(tool, file, { ...draft.settings, only, ...rows }, shell);
    shell.log(
      `${count(left.length, 'row has', 'rows have')} no result. To run only those: ${again.replace(/\d+/, String(rest.number))} --apply`,
    );
  }
  return left.length > 0 ? 2 : 0;
}

/** The first tasks, as many as make no more rows than a sample has. */
function sampleOf({ tasks }: ModelToolJob): Task[] {
  let rows = 0;
  return tasks.filter((task) => {
    rows += task.rows;
    return rows <= SAMPLE_ROWS;
  });
}

export const generate = toolCommand('generate', '--template expected-from-context', {
  ...fieldFlag,
  ...fromFlag,
  all: { help: 'Replace the values that are there too, as `--only` does. By default, only empty ones are filled.' },
});

export const modify = toolCommand('modify', '--field input --template proofread', fieldFlag);

export const augment = toolCommand('augment', '--template paraphrase --where satisfies=C-3 --count 6', {
  ...fieldFlag,
  count: { value: 'N', help: 'How many variants to draft in all. By default, one for each of up to 50 rows.' },
});

export const review = toolCommand('review', '--template clarity', {
  ...fromFlag,
  name: { value: 'NAME', help: "Names the notes NAME_score and NAME_reason. By default, the template's name." },
  scale: { value: 'SCALE', help: '`1-5`, `pass/fail`, `high/medium/low`, or any other range or labels.' },
});
