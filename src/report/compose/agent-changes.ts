// What changed in the agent: the edit at fault on a red, and on a green the edits that no scenario noticed.
import { asText } from '../../base/json.js';
import { clip, count } from '../../base/text.js';
import { type Edit, isSentence, linesIn } from '../../definition/edits.js';
import type { EditAtFault, Place } from '../../definition/explanation.js';
import { named } from '../../gate/tally.js';
import { editsOf, toolUseOf, uncalledTools, unnoticedEdits } from '../../gate/untested.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import { fromDifference } from '../alignment.js';
import {
  andList,
  type Block,
  bold,
  code,
  type ExcerptLine,
  joined,
  type Line,
  limited,
  mark,
  paragraph,
  proseOf,
  quoted,
  type Sign,
  strong,
} from '../document.js';
import { fileLink, type View } from './view.js';

type PlacedEdit = Edit & { place?: Place };

const MAX_LINES_OF_AN_EDIT = 6;
const MAX_TOOLS_NAMED = 10;
const MAX_QUOTE = 240;

/** The visible part. An ordinary green has none. */
export function agentChanges(one: SuiteVerdict, view: View): Block[] {
  if (one.verdict === 'pass') return unnoticed(one, view);
  const { explanation } = one.suite;
  const causes = editsAtFault(one);
  const blamed = causes.flatMap(({ edits }) => edits);
  return [
    ...causes.flatMap((cause) => [paragraph(causeSentence(cause, one, view)), ...diff(cause.edits, view)]),
    ...(explanation && (explanation.causes.length === 0 || explanation.stopped) ? [paragraph(openQuestion(one))] : []),
    ...otherEdits(blamed, one, view),
  ];
}

/** For the folded part: the rest of a green's diff, or the setting that would have explained a red. */
export function agentBackground(one: SuiteVerdict, view: View): Block[] {
  const { suite, verdict, comparison } = one;
  if (verdict === 'pass') return otherEdits(unnoticedEdits(one), one, view);
  const offer =
    'With `model_proxy`, this report would show what changed in the prompt, the tools and the model, and name the edit at fault.';
  return verdict === 'fail' && comparison && suite.started_agent && !suite.definition ? [paragraph(offer)] : [];
}

function otherEdits(shown: Edit[], { suite }: SuiteVerdict, view: View): Block[] {
  const rest = editsOf(suite).filter((edit) => !shown.some((other) => isSameEdit(edit, other)));
  const title = shown.length > 0 ? 'What else changed in the agent' : 'What changed in the agent';
  return rest.length > 0 ? [paragraph(strong(title)), ...diff(rest, view)] : [];
}

/** For `--json`. */
export function summariseAgentChanges(one: SuiteVerdict) {
  const bare = <T extends Edit>({ prompts, ...edit }: T) => edit;
  const { definition, explanation } = one.suite;
  if (!definition) return undefined;
  return {
    edits: editsOf(one.suite).map(bare),
    at_fault: editsAtFault(one).map((cause) => ({ ...cause, edits: cause.edits.map(bare) })),
    search_trials: explanation?.trials ?? 0,
    unnoticed: unnoticedEdits(one).map(bare),
    uncalled_tools: uncalledTools(toolUseOf(one.suite)),
  };
}

/** One for each edit at fault whose text was found in the repository. */
export function editAnnotations(one: SuiteVerdict) {
  return editsAtFault(one).flatMap((cause) =>
    cause.edits.flatMap(({ place, before }) => {
      if (!place) return [];
      const sentence = proseOf(causeSentence(cause, one, {}));
      const message = before === undefined ? sentence : `${sentence} It was: ${clip(asText(before), 1000)}`;
      const title = `This edit breaks ${cause.scenarios.slice(0, 3).join(', ')}`;
      return [{ path: place.file, line: place.line || 1, level: 'failure' as const, title, message }];
    }),
  );
}

/** For a scenario's own page: each cause that the search tied to it, with the text of its edits. */
export function causesOfScenario(one: SuiteVerdict, id: string): string[] {
  const namesIt = ({ scenarios }: EditAtFault) => scenarios.includes(id);
  // Comparing the definitions for each of a large suite's scenarios would be slow.
  if (!one.suite.explanation?.causes.some(namesIt)) return [];
  const change = (edit: Edit): string => {
    const sides = diffOf(edit, { text: MAX_QUOTE / 2 });
    const [old, current] = ['-', '+'].map((side) =>
      sides.flatMap(([, text, sign]) => (sign === side ? quoted(text, MAX_QUOTE) : [])).join(' '),
    );
    if (old && current) return `It now reads ${current}, in place of ${old}.`;
    return old ? `It read ${old}.` : `It reads ${current}.`;
  };
  return editsAtFault(one)
    .filter(namesIt)
    .map(({ kind, edits, partial }) => {
      if (kind === 'elsewhere') return 'The cause is in the code or at the provider.';
      const label = edits.length > 1 || (partial && kind !== 'alone') ? 'Part of the cause' : 'Cause';
      return edits.map((edit) => `${label}: ${proseOf(editClause(edit, {}))}. ${change(edit)}`).join(' ');
    });
}

/** A stored result may be shown against another baseline than the one that its search started from. */
function editsAtFault({ suite, verdict }: SuiteVerdict): EditAtFault[] {
  const causes = (verdict === 'fail' && suite.explanation?.causes) || [];
  const known = causes.length > 0 ? editsOf(suite) : [];
  return causes.filter(({ edits }) => edits.every((edit) => known.some((other) => isSameEdit(edit, other))));
}

const isSameEdit = (a: Edit, b: Edit): boolean =>
  JSON.stringify([a.kind, a.name, a.prompts]) === JSON.stringify([b.kind, b.name, b.prompts]) &&
  asText(a.before ?? null) === asText(b.before ?? null);

const verbOf = ({ before, now }: Edit): string =>
  now === undefined ? 'removed' : before === undefined ? 'added' : 'changed';

/** Such as "line 14 of `prompts/system.md` was removed". */
function editClause(edit: PlacedEdit, view: Pick<View, 'blobUrl'>): Line {
  const { kind, name = '', before, now, place } = edit;
  const file = place && code(clip(place.file, 200), fileLink(view, place.file, place.line));
  if (kind === 'prompt') {
    const size = linesIn(now ?? before).length;
    const verb = `${size > 1 ? 'were' : 'was'} ${verbOf(edit)}`;
    const some = isSentence(edit) ? 'a sentence' : size > 1 ? `${size} lines` : 'a line';
    if (!place || !file) return `${some} of the system prompt ${verb}`;
    const line = now === undefined ? place.former_line : place.line;
    if (line === undefined) return [`${some} next to line ${place.line} of `, file, ` ${verb}`];
    const start = isSentence(edit) ? `${some} in ` : size > 1 ? `${some} from ` : '';
    return [`${start}line ${line} of `, file, ` ${verb}`];
  }
  const what = {
    tool: `the tool ${quoted(name)}`,
    'tool-description': `the description of ${quoted(name)}`,
    'tool-schema': `the schema of ${quoted(name)}`,
    parameter: `the parameter ${quoted(name)}`,
    model: 'the model',
    'answered-by': 'the model',
  }[kind];
  return [`${what} was ${verbOf(edit)}`, place && file ? [` at line ${place.line} of `, file] : ''];
}

function causeSentence(cause: EditAtFault, { suite }: SuiteVerdict, view: Pick<View, 'blobUrl'>): Line {
  const { kind, edits, partial, scenarios, undone, kept } = cause;
  const eachEdit = edits.map((edit) => editClause(edit, view));
  const clauses = joined(eachEdit, ', and ');
  const who = named(scenarios);
  const passes = scenarios.length > 1 ? 'pass' : 'passes';
  const evidence = `${who} ${passes} ${undone.passes} of ${count(undone.trials, 'trial')}, against ${kept.passes} of ${kept.trials}.`;
  if (kind === 'elsewhere') {
    const lasting = editsOf(suite).flatMap(({ kind, name = '', now }) => {
      if (kind === 'answered-by') return "the provider's change of model";
      return kind === 'tool' && now === undefined ? `the removal of ${quoted(name)}` : [];
    });
    const rest = lasting.length > 0 ? ` Thrice cannot undo ${andList(lasting.slice(0, 3))}.` : '';
    return [bold('The cause is in the code or at the provider.'), ` With the edits below undone, ${evidence}${rest}`];
  }
  if (partial && kind === 'alone') {
    const direct = undone.trials > 0 ? ` With only that undone, ${evidence}` : ` It harms ${who}.`;
    return [bold('Cause: ', clauses, '.'), `${direct} Another edit may take part.`];
  }
  if (partial) {
    const role = kind === 'together' ? 'only together with another edit' : 'and so does another edit';
    return [bold('Part of the cause: ', clauses, '.'), ` It breaks ${who} ${role}, which the search could not name.`];
  }
  if (kind === 'alone') {
    const fix = edits[0]?.kind === 'prompt' && edits[0].now === undefined ? 'that put back' : 'that undone';
    return [bold('Cause: ', clauses, '.'), ` With only ${fix}, ${evidence}`];
  }
  const [how, fix] =
    kind === 'together' ? ['that do harm only together', 'one of them'] : ['that each do harm', 'all of them'];
  return [bold(`Cause: ${edits.length} edits ${how}.`), ' Namely, ', clauses, `. With ${fix} undone, ${evidence}`];
}

function openQuestion({ suite: { explanation } }: SuiteVerdict): string {
  const { trials = 0, stopped } = explanation ?? {};
  if (stopped)
    return `The search for the edit at fault stopped after ${count(trials, 'trial')}, at a spending limit or because its trials could not be measured.`;
  return `No single edit could be shown to be at fault, in ${count(trials, 'trial')} with some of them undone.`;
}

function unnoticed(one: SuiteVerdict, view: View): Block[] {
  const edits = unnoticedEdits(one);
  if (edits.length === 0) return [];
  const lines = (verb: string): number =>
    edits.flatMap((edit) => (edit.kind === 'prompt' && verbOf(edit) === verb ? linesIn(edit.before) : [])).length;
  const tools = new Set(edits.flatMap(({ name }) => name ?? [])).size;
  const noun = edits.some(isSentence) ? 'sentence' : 'line';
  const parts = [
    lines('removed') > 0 && count(lines('removed'), `removed ${noun}`),
    lines('changed') > 0 && count(lines('changed'), `reworded ${noun}`),
    tools > 0 && `changes to ${count(tools, 'tool')}`,
  ].filter(Boolean);
  // The gate says nothing of tools where only some scenarios ran.
  const uncalled = one.notes.some(({ kind }) => kind === 'uncalled-tools') ? uncalledTools(toolUseOf(one.suite)) : [];
  const names = uncalled.slice(0, MAX_TOOLS_NAMED).map((name) => quoted(name));
  const more = uncalled.length > names.length ? [`${uncalled.length - names.length} more`] : [];
  const isOne = tools === 0 && lines('removed') + lines('changed') === 1;
  const advice = ` If ${isOne ? 'it matters' : 'they matter'}, add a scenario that would. \`thrice coverage --prompt\` shows which lines are guarded.`;
  return [
    paragraph(mark('warning'), ' ', strong(`No scenario noticed ${andList(parts)}.`), advice),
    ...diff(edits, view),
    ...(names.length > 0 ? [paragraph(`No scenario calls ${andList([...names, ...more])}.`)] : []),
  ];
}

function diff(edits: Edit[], view: View): Block[] {
  const draw = (shown: Edit[]): Block[] => [{ kind: 'excerpt', lines: shown.flatMap((edit) => diffOf(edit, view)) }];
  const note = 'The agent asks for the same model as before, so it is the provider that changed the one which answers.';
  const isProviders = edits.some(({ kind }) => kind === 'answered-by');
  return [...limited(edits, view.rows, draw), ...(isProviders ? [paragraph(note)] : [])];
}

function diffOf({ kind, name = '', before, now }: Edit, view: Pick<View, 'text'>): ExcerptLine[] {
  const label =
    { prompt: 'Prompt', model: 'Model', 'answered-by': 'Answers', parameter: 'Setting' }[kind as string] ?? 'Tool';
  const subject = name && `${clip(name, 80)}${kind === 'tool-schema' ? ' schema' : ''}: `;
  const textsOf = (value: Edit['now']): string[] =>
    value === undefined ? [] : kind === 'prompt' ? linesIn(value) : [asText(value)];
  const [old, current] = [textsOf(before), textsOf(now)];
  const length = view.text * 2;
  // A long line may differ only beyond the part that there is room for.
  const isLong = old.length === 1 && current.length === 1 && [...old, ...current].some((text) => text.length > length);
  const side = (sign: Sign, texts: string[], [other = '']: string[]): ExcerptLine[] => {
    const shown = texts
      .slice(0, MAX_LINES_OF_AN_EDIT)
      .map((text) => clip(isLong ? fromDifference(text, other, length) : text, length));
    if (texts.length > shown.length) shown.push(`… and ${count(texts.length - shown.length, 'more line')}`);
    return shown.map((text) => [label, subject + text, sign]);
  };
  return [...side('-', old, current), ...side('+', current, old)];
}
