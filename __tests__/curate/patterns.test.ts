import { expect, test } from '@jest/globals';
import { personalDataRewriter, withoutSecrets } from '../../src/curate/anonymize/patterns.js';

const mark = (text, names: string[] = []) => personalDataRewriter(names)(text, (kind) => `<${kind}>`);
const TOKEN = 'a1B2c3D4e5F6g7H8i9J0';

test.each([
  ['Write to Jo.Lee+shop@mail.acme.co.uk.', 'Write to <email>.'],
  ['메일은kim@acme.kr입니다', '메일은<email>입니다'],
  ['^jo@acme\\.com$', '^<email>$'],
  ['jo\\.lee\\+x@acme\\.com or ?to=jo%40acme.com in ASP.NET', '<email> or ?to=<email> in ASP.NET'],
  ['+44 20 7946 0958, +14155550123 or (415) 555-0123', '<phone>, <phone> or <phone>'],
  ['415.555.0123; 1-800-555-0199; 010-1234-5678로', '<phone>; <phone>; <phone>로'],
  ['Tel:415-555-0123, 06 12 34 56 78, 07700 900123', 'Tel:<phone>, <phone>, <phone>'],
  [
    'See https://shop.acme.pl/orders?id=7 and db-2.acme.internal:5432.',
    'See https://<host>/orders?id=7 and <host>:5432.',
  ],
  ['It is on acme.com. Or *.acme.co.uk', 'It is on <host>. Or *.<host>'],
  ['from 10.2.0.17. Then 2001:db8:85a3::8a2e:7334', 'from <address>. Then <address>'],
  ['postgres://app:hunter2@db.acme.pl/x', 'postgres://app:<key>@<host>/x'],
  [`sk-proj-${TOKEN} ghp_${TOKEN} AKIA${'A1'.repeat(8)}`, '<key> <key> <key>'],
  [`Authorization: Bearer ${TOKEN}.`, 'Authorization: Bearer <key>.'],
  [`{"api_key": "${TOKEN}"} and my password is Tr0ub4dor!x`, '{"api_key": "<key>"} and my password is <key>'],
  [`eyJ${TOKEN}.${TOKEN}.${TOKEN}`, '<key>'],
  [`-----BEGIN RSA PRIVATE KEY-----\n${TOKEN}\n-----END RSA PRIVATE KEY----- ok`, '<key> ok'],
])('finds the personal data in %j', (text, marked) => {
  expect(mark(text)).toBe(marked);
});

test.each([
  'Order 48213 of 2026-08-14 14:02:11 cost 1,234,567.89 or 1 000 000 000',
  'v4.12.0.1, version 1.2.3.4, ORD-415-555-0123 and 4111 1111 1111 1111',
  'On 01-02-2026 or 01.02.2026, 120 + 45000000 = 45000120',
  'Open package.json, main.py and README.md, then call user.id or res.app() in Node.js',
  'Builtin.Correctness says the token is expired and the key is important',
  'jo@example.com, api.example.org, http://localhost:80 and 127.0.0.1',
  'user001@example.com host001.example 555-000-0001 198.18.0.1 token=KEY_001 x://u:KEY_002@host002.example',
])('leaves %j', (text) => {
  expect(mark(text)).toBe(text);
});

test('a listed name is found as a whole word, in any case', () => {
  const names = ['Ann', 'Ann Lee', 'José', '김민수', 'A+B (UK)'];
  const text = "ANN LEE, ann_lee, Ann's, Annual, Joanna, Jose\u0301, 김민수님, A+B (UK)";
  expect(mark(text, names)).toBe("<name>, <name>, <name>'s, Annual, Joanna, <name>, <name>님, <name>");
});

test.each<[unknown, unknown]>([
  [
    { clientSecret: 'abc', userPassword: 'abc', passphrase: 'a b c', secret_key: 'abc', login: { pass: TOKEN } },
    { clientSecret: '***', userPassword: '***', passphrase: '***', secret_key: '***', login: { pass: '***' } },
  ],
  [[{ name: 'Authorization', value: `Token ${TOKEN}` }], [{ name: 'Authorization', value: '***' }]],
  [
    `https://a.example/x?access_token=abcdefgh&sig=${TOKEN}&page=2`,
    'https://a.example/x?access_token=***&sig=***&page=2',
  ],
  ['DB_PASSWORD=swordfish\nPLAN=gold', 'DB_PASSWORD=***\nPLAN=gold'],
  ['Server=db;Password=swordfish;User=jo', 'Server=db;Password=***;User=jo'],
  ["{'password': 'open sesame', 'token': 'abcdEFGHij'}", "{'password': '***', 'token': '***'}"],
  ['{"body": "{\\"password\\": \\"abc\\"}"}', '{"body": "{\\"password\\": \\"***\\"}"}'],
  [`Set-Cookie: sid=${TOKEN}; Path=/\nOK`, 'Set-Cookie: ***\nOK'],
  ["curl -H 'Authorization: Basic am86c2VzYW1l' -u jo:sesame x", "curl -H 'Authorization: Basic ***' -u jo:*** x"],
])('masks the credentials in %j', (logged, masked) => {
  expect(withoutSecrets(logged)).toEqual(masked);
});

test.each<unknown>([
  { token: 'USDC', code: 'SUMMER2030SALE', key: 'colour', max_tokens: 200, hasPassword: true, pass: 'monthly' },
  'connect(user=name, password=db_password) in docker run -u 1000:1000',
  'PASSWORD=$DB_PASS\nTOKEN=***[API_TOKEN]\nUSE_TOKEN=false',
  'check(input("Your password: "), "again")',
  'Invalid password: try again. Accept the cookie: it is harmless.',
])('finds no credential in %j', (logged) => {
  expect(withoutSecrets(logged)).toEqual(logged);
});
