import { describeProblem } from '../base/error.js';
import { clip, printable } from '../base/text.js';
import type { Finding, Verdict } from '../gate/verdict.js';
import { commandInRemedy, withCommands } from './command.js';
import { editAnnotations } from './compose/agent-changes.js';
import { CATEGORIES, type CategorizedScenario, describeScenario, hasFailures, ranked } from './scenario-status.js';

/** Plain, printable text. `path` is from the repository's top, and absent where a finding has no place. */
export interface Annotation {
  path?: string;
  line?: number;
  level: (typeof LEVELS)[number];
  title: string;
  message: string;
}

const LEVELS = ['failure', 'warning', 'notice'] as const;

/** One for each blocker, doubt and failing scenario, the most important first. */
export function annotationsOf(verdict: Verdict): Annotation[] {
  const annotations = [
    ...verdict.doubts.map((doubt) => forFinding('Could not measure', doubt)),
    ...withCommands(verdict).verdict.suites.flatMap((one) => {
      const file = one.suite.dataset.path;
      return [
        ...editAnnotations(one),
        ...one.blockers.map((blocker) => forFinding(`${one.suite.name} failed`, { file, ...blocker })),
        ...one.doubts.map((doubt) => forFinding(`Could not measure ${one.suite.name}`, { file, ...doubt })),
        ...ranked(one)
          .filter(({ scenario, category }) => hasFailures(scenario) && category !== 'newly passing')
          .map(forScenario),
      ];
    }),
  ];
  return LEVELS.flatMap((level) => annotations.filter((annotation) => annotation.level === level)).map((one) => ({
    ...one,
    title: clip(printable(one.title), 255),
    message: printable(one.message),
  }));
}

function forFinding(title: string, finding: Finding): Annotation {
  const shortened = { message: clip(finding.message, 1000), remedy: finding.remedy && clip(finding.remedy, 1000) };
  const { file, line, message, remedy } = commandInRemedy({ ...finding, ...shortened });
  const place = file === undefined ? {} : { path: file, line: line || 1 };
  return { ...place, level: 'failure', title, message: describeProblem({ message, remedy }) };
}

function forScenario({ scenario, category }: CategorizedScenario): Annotation {
  const { id, file, line, must_pass } = scenario.record.scenario;
  return {
    path: file,
    line: line || 1,
    level: scenario.blocking ? 'failure' : CATEGORIES[category] === 'info' ? 'notice' : 'warning',
    title: `${clip(id, 200)}: ${category}${must_pass ? ' (must-pass)' : ''}`,
    message: clip(describeScenario(scenario), 2000),
  };
}
