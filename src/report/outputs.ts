import type { Verdict } from '../gate/verdict.js';
import { isNewlyFailing, isNewlyPassing } from './category.js';

type Output = 'verdict' | 'pass-rate' | 'noise-floor' | 'newly-failing' | 'newly-passing';

/** The Action's outputs. Several suites give their scenarios' pass rate and their widest noise floor. */
export function outputsOf({ verdict, suites }: Verdict): Record<Output, string> {
  const measured = suites.map(({ metrics }) => metrics).filter(({ pass_rate }) => pass_rate !== null);
  const size = measured.reduce((sum, { scenarios }) => sum + scenarios, 0);
  const passed = measured.reduce((sum, { pass_rate, scenarios }) => sum + (pass_rate ?? 0) * scenarios, 0);
  const floors = measured.flatMap(({ noise_floor }) => noise_floor ?? []);
  const scenarios = suites.flatMap((suite) => suite.scenarios);
  return {
    verdict,
    'pass-rate': size > 0 ? fraction(passed / size) : '',
    'noise-floor': floors.length > 0 ? fraction(Math.max(...floors)) : '',
    'newly-failing': String(scenarios.filter(isNewlyFailing).length),
    'newly-passing': String(scenarios.filter(isNewlyPassing).length),
  };
}

const fraction = (value: number) => String(Number(value.toFixed(6)));
