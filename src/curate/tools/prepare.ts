import { didYouMean } from '../../base/nearest.js';
import type { JudgeSettings } from '../../config/judge.js';
import { quoted } from '../../dataset/cells.js';
import { refuse } from '../../dataset/rows.js';
import type { Editable } from '../edit/open.js';
import { augment } from './augment.js';
import { generate } from './generate.js';
import { modify } from './modify.js';
import { review } from './review.js';
import { TEMPLATES } from './templates.js';
import { isExpectation, type Tool, type ToolName, type ToolSettings, type Work } from './tool.js';

const TOOLS: Record<ToolName, Tool> = { generate, modify, augment, review };

export interface Job extends Work {
  instruction: string;
  judge: JudgeSettings;
}

/** What a tool will ask, and of which model. */
export function prepareJob(tool: ToolName, dataset: Editable, given: ToolSettings): Job {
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
  const work = TOOLS[tool](dataset, { ...template, ...given });

  const { judge: configured, endpoint, model } = dataset.settings;
  if (!configured) refuse('No model is configured.', 'Set `judge.endpoint` and `judge.model` in `thrice.yml`.');
  const judge = { ...configured, model: given.model ?? configured.model };
  if (
    work.writes.some(isExpectation) &&
    apiOf(endpoint ?? '') === apiOf(judge.endpoint) &&
    (model ?? judge.model) === judge.model
  ) {
    refuse(
      'The model is the agent under test, and an expected outcome never comes from that.',
      'Name another with `--model`, or in `judge`.',
    );
  }
  return { ...work, instruction, judge };
}

const apiOf = (url: string) =>
  url.replace(/[?#].*/, '').replace(/(\/v1)?(\/chat\/completions|\/messages|\/responses)?\/*$/, '');
