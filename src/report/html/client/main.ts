/// <reference lib="dom" />
// The entry of the page's script, which scripts/assets.js bundles. Whatever the reader chooses goes into the address,
// and the page is drawn from the address, so links, reloading and the Back button all work the same way.
import type { ScenarioRow } from '../data.js';
import { type Address, type Burst, navigate, readAddress } from './address.js';
import { startClipboard } from './clipboard.js';
import { chooseTrials, showMessage, showScenario } from './detail.js';
import { byId } from './dom.js';
import { drawFilters } from './filters.js';
import { createList } from './list.js';
import { detailOf, index, search } from './search.js';

const NO_TRIALS: Address = { left: undefined, right: undefined, show: undefined };

byId('theme').onclick = () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
};

// Paper cannot be unfolded, so everything is open while the page is printed.
addEventListener('beforeprint', () => {
  const folded = document.querySelectorAll<HTMLDetailsElement>('details:not([open])');
  for (const details of folded) details.open = true;
  const foldAgain = () => {
    for (const details of folded) details.open = false;
  };
  addEventListener('afterprint', foldAgain, { once: true });
});

startClipboard();
if (index.rows.length > 0) startExplorer();

function startExplorer(): void {
  let address = readAddress();
  /** The address with the scenario and the trials that are shown, even where it did not name them. */
  let shown: Address = {};
  let stepTrial = (_by: number) => {};

  function go(next: Address, burst?: Burst): void {
    address = next;
    navigate(address, burst);
    draw();
  }

  /** Keeps the scenario if it still matches. Its trials are chosen again, so that a matching one is shown. */
  function filter(change: Address, burst?: Burst): void {
    const next = { ...address, ...change, ...NO_TRIALS };
    const kept = search(next).rows.some((row) => isNamed(row, address));
    go(kept ? next : { ...next, suite: undefined, scenario: undefined }, burst);
  }

  const list = createList((row, trial, key) => {
    const named = { ...address, suite: row.suite, scenario: row.id, ...NO_TRIALS };
    const trials = chooseTrials(detailOf(row), { ...named, ...trial }, search(named).matchesIn(row));
    go({ ...named, ...addressOf(trials) }, key?.repeat ? 'held key' : undefined);
    // On a narrow screen the scenario is below the list.
    if (!key && isStacked()) byId('detail').scrollIntoView();
  });

  function draw(): void {
    const found = search(address);
    const row = address.scenario === undefined ? found.rows[0] : index.rows.find((one) => isNamed(one, address));
    drawFilters(address, found, filter);
    list.show(found, row);
    stepTrial = () => {};
    if (!row) {
      const where = address.suite === undefined ? '' : ` in the suite "${address.suite}"`;
      const unknown = `This report has no scenario "${address.scenario}"${where}.`;
      showMessage(address.scenario === undefined ? 'No scenario matches.' : unknown);
      return;
    }
    const detail = detailOf(row);
    const chosen = chooseTrials(detail, address, found.matchesIn(row));
    const { right } = chosen;
    shown = { ...address, suite: row.suite, scenario: row.id, ...addressOf(chosen) };
    showScenario({ row, detail, found, ...chosen }, (change) =>
      go({ ...shown, ...change, show: change.left ? 'left' : undefined }),
    );
    stepTrial = (by) => {
      const trials = detail.trials?.filter(({ side }) => side === right?.side) ?? [];
      const next = right && trials[trials.indexOf(right) + by];
      if (next) go({ ...shown, right: next.key, show: undefined }, 'trials');
    };
  }

  function scrollToChoice(): void {
    if (Object.keys(address).length > 0)
      byId(isStacked() && address.scenario ? 'detail' : 'scenarios').scrollIntoView();
  }

  addEventListener('hashchange', () => {
    address = readAddress();
    draw();
    scrollToChoice();
  });
  // A link within the page leads to its scenarios even if the address is already its own.
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(readAddress(link.hash));
    byId(address.scenario ? 'detail' : 'grid').focus({ preventScroll: true });
    scrollToChoice();
  });
  // Several buttons turn a phone to the other trial, and a shared address has to open on that one.
  byId('detail').addEventListener('click', () => {
    const show = byId('detail').dataset.show === 'left' ? 'left' : undefined;
    if (show === shown.show) return;
    address = shown = { ...shown, show };
    navigate(address, 'trials');
  });
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = (event.target as Element).id;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTyping = from === 'search' || event.target instanceof HTMLSelectElement;
    if (event.key === '/' && !isTyping) byId('search').focus();
    else if (from === 'search' && ['Enter', 'ArrowDown'].includes(event.key)) byId('grid').focus();
    else if (from === 'grid' && event.key === 'Enter') byId('detail').focus();
    else if (from === 'grid' && step) stepTrial(step);
    else if (event.key === 'Escape' && from !== 'search') byId('grid').focus();
    else return;
    event.preventDefault();
  });

  draw();
  scrollToChoice();
}

function addressOf({ left, right, show }: ReturnType<typeof chooseTrials>): Address {
  return { left: left?.key, right: right?.key, show: show === 'left' ? show : undefined };
}

/** An address without a suite means the first scenario with that id. */
function isNamed(row: ScenarioRow, { suite = row.suite, scenario }: Address): boolean {
  return row.id === scenario && row.suite === suite;
}

function isStacked(): boolean {
  return byId('detail').getBoundingClientRect().top >= byId('grid').getBoundingClientRect().bottom;
}
