// The tools that have a model work on a dataset. Each turns rows into tasks, which run.ts then puts to the model.

import * as z from 'zod';
import { refuse } from '../../base/error.js';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { count, didYouMean } from '../../base/text.js';
import type { JudgeSettings } from '../../config/settings.js';
import { isBlank, quoted, toNumber, toText } from '../../dataset/cells.js';
import { normalizeName } from '../../dataset/names.js';
import type { Scenario } from '../../dataset/scenario.js';
import {
  byIds,
  type Changes,
  keyNamed,
  keysIn,
  metadataName,
  parseAssignments,
  readKey,
  shownKey,
} from '../edit/keys.js';
import type { EditableDataset } from '../edit/open.js';
import { positiveCount, sampleEvenly } from '../sample.js';
import { TEMPLATES, type ToolName } from './templates.js';

const text = z.string().optional();
const texts = z.array(z.string()).optional();

/** All that a tool's work depends on, besides the dataset. Fields are named as the person typed them. */
export const toolSettingsSchema = z.object({
  template: text,
  instruction: text,
  model: text,
  only: text,
  count: text,
  name: text,
  scale: text,
  field: texts,
  from: texts,
  where: texts,
  all: z.boolean().optional(),
});
export type ToolSettings = z.output<typeof toolSettingsSchema>;

/** One question to the model, about one row. */
export interface Task {
  scenario: Scenario;
  /** The part of the row that is sent. */
  material: JsonObject;
  /** Describes the JSON object to reply with. */
  form: string;
  /** How many rows the answer makes. */
  rows: number;
  /** The changes that a reply makes, a set for each row. Undefined where it is not in the form. */
  read(reply: JsonObject): Changes[] | undefined;
}

export interface Work {
  /** What the model is doing, ahead of the person's instruction. */
  role: string;
  tasks: Task[];
  /** The keys that the answers change. */
  writes: string[];
  /** Whether the answers are new rows, made from the tasks' own. */
  adds?: true;
  /** Rows that were left out, by reason. */
  skipped: Record<string, number>;
}

type Tool = (dataset: EditableDataset, settings: ToolSettings) => Work;

/** What other tools and logs call the agent's own reply, and the documents that it found. */
const RECORDED =
  /^(actual|agent|model|bot|assistant|provider|generated)?(output|response|reply|answer|completion)s?$|^retriev/;

const MAX_REFERENCES = 50;
const MAX_VARIANTS_EACH = 15;

const MAX_GRADES = 101;

export interface ModelToolJob extends Work {
  /** The config's folder. */
  dir: string;
  instruction: string;
  judge: JudgeSettings;
}

/** Works out what a tool will ask and which model it will ask, without calling the model. */
export function prepareJob(tool: ToolName, dataset: EditableDataset, given: ToolSettings): ModelToolJob {
  const templates = TEMPLATES[tool];
  const names = Object.keys(templates);
  const choices = `The templates are ${names.map(quoted).join(', ')}.`;
  if (given.template !== undefined && !names.includes(given.template)) {
    refuse(`There is no template ${quoted(given.template)}.`, didYouMean(given.template, names) ?? choices);
  }
  const template = given.template === undefined ? undefined : templates[given.template];
  const instruction = [template?.instruction, given.instruction].filter(Boolean).join(' ');
  if (!instruction.trim())
    refuse('The model has no instruction.', `Give \`--template\` or \`--instruction\`. ${choices}`);
  const work = { generate, modify, augment, review }[tool](dataset, { ...template, ...given });

  const { judge: configured, endpoint, model, dir } = dataset.settings;
  if (!configured) refuse('No model is configured.', 'Set `judge.endpoint` and `judge.model` in `thrice.yml`.');
  const judge = { ...configured, model: given.model ?? configured.model };
  const isAgent = apiOf(endpoint ?? '') === apiOf(judge.endpoint) && (model ?? judge.model) === judge.model;
  if (isAgent && work.writes.some(isExpectation)) {
    const message = 'The model is the agent under test, and an expected outcome never comes from that.';
    refuse(message, 'Name another with `--model`, or in `judge`.');
  }
  return { ...work, instruction, judge, dir };
}

const apiOf = (url: string) =>
  url.replace(/[?#].*/, '').replace(/(\/v1)?(\/chat\/completions|\/messages|\/responses)?\/*$/, '');

/** Fills fields from other fields. It fills only empty ones, unless `--all` or `--only` is given. */
const generate: Tool = (dataset, settings) => {
  const writes = keysToWrite(dataset, settings.field);
  const reads = keysToRead(dataset, settings.from);
  const recorded = reads.map(shownKey).find((name) => RECORDED.test(normalizeName(name)));
  if (recorded && writes.some(isExpectation)) {
    refuse(
      `${quoted(recorded)} looks like what the agent said, and an expected outcome never comes from the agent under test.`,
      'Use a source that people vetted, such as `reference_context`.',
    );
  }

  const skipped = { 'filled already': 0, 'with no source': 0 };
  const tasks = select(dataset, settings).flatMap((scenario): Task[] => {
    // In a conversation, the answer that counts is the last.
    const keys = writes.flatMap((key) => keysIn(scenario, key).slice(key === 'expected' ? -1 : 0));
    const wanted = settings.all || settings.only ? keys : keys.filter((key) => readKey(scenario, key) === undefined);
    const material = valuesOf(scenario, reads);
    if (wanted.length === 0 || !material) {
      skipped[wanted.length === 0 ? 'filled already' : 'with no source']++;
      return [];
    }
    const like = Object.fromEntries(wanted.map((key) => [key, blankFor(key)]));
    const form = `${formOf(like)}. Where the material does not tell you a value, give null in its place: do not guess.`;
    const read: Task['read'] = (reply) => (wanted.some((key) => reply[key] === null) ? [] : readLike(like, reply));
    return [{ scenario, material, form, rows: 1, read }];
  });
  return { role: 'You fill in missing fields of one test case for an AI agent.', tasks, writes, skipped };
};

/** Rewrites fields. */
const modify: Tool = (dataset, settings) => {
  const writes = keysToWrite(dataset, settings.field);
  const rows = select(dataset, settings);
  const tasks = rows.flatMap((scenario): Task[] => {
    const material = valuesOf(scenario, writes);
    if (!material) return [];
    const form = `${formOf(material)}, with the new value of each field. Repeat a value that needs no change.`;
    return [{ scenario, material, form, rows: 1, read: (reply) => readLike(material, reply) }];
  });
  const role = 'You rewrite fields of one test case for an AI agent, in the language that they are in.';
  return { role, tasks, writes, skipped: { 'with nothing to rewrite': rows.length - tasks.length } };
};

const isBoundary = ({ metadata: { kind = '', satisfies = '' } }: Scenario) =>
  /^\s*boundary\s*$/i.test(asText(kind)) || /\bOOS-/i.test(asText(satisfies));

/** Drafts variants of rows. What the model does not write is copied from the row. */
const augment: Tool = (dataset, settings) => {
  const writes = keysToWrite(dataset, settings.field ?? ['input']);
  if (!writes.some((key) => key.endsWith('input')))
    refuse('A variant needs an input of its own.', 'Add `--field input`.');
  const rows = select(dataset, settings);
  const boundary = settings.only && rows.find(isBoundary);
  if (boundary)
    refuse(`${quoted(boundary.id)} is a boundary scenario, and those are never varied.`, 'Leave it out of `--only`.');
  const inScope = rows.filter((row) => !isBoundary(row));
  const real = inScope.filter(
    ({ status, metadata }) => settings.only || (status !== 'ai-drafted' && !metadata.derived_from),
  );
  const usable = real.filter((row) => valuesOf(row, writes));
  if (settings.only && usable.length > MAX_REFERENCES) {
    refuse(`\`--only\` names ${count(usable.length, 'row')}, and the most is ${MAX_REFERENCES}.`, 'Name fewer.');
  }

  const asked = positiveCount(settings.count, '--count');
  const size = Math.min(asked ?? Infinity, MAX_REFERENCES);
  const references = sampleEvenly(usable, size, ({ metadata }) => asText(metadata.satisfies ?? ''));
  const total = asked ?? references.length;
  if (references.length > 0 && total > references.length * MAX_VARIANTS_EACH) {
    const message = `${count(references.length, 'row')} cannot give ${total} variants: the most is ${MAX_VARIANTS_EACH} each.`;
    refuse(message, 'Lower `--count`, or add real rows.');
  }

  const tasks = references.map((scenario, index): Task => {
    const own = Math.ceil((total - index) / references.length);
    const like = valuesOf(scenario, writes) ?? {};
    const form = `{"variants": [${formOf(like)}, ...]}, with ${count(own, 'variant')}. No two are alike, and none is the original.`;
    const read: Task['read'] = ({ variants }) => {
      const given = Array.isArray(variants) ? variants.slice(0, own) : [];
      const changes = given.flatMap((variant) => readLike(like, variant) ?? []);
      return changes.length === own ? changes : undefined;
    };
    return { scenario, material: { ...like, ...valuesOf(scenario, ['expected']) }, form, rows: own, read };
  });
  const skipped = {
    'of the boundary kind': rows.length - inScope.length,
    'that a model wrote': inScope.length - real.length,
    'that lack a field': real.length - usable.length,
    'not drawn as references': usable.length - references.length,
  };
  const role = 'You write variants of one test case for an AI agent, in the language that it is in.';
  return { role, tasks, writes, adds: true, skipped };
};

/** Scores rows, and writes the score and its reason to their metadata. */
const review: Tool = (dataset, settings) => {
  const name = settings.name ?? settings.template ?? 'review';
  const [scoreKey, reasonKey] = [`metadata.${name}_score`, `metadata.${name}_reason`];
  const grades = gradesOf(settings.scale ?? '1-5');
  const reads = keysToRead(dataset, settings.from);
  const shown = grades.map((grade) => JSON.stringify(toNumber(grade))).join(', ');
  const form = `{"reason": "...", "score": ...}. The reason is one sentence, and the score is one of ${shown}.`;
  const read: Task['read'] = ({ reason, score = null }) => {
    const grade = grades.find((known) => known.toLowerCase() === asText(score).trim().toLowerCase());
    if (grade === undefined || typeof reason !== 'string' || isBlank(reason)) return undefined;
    return [{ [scoreKey]: toNumber(grade), [reasonKey]: reason }];
  };

  const rows = select(dataset, settings);
  const tasks = rows.flatMap((scenario): Task[] => {
    const material = valuesOf(scenario, reads);
    return material ? [{ scenario, material, form, rows: 1, read }] : [];
  });
  const role = 'You review one test case for an AI agent. You assess the case itself; you do not answer it.';
  return { role, tasks, writes: [scoreKey, reasonKey], skipped: { 'with no source': rows.length - tasks.length } };
};

function gradesOf(scale: string): string[] {
  const [low = 0, high] = /^(\d+)-(\d+)$/.exec(scale)?.slice(1).map(Number) ?? [];
  const grades =
    high === undefined
      ? scale.split(/[/,]/).flatMap((label) => label.trim() || [])
      : Array.from({ length: Math.min(high - low, MAX_GRADES) + 1 }, (_, step) => String(low + step));
  if (grades.length >= 2 && grades.length <= MAX_GRADES) return grades;
  return refuse(`${quoted(scale)} is not a scale.`, 'Give a range such as `1-5`, or labels such as `pass/fail`.');
}

const CONTENT = /^(turn\d+\.)?(input|expected)$|^(assertions|reference_context)$/;
const LISTS = ['assertions', 'reference_context'];
/** These say where a row came from and who stands behind it. */
const PROVENANCE = ['source', 'citation', 'approved_by', 'derived_from'];

/** Whether `key` is an input or an expectation, and not a note. */
export const isContent = (key: string): boolean => metadataName(key) === undefined;
export const isExpectation = (key: string): boolean => isContent(key) && !key.endsWith('input');

/** The rows that `only` names and that meet every condition in `where`. There has to be one. */
function select(dataset: EditableDataset, { only, where = [] }: ToolSettings): Scenario[] {
  const { scenarios, source } = dataset;
  if (scenarios.length === 0) refuse(`${source.file} has no rows.`, 'Import or add some real ones first.');
  const ids = only?.split(',').map((id) => id.trim());
  const conditions = parseAssignments(where, scenarios);
  const chosen = (ids ? byIds(dataset, ids) : scenarios).filter((scenario) =>
    conditions.every(([key, text]) => asText(readKey(scenario, key) ?? '') === text),
  );
  return chosen.length > 0 ? chosen : refuse(`No row has ${where.map(quoted).join(' and ')}.`, 'Check `--where`.');
}

function keysToWrite({ scenarios }: EditableDataset, names: string[] | undefined): string[] {
  if (!names?.length) refuse('No field is named for the model to write.', 'Add `--field`, as in `--field expected`.');
  return names.map((name) => {
    const key = keyNamed(name, scenarios);
    if (isContent(key) ? CONTENT.test(key) : !PROVENANCE.includes(shownKey(key))) return key;
    const remedy = 'It may write `input`, `expected`, `assertions`, `reference_context` and notes.';
    return refuse(`A model may not write ${quoted(shownKey(key))}.`, remedy);
  });
}

function keysToRead({ scenarios }: EditableDataset, names = ['input']): string[] {
  return names.map((name) => {
    const key = keyNamed(name, scenarios);
    if (scenarios.some((scenario) => valuesOf(scenario, [key]))) return key;
    return refuse(`No row has ${quoted(name)}.`, 'Choose another field with `--from`.');
  });
}

/** The row's values for `keys`, turn by turn. Undefined where it lacks one of them. */
function valuesOf(scenario: Scenario, keys: string[]): JsonObject | undefined {
  const groups = keys.map((key) =>
    keysIn(scenario, key).flatMap((own) => {
      const value = readKey(scenario, own);
      return value === undefined ? [] : [[own, value] as const];
    }),
  );
  return groups.every((group) => group.length > 0) ? Object.fromEntries(groups.flat()) : undefined;
}

/** An empty value of the type that `key` takes. */
const blankFor = (key: string): Json => (LISTS.includes(key) ? [] : '');

/** A reply's shape, as the prompt shows it. */
function formOf(like: JsonObject): string {
  const sample = (value: Json) => (Array.isArray(value) ? '["...", ...]' : isObject(value) ? '{...}' : '"..."');
  const members = Object.entries(like).map(([key, value]) => `${JSON.stringify(key)}: ${sample(value)}`);
  return `{${members.join(', ')}}`;
}

/** Reads one row's changes: the reply's value for each key of `like`. Each has to be filled in, and of the same type. */
function readLike(like: JsonObject, reply: Json): [Changes] | undefined {
  const changes: Changes = {};
  for (const [key, old] of Object.entries(like)) {
    const given = isObject(reply) ? reply[key] : undefined;
    if (isBlank(given)) return undefined;
    const value = typeof old === 'string' ? toText(given) : given;
    const fits = Array.isArray(old)
      ? Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === typeof (old[0] ?? ''))
      : !Array.isArray(value) &&
        (typeof value === typeof old || (typeof old === 'number' && typeof value === 'string'));
    if (!fits || value === '...') return undefined;
    changes[key] = value;
  }
  return [changes];
}
