// One conversation beside its checks, and the decisions that can be made on it.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Transcript } from '../../agent/agent.js';
import type { Content, Item, Suite, Trial } from '../data.js';
import { ActionSettings, AddCheck, Checks, type Tools } from './checks.js';
import { checksOnlyInaction, hasChecks, isSame, type Marks, marksOf } from './content.js';
import { Button, Field } from './controls.js';
import { Conversation, History } from './conversation.js';
import { Decisions, decideOn, proofOf } from './decisions.js';
import { Notice, ProofNotice, Refusal, UpdateNotice } from './notices.js';
import { decide, editingOf, setWork, suiteOf, tryOut, workOn } from './store.js';
import { Talk, type View } from './talk.js';
import { sentencesOf, standingOf } from './words.js';

export interface CardProps {
  item: Item;
  tools: Tools;
  /** Called after a decision, to move on. */
  onDecided(): void;
  /** The buttons that move between items and undo. */
  children: ComponentChildren;
}

/** The marks of each conversation. They are made in microtasks, so they are ready before the next key or paint. */
function useMarks(content: Content, conversations: (Transcript | undefined)[], item: Item, suite: Suite): Marks[] {
  const [marks, setMarks] = useState<Marks[]>([]);
  useLayoutEffect(() => {
    const each = conversations.map((turns) => (turns?.length ? marksOf(content, turns, item, suite) : new Map()));
    void Promise.all(each).then(setMarks);
  }, [JSON.stringify([content, suite.actions]), conversations[0], conversations[1], conversations[2]]);
  return conversations.map((_, at) => marks[at] ?? new Map());
}

export function RowCard({ item, tools, onDecided, children }: CardProps) {
  const { conversation, failure, decided, version } = item;
  const editing = editingOf(item);
  const { suite, content, isWrong, note, isOpen, isLocked, isEdited, update, change } = editing;
  const [view, setView] = useState<View>(conversation ? 'now' : 'messages');
  const [trial, setTrial] = useState<Trial | 'running'>();
  // An objection stands until the reviewer changes something.
  const edits = JSON.stringify([content, isWrong, note]);
  const [objection, setObjection] = useState<{ text: string; to: string }>();

  // Once the user's words are changed, the old conversation says nothing about the checks.
  const asksTheSame = content.turns.every(({ input }, at) => isSame(input, item.content.turns[at]?.input));
  const tried = typeof trial === 'object' && !trial.error ? trial.conversation : undefined;
  const subjects = [asksTheSame ? conversation : undefined, tried, failure?.before, ...(failure?.trials ?? [])];
  const [marks, triedMarks, formerMarks, ...trialMarks] = useMarks(content, subjects, item, suite) as [
    Marks,
    Marks,
    Marks,
  ];
  const marksInView = { now: marks, tried: triedMarks, before: formerMarks, messages: marks }[view];
  const proof = proofOf(editing, marks);
  const runTrial = async () => {
    setTrial('running');
    setTrial(await tryOut(item, proof.final));
    setView('tried');
  };
  const saveDraft = () => {
    decideOn(editing, 'edit', proof.final);
    onDecided();
  };

  const { panel, showChecks } = usePanel();
  useLayoutEffect(() => {
    if (isWrong || objection) showChecks();
  }, [isWrong, objection]);
  // A row may change under the reviewer's eyes, when someone edits the file.
  const [seen, setSeen] = useState(version);
  useLayoutEffect(() => setSeen(version), [decided?.uid]);

  const opening = failure ? 'If so, the' : 'From now on, the';
  const former =
    failure && isOpen ? sentencesOf(item.content).filter((line) => !sentencesOf(proof.final).includes(line)) : [];
  const anyReply = 'Any reply would pass, even an empty one. If the words matter, add what it should say.';
  const placeholder = 'A note for your colleagues, if you like';
  const toggleMustPass = () => change({ must_pass: !content.must_pass });
  const object = (text: string) => setObjection({ text, to: edits });

  return (
    <>
      <Refusal item={item} />
      {seen !== version && !decided && !workOn(item) && <Notice tone="info">Someone has just edited this row.</Notice>}
      <div class="review">
        <Talk {...editing} {...{ view, setView, trial, runTrial, showChecks }} marks={marksInView} />
        <section class="card panel" aria-label="Checks" ref={panel}>
          <Standing item={item} tone={isLocked ? 'info' : 'pass'} />
          <h2>{isWrong ? 'What should have happened?' : `${isOpen ? opening : 'The'} agent passes if it…`}</h2>
          {failure && isOpen && <small>{failure.summary}</small>}
          {isWrong && <small>Correct a value, remove what it should not have done, or add a check.</small>}
          <div class="scrolls">
            <fieldset disabled={isLocked}>
              <Checks {...editing} tools={tools} marks={marksInView} />
              {!hasChecks(content, item) && <p class="empty">Nothing is checked yet.</p>}
              {checksOnlyInaction(content, item) && <p class="empty">{anyReply}</p>}
              {former.length > 0 && (
                <div class="former">
                  <small>In place of</small>
                  {former.map((line) => (
                    <del key={line}>{line}</del>
                  ))}
                </div>
              )}
            </fieldset>
          </div>
          <fieldset disabled={isLocked}>
            {objection?.to === edits ? (
              <Notice tone="fail">{objection.text}</Notice>
            ) : isWrong ? (
              <ProofNotice {...proof} />
            ) : (
              failure && isOpen && <UpdateNotice {...proof} trials={trialMarks} />
            )}
            <AddCheck {...editing} />
            {(isWrong || note !== undefined) && (
              <div class="remark">
                <Field
                  isLong
                  value={note ?? ''}
                  label="Note"
                  placeholder={placeholder}
                  onInput={(note) => update({ note })}
                />
              </div>
            )}
            <div class="options">
              <label>
                <input type="checkbox" aria-keyshortcuts="M" checked={content.must_pass} onChange={toggleMustPass} />{' '}
                Must pass every time <kbd>M</kbd>
              </label>
              {isEdited && !isWrong && item.status !== 'approved' && (
                <Button class="plain" onClick={saveDraft}>
                  Save as a draft
                </Button>
              )}
              {isEdited && !isWrong && (
                <Button class="plain" onClick={() => setWork(item, undefined)}>
                  Discard edits
                </Button>
              )}
            </div>
          </fieldset>
          {isOpen && <ActionSettings {...editing} tools={tools} />}
        </section>
      </div>
      <footer class="bar">
        <Decisions {...editing} marks={marks} object={object} onDecided={onDecided} />
        {children}
      </footer>
    </>
  );
}

/** The panel of checks, in which a field that has just been added gets the focus. */
function usePanel() {
  const panel = useRef<HTMLElement>(null);
  const blanks = useRef(0);
  useLayoutEffect(() => {
    const fields = [...(panel.current?.querySelectorAll<HTMLElement>('.lines [data-blank=true]') ?? [])];
    if (fields.length > blanks.current && !fields.includes(document.activeElement as HTMLElement))
      fields.at(-1)?.focus();
    blanks.current = fields.length;
  });
  const showChecks = () => {
    if (panel.current && getComputedStyle(panel.current).position !== 'sticky') panel.current.scrollIntoView();
  };
  return { panel, showChecks };
}

function Standing({ item, tone }: { item: Item; tone: 'info' | 'pass' }) {
  const by = item.decided?.by && ` by ${item.decided.by}`;
  return item.decided && <Notice tone={tone}>{`${standingOf(item)}${by}.`}</Notice>;
}

/** A judged trial. The judge's own verdict is not shown, so that it cannot sway the reviewer. */
export function LabelCard({ item, onDecided, children }: CardProps) {
  const { conversation = [], labelRow = {}, content, others } = item;
  const label = (kind: 'pass' | 'fail') => () => {
    decide(item, { kind, row: labelRow });
    onDecided();
  };
  return (
    <>
      <div class="review">
        <section class="card talk" aria-label="Conversation">
          <History item={item} />
          <Conversation turns={conversation} suite={suiteOf(item)} />
        </section>
        <section class="card panel" aria-label="Checks">
          <Standing item={item} tone="info" />
          <h2>Does the agent do all of this?</h2>
          <small>Your verdicts show how far the model that judges can be trusted. The wording need not match.</small>
          <ul class="lines">
            {[...sentencesOf(content), ...others.map((pair) => pair.join(':\n'))].map((line) => (
              <li key={line} class="line quoted">
                {line}
              </li>
            ))}
          </ul>
        </section>
      </div>
      <footer class="bar">
        <Button class="main pass" shortcut="R" onClick={label('pass')}>
          Right
        </Button>
        <Button class="main fail" shortcut="W" onClick={label('fail')}>
          Wrong
        </Button>
        {children}
      </footer>
    </>
  );
}
