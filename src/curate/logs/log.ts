// Reads logs of conversations in any format that Thrice knows: traces (spans.ts, traces.ts) and messages (messages.ts).

import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { Context } from '../../base/context.js';
import { messageOf, type Problem, refuse, refuseErrors } from '../../base/error.js';
import { repositoryPath } from '../../base/files.js';
import { count } from '../../base/text.js';
import { quoted } from '../../dataset/cells.js';
import { columnsSetting } from '../../dataset/columns.js';
import { readRows } from '../../dataset/load.js';
import { fieldNamed } from '../../dataset/names.js';
import type { DatasetRow, ReadOptions, RowFile } from '../../dataset/rows.js';
import { warningAt } from '../../dataset/scenario.js';
import { isInspectLog } from '../import/inspect.js';
import type { Log } from './conversation.js';
import { expectationsIn, type LogRow, layoutOf, MessageCollector, mapsExpectations } from './messages.js';
import { readRecords } from './records.js';
import { holdsSpans, SpanReader } from './spans.js';
import { TraceCollector } from './traces.js';

/** The first rows decide the format. */
const FIRST_ROWS = 200;
/** A damaged file up to this size may only have been edited by hand, and is worth a second, more lenient reading. */
const HAND_EDITED_BYTES = 10 * 2 ** 20;
const MAX_LISTED = 10;

export interface LogOptions extends ReadOptions {
  /** The files have to be logs, so a column that looks like an expectation is only a note. */
  isLog: boolean;
  onProgress(share: number, records: number): void;
}

/** The conversations in the files, or the rows of the one file if it is a dataset. */
export async function readLogOrRows(paths: string[], options: LogOptions, ctx: Context): Promise<Log | RowFile> {
  const broken = new Map<string, Set<number>>();
  let [records, bytes] = [0, 0];
  async function* asJson(): AsyncGenerator<LogRow> {
    for (const [index, path] of paths.entries()) {
      const absolute = resolve(ctx.cwd, path);
      const file = repositoryPath(absolute, ctx.root);
      const found = await stat(absolute).catch(() => undefined);
      if (!found?.isFile() && paths.length > 1) refuse(`Could not read ${file}.`, 'Check the path.');
      if (!found?.isFile() || /\.(csv|tsv|xlsx|ya?ml|eval)$/i.test(path)) {
        if (paths.length > 1) yield* rowsIn(await readRows(path, options, ctx));
        continue;
      }
      bytes += found.size;
      const listener = {
        onBroken: (line: number) => void broken.set(file, (broken.get(file) ?? new Set<number>()).add(line)),
        onProgress: (share: number) => options.onProgress((index + share) / paths.length, records),
      };
      for await (const { line, values } of readRecords(absolute, listener)) {
        ctx.signal.throwIfAborted();
        records++;
        yield { file, line, values };
      }
    }
  }
  const log = await collect(asJson(), options, broken, FIRST_ROWS);
  if (log && (broken.size === 0 || paths.length > 1 || bytes > HAND_EDITED_BYTES)) return log;

  // The reader of datasets knows tables, YAML, and JSON with comments or trailing commas.
  const source = await readRows(paths[0] ?? '', options, ctx);
  if (log && source.problems.length > 0) return log;
  broken.clear();
  const fromRows = paths.length === 1 && (await collect(rowsIn(source), options, broken, Infinity));
  if (fromRows) {
    fromRows.warnings.unshift(...source.problems.map((problem): Problem => ({ ...problem, severity: 'warning' })));
    return fromRows;
  }
  if (!options.isLog && paths.length === 1) return source;
  refuseErrors(source.rows.length === 0 ? source.problems : []);
  return refuse(
    `${paths.join(', ')} holds no conversation with an agent's replies.`,
    'Give an export from OpenTelemetry, Langfuse or LangSmith, or a log of chat messages. Name the column of the messages with `--column turns=NAME`.',
  );
}

function refuseExpectations(names: string[]): never {
  refuse(
    `The log has one message in each row, so it is not clear which turn ${names.map(quoted).join(', ')} is for.`,
    `Import it with ${columnsSetting({ metadata: names })}, and write the outcomes in the drafts.`,
  );
}

async function* rowsIn({ file, rows }: RowFile): AsyncGenerator<LogRow> {
  for (const row of rows) yield { ...row, file };
}

async function collect(
  rows: AsyncGenerator<LogRow>,
  { columns = {}, isLog }: LogOptions,
  broken: Map<string, Set<number>>,
  decideAfter: number,
): Promise<Log | undefined> {
  if (mapsExpectations(columns)) return undefined;
  const first: LogRow[] = [];
  let isTraces = false;
  while (first.length < decideAfter && !isTraces) {
    const next = await rows.next();
    if (next.done) break;
    first.push(next.value);
    isTraces = holdsSpans(next.value.values);
  }
  const isDataset = ({ values }: DatasetRow) => !isLog && expectationsIn(values, columns).length > 0;
  const layout = isTraces ? undefined : layoutOf(first, columns, isLog);
  const mapsInput = Object.keys(columns).some((key) => fieldNamed(key) === 'input');
  if (!isLog && isInspectLog({ rows: first })) return void (await rows.return(undefined));
  if (isTraces ? first.some(isDataset) || mapsInput : !layout) return void (await rows.return(undefined));

  const traces = new TraceCollector();
  const spans = new SpanReader(traces);
  const messages = layout && new MessageCollector(layout, columns);
  const unread: Problem[] = [];
  const all = async function* () {
    yield* first.splice(0);
    yield* rows;
  };
  for await (const row of all()) {
    const { file, line, values } = row;
    if (messages && isDataset(row)) {
      const hasInput = mapsInput || Object.keys(values).some((name) => fieldNamed(name) === 'input');
      if (layout.joins && !hasInput) refuseExpectations(expectationsIn(values, columns));
      return void (await rows.return(undefined));
    }
    traces.place = { file, line };
    try {
      if (messages) messages.add(row);
      else if (!spans.read(values)) unread.push(warningAt(row, 'Left out a record that is no part of a trace.'));
    } catch (error) {
      unread.push(warningAt(row, `Left out a record: ${messageOf(error).replace(/\.$/, '')}.`));
    }
  }
  spans.finish();
  const log = messages?.finish() ?? traces.finish(broken.size > 0 || unread.length > 0);
  const damage = [...broken].map(([file, lines]) => {
    const listed =
      [...lines].slice(0, MAX_LISTED).join(', ') +
      (lines.size > MAX_LISTED ? ` and ${lines.size - MAX_LISTED} more` : '');
    const where = `${lines.size > 1 ? 'lines' : 'line'} ${listed}`;
    return warningAt({ file, line: [...lines][0] ?? 1 }, `Left out what is cut short or not valid JSON, on ${where}.`);
  });
  return { ...log, warnings: [...damage, ...summarised([...unread, ...log.warnings])] };
}

/** Gives each message once, at its first place. */
function summarised(warnings: Problem[]): Problem[] {
  return [...groupBy(warnings, ({ message }) => message)].map(([message, [first, ...others]]) =>
    others.length > 0
      ? { ...first, message: `${message} The same holds for ${count(others.length, 'other')}.` }
      : first,
  );
}
