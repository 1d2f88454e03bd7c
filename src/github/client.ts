import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { Context } from '../base/context.js';
import { VERSION } from '../base/version.js';
import { createDispatcher } from '../http/dispatcher.js';

const ANSWER_MS = 30_000;
const TRANSFER_MS = 300_000;
const LONGEST_WAIT_S = 120;
const MOST_WAITS = 2;
/** 429 is left to the throttling plugin, which knows how long to wait. */
const FINAL_STATUSES = [400, 401, 403, 404, 410, 422, 429, 451];

export interface Access {
  token: string;
  apiUrl: string;
  /** `owner/name`. */
  repository: string;
}

export interface GitHub {
  api: Octokit;
  repo: { owner: string; repo: string };
  signal: AbortSignal;
}

let clients = 0;

export async function connect({ token, apiUrl, repository }: Access, ctx: Context): Promise<GitHub> {
  const [owner = '', repo = ''] = repository.split('/');
  const dispatcher = await createDispatcher(new URL(apiUrl), ctx);
  const shouldWait = (seconds: number, _request: unknown, _api: unknown, waits: number) => {
    const wait = seconds <= LONGEST_WAIT_S && waits < MOST_WAITS;
    if (wait) ctx.log(`GitHub's rate limit was reached; waiting ${seconds} s.`);
    return wait;
  };
  const quiet = () => {};
  const api = new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl.replace(/\/$/, ''),
    userAgent: `thrice/${VERSION}`,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    retry: { doNotRetry: FINAL_STATUSES },
    // Writes with one id are sent a second apart.
    throttle: { id: `thrice-${clients++}`, onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    request: {
      async fetch(url: string, init: RequestInit) {
        const silence = new AbortController();
        const timer = setTimeout(() => silence.abort(new Error(`no answer in ${ANSWER_MS / 1000} s`)), ANSWER_MS);
        const signal = AbortSignal.any([ctx.signal, silence.signal, AbortSignal.timeout(TRANSFER_MS)]);
        const answered = fetch(url, { ...init, signal, ...({ dispatcher } as object) });
        return answered.then(requireWholeJson).finally(() => clearTimeout(timer));
      },
    },
  });
  return { api, repo: { owner, repo }, signal: ctx.signal };
}

/** Octokit hands JSON that was cut short over as text. As an error here, it is retried like a dropped connection. */
async function requireWholeJson(response: Response): Promise<Response> {
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  if (isJson && response.ok && response.status !== 204) await response.clone().json();
  return response;
}
