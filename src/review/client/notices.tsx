// What a card tells the reviewer about its checks, and about a decision that was not saved.
import type { ComponentChildren } from 'preact';
import type { Content, Item, Trial } from '../data.js';
import { hasFailure, isSame, type Marks } from './content.js';
import { Button } from './controls.js';
import type { Proof } from './decisions.js';
import { dismiss, keyOf, setWork, state, type Work, workOn } from './store.js';

type Tone = 'pass' | 'fail' | 'warning' | 'info';

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`} role="status">
      {children}
    </div>
  );
}

/** A scenario that passes on the mistake would protect nothing. */
export function ProofNotice({ fails, isUnproven, isJudged }: Proof) {
  if (fails) return <Notice tone="pass">Good: this conversation fails these checks, so they catch the mistake.</Notice>;
  if (isUnproven)
    return <Notice tone="warning">This conversation still passes, so these checks would not catch the mistake.</Notice>;
  return isJudged ? <Notice tone="info">A model will judge this, so it cannot be tested here.</Notice> : null;
}

export function UpdateNotice({ fails, isUnchanged, trials }: Proof & { trials: Marks[] }) {
  if (isUnchanged) return <Notice tone="warning">Thrice has no new checks to propose, so edit them yourself.</Notice>;
  if (fails) return <Notice tone="warning">A check still fails. If that is intended too, change or remove it.</Notice>;
  const passes = trials.filter((marks) => marks.size > 0 && !hasFailure(marks)).length;
  if (trials.every((marks) => marks.size === 0)) return null;
  const tone = passes === trials.length ? 'pass' : 'warning';
  return (
    <Notice tone={tone}>
      These checks hold in {passes} of this run’s {trials.length} trials.
    </Notice>
  );
}

export function TrialNotice({ trial, marks, content }: { trial: Trial; marks: Marks; content: Content }) {
  if (trial.error) return <Notice tone="fail">Your agent gave no answer. {trial.error.replaceAll('`', '')}</Notice>;
  if (content.expected_trajectory && !marks.has('other-calls'))
    return (
      <Notice tone="warning">Your agent does not report all of its tool calls, so a run cannot check them.</Notice>
    );
  if (marks.size === 0) return <Notice tone="info">None of the checks can be tested here.</Notice>;
  if (!hasFailure(marks)) return <Notice tone="pass">Your agent passes these checks.</Notice>;
  return (
    <Notice tone="warning">
      Your agent fails these checks. If that is because its test data lacks what the user asks about, edit the messages
      and the checks to fit.
    </Notice>
  );
}

/** A decision that the server did not apply stays in the browser until the reviewer has dealt with it. */
export function Refusal({ item }: { item: Item }) {
  const entry = state.entries.findLast(({ decision, refusal }) => refusal && keyOf(decision) === keyOf(item));
  const work = workOn(item);
  const stale = work?.version === item.version ? undefined : work;
  if (!entry && !stale) return null;
  const mine = entry && 'content' in entry.decision ? entry.decision : undefined;
  const content = stale?.content ?? mine?.content;
  const close = (next?: Work) => {
    setWork(item, next);
    if (entry) dismiss(entry);
  };
  const isWrong = (stale?.isWrong ?? mine?.kind === 'wrong') && !item.decided;
  const restore = () => content && close({ version: item.version, content, isWrong, note: stale?.note ?? mine?.note });
  return (
    <Notice tone="warning">
      {entry
        ? `Your decision was not saved. ${entry.refusal?.replaceAll('`', '')}`
        : 'Someone else changed this row while you were editing it.'}{' '}
      This is the row as it is now.{' '}
      {content && !isSame(content, item.content) && <Button onClick={restore}>Bring back my version</Button>}{' '}
      <Button onClick={() => close(stale ? undefined : work)}>Go on with this one</Button>
    </Notice>
  );
}
