import { type Context, VERSION } from '../../base/context.js';
import { InputError } from '../../base/error.js';
import type { AgentSettings } from '../../config/agent.js';
import { type HttpClient, type HttpRequest, urlAuthorization } from '../../http/client.js';
import { keyHeader } from '../unsent-settings.js';

/** The client sets these for each request, so one copied from a browser or from curl would be wrong. */
const FRAMING_HEADERS = new Set(['content-length', 'transfer-encoding', 'connection', 'keep-alive', 'accept-encoding']);

/** The headers of every request, with names in lower case. */
export function fixedHeaders(settings: AgentSettings, url: URL, { secrets }: Context): Record<string, string> {
  const headers: Record<string, string> = { 'user-agent': `thrice/${VERSION}` };
  const set = (name: string, value: string) => {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t\x20-\x7e\x80-\xff]/.test(value.replace(/\{\{.*?\}\}/g, ''))) {
      const remedy = 'Remove any line break or curly quote, and percent-encode other text.';
      throw new InputError({ message: `The header \`${name}\` has a character that HTTP does not allow.`, remedy });
    }
    if (!FRAMING_HEADERS.has(name.toLowerCase())) headers[name.toLowerCase()] = value;
  };

  if (url.username || url.password) {
    set('authorization', urlAuthorization(url));
    secrets.addHeader('authorization', headers.authorization ?? '');
  }
  const key = settings.api_key?.trim();
  secrets.add(key);
  const keyName = keyHeader(settings.protocol);
  if (key) set(keyName, keyName === 'authorization' ? `Bearer ${key}` : key);
  for (const [name, value] of Object.entries(settings.headers)) set(name.trim(), value.trim());
  return headers;
}

type Headers = HttpRequest['headers'];

/** Credentials that change from request to request. */
export interface AuthProvider {
  /** The request's headers, with the credentials added. */
  authorise(request: HttpRequest): Promise<Headers>;
  /** Called with the headers that got a 401. Returns whether it is worth trying again with new credentials. */
  refused?(headers: Headers): boolean;
}

export async function openAuthProvider(
  { auth }: AgentSettings,
  url: URL,
  client: HttpClient,
  ctx: Context,
): Promise<AuthProvider | undefined> {
  if (auth?.type === 'oauth') return new (await import('./oauth.js')).OAuth(auth, client, ctx);
  if (auth?.type === 'aws') return (await import('./aws.js')).awsSigner(auth, url, ctx);
  return undefined;
}
