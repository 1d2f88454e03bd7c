import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project } from './agent.js';
import { serveJudge } from './judge.js';

/** A `project` with a loopback `judge`. `configure(judge, top)` rewrites its `thrice.yml`. */
export async function judgedProject(scenarios, answer?, files = {}) {
  const self = await project(scenarios, answer, files);
  const { run } = self;
  self.judge = await serveJudge();
  self.write = (file, text) => writeFileSync(join(self.cwd, file), text);
  self.configure = (judge = {}, top = {}) =>
    self.write('thrice.yml', JSON.stringify({ ...top, judge: { ...self.judge.settings, ...judge } }));
  self.run = (flags = [], options = {}) => {
    self.judge.questions.length = 0;
    return run(flags, options);
  };
  /** Every score of the first suite in a result file. */
  self.scores = (file) => self.read(file).suites[0].scenarios.flatMap(({ trials }) => trials.flatMap((t) => t.scores));
  self.configure();
  return self;
}
