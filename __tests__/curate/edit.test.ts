import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { settingsSchema } from '../../src/config/settings.js';
import { layOut } from '../../src/curate/edit/json-text.js';
import { openDataset } from '../../src/curate/edit/open.js';
import { saveEdit } from '../../src/curate/edit/save.js';
import { parseRows } from '../../src/dataset/load.js';
import { context } from '../support/thrice.js';
import { folder } from './support.js';

const A = { id: 'a', input: 'qa', expected: 'x' };
const B = { id: 'b', input: 'qb', expected: 'y' };

test('set, add and remove leave every other byte as it was', async () => {
  const first = '\ufeff{"id": "a", "input": "caf\\u00e9", "expected": "x", "price": 1.50}\r\n\r\n// kept\r\n';
  const last = '{ "id":"c","input":"qc","expected":"z" }';
  const dir = folder({ 'd.jsonl': `${first}{"id": "b", "input": "qb", "expected": "y"}\r\n${last}` });
  await dir.cli('data set d.jsonl a expected=new');
  await dir.cli('data remove d.jsonl b');
  await dir.cli('data add d.jsonl id=d input=a=b expected=007 price=2');
  const added = '{"id": "d", "input": "a=b", "expected": "007", "price": "2"}';
  expect(dir.text()).toBe(`${first.replace('"x"', '"new"')}${last}\r\n${added}\r\n`);
});

test('an AgentCore file stays one', async () => {
  const scenario = (id, metadata) => ({
    scenario_id: id,
    turns: [{ input: `q${id}`, expected_response: 'x' }],
    metadata,
  });
  const file = (...scenarios) => `${JSON.stringify({ scenarios }, null, 4)}\n`;
  const dir = folder({ 'd.json': file(scenario('a', { kind: 'hard' })) });
  await dir.cli('data set d.json a must_pass=yes');
  await dir.cli('data add d.json id=b input=qb expected=x match=contains');
  expect(dir.text('d.json')).toBe(
    file(scenario('a', { kind: 'hard', must_pass: true }), scenario('b', { match: 'contains' })),
  );
});

test("rows keep the dataset's own names, also those that `columns` maps", async () => {
  const rows = [{ id: 'a', query: 'qa', gold: { text: 'x' } }];
  const dir = folder({ 'd.jsonl': rows, 'thrice.yml': 'columns: { expected: gold.text }' });
  await dir.cli('data set d.jsonl a expected=z');
  await dir.cli('data add d.jsonl id=b input=qb expected=y');
  expect(dir.rows()).toEqual([
    { id: 'a', query: 'qa', gold: { text: 'z' } },
    { id: 'b', query: 'qb', gold: { text: 'y' } },
  ]);
});

test('a turn is set by its number, and an empty value removes a key', async () => {
  const dir = folder({
    'd.jsonl': [
      {
        id: 'a',
        turns: [
          { input: '1', note: 'n' },
          { input: '2', expected: 'x' },
        ],
        tenant: 't',
      },
    ],
  });
  await dir.cli('data set d.jsonl a turn1.expected=first expected=last tenant=');
  expect(dir.rows()).toEqual([
    {
      id: 'a',
      turns: [
        { input: '1', note: 'n', expected: 'first' },
        { input: '2', expected: 'last' },
      ],
    },
  ]);
  expect((await dir.cli('data set d.jsonl a input=x')).stderr).toContain('`turn1.input`');
});

test('a new input keeps the system message and the id of a row that has none', async () => {
  const system = { role: 'system', content: 'Be brief.' };
  const dir = folder({ 'd.jsonl': [{ input: [system, { role: 'user', content: 'old' }], ideal: 'x' }] });
  const [, id] = /`(old-\w+)`/.exec((await dir.cli('data remove d.jsonl old')).stderr) ?? [];
  await dir.cli(`data set d.jsonl ${id} input=new`);
  expect(dir.rows()).toEqual([{ id, input: 'new', history: [system], ideal: 'x' }]);
});

test('add makes the file, and a draft of a row with nothing to check', async () => {
  const dir = folder();
  expect((await dir.cli('data add new.json id=a input=q')).stdout).toContain('as a draft');
  expect(JSON.parse(dir.text('new.json'))).toEqual([{ id: 'a', input: 'q', status: 'draft' }]);
});

test.each([
  ['set d.jsonl a c expected=z', 'No row has the id `c`'],
  ['remove d.jsonl a c', 'No row has the id `c`'],
  ['set d.jsonl a expeted=z', 'Did you mean `expected`?'],
  ['set d.jsonl a must_pass=maybe', 'Write true or false'],
  ['set d.jsonl a match=regex expected=(', 'd.jsonl:1'],
  ['set d.jsonl a expected=', 'nothing to check'],
  ['set d.jsonl a id=b', 'Another row has the id `b`'],
  ['add d.jsonl input=qa expected=z', '`a` has this input already'],
  ['add d.jsonl expected=z', 'no `input`'],
  ['set d.csv a expected=z', 'thrice import d.csv --into'],
  ['add broken.jsonl input=q expected=z', 'broken.jsonl:2'],
  ['add smith.json input=q expected=z', "another tool's format"],
])('`data %s` changes nothing', async (words, message) => {
  const files = {
    'd.jsonl': [A, B],
    'd.csv': 'id,input,expected\na,q,x\n',
    'broken.jsonl': `${JSON.stringify(A)}\n{"id":\n`,
    'smith.json': '[{"inputs": {"q": "q"}, "outputs": {"a": "x"}}]',
  };
  const dir = folder(files);
  const before = Object.keys(files).map(dir.text);
  expect(await dir.cli(`data ${words}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(Object.keys(files).map(dir.text)).toEqual(before);
});

test("somebody else's edit is not written over", async () => {
  const dir = folder({ 'd.jsonl': [A, B] });
  const settings: any = { ...settingsSchema.parse({}), dataset: `${dir.cwd}/d.jsonl`, dir: dir.cwd };
  const dataset = await openDataset(settings, context(dir.cwd));
  dir.write('d.jsonl', 'theirs');
  await expect(saveEdit(dataset, { removed: new Set(dataset.scenarios) })).rejects.toThrow('changed while');
  expect(dir.text()).toBe('theirs');
});

test('any mix of edits gives a file with exactly those rows, in any layout', async () => {
  const row = fc.record(
    { input: fc.string({ unit: 'binary' }), tags: fc.array(fc.string(), { maxLength: 2 }) },
    { noNullPrototype: true },
  );
  const layouts = [
    (rows) => rows.map((values) => JSON.stringify(values)).join('\r\n'),
    (rows) => JSON.stringify(rows, null, '\t'),
    (rows) => JSON.stringify({ before: [1], scenarios: rows, after: { list: [{}] } }),
    (rows) => `[ // rows\n${rows.map((values) => ` ${JSON.stringify(values)}, /* ] */\n`).join('')}]`,
  ];
  const fates = fc.array(fc.tuple(row, fc.oneof(row, fc.constantFrom('same', undefined))), { maxLength: 4 });
  const property = fc.asyncProperty(
    fates,
    fc.array(row, { maxLength: 2 }),
    fc.constantFrom(...layouts),
    async (rows, added, layout) => {
      const text = layout(rows.map(([values]) => values));
      const source = await parseRows(text, 'd');
      const kept: any[] = rows.map(([, fate], index) => (fate === 'same' ? source.rows[index].values : fate));
      const slots = [
        ...kept.flatMap((values, index) => (values ? { index, values } : [])),
        ...added.map((values) => ({ index: -1, values })),
      ];
      const written = await parseRows(layOut(text, source, slots), 'd');
      expect(written.problems).toEqual([]);
      expect(written.rows.map(({ values }) => values)).toEqual([...kept.filter(Boolean), ...added]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
