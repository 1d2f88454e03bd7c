// The page's state. A decision goes into the browser's storage first, and leaves it only when the server has written
// it, so a reload, another tab or a stopped server loses nothing. A page that was written as a file keeps them all.
import type { Content, Decision, DecisionsFile, Item, PageData, Receipt, Review, Suite, Trial } from '../data.js';
import { firstContent } from './content.js';

/** A decision that is not in its file: it is waiting, or was refused, or changes nothing but concerns this `run`. */
export interface Entry {
  decision: Decision;
  refusal?: string;
  run?: string;
}

/** The edits that a reviewer has made to one version of a row, and not decided on yet. */
export interface Work {
  version: string;
  content: Content;
  isWrong?: boolean;
  note?: string;
}

type Stated<D> = D extends unknown ? Omit<D, 'uid' | 'file' | 'id' | 'by'> : never;
type Subject = Pick<Item, 'file' | 'id'>;

const POLL_MS = 1500;
const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
const PREFIX = `thrice:${data.storage}:`;

export const keyOf = ({ file, id }: Subject): string => `${file}#${id}`;
export const isServed = !data.review;

export const state = {
  review: undefined as Review | undefined,
  /** With the decisions that are still in the browser laid over them. */
  items: [] as Item[],
  entries: [] as Entry[],
  connection: 'open' as 'open' | 'stopped' | 'no-key',
  /** The browser refused to store something, so closing the page would lose it. */
  isForgetful: false,
  onChange: () => {},
};

const saved = new Map<string, Item>();
/** What the browser would not store. */
const unstored = new Map<string, string>();
/** The edits behind each decision, to bring back if it is undone. */
const workBehind = new Map<string, Work>();

export function recall<T>(name: string): T | undefined {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  unstored.delete(name);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (value !== undefined) unstored.set(name, JSON.stringify(value));
  }
  state.isForgetful = [...unstored.keys()].some((key) => key.startsWith('decision:'));
}

function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Each decision has a key of its own, so that two tabs never overwrite each other's. */
const keep = (uid: string, entry?: Entry) => remember(`decision:${uid}`, entry);

function refresh(): void {
  const names = [...new Set([...storedNames(), ...unstored.keys()])].filter((name) => name.startsWith('decision:'));
  state.entries = names
    .sort()
    .flatMap((name) => recall<Entry>(name) ?? [])
    .filter(({ run }) => !run || run === state.review?.run);
  const live = state.entries.filter(({ refusal }) => !refusal).map(({ decision }) => decision);
  const undone = new Set(live.flatMap((decision) => ('of' in decision ? decision.of : [])));
  const standing = live.filter((one) => ('version' in one || 'row' in one) && !undone.has(one.uid));
  const latest = new Map(standing.map((decision) => [keyOf(decision), decision]));

  state.items = [...saved].map(([key, stored]) => {
    const isUndone = undone.has(stored.decided?.uid ?? '');
    const item = isUndone ? { ...stored, ...stored.previous, decided: undefined } : stored;
    const decision = latest.get(key);
    if (!decision) return item;
    const { uid, kind, by } = decision;
    const edits = 'version' in decision && { content: decision.content ?? item.content, note: decision.note };
    const status = kind === 'right' || kind === 'wrong' ? 'approved' : item.status;
    return { ...item, ...edits, status, decided: { uid, kind, by } };
  });
  state.onChange();
}

export const reviewer = (): string => recall<string>('name') ?? state.review?.reviewer ?? '';

export function setReviewer(name: string): void {
  remember('name', name.trim() || undefined);
  state.onChange();
}

export function suiteOf({ file }: Pick<Item, 'file'>): Suite {
  const suite = state.review?.suites[file];
  const actions = { ...suite?.actions };
  for (const { decision, refusal } of state.entries) {
    if (!refusal && (decision.kind === 'action' || decision.kind === 'look-up'))
      actions[decision.id] = decision.kind === 'action';
  }
  return { trajectory: 'any-order', match: 'exact', hasJudge: false, hasAgent: false, ...suite, actions };
}

export const workOn = (item: Subject): Work | undefined => recall(`work:${keyOf(item)}`);

export function setWork(item: Subject, work: Work | undefined): void {
  remember(`work:${keyOf(item)}`, work);
  state.onChange();
}

/** A row with the reviewer's edits so far, or else with the checks to start from. */
export function editingOf(item: Item) {
  const { decided, version, queue } = item;
  const suite = suiteOf(item);
  const isOpen = queue !== undefined && (!decided || decided.kind === 'edit');
  const isLocked = decided?.kind === 'drop' || decided?.kind === 'keep';
  const stored = workOn(item);
  const isEdited = stored?.version === version && !isLocked;
  const content = isOpen && !decided ? firstContent(item, suite) : item.content;
  const work: Work = isEdited ? stored : { version, content, note: item.note };
  const update = (part: Partial<Work>) => setWork(item, { ...work, ...part });
  const change = (part: Partial<Content>) => update({ content: { ...work.content, ...part } });
  return { ...work, item, suite, isOpen, isLocked, isEdited, update, change };
}
export type Editing = ReturnType<typeof editingOf>;

let lastTime = 0;

function record({ file, id }: Subject, stated: Stated<Decision>): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const uid = `${lastTime.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  const decision = { uid, file, id, by: reviewer(), ...stated };
  keep(uid, { decision, run: stated.kind === 'keep' ? state.review?.run : undefined });
  return uid;
}

export function decide(subject: Subject, stated: Stated<Decision>): void {
  // An earlier decision that is not saved yet was made on the same version of the row, so this one replaces it.
  const earlier = state.entries.filter(({ decision }) => keyOf(decision) === keyOf(subject));
  for (const { decision, refusal } of earlier) {
    const isUndone = earlier.some((other) => 'of' in other.decision && other.decision.of === decision.uid);
    if (refusal || !isServed) keep(decision.uid);
    else if ('version' in decision && !isUndone) withdraw(subject, decision);
  }
  const uid = record(subject, stated);
  const work = workOn(subject);
  if (work) workBehind.set(uid, work);
  remember(`work:${keyOf(subject)}`, undefined);
  refresh();
  void sync();
}

function withdraw(subject: Subject, { uid, kind }: Pick<Decision, 'uid' | 'kind'>): void {
  // Another tab may be sending it just now, so only the server can tell whether there is anything to undo.
  if (isServed && kind !== 'keep') record(subject, { kind: 'undo', of: uid });
  else keep(uid);
}

export function undo(item: Item): void {
  const { uid, kind } = item.decided ?? {};
  if (!uid || !kind) return;
  withdraw(item, { uid, kind });
  remember(`work:${keyOf(item)}`, workBehind.get(uid));
  refresh();
  void sync();
}

export function dismiss({ decision }: Entry): void {
  keep(decision.uid);
  refresh();
}

/** The decisions that no file has yet. */
export const unsaved = (): Decision[] =>
  state.entries.filter(({ refusal, run }) => !refusal && !(run && isServed)).map(({ decision }) => decision);

export function download(): void {
  const file: DecisionsFile = { format: 'thrice-decisions', decisions: unsaved() };
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(file)}\n`], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'thrice-decisions.json' }).click();
  remember('downloaded', file.decisions.map(({ uid }) => uid).join());
  state.onChange();
}

async function post<T>(path: string, body: object): Promise<T> {
  const headers = { authorization: `Bearer ${recall('key')}`, 'content-type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export const tryOut = ({ file, id }: Item, content: Content): Promise<Trial> =>
  post<Trial>('/try', { file, id, content }).catch(({ status, message }) => ({
    conversation: [],
    error: status ? message : 'Thrice is not running.',
  }));

function take(review: Review): void {
  if (review.whole) saved.clear();
  for (const item of review.items) saved.set(keyOf(item), item);
  state.review = review;
}

let isSyncing = false;

async function sync(): Promise<void> {
  if (!isServed || isSyncing) return;
  isSyncing = true;
  const decisions = unsaved();
  const standing = () => JSON.stringify([state.connection, state.review?.revision, state.review?.problem]);
  const before = standing();
  try {
    const body = { decisions, revision: state.review?.revision };
    const { receipts, review } = await post<{ receipts: Receipt[]; review: Review }>('/sync', body);
    const sent = new Map(decisions.map((decision) => [decision.uid, decision]));
    for (const { uid, refusal } of receipts)
      keep(uid, refusal ? { decision: sent.get(uid) as Decision, refusal } : undefined);
    take(review);
    state.connection = 'open';
  } catch (error) {
    const { status, message } = error as Error & { status?: number };
    state.connection = status === 403 ? 'no-key' : status ? 'open' : 'stopped';
    if (status && state.review) state.review = { ...state.review, problem: message };
  }
  isSyncing = false;
  if (decisions.length > 0 || standing() !== before) refresh();
  if (unsaved().some(({ uid }) => uid > (decisions.at(-1)?.uid ?? ''))) void sync();
}

/** The link's key is moved out of the address, so that it stays out of screenshots and bookmarks. */
function takeKey(): void {
  const key = /^#key=(\w+)/.exec(location.hash)?.[1];
  if (!key) return;
  remember('key', key);
  history.replaceState(null, '', location.pathname);
}

export function start(): void {
  takeKey();
  addEventListener('hashchange', takeKey);
  addEventListener('storage', ({ newValue, key }) => {
    // Another tab has removed a decision because it is saved, so the server has news.
    if (newValue === null && key?.includes(':decision:')) void sync().then(refresh);
    else refresh();
  });
  addEventListener('beforeunload', (event) => state.isForgetful && event.preventDefault());
  if (data.review) take(data.review);
  refresh();
  void sync();
  if (isServed) setInterval(sync, POLL_MS);
}
