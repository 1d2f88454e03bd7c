import { dump } from 'js-yaml';
import type { JsonObject } from '../base/json.js';
import type { Secrets } from '../base/secrets.js';

const HINTS = `
# To accept any wording of the expected answers, name a model as the judge:
# judge:
#   endpoint: https://api.openai.com/v1
#   model: a-dated-model-name
#   api_key: "\${OPENAI_API_KEY}"
`;

/** The text of `thrice.yml`. A credential becomes a reference to a variable, so that none is committed. */
export function configText({ endpoint, headers = {}, ...rest }: JsonObject, secrets: Secrets): string {
  const hidden = (value: string, name: string) => {
    if (value.includes('${') || secrets.redact(value) === value) return value;
    return `${/^(bearer|basic|token) /i.exec(value)?.[0] ?? ''}\${AGENT_${name.toUpperCase().replace(/\W/g, '_')}}`;
  };
  const entries = Object.entries(headers as Record<string, string>).map(([name, value]) => [
    name,
    hidden(value, /^authorization$/i.test(name) ? 'TOKEN' : name.replace(/^x-/i, '')),
  ]);
  const settings = {
    dataset: rest.dataset,
    endpoint: hidden(String(endpoint), 'ENDPOINT'),
    ...rest,
    headers: entries.length > 0 ? Object.fromEntries(entries) : undefined,
  };
  return dump(settings, { lineWidth: -1, skipInvalid: true }) + HINTS;
}

/** The variables that a config's text reads. */
export function variablesIn(text: string): string[] {
  const used = text.replace(/^\s*#.*$/gm, '').matchAll(/(?<!\$)\$\{(\w+)\}/g);
  return [...new Set([...used].map(([, name]) => name as string))];
}
