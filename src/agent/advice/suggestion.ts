import type { AgentSettings } from '../../config/agent.js';
import { CallError } from '../../http/call-error.js';

/** Settings that would fit what the endpoint answered. */
export type Suggestion = Partial<Pick<AgentSettings, 'protocol' | 'request' | 'reply'>>;

/** An error that knows which settings would mend it. */
export class Misfit extends CallError {
  constructor(
    { kind, message, details }: Pick<CallError, 'kind' | 'message' | 'details'>,
    readonly suggestion: Suggestion,
  ) {
    super(kind, message, { ...details, remedy: `Try ${describeSuggestion(suggestion)}.` });
  }
}

/** As YAML that can be pasted into the config. */
export function describeSuggestion({ protocol, ...mappings }: Suggestion): string {
  const scalar = (value: unknown) => (/^[a-z_][\w.-]*$/i.test(String(value)) ? value : JSON.stringify(value));
  const lines = Object.entries(mappings).map(([key, mapping]) => {
    const pairs = Object.entries(mapping as object).map(([name, value]) => `${scalar(name)}: ${scalar(value)}`);
    return `${key}: { ${pairs.join(', ')} }`;
  });
  return [...(protocol ? [`protocol: ${protocol}`] : []), ...lines].map((line) => `\`${line}\``).join(' and ');
}
