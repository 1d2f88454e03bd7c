// Coverage for people: a report for the terminal, and a page on which the prompt is coloured line by line.
import { clip, count, dollars, percent } from '../base/text.js';
import { named } from '../gate/tally.js';
import type { ToolUse } from '../gate/untested.js';
import { type Block, code, type Line, type Mark, mark, paragraph, right, table } from '../report/document.js';
import { blocks as drawBlocks } from '../report/html/blocks.js';
import { STYLE } from '../report/html/style.js';
import { type Content, markup as html, Markup } from '../report/markup.js';
import type { Coverage, LineCoverage } from './coverage.js';

const TO_SEE_REQUESTS = {
  'no-proxy': 'Set `model_proxy` to see the tools that are on offer and never called, and to test the prompt.',
  'no-reply': 'The agent gave no reply in this run. `thrice report` says why.',
  'unused-proxy':
    "None of the agent's calls passed through `model_proxy`. Check the variables in `model_proxy.upstreams`.",
};

const MARKS: Record<LineCoverage['status'], Mark> = {
  guarded: 'pass',
  unguarded: 'fail',
  unknown: 'unmeasured',
  skipped: 'info',
};
const TERMINAL_LINE_LENGTH = 70;

const OWN_STYLE = `
.source { margin-top: 12px }
.source tr { background: var(--tint); border-top: 1px solid var(--card) } .source thead tr, .source .info { background: none }
.source td { vertical-align: top; padding: 3px 10px }
.source .place { width: 1%; white-space: nowrap; text-align: right; color: var(--faint); font: 12px/21px var(--mono); border-left: 4px solid var(--tone) }
.source .text { font: 13px/21px var(--mono); white-space: pre-wrap }
.source .why { width: 34%; font-size: 13px } .source .why code { background: var(--card) }
.card > * + p { margin-top: 8px }`;

const linesOf = ({ prompts = [] }: Coverage): LineCoverage[] => [
  ...new Map(prompts.flatMap(({ lines }) => lines).map((line) => [line.text, line])).values(),
];

function headline(coverage: Coverage): string {
  const lines = linesOf(coverage).filter(({ status }) => status !== 'skipped');
  const guarded = lines.filter(({ status }) => status === 'guarded').length;
  const offered = coverage.tools.filter((tool) => tool.offered);
  const called = (coverage.sees_definition ? offered : coverage.tools).filter(
    ({ called_by }) => called_by.length > 0,
  ).length;
  const parts = [
    lines.length > 0 &&
      `guard ${guarded} of ${count(lines.length, 'line')} of the prompt (${percent(guarded / lines.length)})`,
    coverage.sees_tool_calls && offered.length > 0 && `call ${called} of ${count(offered.length, 'tool')}`,
    coverage.sees_tool_calls && !coverage.sees_definition && `call ${count(called, 'tool')}`,
  ].filter(Boolean);
  if (parts.length > 0) return `The scenarios ${parts.join(', and ')}`;
  return coverage.sees_definition && offered.length === 0
    ? 'The model is offered no tools'
    : "The result does not show the agent's tool calls";
}

function toolRemark({ offered, called_by, named_by }: ToolUse, { sees_tool_calls }: Coverage): [Mark, string] {
  if (offered === false && called_by.length === 0)
    return ['warning', named_by.length > 0 ? 'Never offered to the model' : 'No longer offered'];
  if (!sees_tool_calls) return ['unmeasured', 'Its calls are unknown'];
  if (called_by.length === 0) return [offered ? 'fail' : 'info', 'No scenario calls it'];
  return ['pass', named_by.length > 0 ? '' : 'No expectation names it'];
}

function toolTable(coverage: Coverage): Block[] {
  const scenarios = (ids: string[]): string => count(ids.length, 'scenario');
  return table(
    [{ title: '' }, { title: 'Tool' }, right('Called in'), right('Named in'), { title: '' }],
    coverage.tools.map((tool) => {
      const [kind, remark] = toolRemark(tool, coverage);
      return [
        mark(kind),
        code(clip(tool.name, 80)),
        coverage.sees_tool_calls ? scenarios(tool.called_by) : '',
        scenarios(tool.named_by),
        remark,
      ];
    }),
  );
}

function lineRemark({ status, guard, draft }: LineCoverage): Line {
  if (draft) return ['Unguarded. Drafted ', code(draft)];
  if (!guard) return { guarded: '', unguarded: 'Unguarded', unknown: 'Unknown', skipped: '' }[status];
  const { scenario, with: whole, without } = guard;
  return [
    code(clip(scenario, 60)),
    ` passes ${whole.passes}/${whole.trials} with it, ${without.passes}/${without.trials} without`,
  ];
}

function remarks(coverage: Coverage): Block[] {
  const { prompts, unsteady = [], unfinished = [], trials, spent, sees_definition, drafts_tried = 0 } = coverage;
  const lines = linesOf(coverage);
  const has = (status: LineCoverage['status']): boolean => lines.some((line) => line.status === status);
  const drafts = lines.filter(({ draft }) => draft).length;
  return [
    has('unguarded') &&
      'No scenario fails when an unguarded line is deleted. Such a line is either untested or not needed.',
    has('unknown') &&
      'The search was stopped by a spending limit, an interruption or trials that could not be measured.',
    unfinished.length > 0 &&
      `The search did not settle what ${named(unfinished)} need${unfinished.length > 1 ? '' : 's'}, so more lines may be guarded.`,
    unsteady.length > 0 && `Left out for passing too seldom with the whole prompt: ${named(unsteady)}.`,
    drafts_tried > drafts &&
      `Dropped ${count(drafts_tried - drafts, 'draft')} that failed with the line, or passed without it.`,
    drafts > 0 &&
      `Added ${count(drafts, 'draft')} to the dataset. A draft gates once you approve it with \`thrice review\`.`,
    trials !== undefined &&
      `This took ${count(trials, 'trial')}${spent?.cost_usd ? ` and ${dollars(spent.cost_usd)}` : ''}.`,
    !sees_definition && TO_SEE_REQUESTS[coverage.unseen ?? 'no-proxy'],
    sees_definition && !prompts && 'To see which lines of the prompt the scenarios guard, add `--prompt`.',
  ].flatMap((text) => (text ? paragraph(text) : []));
}

/** The file that most of a prompt's lines were found in. */
function fileOf(lines: LineCoverage[]): string | undefined {
  const share = (file?: string): number => lines.filter((line) => line.file === file).length;
  return [...new Set(lines.flatMap(({ file }) => file ?? []))].sort((a, b) => share(b) - share(a))[0];
}

const titleOf = (lines: LineCoverage[]): Line => {
  const file = fileOf(lines);
  return file ? ['System prompt in ', code(file)] : 'System prompt';
};

const placeOf = ({ file, line }: LineCoverage, usual: string | undefined): string =>
  file === undefined ? '' : file === usual ? String(line) : `${file}:${line}`;

export function coverageBlocks(coverage: Coverage): Block[] {
  const prompts = (coverage.prompts ?? []).flatMap(({ lines }): Block[] => {
    const file = fileOf(lines);
    const rows = lines
      .filter(({ status }) => status !== 'skipped')
      .map((line) => [
        mark(MARKS[line.status]),
        placeOf(line, file),
        { text: clip(line.text, TERMINAL_LINE_LENGTH) },
        lineRemark(line),
      ]);
    return [
      { kind: 'heading', level: 2, line: titleOf(lines) },
      ...table([{ title: '' }, right('Line'), { title: 'Text' }, { title: 'Guarded by' }], rows),
    ];
  });
  return [
    { kind: 'heading', level: 1, line: headline(coverage) },
    ...prompts,
    ...toolTable(coverage),
    ...remarks(coverage),
  ];
}

export function coveragePage(coverage: Coverage): string {
  const prompt = ({ lines }: { lines: LineCoverage[] }): Content => {
    const file = fileOf(lines);
    const row = (line: LineCoverage): Content => {
      const why = line.status === 'skipped' ? [] : [paragraph(mark(MARKS[line.status]), ' ', lineRemark(line))];
      return html`<tr class="${MARKS[line.status]}"><td class="place">${placeOf(line, file)}</td><td class="text">${line.text}</td><td class="why">${drawBlocks(why)}</td></tr>`;
    };
    return html`<section class="card">${drawBlocks([{ kind: 'heading', level: 2, line: titleOf(lines) }])}
<table class="source"><thead><tr><th class="right">Line</th><th>Text</th><th>Guarded by</th></tr></thead><tbody>${lines.map(row)}</tbody></table></section>`;
  };
  const tools = toolTable(coverage);
  const content = html`<section class="card"><h1>${headline(coverage)}</h1>${drawBlocks(remarks(coverage))}</section>
${coverage.prompts?.map(prompt)}${tools.length > 0 && html`<section class="card"><h2>Tools</h2>${drawBlocks(tools)}</section>`}`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${headline(coverage)}</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLE + OWN_STYLE)}</style></head>
<body><header><b class="brand"><i></i><i></i><i></i>Thrice</b><span>Coverage</span></header>
<main>${content}</main></body></html>
`.toString();
}
