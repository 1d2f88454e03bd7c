// One review: its items as the files have them now, and what has changed since the page last asked.
import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { groupBy, memoized } from '../base/collections.js';
import type { Context } from '../base/context.js';
import { describeProblem, InputError, refuse } from '../base/error.js';
import { asText, isObject } from '../base/json.js';
import { count } from '../base/text.js';
import { rowsToLabel } from '../calibrate/labels.js';
import { hasAgent } from '../config/agent.js';
import type { SuiteSettings } from '../config/settings.js';
import { openDataset } from '../curate/edit/open.js';
import type { Scenario } from '../dataset/scenario.js';
import type { Verdict } from '../gate/verdict.js';
import { defaultMatch } from '../score/plan.js';
import { readSuiteRules } from '../score/suite-rules.js';
import { type Content, type Decision, type Item, type Review, type Suite, type Trial, versionOf } from './data.js';
import { DecisionWriter, type Targets } from './decisions.js';
import { type FailedScenario, failedScenario, failingScenarios, labelItem, loggedItem, rowItem } from './items.js';
import { readLabelRows } from './labels.js';
import { type RowChange, withContent } from './rows.js';

const keyOf = ({ file, id }: { file: string; id: string }) => `${file}\n${id}`;

export class Session {
  readonly writer: DecisionWriter;
  /** The command that the page names at the end. */
  next?: string;
  /** A page that knows another id gets all of the items. */
  #id = randomUUID();
  #revision = 0;
  #run?: string;
  /** Each item, with the revision in which it last changed. */
  readonly #entries = new Map<string, { item: Item; stamp: string; revision: number }>();
  /** For each file, its size and times when it was last read. */
  readonly #seen = new Map<string, string>();
  readonly #rules = new Map<string, Suite['rules']>();
  readonly #rows = new Map<string, Scenario[]>();
  /** By the row's JSON, since a decision leaves all rows but one as they were. */
  readonly #rowItem = memoized((row: string) => rowItem(JSON.parse(row)));
  /** The failures, each with the version of the row that failed. */
  readonly #failures = new Map<string, FailedScenario & { version: string }>();
  /** Logged conversations that no dataset has yet. */
  readonly #logged: Item[] = [];
  #labels: Item[] = [];
  #busy: Promise<unknown> = Promise.resolve();

  constructor(
    readonly targets: Targets,
    private readonly reviewer: string | undefined,
    private readonly ctx: Context,
  ) {
    this.writer = new DecisionWriter(targets, ctx);
  }

  /** Adds a result's failures and judged trials. Conversations from a log become drafts of the first dataset. */
  async addResult({ result, suites }: Verdict, isLog: boolean): Promise<void> {
    this.#run = result.id;
    const { datasets, labels } = this.targets;
    if (labels) this.#labels = rowsToLabel(result).map((row) => labelItem(row, labels));
    let outdated = 0;
    for (const suite of suites) {
      const [file = '', settings] = [...datasets].find(([path]) => isLog || path === suite.suite.dataset.path) ?? [];
      if (!settings) continue;
      const rows = new Map((await openDataset(settings, this.ctx)).scenarios.map((row) => [row.id, row]));
      for (const one of failingScenarios(suite)) {
        const row = rows.get(one.record.scenario.id);
        if (isLog) {
          if (!row) this.#logged.push(loggedItem(one, file, settings));
          continue;
        }
        const failed = row && (await failedScenario(one, row, settings));
        if (failed) this.#failures.set(keyOf(row), { ...failed, version: versionOf(row) });
        else outdated++;
      }
    }
    if (outdated > 0) this.ctx.log(`Left out ${count(outdated, 'failing scenario')} that changed after the run.`);
  }

  /** Applies the decisions, and gives what has changed since `revision`. Calls take turns. */
  sync(decisions: Decision[] = [], revision = '') {
    const work = this.#busy.then(async () => {
      const { receipts, problem } = await this.writer.apply(decisions);
      for (const { file } of decisions) this.#seen.delete(file);
      const unreadable = await this.#refresh().catch((error) => {
        if (!(error instanceof InputError)) throw error;
        return describeProblem(error.problem);
      });
      return { receipts, review: this.#since(revision, problem ?? unreadable) };
    });
    this.#busy = work.catch(() => {});
    return work;
  }

  /** Resolves once nothing is being written. */
  async settled(): Promise<void> {
    await this.#busy;
  }

  /** Plays a row to the agent once, with the reviewer's edits. */
  async tryOut(file: string, id: string, content: Content): Promise<Trial> {
    const settings = this.targets.datasets.get(file);
    const row = this.#rows.get(file)?.find((one) => one.id === id) ?? this.#logged.find((one) => one.id === id)?.fresh;
    if (!settings || !row) refuse('This row is no longer in the dataset.', '');
    const { tryScenario } = await import('./try.js');
    return tryScenario(withContent(row, content, this.ctx), settings, this.ctx);
  }

  async #refresh(): Promise<undefined> {
    const { datasets, labels } = this.targets;
    for (const file of [...datasets.keys(), ...(labels && this.#labels.length > 0 ? [labels] : [])]) {
      const path = resolve(this.ctx.root, file);
      const { size, ctimeMs, ino } = (await stat(path).catch(() => undefined)) ?? {};
      const state = [size, ctimeMs, ino].join();
      if (this.#seen.get(file) === state) continue;
      const settings = datasets.get(file);
      this.#record(file, settings ? await this.#rowItems(file, settings) : await this.#labelItems(path));
      this.#seen.set(file, state);
    }
  }

  async #rowItems(file: string, settings: SuiteSettings): Promise<Item[]> {
    const { scenarios } = await openDataset(settings, this.ctx);
    this.#rows.set(file, scenarios);
    this.#rules.set(file, await readSuiteRules(settings.every_scenario));
    const changes = groupBy(this.writer.rowChanges.get(file)?.values() ?? [], ({ decision }) => decision.id);

    const items = new Map(scenarios.map((row) => [row.id, this.#itemOf(row)]));
    for (const item of this.#logged) if (item.file === file && !items.has(item.id)) items.set(item.id, item);
    for (const [id, own] of changes) {
      const [first, { decision, before, after }] = [own[0], own.at(-1) as RowChange];
      const current = items.get(id) ?? (!after && before ? rowItem(before) : undefined);
      // Where someone has edited the row since, the decision is no longer its latest.
      if (!current || (after ? current.version !== versionOf(after) : scenarios.some((row) => row.id === id))) continue;
      // Approval drops the logged replies from the file, and the reviewer can still look back at them.
      const original = first.before ? this.#itemOf(first.before) : this.#logged.find((item) => item.id === id);
      const { queue, conversation, findings, failure } = original ?? current;
      const { uid, kind, by } = decision;
      const { version, status, content } = before ? rowItem(before) : (original ?? current);
      const decided = { decided: { uid, kind, by }, previous: { version, status, content } };
      items.set(id, { ...current, queue, conversation, findings, failure, ...decided });
    }
    return [...items.values()];
  }

  #itemOf(row: Scenario): Item {
    const item = this.#rowItem(JSON.stringify({ ...row, line: 0 }));
    const failed = this.#failures.get(keyOf(row));
    return failed?.version === item.version ? { ...item, ...failed, queue: 'failures' } : item;
  }

  async #labelItems(path: string): Promise<Item[]> {
    const rows = await readLabelRows(path);
    const uids = new Map([...this.writer.labelChanges].map(([uid, { decision }]) => [decision.id, uid]));
    return this.#labels.map((item) => {
      const { label, metadata } = rows.get(item.id) ?? {};
      if (label !== 'pass' && label !== 'fail') return item;
      const by = asText((isObject(metadata) && metadata.labelled_by) || '');
      return { ...item, decided: { uid: uids.get(item.id), kind: label, by } };
    });
  }

  #record(file: string, items: Item[]): void {
    const revision = ++this.#revision;
    const keys = new Set(items.map(keyOf));
    for (const [key, { item }] of this.#entries)
      if (item.file === file && !keys.has(key) && this.#entries.delete(key)) this.#id = randomUUID();
    for (const item of items) {
      const stamp = JSON.stringify([item.version, item.decided, item.queue]);
      if (this.#entries.get(keyOf(item))?.stamp !== stamp) this.#entries.set(keyOf(item), { item, stamp, revision });
    }
  }

  #since(revision: string, problem?: string): Review {
    const [id, number] = revision.split(' ');
    const whole = id !== this.#id;
    const changed = [...this.#entries.values()].filter((entry) => whole || entry.revision > Number(number));
    const { secrets } = this.ctx;
    const masked = (item: Item) => ({
      ...secrets.redactRecord(item),
      file: item.file,
      id: item.id,
      version: item.version,
    });
    const suites = [...this.targets.datasets].map(([file, settings]): [string, Suite] => {
      const { actions = {}, trajectory, judge } = settings;
      const [match, rules] = [defaultMatch(settings), secrets.redactRecord(this.#rules.get(file))];
      return [file, { actions, trajectory, rules, match, hasJudge: Boolean(judge), hasAgent: hasAgent(settings) }];
    });
    return {
      revision: `${this.#id} ${this.#revision}`,
      whole,
      items: changed.map(({ item }) => masked(item)),
      suites: Object.fromEntries(suites),
      run: this.#run,
      next: this.next,
      reviewer: this.reviewer,
      problem: problem && secrets.redact(problem),
    };
  }
}
