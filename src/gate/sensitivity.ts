// What a run could have caught, given main's history, and what it would take to catch more.

import { LIMITS } from '../base/limits.js';
import { count } from '../base/text.js';
import { type Finding, finding } from './findings.js';
import type { PairedSuite } from './paired-suite.js';
import { alignedHistories, testedHistory } from './regression.js';
import { detectableDrop, profileOf, type SuiteProfile } from './rule/power.js';
import type { TestConfig } from './rule/rule.js';
import { points, roundUp } from './tally.js';
import type { Comparison } from './verdict.js';

/** A run, this one or one that might be made. */
interface Plan {
  profile: SuiteProfile;
  config: TestConfig;
}

type NamedPlan = [name: string, plan: Plan];

/** The runs of the deeper baseline that a report suggests. */
const DEEP_BASELINE = 12;
/** What is tried, in order, to meet `gate.detect`: a baseline's runs, and multiples of the runs and of the scenarios. */
const LADDERS = {
  baselineRuns: [6, DEEP_BASELINE, 24],
  runs: [1.5, 2, 3, 4, 6, 8, 12, 16],
  scenarios: [1.5, 2, 3, 4, 6, 10, 20, 50, 100],
};

export function sensitivityOf(paired: PairedSuite): Pick<Comparison, 'detectable' | 'sharper'> {
  const plan = planOf(paired);
  if (!plan) return { detectable: null, sharper: () => [] };
  const detectable = smallestDrop(plan);
  const options = [...deeper(plan, [DEEP_BASELINE]), ...longer(plan, [2]), ...wider(plan, [2])];
  const sharper = () =>
    options.flatMap(([name, larger]) => {
      const drop = smallestDrop(larger);
      return drop !== null && drop < (detectable ?? 1) ? [{ with: name, detectable: drop }] : [];
    });
  return { detectable, sharper };
}

/** The doubt about a run that is too coarse for `gate.detect`, with what would be enough. */
export function tooCoarse(paired: PairedSuite, detectable: number | null): Finding[] {
  const { detect } = paired.suite.settings.gate;
  const isFine = (drop: number | null) => drop !== null && drop * 100 <= (detect ?? 100) + 1e-9;
  if (detect === undefined || paired.testable.length === 0 || isFine(detectable)) return [];

  const plan = planOf(paired);
  const ladders = plan
    ? [deeper(plan, LADDERS.baselineRuns), longer(plan, LADDERS.runs), wider(plan, LADDERS.scenarios)]
    : [];
  const enough = ladders.flatMap((ladder) => ladder.find(([, larger]) => isFine(smallestDrop(larger)))?.[0] ?? []);
  const reach =
    detectable === null ? 'could not catch a drop of any size' : `would catch a drop of ${points(detectable)}`;
  const clause = `this job ${reach}, and \`gate.detect\` asks for ${points(detect / 100)}`;
  const remedy =
    enough.length > 0 ? `That takes ${enough.join(', or ')}.` : 'Add runs and scenarios, or raise `gate.detect`.';
  return [finding('too-coarse', clause, '.', { remedy })];
}

/** It depends on the history alone, so that every change against one baseline is told the same. */
function planOf({ testable, config }: PairedSuite): Plan | undefined {
  const profile = profileOf(alignedHistories(testable.map(testedHistory)));
  return profile && { profile, config };
}

function smallestDrop({ profile, config }: Plan): number | null {
  const drop = detectableDrop(profile, config);
  return drop === null ? null : roundUp(drop);
}

const depthOf = ({ profile }: Plan) => profile.runs.reduce((sum, { trials }) => sum + trials, 0);

const withDepth = (plan: Plan, trials: number): Plan =>
  trials > depthOf(plan) ? { ...plan, profile: { ...plan.profile, runs: [{ trials, deviation: 0 }] } } : plan;

function deeper(plan: Plan, depths: number[]): NamedPlan[] {
  return depths
    .filter((depth) => plan.config.mode !== 'live' && depth > depthOf(plan))
    .map((depth) => [`a ${depth}-run baseline`, withDepth(plan, depth)]);
}

function longer(plan: Plan, factors: number[]): NamedPlan[] {
  return factors
    .map((factor) => Math.ceil(plan.config.runs * factor))
    .filter((runs) => runs <= LIMITS.runs)
    .map((runs) => [
      `${runs} runs${runs > depthOf(plan) ? ' on both sides' : ''}`,
      { ...withDepth(plan, runs), config: { ...plan.config, runs } },
    ]);
}

function wider(plan: Plan, factors: number[]): NamedPlan[] {
  return factors
    .map((factor) => Math.ceil(plan.profile.scenarios * factor))
    .filter((scenarios) => scenarios <= LIMITS.scenarios)
    .map((scenarios) => [count(scenarios, 'scenario'), { ...plan, profile: { ...plan.profile, scenarios } }]);
}
