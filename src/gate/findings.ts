// Everything that the gate can find in a suite. A finding's kind alone says what it does to the verdict.
import type { Problem } from '../base/error.js';
import { firstSentence } from '../base/text.js';
import type { Fault } from '../result/schema.js';

/** `blockers` fail the suite, `doubts` make it unmeasured, and `notes` have no say. The reference is made from this. */
export const FINDINGS = {
  blockers: {
    fall: 'On main: something that worked has been broken since a commit.',
    drift: 'On main: something that worked has broken with no change to the agent.',
    drop: 'The suite as a whole got worse.',
    floor: 'A pass rate is under its floor.',
    budget: 'Latency, cost or token use is over its budget.',
    'nothing-passed': 'The agent answered, and no trial passed.',
    down: 'The first trials all ended in errors, so the rest were not run.',
  },
  doubts: {
    input: 'A dataset, a setting or a flag is wrong.',
    setup: 'The agent, a hook or the judge could not be started or reached.',
    'empty-secret': 'A secret that the job needs is empty.',
    interrupted: 'The job was stopped.',
    spent: '`max_calls` or `max_cost` was reached.',
    shards: 'The shards are incomplete or do not belong together.',
    'nothing-selected': 'No scenario ran.',
    unmeasured: 'Too many trials have no score.',
    baseline: 'The baseline is missing, or cannot show how a failing scenario did before.',
    'not-a-baseline': 'The result is not fit to be saved as the baseline.',
    'main-broken': 'The change fails scenarios that are broken on main, and they are half of the suite or more.',
    'pending-acceptance': 'A scenario fell, and the base commit has accepted a regression that its baseline lacks.',
    edited: 'An edited scenario passed on the baseline and fails now.',
    'renamed-tool': 'A banned tool is no longer called anywhere, and the row calls a new one.',
    suspect: 'A scenario looks broken, and could be given no extra trials.',
    'second-look': 'The suite looks worse, and its extra trials could not be measured.',
    'agent-errors': 'Agent errors lowered the pass rate, and no extra trials show whether they last.',
    'dropped-calls': 'The agent drops more calls than on the baseline.',
    'judge-changed': 'Two models answered as the judge.',
    'judge-agreement': 'The judge does not meet `judge.min_agreement`.',
    untested: 'The job may have called the same remote agent as the baseline.',
    'same-model': 'Two models were asked for, and one answered on both sides.',
    'too-coarse': 'The job could not catch the drop that `gate.detect` asks for.',
    'floor-unknown': '`gate.floors` names an evaluator that scores nothing.',
    'budget-unknown': 'A budget cannot be checked.',
  },
  notes: {
    'broken-on-main': 'The change is not compared on what is broken on main.',
    recovered: "What was broken in main's last job works again.",
    decline: 'Main is reliably below its best.',
    'stale-baseline': 'The baseline is older than the base commit.',
    'incomplete-baseline': "Main's last job could not measure everything.",
    'new-history': 'Main had no history to continue.',
    'not-compared': "The baseline's replies of some scenarios could not be scored.",
    unconfirmed: 'Something looks worse, and the job has no agent to ask again.',
    burst: 'A burst of agent errors did not come back, and was left out.',
    'model-changed': 'Another model answered than on the baseline.',
    'new-tool': 'A row with a ban calls a tool that main never called.',
    'uncalled-tools': 'The model is offered tools that no scenario calls.',
    'tool-not-offered': 'An expectation names a tool that the model is never offered.',
    accept: 'An entry of `gate.accept` has no effect, has no limit, or never lapses.',
    'unsteady-must-pass': 'A must-pass scenario already failed now and then on main.',
    'quarantine-ended': 'A quarantine has ended.',
    'shared-state': 'Trials seem to spoil each other.',
    'nothing-gates': 'Every scenario is quarantined or report-only.',
    'one-run': 'With one run, no noise was measured.',
    'judged-floor': 'A judged score has a floor of 100%.',
    'floor-not-applied': 'A floor covers only scores that have no say in the gate.',
    'budget-not-applied': 'A budget was checked only in part, or its excess is noise or accepted.',
    replayed: 'The change does not affect some scenarios, so they were not run live.',
    'not-replayed': 'Why some scenarios were run live.',
    'not-recorded': 'Some trials cannot be replayed by later jobs.',
    reused: 'Nothing in `paths` has changed, so nothing was run.',
  },
} as const;

export type Effect = keyof typeof FINDINGS;
export type FindingKind = { [E in Effect]: keyof (typeof FINDINGS)[E] }[Effect];

export interface Finding extends Problem {
  kind: FindingKind;
  /** How the headline puts it. A note has one only if it limits what the verdict means. */
  clause?: string;
  link?: string;
  /** More trials would settle it: of these scenarios, or of the whole suite where there are no `ids`. */
  rerun?: { ids?: string[] };
}

export function byEffect(findings: Finding[]): Record<Effect, Finding[]> {
  const having = (effect: Effect) => findings.filter(({ kind }) => kind in FINDINGS[effect]);
  return { blockers: having('blockers'), doubts: having('doubts'), notes: having('notes') };
}

/** A finding whose message begins with its clause. `rest` goes on from there, and so starts with punctuation. */
export function finding(kind: FindingKind, clause: string, rest = '.', more: Partial<Finding> = {}): Finding {
  const opening = clause.replace(/^[a-z](?=[a-z])/, (letter) => letter.toUpperCase());
  return { kind, clause, message: opening + rest, ...more };
}

/** A fault's message may come from anywhere, so its first sentence has to serve as its clause. */
export const findingOf = (fault: Omit<Fault, 'kind'> & Pick<Finding, 'kind' | 'link'>): Finding => ({
  ...fault,
  clause: firstSentence(fault.message),
});
