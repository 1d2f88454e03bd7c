// The left side of a card: the conversations that a row has, and its messages to edit.

import type { Transcript } from '../../agent/agent.js';
import { asText } from '../../base/json.js';
import { clip } from '../../base/text.js';
import type { Trial } from '../data.js';
import { cutAt, type Marks } from './content.js';
import { Button, Field } from './controls.js';
import { Conversation, FirstDifference, History } from './conversation.js';
import { Notice, TrialNotice } from './notices.js';
import { type Editing, isServed } from './store.js';
import { inLines, inWords } from './words.js';

const MAX_FINDING_LENGTH = 300;

export type View = 'now' | 'before' | 'tried' | 'messages';

interface TalkProps extends Editing {
  view: View;
  setView(view: View): void;
  /** The marks of the conversation in view. */
  marks: Marks;
  trial?: Trial | 'running';
  runTrial(): void;
  showChecks(): void;
}

export function Talk({ view, setView, marks, trial, runTrial, showChecks, ...editing }: TalkProps) {
  const { item, suite, content, isOpen, isLocked, update } = editing;
  const { id, file, metadata, conversation, failure, findings } = item;
  const tried = typeof trial === 'object' ? trial : undefined;
  const views: { name: View; title: string; turns?: Transcript }[] = [
    { name: 'now', title: failure ? 'Now' : 'Conversation', turns: conversation },
    { name: 'before', title: 'Before', turns: failure?.before },
    { name: 'tried', title: 'Your agent', turns: tried?.conversation },
    { name: 'messages', title: conversation ? 'Edit messages' : 'Messages', turns: [] },
  ];
  const isLogged = view === 'now' && !failure;
  const cutButton = (turn: number) => {
    if (!isLogged || !isOpen || !conversation) return undefined;
    const last = content.turns.length - 1;
    if (turn >= last)
      return turn === last && turn < conversation.length - 1 && <p class="cut-mark">The scenario ends here</p>;
    return (
      <Button class="plain cut" onClick={() => update({ content: cutAt(turn + 1, content, conversation, suite) })}>
        End the scenario here
      </Button>
    );
  };
  const shown = views.find(({ name }) => name === view)?.turns;
  const facts = [`${id} in ${file}`, ...metadata.map(([key, text]) => inWords({ [key]: inLines(text) }))];

  return (
    <section class="card talk" aria-label="Conversation">
      <div class="views">
        {views
          .filter(({ turns }) => turns)
          .map(({ name, title }) => (
            <Button key={name} class="chip" pressed={view === name} onClick={() => setView(name)}>
              {title}
            </Button>
          ))}
        <Button class="chip to-checks" onClick={showChecks}>
          Checks ↓
        </Button>
        {isServed && suite.hasAgent && !isLocked && (
          <Button class="chip try" shortcut="T" disabled={trial === 'running'} onClick={runTrial}>
            {trial === 'running' ? 'Asking your agent…' : 'Try it on your agent'}
          </Button>
        )}
      </div>
      {failure?.before && conversation && view !== 'messages' && (
        <FirstDifference before={failure.before} now={conversation} />
      )}
      {view === 'now' && isOpen && findings && (
        <Notice tone="fail">
          {findings.map((finding) => (
            <p key={finding}>{clip(finding.replaceAll('`', ''), MAX_FINDING_LENGTH)}</p>
          ))}
        </Notice>
      )}
      {view === 'tried' && tried && <TrialNotice trial={tried} marks={marks} content={content} />}
      <History item={item} />
      {shown && (
        <Conversation
          turns={shown}
          suite={suite}
          length={isLogged ? content.turns.length : Infinity}
          after={cutButton}
        />
      )}
      {view === 'messages' && <Messages {...editing} />}
      <p class="about-row">{facts.join(' · ')}</p>
    </section>
  );
}

function Messages({ content: { turns }, change }: Editing) {
  return turns.map((turn, at) => {
    const set = (input: string) => change({ turns: turns.with(at, { ...turn, input }) });
    return (
      <div key={at} class="message user">
        <small>User{turns.length > 1 && ` · turn ${at + 1}`}</small>
        {typeof turn.input === 'string' ? (
          <Field isLong value={turn.input} label={`Message ${at + 1}`} onInput={set} />
        ) : (
          inLines(asText(turn.input))
        )}
      </div>
    );
  });
}
