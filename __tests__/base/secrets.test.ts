import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Secrets } from '../../src/base/secrets.js';

const knowing = (teach) => {
  const secrets = new Secrets();
  teach(secrets);
  return secrets;
};

test('a secret is masked as it is, and as JSON, a URL or base64 would spell it', () => {
  const secret = fc.string({ minLength: 8, unit: 'grapheme' }).map((text) => `k${text}k`);
  const property = fc.property(secret, (value) => {
    const secrets = knowing((s) => s.add(value));
    const forms = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)];
    for (const form of forms) expect(secrets.redact(`< ${form} >`)).toBe('< *** >');
    expect(secrets.redact(Buffer.from(value).toString('base64'))).toMatch(/^\*\*\*=*$/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['Authorization', 'Bearer abcd1234', 'token abcd1234 is bad', 'token *** is bad'],
  ['Authorization', `Basic ${btoa('me:hunter22')}`, 'wrong: hunter22', 'wrong: ***'],
  ['Cookie', 'a=1; sid=0123456789', 'sid 0123456789', 'sid ***'],
  ['X-Bypass', '0123456789abcdef', '0123456789abcdef', '***'],
  ['X-Api-Key', 'sk-0123456789abcdefghij', 'cut: sk-0123456789abcdef…', 'cut: ***…'],
  ['X-Tenant', 'customer-account-1001', 'customer-account-2002', '***2002'],
  ['X-Key', 's3cr3t"xyz', JSON.stringify(JSON.stringify('s3cr3t"xyz')), '"\\"***\\""'],
  ['Content-Type', 'application/json', 'application/json', 'application/json'],
  ['X-Tenant', 'acme', 'acme', 'acme'],
])('%s: %s', (name, value, text, masked) => {
  expect(knowing((s) => s.addHeader(name, value)).redact(text)).toBe(masked);
});

test('credentials in a URL are masked, and its other parts are not', () => {
  const secrets = knowing((s) => s.addUrl('https://me:p%40ssword@host.example/x?api-version=2024-10-21&code=a%2Bbcd'));
  expect(secrets.redact('p@ssword a+bcd a%2Bbcd 2024-10-21 host.example')).toBe('*** *** *** 2024-10-21 host.example');
});

test('only variables that are named like secrets are masked', () => {
  const secrets = knowing((s) =>
    s.addEnvironment({ OPENAI_API_KEY: 'sk-12345678', HOME: '/home/runner', A_TOKEN: 'true' }),
  );
  expect(secrets.redact('sk-12345678 /home/runner true')).toBe('*** /home/runner true');
});

test('a value is masked in keys and at any depth, and is not copied where it is clean', () => {
  const secrets = knowing((s) => s.add('s3cret'));
  const clean = { a: [1, 'x'] };
  expect(secrets.redactAll({ s3cret: [{ b: 'a s3cret' }], n: null })).toEqual({ '***': [{ b: 'a ***' }], n: null });
  expect(secrets.redactAll(clean)).toBe(clean);
});

test.each([
  ['OPENAI_API_KEY_PROD', 'sk-12345678', '***'],
  ['AWS_BEARER_TOKEN_BEDROCK', 'ABSK12345678', '***'],
  ['DATABASE_URL', 'postgres://app:hunter2hunter2@db/x', 'postgres://app:***@db/x'],
  ['DATABASE_URL', 'postgres://postgres:postgres@db/x', 'postgres://postgres:postgres@db/x'],
  ['TOKEN_URL', 'https://login.example', 'https://login.example'],
  ['MAX_TOKENS', '100000000', '100000000'],
])('the variable %s=%s is shown as %s', (name, value, shown) => {
  expect(knowing((s) => s.addEnvironment({ [name]: value })).redact(value)).toBe(shown);
});

test.each([
  ['9f8e7d6c5b4a39281706f5e4d3c2b1a0', true],
  ['3f2504e0-4f89-41d3-9a0c-0305e82c3301', true],
  ['9f8e7d6c5b4a39281706f5e4d3c2b1a09f8e7d6c', false],
  ['customer-support-agent-v2-staging', false],
])('the path segment %s is a secret: %s', (segment, secret) => {
  expect(knowing((s) => s.addUrl(`https://host.example/hook/${segment}`)).redact(segment) === '***').toBe(secret);
});
