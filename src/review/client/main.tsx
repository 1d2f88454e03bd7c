/// <reference lib="dom" />
// The entry of the review page's script, which scripts/assets.js bundles. The address says which list and which item are
// shown, so a reload comes back to the same place.
import './no-eval.js';
import { render } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isObject } from '../../base/json.js';
import { count, grouped } from '../../base/text.js';
import type { Item, Queue } from '../data.js';
import { LabelCard, RowCard } from './card.js';
import type { Tools } from './checks.js';
import { Button, pressShortcut } from './controls.js';
import { Notice } from './notices.js';
import {
  dismiss,
  download,
  isServed,
  keyOf,
  recall,
  reviewer,
  setReviewer,
  start,
  state,
  undo,
  unsaved,
} from './store.js';
import { found, type Search, Table } from './table.js';
import { standingOf } from './words.js';

type Tab = Queue | 'all';

const TABS: Record<Tab, { title: string; question: string }> = {
  failures: { title: 'Failing', question: 'Is this change intended?' },
  drafts: { title: 'Drafts', question: 'Did the agent handle this right?' },
  labels: { title: 'Judged', question: 'Did the agent handle this right?' },
  all: { title: 'All scenarios', question: 'Edit this scenario' },
};
/** Stands in the address for the end of a list. */
const END = 'end';

const addressOf = (tab: Tab, key = '') => `#${tab}/${encodeURIComponent(key)}`;

function go(tab: Tab, key?: string): void {
  history.replaceState(null, '', addressOf(tab, key));
  draw();
}

function toolsIn(items: Item[]): Tools {
  const tools: Tools = new Map();
  for (const { conversation = [], content } of items) {
    const calls = [
      ...conversation.flatMap(({ tool_calls = [] }) => tool_calls),
      ...(content.expected_trajectory ?? []),
    ];
    for (const { name, args } of calls) tools.set(name, Object.assign(tools.get(name) ?? {}, isObject(args) && args));
  }
  return new Map([...tools].sort(([a], [b]) => a.localeCompare(b)));
}

function App() {
  const { items, review } = state;
  const [search, setSearch] = useState<Search>({ words: '', filter: 'All' });
  const [isRenaming, setRenaming] = useState(false);
  const tools = useMemo(() => toolsIn(items), [items.length]);
  const listOf = (tab: Tab) => items.filter(({ queue }) => (tab === 'all' ? queue !== 'labels' : queue === tab));
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab === 'all' || listOf(tab).length > 0);

  const [, named, encoded] = /^#(\w+)\/(.*)/.exec(location.hash) ?? [];
  const tab = tabs.find((one) => one === named) ?? (tabs[0] as Tab);
  const whole = listOf(tab);
  const wanted = encoded && new URLSearchParams(`key=${encoded}`).get('key');
  const firstOpen = tab === 'all' || wanted === END ? undefined : whole.find(({ decided }) => !decided);
  const item = whole.find((one) => keyOf(one) === wanted) ?? firstOpen;
  const matching = tab === 'all' ? found(whole, search) : whole;
  const list = item && !matching.includes(item) ? whole : matching;
  const at = item ? list.indexOf(item) : list.length;
  const key = item && keyOf(item);
  // The item is pinned, so that a decision in another tab cannot swap it for one that the reviewer has not read.
  useLayoutEffect(() => {
    if (key) history.replaceState(null, '', addressOf(tab, key));
    scrollTo(0, 0);
  }, [key, tab]);

  if (!review) return <main class="card welcome">{state.connection === 'open' ? 'Loading…' : <Connection />}</main>;
  if (!reviewer() || isRenaming) return <Welcome onDone={() => setRenaming(false)} />;

  const show = (next?: Item) => go(tab, next ? keyOf(next) : tab === 'all' ? '' : END);
  const moveOn = () => tab !== 'all' && show(list.slice(at + 1).find(({ decided }) => !decided));
  const uidOf = ({ decided }: Item) => (decided?.by === reviewer() && decided.uid) || '';
  const latest = whole.reduce<Item | undefined>(
    (best, one) => (uidOf(one) > (best ? uidOf(best) : '') ? one : best),
    undefined,
  );
  const undoable = item?.decided?.uid ? item : tab === 'all' ? undefined : latest;
  const takeBack = () => {
    if (!undoable) return;
    undo(undoable);
    show(undoable);
  };
  const done = whole.filter(({ decided }) => decided).length;
  const Card = tab === 'labels' ? LabelCard : RowCard;
  const moves = (
    <>
      {item && tab !== 'all' && (
        <Button shortcut="S" onClick={moveOn}>
          Skip
        </Button>
      )}
      {tab === 'all' && (
        <Button shortcut="Escape" onClick={() => show()}>
          Back to the list
        </Button>
      )}
      <Button shortcut="U" disabled={!undoable} onClick={takeBack}>
        Undo
      </Button>
      {undoable && undoable !== item && (
        <small class="last" role="status">
          Last one: {standingOf(undoable).toLowerCase()}
        </small>
      )}
    </>
  );

  return (
    <>
      <header class="top">
        <b class="brand">
          <i />
          <i />
          <i />
          Thrice
        </b>
        <nav aria-label="Lists">
          {tabs.map((one) => (
            <a key={one} href={addressOf(one)} aria-current={one === tab ? 'page' : undefined}>
              {TABS[one].title}{' '}
              <small>{grouped(listOf(one).filter(({ decided }) => one === 'all' || !decided).length)}</small>
            </a>
          ))}
        </nav>
        <SaveStatus />
        <Button class="plain" label="Change the reviewer's name" onClick={() => setRenaming(true)}>
          {reviewer()}
        </Button>
      </header>
      <main>
        <Connection />
        <Refusals shown={item} />
        {item && (
          <div class="heading">
            <h1>{item.conversation || tab === 'all' ? TABS[tab].question : 'Are these the right checks?'}</h1>
            {tab !== 'all' && <progress max={whole.length} value={done} aria-label="Reviewed" />}
            <div class="pager">
              <Button shortcut="ArrowLeft" label="Previous" disabled={at === 0} onClick={() => show(list[at - 1])} />
              <span>
                {grouped(at + 1)} of {grouped(list.length)}
              </span>
              <Button shortcut="ArrowRight" label="Next" onClick={() => show(list[at + 1])} />
            </div>
          </div>
        )}
        {item ? (
          <Card key={key} item={item} tools={tools} onDecided={moveOn}>
            {moves}
          </Card>
        ) : tab === 'all' ? (
          <Table items={list} search={search} setSearch={setSearch} linkTo={(one) => addressOf(tab, keyOf(one))} />
        ) : (
          <>
            <Summary tab={tab} items={whole} />
            <footer class="bar">{moves}</footer>
          </>
        )}
        <datalist id="tools">
          {[...tools.keys()].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </main>
    </>
  );
}

function Welcome({ onDone }: { onDone(): void }) {
  const submit = (event: Event) => {
    event.preventDefault();
    setReviewer(String(new FormData(event.target as HTMLFormElement).get('name')));
    onDone();
  };
  useLayoutEffect(() => document.querySelector('input')?.focus(), []);
  return (
    <main class="card welcome">
      <h1>Review your agent’s conversations</h1>
      <p>
        You see one conversation at a time, and say whether the agent got it right. Each one that you approve becomes a
        test that every later version of the agent has to pass.
      </p>
      {!isServed && (
        <p>This browser keeps your progress. When you are done, download your decisions and send that file back.</p>
      )}
      <form onSubmit={submit}>
        <label>
          Your name or role, which is kept with each decision
          <input type="text" name="name" required pattern=".*\S.*" defaultValue={reviewer()} />
        </label>
        <button type="submit" class="main pass">
          Start
        </button>
      </form>
    </main>
  );
}

function SaveStatus() {
  const waiting = unsaved();
  if (isServed) {
    const isStuck = state.connection !== 'open' || state.review?.problem;
    const text = waiting.length === 0 ? 'All saved' : isStuck ? `${grouped(waiting.length)} not saved yet` : 'Saving…';
    return <span class="saved">{text}</span>;
  }
  const isDownloaded = recall('downloaded') === waiting.map(({ uid }) => uid).join();
  return (
    <Button class="saved" disabled={waiting.length === 0} onClick={download}>
      {isDownloaded ? 'Download again' : `Download ${count(waiting.length, 'decision')}`}
    </Button>
  );
}

function Connection() {
  const { connection, review, isForgetful } = state;
  const kept = isForgetful
    ? 'This browser cannot store your decisions, so do not close the page before they are saved or downloaded.'
    : 'You can go on. This browser keeps your decisions, and saves them as soon as it can.';
  const cause = {
    stopped: 'Thrice is not running. Start it again with “thrice review”.',
    'no-key': 'Open the whole link that “thrice review” printed in the terminal.',
    open: review?.problem?.replaceAll('`', ''),
  }[connection];
  if (!cause && !isForgetful) return null;
  return (
    <Notice tone="warning">
      {cause} {review && kept} {unsaved().length > 0 && <Button onClick={download}>Download them</Button>}
    </Notice>
  );
}

/** The decisions that were not applied. The card of the item that is shown explains its own. */
function Refusals({ shown }: { shown?: Item }) {
  const refused = state.entries.filter(
    ({ decision, refusal }) => refusal && !(shown?.queue !== 'labels' && shown && keyOf(decision) === keyOf(shown)),
  );
  const [entry] = refused;
  if (!entry) return null;
  const item = state.items.find((one) => keyOf(one) === keyOf(entry.decision) && one.queue !== 'labels');
  return (
    <Notice tone="warning">
      Your decision on “{entry.decision.id}” was not saved
      {refused.length > 1 && `, nor were ${refused.length - 1} more`}. {entry.refusal?.replaceAll('`', '')}{' '}
      {item ? (
        <a href={addressOf(item.queue ?? 'all', keyOf(item))}>Look at it again</a>
      ) : (
        <Button onClick={() => dismiss(entry)}>Dismiss</Button>
      )}
    </Notice>
  );
}

function Summary({ tab, items }: { tab: Queue; items: Item[] }) {
  const skipped = items.filter(({ decided }) => !decided);
  const standings = items.filter(({ decided }) => decided).map(standingOf);
  const command = tab === 'labels' ? `thrice calibrate ${items[0]?.file}` : state.review?.next;
  return (
    <section class="card welcome">
      <h1>{skipped.length > 0 ? 'That was the last one' : 'All done'}</h1>
      <dl class="tiles">
        {[...new Set(standings)].map((standing) => (
          <div key={standing}>
            <dt>{standing}</dt>
            <dd>
              <b>{grouped(standings.filter((one) => one === standing).length)}</b>
            </dd>
          </div>
        ))}
      </dl>
      {isServed ? (
        <p>
          Next, run <code>{command}</code> in the terminal, and commit the changes.
        </p>
      ) : (
        <p>Download your decisions, and send that file to whoever gave you this page.</p>
      )}
      <p>
        {!isServed && (
          <Button class="main pass" disabled={unsaved().length === 0} onClick={download}>
            Download my decisions
          </Button>
        )}{' '}
        {skipped.length > 0 && (
          <Button shortcut="Enter" onClick={() => go(tab)}>
            Go back to the {grouped(skipped.length)} that you skipped
          </Button>
        )}
      </p>
    </section>
  );
}

/** It draws at once, so that the next key always meets the item that is on the screen. */
function draw(): void {
  render(<App />, document.getElementById('app') as HTMLElement);
}

state.onChange = draw;
start();
addEventListener('hashchange', draw);
addEventListener('keydown', pressShortcut);
