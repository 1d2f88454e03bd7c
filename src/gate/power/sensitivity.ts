import { LIMITS } from '../../base/limits.js';
import { count } from '../../base/text.js';
import type { Standing } from '../standing.js';
import type { Comparison, Finding } from '../verdict.js';
import { points } from '../words.js';
import { detectableDrop, type Plan } from './detectable.js';
import { type Profile, profileOf } from './profile.js';

/** A larger run, and what to call it. */
type Option = [name: string, plan: Plan];

const DEEP_BASELINE = 12;

/** What this run could have caught, and what a larger one would. */
export function sensitivityOf(standing: Standing): Pick<Comparison, 'detectable' | 'sharper'> {
  const [profile, plan] = ruler(standing);
  if (!profile) return { detectable: null, sharper: [] };
  const detectable = detectableDrop(profile, plan);
  const options = [...deeper(plan, [DEEP_BASELINE]), ...longer(plan, [2]), ...wider(plan, [2])];
  const sharper = options.flatMap(([name, larger]) => {
    const drop = detectableDrop(profile, larger);
    return drop !== null && drop < (detectable ?? 1) ? [{ with: name, detectable: drop }] : [];
  });
  return { detectable, sharper };
}

/** The doubt of a run that is too coarse for `gate.detect`, with what would do. */
export function tooCoarse(standing: Standing, detectable: number | null): Finding[] {
  const { detect } = standing.suite.settings.gate;
  const isFine = (drop: number | null) => drop !== null && drop * 100 <= (detect ?? 100) + 1e-9;
  if (detect === undefined || standing.tested.length === 0 || isFine(detectable)) return [];

  const [profile, plan] = ruler(standing);
  const ladders = [
    deeper(plan, [6, DEEP_BASELINE, 24]),
    longer(plan, [1.5, 2, 3, 4, 6, 8, 12, 16]),
    wider(plan, [1.5, 2, 3, 4, 6, 10, 20, 50, 100]),
  ];
  const enough = ladders.flatMap(
    (ladder) => (profile && ladder.find(([, larger]) => isFine(detectableDrop(profile, larger)))?.[0]) ?? [],
  );
  const reach =
    detectable === null ? 'could not catch a drop of any size' : `would catch a drop of ${points(detectable)}`;
  return [
    {
      kind: 'too-coarse',
      message: `This run ${reach}, and \`gate.detect\` asks for ${points(detect / 100)}.`,
      remedy:
        enough.length > 0 ? `That takes ${enough.join(', or ')}.` : 'Add runs and scenarios, or raise `gate.detect`.',
    },
  ];
}

/** The profile comes from the baseline where it can, so that every change against it is told the same. */
function ruler({ tested, terms, suite: { baseline }, result }: Standing): [Profile | undefined, Plan] {
  const profile = profileOf(tested.map(({ before }) => before)) ?? profileOf(tested.map(({ now }) => now));
  const baselineRuns = baseline.state === 'used' ? baseline.settings.runs : 0;
  return [profile, { ...terms, scenarios: tested.length, baselineRuns, reruns: !result.no_reruns }];
}

function deeper(plan: Plan, depths: number[]): Option[] {
  return depths
    .filter((depth) => !plan.live && depth > plan.baselineRuns)
    .map((baselineRuns) => [`a ${baselineRuns}-run baseline`, { ...plan, baselineRuns }]);
}

function longer(plan: Plan, factors: number[]): Option[] {
  return factors
    .map((factor) => Math.ceil(plan.runs * factor))
    .filter((runs) => runs <= LIMITS.runs)
    .map((runs) => [
      `${runs} runs${runs > plan.baselineRuns ? ' on both sides' : ''}`,
      { ...plan, runs, baselineRuns: Math.max(runs, plan.baselineRuns) },
    ]);
}

function wider(plan: Plan, factors: number[]): Option[] {
  return factors
    .map((factor) => Math.ceil(plan.scenarios * factor))
    .filter((scenarios) => scenarios <= LIMITS.scenarios)
    .map((scenarios) => [count(scenarios, 'scenario'), { ...plan, scenarios }]);
}
