import { isObject } from '../base/json.js';
import { isSecretName, type Secrets } from '../base/secrets.js';

const SECRET_KEYS = new Set(['api_key', 'client_secret', 'passphrase', 'password', 'access_token']);
const NO_CREDENTIAL = /^((bearer|basic|token|api-?key)\s*)?$/i;

/** Registers every credential in the settings, wherever it stands, and names those that are empty. */
export function registerCredentials(settings: unknown, secrets: Secrets, prefix = ''): string[] {
  if (!isObject(settings)) return [];
  return Object.entries(settings).flatMap(([key, value]) => {
    if (key === 'headers' && isObject(value)) {
      return Object.entries(value).flatMap(([name, text]) => {
        secrets.addHeader(name, String(text));
        return NO_CREDENTIAL.test(String(text).trim()) ? [`${prefix}header \`${name}\``] : [];
      });
    }
    if (typeof value !== 'string') return registerCredentials(value, secrets, `${prefix}${key} `);
    if (SECRET_KEYS.has(key)) {
      secrets.add(value);
      return value.trim() ? [] : [`${prefix}\`${key}\``];
    }
    if (key === 'start') {
      const assignments = [...value.matchAll(/(\w+)=["']?([^\s"'$]+)/g)].map(([, name, text]) => [name, text]);
      secrets.addEnvironment(Object.fromEntries(assignments));
    }
    if (key === 'key' && prefix.endsWith('tls ') && !value.trim()) return [`${prefix}\`key\``];
    if (!/^https?:\/\//i.test(value)) return [];
    secrets.addUrl(value);
    const blank = [...(URL.parse(value)?.searchParams ?? [])].filter(([name, text]) => isSecretName(name) && !text);
    return blank.map(([name]) => `\`${name}\` in the ${prefix}${key}`);
  });
}
