// Whether a job is compared with the baseline or records it. That follows from the event and the `mode` input.
import { InputError } from '../base/error.js';
import { didYouMean } from '../base/text.js';
import { startsAgent } from '../config/agent.js';
import { addressOf, BASELINE_EVENTS } from '../github/identity.js';
import type { Result } from '../result/schema.js';
import type { FindBaseline } from '../run/baseline.js';
import type { PreparedSuite } from '../run/plan.js';
import { git } from '../store/working-tree.js';
import { type ActionJob, trustingCheckout } from './job.js';

const MODES = ['auto', 'gate', 'baseline', 'report'];
const GATED_EVENTS = ['pull_request', 'merge_group'];

export async function purposeOf(
  job: ActionJob,
  suites: PreparedSuite[],
  find: FindBaseline,
): Promise<Result['purpose']> {
  const { event, inputs, shell } = job;
  const { mode } = inputs;
  if (!MODES.includes(mode)) {
    const remedy = didYouMean(mode, MODES) ?? `Use one of ${MODES.map((known) => `\`${known}\``).join(', ')}.`;
    throw new InputError({ message: `\`${mode}\` is not a mode.`, remedy });
  }
  if (event.name === 'pull_request_target' && suites.some(({ settings }) => startsAgent(settings)))
    await requireHead(job);
  if (mode === 'gate') return 'gate';

  if (!BASELINE_EVENTS.includes(event.name) || !event.branch) {
    if (mode === 'baseline') {
      const message = 'A baseline is recorded only on a branch, by `push`, `workflow_dispatch` or `schedule`.';
      throw new InputError({ message, remedy: 'Leave `mode` out.' });
    }
    if ([...GATED_EVENTS, ...BASELINE_EVENTS].includes(event.name) || mode === 'report') return 'gate';
    const remedy = 'Set `mode: gate`, and make sure that the agent under test is the one that changed.';
    throw new InputError({ message: `\`mode: auto\` does not know what to do on \`${event.name}\`.`, remedy });
  }

  if (event.name !== 'workflow_dispatch') return 'baseline';
  const changed =
    overriddenInForm(job) ?? (mode === 'baseline' ? undefined : await changedAtSameCommit(job, suites, find));
  if (changed)
    shell.log(`This manual run sets another ${changed}, so it is compared with the baseline and does not replace it.`);
  return changed ? 'gate' : 'baseline';
}

/** `pull_request_target` checks out the base by default, whose agent would be tested in place of the pull request's. */
async function requireHead({ event, shell }: ActionJob): Promise<void> {
  const head = event.proposal?.head;
  const checkedOut = await git(['rev-parse', 'HEAD'], trustingCheckout(shell));
  const commit = await git(['cat-file', 'commit', 'HEAD'], trustingCheckout(shell));
  if (checkedOut === head || commit?.includes(`\nparent ${head}\n`)) return;
  const message = "The pull request's code is not checked out, so this job would start the base's agent.";
  throw new InputError({ message, remedy: 'Use `pull_request`, with a `workflow_run` job that comments for forks.' });
}

/**
 * Names the setting that a manual run's form overrides. A field counts if it is named after the setting, or if its
 * value ended up in the setting's input.
 */
function overriddenInForm({ event, inputs }: ActionJob): string | undefined {
  const typed = Object.entries(event.form).flatMap(([field, value]) =>
    typeof value === 'string' && value.trim() ? [{ field: field.toLowerCase(), value: value.trim() }] : [],
  );
  return (['model', 'endpoint'] as const).find((key) =>
    typed.some(
      ({ field, value }) => field.includes(key) || (value.length > 3 && inputs.overrides[key]?.includes(value)),
    ),
  );
}

/** Names a setting that differs from this very commit's baseline, which reveals an override that the form hides. */
async function changedAtSameCommit(
  { shell }: ActionJob,
  suites: PreparedSuite[],
  find: FindBaseline,
): Promise<string | undefined> {
  for (const suite of suites) {
    const lookup = await find(suite);
    if (lookup.state !== 'found' || lookup.origin.distance !== 0) continue;
    const baseline = lookup.suite.settings;
    if (baseline.model !== suite.settings.model) return 'model';
    if (addressOf(baseline.endpoint) !== addressOf(shell.secrets.redactAll(suite.settings.endpoint))) return 'endpoint';
  }
  return undefined;
}
