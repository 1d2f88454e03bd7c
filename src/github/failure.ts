import { InputError, messageOf } from '../base/error.js';
import { clip } from '../base/text.js';

export type Permission = 'actions: read' | 'contents: read' | 'checks: write' | 'pull-requests: write';

export const statusOf = (error: unknown): number | undefined => (error as { status?: number } | undefined)?.status;

/** GitHub would not let the token do something. */
export class Forbidden extends InputError {}

/** For `catch`: turns GitHub's error into one that says what failed and, where that is why, which permission is missing. */
export function explain(doing: string, permission: Permission): (error: unknown) => never {
  return (error) => {
    if (error instanceof InputError) throw error;
    const status = statusOf(error);
    const said = clip(messageOf(error).replace(/ - https:\/\/\S+$/, ''), 200);
    if (status === 429 || /rate limit/i.test(said)) {
      throw new InputError({
        message: `Could not ${doing}: GitHub's rate limit is used up.`,
        remedy: 'Run it again later.',
      });
    }
    if (status === 403 || status === 404) {
      const remedy = `The token needs \`${permission}\`: add that to the workflow's \`permissions\`.`;
      throw new Forbidden({ message: `Could not ${doing}: GitHub answered ${status} (${said}).`, remedy });
    }
    const remedy = status === 401 ? 'Check the token.' : 'Run it again.';
    throw new InputError({ message: `Could not ${doing} (${said || `HTTP ${status}`}).`, remedy });
  };
}

/** For `catch`, where a 404 is an answer. */
export function unlessAbsent(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
}
