import { describe, expect, test } from '@jest/globals';
import { loadConfig } from '../../src/config/load.js';
import { context, workspace } from '../support/thrice.js';

const files = { 'golden/a.jsonl': '', 'golden/b.jsonl': '', 'golden/job-definition.yaml': '' };
const load = (config, overrides = {}, env = {}, options = {}) =>
  loadConfig(overrides, context(workspace({ ...files, 'thrice.yml': config }), env), options);

test("flags override a suite's entry, which overrides the top level key by key", async () => {
  const config = `
dataset: golden/*
runs: 5
timeout: 9
headers: { X-Team: a, X-Tenant: 42 }
gate: { min_pass_rate: 0.5 }
suites:
  - { dataset: golden/b.jsonl, name: billing, timeout: 30, runs: 7, gate: { false_alarm_rate: 0.02 } }`;
  const { suites } = await load(config, { runs: '4', headers: ['x-team: b'], endpoint: '' });
  expect(suites).toMatchObject([
    { name: 'golden/a.jsonl', runs: 4, timeout: 9, concurrency: 16, gate: { false_alarm_rate: 0.01 } },
    { name: 'billing', runs: 4, timeout: 30, gate: { min_pass_rate: 0.5, false_alarm_rate: 0.02 } },
  ]);
  expect(suites[0].headers).toEqual({ 'X-Tenant': '42', 'x-team': 'b' });
});

test("a dataset given as an argument keeps its suite's settings", async () => {
  const config = 'suites: [{ dataset: golden/a.jsonl }, { dataset: golden/b.jsonl, runs: 7 }]';
  expect((await load(config, { dataset: ['./golden/b.jsonl'] })).suites).toMatchObject([
    { name: 'golden/b.jsonl', runs: 7 },
  ]);
});

test("the job's name names its only suite, and prefixes several", async () => {
  const names = async (dataset) => (await load('', { name: 'eu', dataset: [dataset] })).suites.map(({ name }) => name);
  expect(await names('golden/a.jsonl')).toEqual(['eu']);
  expect(await names('golden/*.jsonl')).toEqual(['eu/golden/a.jsonl', 'eu/golden/b.jsonl']);
});

describe('variables', () => {
  test('are read in the config only, once, and `$${…}` is literal', async () => {
    const config = 'runs: ${RUNS}\nstart: echo ${TEXT} $${HOME}';
    const { settings } = await load(config, { model: '${RUNS}' }, { RUNS: '6', TEXT: '$& ${RUNS}' });
    expect(settings).toMatchObject({ runs: 6, start: 'echo $& ${RUNS} ${HOME}', model: '${RUNS}' });
  });

  test('an unset one is an error, unless the command can do without it', async () => {
    const config = '\nendpoint: ${AGENT_URL}';
    await expect(load(config)).rejects.toThrow('thrice.yml:2: The variable `AGENT_URL` is not set.');
    await expect(load(config, {}, {}, { lenient: true })).resolves.toBeDefined();
  });

  test.each([
    ['headers: { Authorization: "Bearer ${KEY}" }', 'header `Authorization`'],
    ['headers: { X-Login: "team:${KEY}" }', 'variable `KEY`'],
    ['judge: { endpoint: "http://127.0.0.1:1", model: m, api_key: "${KEY}" }', 'judge `api_key`'],
    ['endpoint: http://127.0.0.1:1/?key=${KEY}', '`key` in the endpoint'],
  ])('an empty secret is named: %s', async (config, name) => {
    expect((await load(config, {}, { KEY: '' })).settings.empty_secrets).toEqual([name]);
  });
});

test.each([
  ['runs: 3\nconcurency: 4', {}, 'thrice.yml:2: Unknown setting `concurency`. Did you mean `concurrency`?'],
  ['gate:\n  min_passrate: 1', {}, 'thrice.yml:2: Unknown setting `gate.min_passrate`. Did you mean `min_pass_rate`?'],
  ['suite: []', {}, 'Did you mean `suites`?'],
  ['suites:\n  - dataset: golden/a.jsonl\n    runs: 0', {}, 'thrice.yml:3: `runs` is not valid'],
  ['match: contain', {}, 'Did you mean `contains`?'],
  ['judge: { endpoint: "http://127.0.0.1:1" }', {}, '`judge.model` is missing'],
  ['runs: 3\nruns: 4', {}, 'thrice.yml:2: Not valid YAML'],
  ['- a', {}, 'not a mapping'],
  ['', { runs: '101' }, /^`runs` is not valid.*100/],
  ['', { runs: 'three' }, /^`runs` is not valid/],
  ['', { endpoint: 'localhost:8080' }, 'starts with http://'],
  ['', { headers: ['sk-a-bare-token'] }, /^Header 1 is malformed\. Write `Name: value`\.$/],
  ['', { dataset: ['golden/*.csv'] }, 'No dataset file matches `golden/*.csv`'],
  ['', { dataset: ['golden'] }, 'This is a folder'],
  ['', { config: 'other.yml' }, 'other.yml: Could not read this file'],
  ['suites: [{ dataset: golden/a.jsonl }, { dataset: golden/a.jsonl }]', {}, 'Two suites are called'],
])('%j with %j is refused', async (config, overrides, message) => {
  await expect(load(config, overrides)).rejects.toThrow(message);
});
