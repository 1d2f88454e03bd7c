import { PASSING_TROUBLE } from './faults.js';
import { throughAction, throughCli } from './shells.js';
import { ENDING, SECRETS, worldOf } from './world.js';

const EXIT_CODES = { pass: 0, fail: 1, unmeasured: 2 };

/** Runs one seed, every fourth through the Action, and names each promise that was broken. */
export async function stress(seed) {
  const world = await worldOf(seed);
  const shell = seed % 4 === 0 ? throughAction : throughCli;
  const run = await shell(world).finally(world.close);
  const { code, verdict, result, texts } = run;
  const injected = world.injected();
  const trials = result?.suites.flatMap(({ scenarios }) => scenarios.flatMap((record) => record.trials)) ?? [];
  const passed = trials.filter(({ outcome }) => outcome === 'passed');
  const blameless = world.agentFaults.every((name) => PASSING_TROUBLE.includes(name));

  const broken = {
    hang: code === null,
    crash: !verdict || texts.some((text) => text.includes('a bug in Thrice')),
    'verdict and exit code disagree':
      shell === throughCli ? code !== EXIT_CODES[verdict] : (code === 0) !== (verdict === 'pass'),
    'false green': verdict === 'pass' && world.broken !== undefined,
    'a piece of a reply passed': passed.some(({ transcript }) =>
      transcript.some(({ output }) => !output.endsWith(ENDING)),
    ),
    'a wrong reply passed': passed.some(({ transcript }) => transcript.at(-1).output.includes('wrong')),
    'false red': verdict === 'fail' && !world.broken && blameless,
    'leaked secret': texts.some((text) => Object.values(SECRETS).some((secret) => text.includes(secret.slice(6)))),
    'doubled comment': run.comments > 1,
  };
  const faults = injected.agent.length + injected.judge.length;
  return { seed, verdict, faults, world, run, broken: Object.keys(broken).filter((promise) => broken[promise]) };
}
