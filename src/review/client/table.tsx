// Every row of the datasets as a table that can be searched. Only a page of it is drawn at a time.
import { useState } from 'preact/hooks';
import { asText } from '../../base/json.js';
import { clip, count } from '../../base/text.js';
import type { Item } from '../data.js';
import { Button } from './controls.js';
import { keyOf } from './store.js';
import { sentencesOf, standingOf } from './words.js';

const PAGE = 50;
const FILTERS: Record<string, (item: Item) => boolean> = {
  All: () => true,
  Approved: ({ status, decided }) => status === 'approved' && decided?.kind !== 'drop',
  Drafts: ({ status, decided }) => status !== 'approved' && decided?.kind !== 'drop',
  'Must pass': ({ content }) => content.must_pass,
};

export interface Search {
  words: string;
  filter: string;
}

const texts = new WeakMap<Item, string>();

function textOf(item: Item): string {
  const { id, file, content, conversation = [], metadata, others, note } = item;
  if (!texts.has(item)) {
    const asked = content.turns.map(({ input }) => asText(input));
    const said = conversation.map(({ output, tool_calls = [] }) => [output, tool_calls.map(({ name }) => name)]);
    texts.set(
      item,
      [id, file, note, asked, sentencesOf(content), said, metadata, others].flat(3).join('\n').toLowerCase(),
    );
  }
  return texts.get(item) as string;
}

function toneOf(item: Item): string {
  if (item.decided?.kind === 'drop') return 'info';
  if (/Failing|Kept/.test(standingOf(item))) return 'fail';
  return item.status === 'approved' ? 'pass' : 'warning';
}

export function found(items: Item[], { words, filter }: Search): Item[] {
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  return items.filter((item) => FILTERS[filter]?.(item) && wanted.every((word) => textOf(item).includes(word)));
}

interface TableProps {
  items: Item[];
  search: Search;
  setSearch(search: Search): void;
  linkTo(item: Item): string;
}

export function Table({ items, search, setSearch, linkTo }: TableProps) {
  const [length, setLength] = useState(PAGE);
  const narrow = (part: Partial<Search>) => {
    setLength(PAGE);
    setSearch({ ...search, ...part });
  };
  return (
    <section class="card">
      <div class="views">
        <input
          type="search"
          aria-label="Search"
          aria-keyshortcuts="/"
          placeholder="Search messages, checks and notes"
          value={search.words}
          onInput={({ currentTarget }) => narrow({ words: currentTarget.value })}
        />
        {Object.keys(FILTERS).map((filter) => (
          <Button key={filter} class="chip" pressed={filter === search.filter} onClick={() => narrow({ filter })}>
            {filter}
          </Button>
        ))}
        <small role="status">{count(items.length, 'scenario')}</small>
      </div>
      <table class="scenarios">
        <thead>
          <tr>
            <th>The user asks</th>
            <th>The agent passes if it…</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {items.slice(0, length).map((item) => {
            const { turns, must_pass } = item.content;
            return (
              <tr key={keyOf(item)}>
                <td>
                  <a href={linkTo(item)} dir="auto">
                    {clip(asText(turns[0]?.input ?? ''), 160)}
                  </a>
                  <small>
                    {item.id}
                    {turns.length > 1 && ` · ${turns.length} turns`}
                  </small>
                </td>
                <td>{clip([...sentencesOf(item.content), ...item.others.map(([label]) => label)].join(' · '), 200)}</td>
                <td>
                  <span class={`badge ${toneOf(item)}`}>{standingOf(item)}</span>{' '}
                  {must_pass && <span class="badge outline">Must pass</span>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {items.length === 0 && <p class="empty">No scenario fits.</p>}
      {items.length > length && <Button onClick={() => setLength(length + 4 * PAGE)}>Show more</Button>}
    </section>
  );
}
