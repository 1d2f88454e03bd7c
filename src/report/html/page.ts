// The page of one result. On a change it says whether the agent got worse and why, and on main where the agent is
// heading and what needs attention. The answer and the metrics are written here, and client/ draws the scenarios.
import { percent } from '../../base/text.js';
import { trendPoint } from '../../gate/metrics/metrics.js';
import type { SuiteVerdict, Verdict } from '../../gate/verdict.js';
import { reproduction } from '../command.js';
import { behaviourNote } from '../compose/causes.js';
import { attention, trend } from '../compose/health.js';
import { intervalText, scope } from '../compose/metrics.js';
import { findings, provenance, remarks, urgentNotes } from '../compose/notices.js';
import { comparisonSummary, opening, problems, suiteHeading, worstFirst } from '../compose/report.js';
import { addCommands, type ReportContext, sides, type View } from '../compose/view.js';
import {
  type Block,
  footnote,
  type Line,
  type Mark,
  mark,
  paragraph,
  plainText,
  spansOf,
  strong,
} from '../document.js';
import { headline, headlineMark, suiteHeadline } from '../headline.js';
import { type Content, markup as html } from '../markup.js';
import * as measures from '../measures.js';
import { comparesModels, type Lineup, lineupOf } from '../models/lineup.js';
import { blocks, inline } from './blocks.js';
import { axisOver, bandsOf, latencyChart, metricChart, rateAxis, trendCharts } from './charts.js';
import { breakdowns, EXPLORER, healthPanels, leads, pageOf, scenarioLinks } from './explorer.js';
import { explanation, panel, TERMS } from './frame.js';
import { modelsSection } from './models.js';
import { type Listing, numberCauses } from './scenario-data.js';

const SIDE_LABELS = ['the baseline', 'this run'];
const DETAIL = { suites: Infinity, rows: 50, excerpts: 0, text: 500, background: true };

interface PageContext extends ReportContext {
  /** The models to show at the top. Without it they are shown where the result compares two. */
  lineup?: Lineup;
}

export function renderHtml(decided: Verdict, context: PageContext = {}): Iterable<string> {
  const { verdict, build } = addCommands(decided, context);
  const view: View = { ...context, ...DETAIL, reportUrl: undefined };
  const listings = numberCauses(
    worstFirst(verdict).map((suite) => ({
      ...{ name: suite.suite.name, suite, context, build },
      sides: sides(suite, view).map(plainText),
    })),
  );
  const lineup = context.lineup ?? (comparesModels(verdict) ? lineupOf([verdict], SIDE_LABELS) : undefined);
  const isMain = verdict.suites.some(({ health }) => health);
  const content = [
    lineup && modelsSection(lineup, () => listings),
    isMain ? mainSection(verdict, listings, view) : verdictSection(verdict, listings, view, lineup !== undefined),
    verdict.suites.some(({ scenarios }) => scenarios.length > 0) && EXPLORER,
    !isMain && healthPanels(listings),
    listings.map((listing) => metricsSection(listing, verdict, view)),
  ];
  return pageOf({ title: plainText(headline(verdict)), facts: factsOf(verdict), content, listings, kind: 'suites' });
}

/** What there is to say about a suite. Below the models' section, which has the causes and the answer, those are left out. */
function wordsOn(listing: Listing, view: View, isBelowModels = false): Block[] {
  const { suite, build } = listing;
  const found = leads(listing);
  const whereToLook = found.length > 0 ? [paragraph(strong('Where to look')), ...found] : [];
  return [
    ...problems(suite, view),
    ...(isBelowModels ? [] : [...whereToLook, ...comparisonSummary(suite, view)]),
    ...behaviourNote(suite),
    ...findings('warning', urgentNotes(suite), view),
    ...(build && suite.verdict === 'fail' ? [{ kind: 'command' as const, ...reproduction(suite, build) }] : []),
    ...attention(suite, view, build),
  ];
}

function suiteCard(words: Block[], figures: Content, listing: Listing, { result }: Verdict, view: View): Content {
  const source = [...scope(listing.suite), provenance(listing.suite, result, view)];
  return html`<div class="suite">${blocks(words, scenarioLinks(listing))}${figures}${blocks(source)}</div>`;
}

function verdictCard(tone: Mark, top: Block[], suites: Content, verdict: Verdict): Content {
  const measured = verdict.suites.some(({ metrics }) => metrics.pass_rate !== null);
  return html`<section id="verdict" class="card ${tone}">${blocks(top)}${suites}${measured && explanation(TERMS.trial, TERMS.points, TERMS.noiseFloor)}</section>`;
}

function verdictSection(verdict: Verdict, listings: Listing[], view: View, isBelowModels: boolean): Content {
  const suites = listings.map((listing) => {
    const title = listings.length > 1 ? [suiteHeading(listing.suite, verdict)] : [];
    const words = [...title, ...wordsOn(listing, view, isBelowModels)];
    return suiteCard(words, !isBelowModels && tiles(listing.suite), listing, verdict, view);
  });
  return verdictCard(headlineMark(verdict.verdict, verdict.suites), opening(verdict, view), suites, verdict);
}

/**
 * Main's page is headed by where the agent is going. It has no tick, because a job that found nothing new says nothing
 * of what is still wrong.
 */
function mainSection(verdict: Verdict, listings: Listing[], view: View): Content {
  const several = listings.length > 1;
  const [, ...jobFindings] = opening(verdict, view);
  const parts = listings.map((listing) => {
    const { suite } = listing;
    const words = wordsOn(listing, view);
    const hasWarning = spansOf(words.flatMap(linesOf)).some((span) => span.mark === 'warning');
    const tone: Mark = suite.verdict !== 'pass' ? suite.verdict : hasWarning ? 'warning' : 'info';
    // A job that could not measure has no news of the agent.
    const [direction] = suite.verdict === 'unmeasured' ? [] : trend(suite).flatMap(linesOf);
    const job = suiteHeadline(suite, verdict);
    const line = direction ? [several ? { text: `${suite.suite.name}: ` } : '', direction] : job;
    const title: Block = { kind: 'heading', level: 1, line: [mark(tone), ' ', line] };
    const figures = [tiles(suite), trendFigures(suite, verdict), blocks(footnote(!!direction && `This job: ${job}.`))];
    return { tone, card: suiteCard([title, ...words], figures, listing, verdict, view) };
  });
  const tone = (['fail', 'unmeasured', 'warning'] as const).find((one) => parts.some((part) => part.tone === one));
  return verdictCard(tone ?? 'info', [], [parts.map(({ card }) => card), blocks(jobFindings)], verdict);
}

const linesOf = (block: Block): Line[] => (block.kind === 'list' ? block.items : 'line' in block ? [block.line] : []);

/** The main figures. Each has its meaning under it, for a reader who does not know the term. */
function tiles(suite: SuiteVerdict): Content {
  if (suite.metrics.pass_rate === null) return '';
  const tile = (label: string, figure: string, beside: (string | false)[], meaning = '') =>
    html`<div><dt>${inline(label)}</dt><dd><b>${figure}</b> <span>${beside.filter(Boolean).join(' · ')}</span> <span>${meaning}</span></dd></div>`;
  const measured = (measure: measures.Measure, meaning?: string) => {
    const { before, now, noise } = measures.figuresOf(measure);
    const was = typeof measure.baseline?.value === 'number' && `was ${before}`;
    const floor = noise && `noise floor ${noise}${measure.unit === measures.RATE ? ' points' : ''}`;
    return measure.candidate.value !== null && tile(measure.label, now, [was, floor], meaning);
  };
  const { win_rate = null, wins, losses, ties } = suite.comparison?.pairwise ?? {};
  const [score, preferred] = [
    `${wins} won · ${losses} lost · ${ties} tied`,
    "How often the judge preferred this run's reply.",
  ];
  const all = [
    measured(measures.passRate(suite), 'The share of trials that passed.'),
    measures.passAllRuns(suite).map((measure) => measured(measure, 'The share of scenarios that passed every time.')),
    measured(measures.latency(suite, 'p95'), '95 in 100 trials took no longer.'),
    measures.spending(suite).map((measure) => measured(measure)),
    win_rate !== null && tile('Win rate against the baseline', percent(win_rate), [score], preferred),
  ];
  return html`<dl class="tiles">${all}</dl>`;
}

function metricsSection(listing: Listing, verdict: Verdict, view: View): Content {
  const { suite } = listing;
  if (suite.metrics.pass_rate === null) return '';
  const groups = breakdowns(listing, view);
  // Main's page has its trend at the top.
  const trends = !suite.health && trendFigures(suite, verdict);
  const notes = remarks(suite, view);
  const panels = [
    ratesPanel(suite, view),
    latencyPanel(suite, view),
    costPanel(suite, view),
    trends && panel('Trend over recent baselines', '', trends),
    groups.length > 0 && panel('Breakdown', '', blocks(groups), 'half'),
    notes.length > 0 && panel('Worth knowing', '', blocks(notes), 'half'),
  ];
  const whose = verdict.suites.length > 1 && [' of ', inline({ text: suite.suite.name })];
  return html`<section><h2>Metrics${whose}</h2><div class="panels">${panels}</div></section>`;
}

function ratesPanel(suite: SuiteVerdict, view: View): Content {
  const { metrics, comparison } = suite;
  const all = [measures.passRate(suite), ...measures.evaluatorRates(suite), ...measures.judgeScore(suite)];
  const interval = comparison ? ` The pass rate changed by ${intervalText(comparison)} points (95% interval).` : '';
  const passK = Object.entries(metrics.pass_k).map(([k, rate]) => `pass^${k} ${percent(rate)}`);
  return panel('Pass rates', `A band spans the lowest and the highest run.${interval}`, [
    metricChart(all, sides(suite, view), rateAxis(all.flatMap(bandsOf))),
    html`<p class="footnote">${passK.join(' · ')}</p>`,
    explanation(TERMS.passK, TERMS.points, TERMS.noiseFloor),
  ]);
}

function latencyPanel(suite: SuiteVerdict, view: View): Content {
  const ranks = (['p50', 'p90', 'p95', 'p99'] as const).map((rank) => measures.latency(suite, rank));
  const all = [...ranks.filter(measures.isKnown), ...measures.firstToken(suite)];
  if (all.length === 0) return '';
  const about = 'Over all turns of a trial. The bars show how the trials are spread; the last includes slower ones.';
  const axis = axisOver(0, Math.max(...all.flatMap(bandsOf), suite.metrics.latency_ms?.p99 ?? 0) * 1.05, 6);
  return panel('Latency', about, [
    metricChart(all, sides(suite, view), axis, latencyChart(suite, axis)),
    explanation(TERMS.p95, TERMS.percentiles),
  ]);
}

function costPanel(suite: SuiteVerdict, view: View): Content {
  const all = measures.spending(suite);
  if (!all.some(measures.isKnown)) return panel('Tokens and cost', 'Unknown: not every reply reported them.', '');
  const about = 'A band is as wide as the noise floor, which is the highest run minus the lowest.';
  return panel('Tokens and cost', about, metricChart(all, sides(suite, view)));
}

function trendFigures({ suite, history }: SuiteVerdict, { result }: Verdict): Content {
  // A run of part of a suite cannot be compared with the history of the whole suite.
  if (result.only || result.partial || result.shard) return '';
  const points = result.purpose === 'baseline' ? history : [...history, trendPoint(result, suite)];
  return points.length > 1 && trendCharts(points);
}

function factsOf({ result }: Verdict): string[] {
  return [
    `${new Date(result.created_at).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    ...(result.branch ? [result.branch] : []),
    // Tags that start with `thrice.` are Thrice's own bookkeeping and mean nothing to a reader.
    ...Object.entries(result.tags)
      .filter(([key]) => !key.startsWith('thrice.'))
      .map(([key, value]) => `${key}=${value}`),
  ];
}
