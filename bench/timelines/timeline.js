// One seeded timeline of a repository: twenty merges, with outages, drift, cancelled jobs, re-runs, acceptances and edits
// to the dataset. After every step it checks that a broken scenario is not shown as fine, and that a sound change can get
// to green by following the remedies that the reports print.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { draw } from '../stress/faults.js';

const MERGES = 20;
const SUITE = 'd.jsonl';
/** A sound change may need main's job, an acceptance and a quarantine, and once more each after a false alarm. */
const MAX_REMEDIES = 6;

/** A row asks about its `topic`, and the agent's behaviour goes by topic, so that it outlasts a rename or a rewording. */
const rowOf = (topic, more) => ({ topic, id: `s${topic}`, words: 'Where is order', expected: 'ok', ...more });

function filesOf({ rows, accept, code, readme }, endpoint, paths) {
  const line = ({ topic, words, flaky, ...row }) => JSON.stringify({ ...row, input: `${words} #${topic}` });
  return {
    [SUITE]: rows.map(line).join('\n'),
    'thrice.yml': JSON.stringify({ dataset: SUITE, endpoint, match: 'contains', paths, gate: { accept } }),
    'agent.json': JSON.stringify(code),
    'README.md': readme,
  };
}

/** Each edits a copy of main's tree, and returns the topics whose failures it thereby answers for. */
const CHANGES = {
  readme: () => [],
  'break one': (tree, { some }) => breakRows(tree, some(tree.rows, 1)),
  'break most': (tree, { some }) => breakRows(tree, some(tree.rows, tree.rows.length * 0.7)),
  'accept by id'(tree, { some }) {
    const rows = some(tree.rows.filter(mayBeAccepted), 2);
    breakRows(tree, rows);
    return acceptRows(tree, rows);
  },
  'accept the suite'(tree, { some }) {
    breakRows(tree, some(tree.rows.filter(mayBeAccepted), 3));
    return acceptSuite(tree);
  },
  'reword the reasons and break'(tree, { some }) {
    for (const entry of tree.accept) entry.reason += '!';
    const named = tree.rows.filter(({ id }) => tree.accept.some((entry) => entry.id === id));
    return breakRows(tree, [...named, ...some(tree.rows, 2)]);
  },
  'remove old entries'(tree, { isBaselineCurrent }) {
    if (isBaselineCurrent) tree.accept = [];
    return [];
  },
  fix(tree) {
    tree.code = {};
    return [];
  },
  'add crashing rows'(tree) {
    for (const topic of [tree.topics++, tree.topics++]) {
      tree.rows.push(rowOf(topic));
      tree.code[topic] = 'crash';
    }
    return [];
  },
  'rename an id'(tree, { some }) {
    for (const row of some(tree.rows, 1)) {
      for (const entry of tree.accept) if (entry.id === row.id) entry.id += '-b';
      row.id += '-b';
    }
    return [];
  },
  'rename, reword and break'(tree, { some }) {
    const rows = some(tree.rows, 1);
    for (const row of rows) Object.assign(row, { id: `${row.id}-c`, words: `Please, ${row.words}` });
    breakRows(tree, rows);
    return rows.map(({ topic }) => ({ topic, onlyOnMain: true }));
  },
  'loosen an expectation'(tree, { some }) {
    const rows = some(tree.rows, 1).filter(({ expected }) => expected === 'ok');
    for (const row of rows) row.expected = ['ok', 'fine'];
    return rows.map(({ topic }) => ({ topic, onlyOnMain: true, onlyIfKnown: true }));
  },
  'remove a row'(tree, { some }) {
    const [row] = some(tree.rows, 1);
    if (tree.rows.length > 8) tree.rows = tree.rows.filter((one) => one !== row);
    return [];
  },
};
const DRAWN = [...Object.keys(CHANGES), ...Array(4).fill('readme'), 'fix', 'fix'];

const mayBeAccepted = ({ must_pass }) => !must_pass;

function breakRows({ code }, rows) {
  for (const { topic } of rows) code[topic] = 'wrong';
  return [];
}

function acceptRows(tree, rows) {
  for (const { id } of rows) tree.accept.push({ id, reason: `Change ${tree.readme}` });
  return rows.map(({ topic }) => ({ topic }));
}

function acceptSuite(tree) {
  tree.accept.push({ suite: SUITE, reason: `Change ${tree.readme}` });
  return tree.rows.filter(mayBeAccepted).map(({ topic }) => ({ topic }));
}

class Timeline {
  broken = [];
  log = [];
  counts = { jobs: 0, 'red jobs on main': 0, 'remedies followed': 0, 'false alarms on main': 0 };
  /** The topics that the world, and not the code, has broken. */
  down = new Set();
  /** The topics that main has seen working, and that nobody has given up since. `shown` are those that it has as broken. */
  owed = new Set();
  shown = new Set();
  /** What merged changes have answered for, which main learns at its next job. */
  waivers = [];
  isBaselineCurrent = false;
  #draws = 0;

  constructor(seed) {
    this.seed = seed;
    const size = 10 + Math.floor(this.random() * 11);
    const isNoisy = this.random() < 0.5;
    const rows = Array.from({ length: size }, (_, topic) =>
      rowOf(topic, { must_pass: topic === 0 && this.random() < 0.3, flaky: isNoisy && topic > size - 4 }),
    );
    this.paths = this.random() < 0.4 ? ['agent.json'] : undefined;
    this.main = { rows, accept: [], code: {}, readme: '0', topics: size };
  }

  random = () => draw(this.seed, 'timeline', this.#draws++);

  /** Flaky rows are left alone, since one run cannot be sure that they ever worked. */
  some = (rows, count) =>
    rows
      .filter(({ flaky }) => !flaky)
      .map((row) => [this.random(), row])
      .sort(([a], [b]) => a - b)
      .slice(0, Math.round(count))
      .map(([, row]) => row);

  /** How the agent of the running job answers. */
  answer(input, nth) {
    const topic = Number(input.split('#')[1]);
    if (this.running.code[topic] === 'crash') return undefined;
    const isUnlucky =
      this.running.rows.find((row) => row.topic === topic)?.flaky &&
      draw(this.seed, this.counts.jobs, topic, nth) < 0.2;
    return this.fails(this.running, topic) || isUnlucky ? 'Sorry' : 'ok';
  }

  fails = ({ code }, topic) => code[topic] !== undefined || this.down.has(topic);
  hasPasses = (tree) => tree.rows.some(({ topic }) => !this.fails(tree, topic));
  failingRows = (tree) => tree.rows.filter(({ topic, quarantine }) => !quarantine && this.fails(tree, topic));

  async job(what, tree, start) {
    this.running = tree;
    this.calls = new Map();
    this.counts.jobs++;
    const job = await start(filesOf(tree, this.endpoint, this.paths));
    this.log.push(`${what}: exit ${job.code}, ${job.headline}`);
    if (![0, 1, 2].includes(job.code) || !job.headline) this.fault(`A job crashed: ${job.text}`);
    return { ...job, wasSkipped: this.calls.size === 0 && job.code === 0 };
  }

  fault(message) {
    this.broken.push(message);
    this.log.push(`  ^ ${message}`);
  }

  async runMain(event) {
    const job = await this.job(`main, ${event}`, this.main, (files) => this.shell.runMain(event, files));
    if (job.code !== 0) this.counts['red jobs on main']++;
    if (job.wasSkipped) {
      if (this.wasRed) this.fault('A red main was not measured again.');
      return job;
    }
    for (const { topic, onlyIfKnown } of this.waivers.splice(0)) {
      if (!onlyIfKnown || this.shown.has(topic)) this.owed.delete(topic);
    }
    const failing = this.failingRows(this.main);
    const unanswered = failing.filter(({ topic, must_pass }) => this.owed.has(topic) || must_pass);
    if (unanswered.length > 0 && job.code !== 1) this.fault(`Main is not red, with ${unanswered[0].id} broken.`);
    if (unanswered.some(({ topic }) => this.owed.has(topic)) && !/since|got worse|drifted/.test(job.text))
      this.fault('Main does not say since when it is broken.');
    for (const { topic, flaky } of this.main.rows) if (!flaky && !this.fails(this.main, topic)) this.owed.add(topic);
    this.shown = new Set([...this.owed].filter((topic) => this.fails(this.main, topic)));
    this.isBaselineCurrent = true;
    this.wasRed = job.code !== 0;
    // An agent that passes nothing is red even if all of that was accepted.
    if (job.code === 0 || unanswered.length > 0 || !this.hasPasses(this.main)) return job;
    if (event === 'after a false alarm' || !this.main.rows.some(({ flaky }) => flaky)) {
      this.fault('Main is red with nothing broken.');
      return job;
    }
    this.counts['false alarms on main']++;
    return this.runMain('after a false alarm');
  }

  async gate(what, tree, waivers) {
    const job = await this.job(what, tree, (files) => this.shell.gate(files));
    if (job.wasSkipped && this.wasRed) this.fault('A pull request was skipped over a red main.');
    if (job.wasSkipped) return job;
    const isWaived = (topic) => waivers.some((one) => one.topic === topic && !one.onlyOnMain);
    const failing = this.failingRows(tree).filter(({ topic }) => this.owed.has(topic) && !isWaived(topic));
    const isEdited = (topic) => [...waivers, ...this.waivers].some((one) => one.topic === topic && one.onlyOnMain);
    const fresh = failing.find(({ topic }) => !this.shown.has(topic));
    if (job.code === 0 && fresh) this.fault(`A pull request passed, with ${fresh.id} newly broken.`);
    if (job.code === 0 && failing.some(({ topic }) => !isEdited(topic)) && !job.headline.includes('broken on main'))
      this.fault('The headline hides what is broken on main.');
    const isInnocent = !fresh && !this.failingRows(tree).some(({ must_pass }) => must_pass) && this.isBaselineCurrent;
    const isSteady = !tree.rows.some(({ flaky }) => flaky);
    if (isInnocent && isSteady && this.hasPasses(tree) && job.code === 1)
      this.fault('An innocent pull request was blamed.');
    return job;
  }

  /** Does what a red report says, in the change itself or by running main's job. */
  async followRemedy({ text }, tree, waivers) {
    this.counts['remedies followed']++;
    const failing = this.failingRows(tree);
    if (/Keep the entries/.test(text) && tree.accept.length === 0) tree.accept = structuredClone(this.main.accept);
    if (/main's job|older than the base|Wait for the baseline/.test(text) && !this.isBaselineCurrent) {
      const onMain = await this.runMain('workflow_dispatch');
      // An outage must not become the standard, so main's job says to check the agent and to run it again.
      if (/Not saved as the baseline: no trial passed/.test(onMain.text)) {
        this.down.clear();
        await this.runMain('workflow_dispatch');
      }
    } else if (/must-pass/.test(text) && failing.some(({ must_pass }) => must_pass)) {
      for (const row of failing.filter(({ must_pass }) => must_pass))
        row.quarantine = { until: '2999-01-01', reason: 'Known' };
    } else if (/no trial passed/.test(text)) {
      this.down.clear();
      tree.code = {};
    } else if (/for the suite to `?gate.accept|every regression in the suite/.test(text)) {
      waivers.push(...acceptSuite(tree));
    } else if (/gate.accept|accept:/.test(text)) {
      waivers.push(...acceptRows(tree, failing.filter(mayBeAccepted)));
    }
  }

  async getToGreen(what, tree, waivers, job) {
    for (let remedies = 0; job.code !== 0; remedies++) {
      if (remedies === MAX_REMEDIES) return this.fault('A sound change could not get to green.');
      await this.followRemedy(job, tree, waivers);
      job = await this.gate(`${what}, after a remedy`, tree, waivers);
    }
  }

  async merge(tree, waivers, isCancelled) {
    this.main = tree;
    this.waivers.push(...waivers);
    this.isBaselineCurrent = false;
    await this.shell.merge(filesOf(tree, this.endpoint, this.paths));
    if (isCancelled) return void this.log.push('main: cancelled');
    return this.runMain('push');
  }

  newTree = () => ({ ...structuredClone(this.main), readme: `${this.counts.jobs}` });

  changeTheWorld() {
    const luck = this.random();
    const hit = (share) => new Set(this.some(this.main.rows, this.main.rows.length * share).map(({ topic }) => topic));
    if (luck < 0.1) this.down = hit(0.2);
    else if (luck < 0.15) this.down = hit(0.9);
    else if (luck < 0.5) this.down = new Set();
  }

  async play() {
    await this.merge(this.main, []);
    for (let step = 0; step < MERGES && this.broken.length === 0; step++) {
      this.changeTheWorld();
      if (this.random() < 0.2) await this.runMain(this.random() < 0.5 ? 'schedule' : 're-run');
      const name = DRAWN[Math.floor(this.random() * DRAWN.length)];
      const tree = this.newTree();
      const waivers = CHANGES[name](tree, this);
      const job = await this.gate(name, tree, waivers);
      // A change that breaks something is merged over its red check, as an administrator may do.
      if (!name.includes('break')) await this.getToGreen(name, tree, waivers, job);
      const onMain = await this.merge(tree, waivers, this.random() < 0.15);
      if (onMain?.code && this.random() < 0.3) await this.mendMain(onMain);
    }
  }

  /** Follows the remedy of a red main with a pull request, after which main has to be green. */
  async mendMain(red) {
    const [tree, waivers] = [this.newTree(), []];
    await this.followRemedy(red, tree, waivers);
    await this.followRemedy(red, tree, waivers);
    await this.getToGreen('mend main', tree, waivers, await this.gate('mend main', tree, waivers));
    if ((await this.merge(tree, waivers)).code !== 0) this.fault("Main's remedy did not turn it green.");
  }
}

/** `openShell` gives one of the ways to run the product, from shells.js. */
export async function playTimeline(seed, openShell) {
  const timeline = new Timeline(seed);
  const agent = createServer(async (request, response) => {
    const { input } = await json(request);
    timeline.calls.set(input, (timeline.calls.get(input) ?? 0) + 1);
    const output = timeline.answer(input, timeline.calls.get(input));
    response.writeHead(output ? 200 : 500, { 'content-type': 'application/json' }).end(JSON.stringify({ output }));
  }).listen(0, '127.0.0.1');
  await once(agent, 'listening');
  timeline.endpoint = `http://127.0.0.1:${agent.address().port}`;
  timeline.shell = await openShell();
  try {
    await timeline.play();
  } finally {
    agent.close().closeAllConnections();
    await timeline.shell.close();
  }
  const { broken, log, counts } = timeline;
  return { seed, broken, log, counts };
}
