// The list of scenarios with their conversations, which every page ends in, and the links that lead into it.

import { groupBy } from '../../base/collections.js';
import { clip, count } from '../../base/text.js';
import { ratio } from '../../gate/tally.js';
import { breakdownTables } from '../compose/metrics.js';
import type { View } from '../compose/view.js';
import { type Block, type Line, paragraph, quoted, spansOf } from '../document.js';
import { type Content, markup as html } from '../markup.js';
import { byImportance, ranked } from '../scenario-status.js';
import { causesOf } from '../why/causes.js';
import { concentrationOf } from '../why/concentration.js';
import { reportOnlyWarnings } from '../why/report-only.js';
import type { Links } from './blocks.js';
import { blocks, inline } from './blocks.js';
import { type Address, hrefOf } from './client/address.js';
import { embedded, pageEnd, pageStart, panel } from './frame.js';
import {
  ailing,
  commandOf,
  detailOf,
  groupName,
  indexOf,
  type Listing,
  placeOf,
  warningGroup,
} from './scenario-data.js';

/** After this many characters of detail, conversations are left out. The most important scenarios come first. */
const MAX_DETAIL_LENGTH = 40_000_000;
const CHUNK_LENGTH = 1 << 20;

export const EXPLORER = html`<section id="scenarios" aria-label="Scenarios">
<noscript><p>The list of scenarios needs JavaScript.</p></noscript>
<div class="toolbar"><input id="search" type="search" aria-label="Search" placeholder="Search ids, messages, calls, checks ( / )"><div id="menus" role="group" aria-label="Filters"></div><div id="chips" role="group" aria-label="Categories"></div><div id="causes" role="group" aria-label="Causes"></div></div>
<div class="card explorer"><div class="list">
<div class="row head"><span id="count" role="status"></span><span class="baseline">Baseline</span><span>This run</span></div>
<div id="grid" role="listbox" tabindex="0" aria-label="Scenarios. Up and down choose a scenario, left and right a trial, and Enter goes to it."><div id="rows"></div></div>
<p class="legend"><span><i class="cell p"></i>passed</span><span><i class="cell f"></i>failed</span><span><i class="cell e"></i>agent error</span><span><i class="cell u"></i>unmeasured</span></p></div>
<article id="detail" tabindex="0" aria-label="The chosen scenario"></article></div></section>`;

const MAX_AILING_LISTED = 8;
const AILMENTS: Record<string, string> = {
  'Flaky on main':
    'They have both passed and failed in several runs. Compare a passing trial with a failing one, and fix the agent or the check.',
  'Never passing on main': 'They cannot get worse, so they guard nothing until the agent or the scenario is fixed.',
};

interface Page {
  title: string;
  facts: string[];
  content: Content;
  listings: Listing[];
  /** What the listings are, in the plural. */
  kind: string;
}

/** One file that loads nothing from elsewhere, in chunks. */
export function* pageOf({ title, facts, content, listings, kind }: Page): Generator<string> {
  const scenarios = listings
    .flatMap((listing) => ranked(listing.suite).map((one) => ({ ...one, listing })))
    .sort(byImportance);
  yield pageStart(title, facts, content);

  const index = embedded(indexOf(listings, scenarios, kind));
  let chunk = `<script type="application/json" id="index">${index}</script>\n<script type="application/jsonl" id="details">`;
  let spent = 0;
  for (const { scenario, category, listing } of scenarios) {
    const hasRoom = spent < MAX_DETAIL_LENGTH;
    const detail =
      hasRoom || category !== 'passing' ? detailOf(scenario, listing, hasRoom) : placeOf(scenario, listing);
    const line = `${embedded({ ...detail, command: commandOf(scenario, listing) })}\n`;
    spent += line.length;
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}</script>\n${pageEnd()}`;
}

/** A link to the scenarios of a listing that pass these filters. */
export const linkTo = (line: Line, { name }: Listing, filters: Address): Line =>
  spansOf(line).map((span) => ({ ...span, link: hrefOf({ in: name, ...filters }) }));

/** Makes a link of each scenario's id, in the form in which a sentence quotes it. */
export function scenarioLinks({ name, suite }: Listing): Links {
  const ids = new Map<string, string | undefined>();
  for (const { id } of suite.scenarios.map(({ record }) => record.scenario)) {
    // Ids that were shortened to the same text get no link.
    for (const text of new Set([id, quoted(id).slice(1, -1)])) ids.set(text, ids.has(text) ? undefined : id);
  }
  return (text) => ids.get(text) && hrefOf({ suite: name, scenario: ids.get(text) });
}

/** The causes, where the regression is, and the report-only scores that need a look, each as a link to its scenarios. */
export function leads(listing: Listing): Block[] {
  const { suite } = listing;
  const place = concentrationOf(suite);
  const items = [
    ...causesOf(suite).map(({ summary, scenarios }, at) => [
      linkTo(clip(summary, 500), listing, { cause: String(listing.causesBefore + at + 1) }),
      ` (${count(scenarios.length, 'scenario')})`,
    ]),
    ...(place ? [linkTo(place.message, listing, { group: groupName(place.key, place.value) })] : []),
    ...reportOnlyWarnings(suite).map((warning) =>
      linkTo(`Read the replies where the ${warning.clause}`, listing, { group: warningGroup(warning) }),
    ),
  ];
  return items.length > 1 ? [{ kind: 'list', items }] : items.map((item) => paragraph(item));
}

/** The breakdowns, in which each row is a link to its scenarios. */
export function breakdowns(listing: Listing, view: View): Block[] {
  return listing.suite.breakdowns.flatMap((breakdown) => {
    const { key, groups } = breakdown;
    const linked = ([name = '', ...figures]: Line[], at: number) => [
      linkTo(name, listing, { group: groupName(key, groups[at]?.value ?? '') }),
      ...figures,
    ];
    return breakdownTables({ ...listing.suite, breakdowns: [breakdown] }, view).map((block) =>
      block.kind === 'table' ? { ...block, rows: block.rows.map(linked) } : block,
    );
  });
}

/** For a change's page: the scenarios that are flaky or never pass on main. Main's own page has them in its answer. */
export function healthPanels(listings: Listing[]): Content {
  const all = listings.flatMap((listing) => ailing(listing.suite).map((one) => ({ ...one, suite: listing.name })));
  const panels = [...groupBy(all, ({ group }) => group)].map(([group, members]) => {
    const items = members.slice(0, MAX_AILING_LISTED).map(({ suite, id, history }) => {
      const name = { text: listings.length > 1 ? `${suite} · ${id}` : id, link: hrefOf({ suite, scenario: id }) };
      return [name, ` passed ${ratio(history)}`];
    });
    const text = `Show ${members.length === 1 ? 'it' : `all ${members.length}`} in the list`;
    const about = inline([`${AILMENTS[group]} `, { text, link: hrefOf({ group }) }]);
    return panel(group, about, blocks([{ kind: 'list', items }]), 'half');
  });
  return (
    panels.length > 0 && html`<section id="health" class="panels" aria-label="History on main">${panels}</section>`
  );
}
