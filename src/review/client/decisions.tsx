// The decisions that can be made on a row, and the reasons for which one is not taken.
import type { Content, RowDecision } from '../data.js';
import { asWrong, brokenRules, hasChecks, hasFailure, isSame, type Marks, matchOf, withoutBlanks } from './content.js';
import { Button } from './controls.js';
import { decide, type Editing, setWork } from './store.js';

/** How the checks stand against the conversation that `marks` are of. */
export function proofOf({ item, suite, content }: Editing, marks: Marks) {
  const final = withoutBlanks(content);
  const judgesAnswer = matchOf(item, suite) === 'judge' && final.turns.some((turn) => turn.expected);
  const [isJudged, fails] = [Boolean(final.assertions) || judgesAnswer, hasFailure(marks)];
  const isUnchanged = isSame(final, withoutBlanks(item.content));
  return { final, isJudged, fails, isUnproven: marks.size > 0 && !fails && !isJudged, isUnchanged };
}
export type Proof = ReturnType<typeof proofOf>;

export function decideOn({ item, note }: Editing, kind: RowDecision['kind'], content: Content): void {
  const edits = kind === 'drop' || kind === 'keep' ? {} : { content, note };
  decide(item, { kind, version: item.version, fresh: item.fresh, ...edits });
}

interface DecisionProps extends Editing {
  marks: Marks;
  /** Tells the reviewer why the decision was not taken. */
  object(text: string): void;
  onDecided(): void;
}

export function Decisions({ marks, object, onDecided, ...editing }: DecisionProps) {
  const { item, suite, content, isWrong, note, isOpen, isLocked, isEdited, update } = editing;
  const { conversation, failure } = item;
  const { final, fails, isUnproven, isUnchanged } = proofOf(editing, marks);
  const isChecked = hasChecks(final, item);
  const catchesMistake = isChecked && !isUnproven;
  const submit = (kind: RowDecision['kind'], approved = final) => {
    decideOn(editing, kind, approved);
    onDecided();
  };
  const approve = () => {
    if (!isChecked) object('Nothing is checked yet. Add a check first.');
    else if (brokenRules(marks).length > 0) object('This conversation breaks a rule that holds for every scenario.');
    else if (fails) object('A check fails on this conversation. If the agent was right, change or remove that check.');
    else if (failure && isUnchanged) object('The checks are as they were, so it would fail again. Change them first.');
    else submit('right');
  };
  const correct = () => {
    if (catchesMistake) submit('wrong');
    // The checks that the mistake passes are left out, so that nobody approves them later.
    else if (note?.trim()) submit('edit', { turns: final.turns, must_pass: final.must_pass });
    else object('Change or add a check so that this conversation fails it, or leave a note for a colleague.');
  };
  const reject = () => (failure ? submit('keep') : update({ isWrong: true, content: asWrong(content, marks, suite) }));
  const save = () => (isChecked ? submit('edit') : object('Nothing is checked. Add a check first.'));

  const button = (title: string, shortcut: string, onClick: () => void, tone?: string, disabled?: boolean) => (
    <Button key={shortcut} class={tone && `main ${tone}`} shortcut={shortcut} disabled={disabled} onClick={onClick}>
      {title}
    </Button>
  );
  if (isLocked) return null;
  if (isOpen && isWrong) {
    const title = !catchesMistake && note?.trim() ? 'Save the note only' : 'Save these checks';
    return [button(title, 'Enter', correct, 'pass'), button('Cancel', 'Escape', () => setWork(item, undefined))];
  }
  const drop = button('Drop', 'D', () => submit('drop'));
  if (!isOpen) return [button('Save', 'Enter', save, 'pass', !isEdited), drop];
  return [
    button(failure ? 'Intended' : conversation ? 'Right' : 'Approve', 'R', approve, 'pass'),
    conversation && button(failure ? 'A real failure' : 'Wrong', 'W', reject, 'fail'),
    drop,
  ];
}
