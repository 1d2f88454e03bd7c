import type { Context } from '../../base/context.js';
import type { AgentSettings } from '../../config/agent.js';
import type { HttpClient, HttpRequest } from '../../http/client.js';

type Headers = HttpRequest['headers'];

/** Credentials that change from request to request. */
export interface Authority {
  /** The request's headers, with the credentials added. */
  authorise(request: HttpRequest): Promise<Headers>;
  /** Told of headers that got a 401. Says whether other credentials are worth trying. */
  refused?(headers: Headers): boolean;
}

export async function openAuthority(
  { auth }: AgentSettings,
  url: URL,
  client: HttpClient,
  ctx: Context,
): Promise<Authority | undefined> {
  if (auth?.type === 'oauth') return new (await import('./oauth.js')).OAuth(auth, client, ctx);
  if (auth?.type === 'aws') return (await import('./aws.js')).awsSigner(auth, url, ctx);
  return undefined;
}
