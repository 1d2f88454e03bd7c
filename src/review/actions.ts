// Records in the config file whether a tool is an action, and leaves the rest of the file as it is written.
import { isDeepStrictEqual } from 'node:util';
import { attempt, refuse } from '../base/error.js';
import { withFileLock } from '../base/file-lock.js';
import { writeAtomically } from '../base/files.js';
import { isObject, type JsonObject, parseJson } from '../base/json.js';
import { literal } from '../base/text.js';
import { parseYaml } from '../config/yaml.js';
import { rewriteJson } from '../curate/edit/json-text.js';
import { storedText } from '../curate/edit/open.js';

const valuesOf = (text: string) => parseYaml(text, () => {}).find(isObject) ?? {};
const yamlKey = (name: string) => (/^[a-z_][\w.-]*$/i.test(name) ? name : JSON.stringify(name));

export function saveAction(path: string, tool: string, isAction: boolean): Promise<void> {
  return withFileLock(path, async () => {
    const text = (await storedText(path)) ?? '';
    const before = valuesOf(text);
    const actions = { ...(isObject(before.actions) && before.actions), [tool]: isAction };
    const after = { ...before, actions };
    const isRight = (edited: string) =>
      attempt(
        () => isDeepStrictEqual(valuesOf(edited), after),
        () => {},
      );
    const edits = parseJson(text) ? [rewriteJson(text, before, after)] : yamlEdits(text, tool, actions);
    const remedy = `Add \`${yamlKey(tool)}: ${isAction}\` under \`actions\` in it.`;
    await writeAtomically(
      path,
      edits.find(isRight) ?? refuse('Thrice cannot edit the config as it is laid out.', remedy),
    );
  });
}

/** The edits that may say it, the smallest first. */
function yamlEdits(text: string, tool: string, actions: JsonObject): string[] {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const entry = (name: string) => `${yamlKey(name)}: ${actions[name]}`;
  return [
    text.replace(new RegExp(`${literal(yamlKey(tool))}: *(true|false)`), () => entry(tool)),
    text.replace(/^actions:.*\r?\n( +)/m, (start, indent) => start + entry(tool) + eol + indent),
    text.replace(/^actions: *\{.*\}/m, () => `actions: { ${Object.keys(actions).map(entry).join(', ')} }`),
    `${text}${/[^\n]$/.test(text) ? eol : ''}actions:${eol}  ${entry(tool)}${eol}`,
  ];
}
