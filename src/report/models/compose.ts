// A lineup of models in words: which to use, what each saves, and what it risks.
import { clip, count, dollars, duration } from '../../base/text.js';
import { type Block, code, footnote, joined, type Line, mark, paragraph, strong } from '../document.js';
import { costsOf, isMuchSlower, NOTABLE_RATIO, slowestSuite } from './choice.js';
import { type Alternative, bySuite, type Lineup } from './lineup.js';
import type { Safety } from './safety.js';
import { ANSWER_MARKS, figuresTable, lostTable } from './tables.js';

const MAX_REASON_LENGTH = 900;
const MAX_CAUSES = 3;

/** Each answer's title for another model, and for another version of the agent's code. */
const TITLES: Record<Safety['answer'], { model: string; version: string }> = {
  safe: { model: 'Safe', version: 'No worse' },
  'not safe': { model: 'Not safe', version: 'Falls short' },
  'cannot tell yet': { model: 'Cannot tell yet', version: 'Cannot tell yet' },
};

/** For the terminal and markdown. A single alternative comes with its whole report, which has its causes. */
export function composeLineup(lineup: Lineup): Block[] {
  const suites = bySuite(lineup);
  const several = lineup.alternatives.length > 1;
  const describe = (model: Alternative): Block[] => {
    const items = [...tradeOffs(model), ...(several ? causes(model) : [])].map(([label, text]) => [`${label}: `, text]);
    return [...(several ? [paragraph(answerLine(model, lineup))] : []), { kind: 'list', items }];
  };
  return [
    { kind: 'heading', level: 1, line: lineupHeadline(lineup) },
    ...recommendation(lineup),
    ...lineup.alternatives.flatMap(describe),
    ...suites.flatMap((suite) => [
      ...(suites.length > 1 ? [paragraph(strong(clip(suite.name, 80)))] : []),
      ...figuresTable(lineup, suite),
      ...(several ? lostTable(lineup, suite) : []),
    ]),
    ...footnote(several && 'The page that `--html FILE` writes has the conversations.'),
  ];
}

export function answerLine({ answer, name }: Alternative, { different_models }: Lineup): Line {
  const title = TITLES[answer][different_models ? 'model' : 'version'];
  return [mark(ANSWER_MARKS[answer]), ' ', code(name), ': ', strong(title)];
}

/** The best answer that any of the models has. */
export function bestAnswer({ alternatives }: Lineup): Safety['answer'] {
  const has = (wanted: Safety['answer']) => alternatives.some(({ answer }) => answer === wanted);
  return has('safe') ? 'safe' : has('cannot tell yet') ? 'cannot tell yet' : 'not safe';
}

export function lineupHeadline(lineup: Lineup): Line {
  const best = bestAnswer(lineup);
  const chosen = lineup.alternatives.filter(({ name }) => name === lineup.recommended?.name);
  const models = chosen.length > 0 ? chosen : lineup.alternatives.filter(({ answer }) => answer === best);
  const names = models.map(({ name }) => code(name));
  const first = code(lineup.baseline.name);
  const swap = ['to replace ', first, ' with ', joined(names, ' or ')];
  const ofVersions = {
    safe: ['No worse than ', first, ': ', joined(names, ', ')],
    'not safe': ['Every result falls short of ', first],
    'cannot tell yet': ['Cannot tell yet whether ', joined(names, ' or '), ' is as good as ', first],
  };
  const drawback = chosen.some(isMuchSlower) ? ', but it is much slower' : '';
  const ofModels = {
    safe: ['It is safe ', swap, chosen.length === 0 ? ', but nothing is gained' : drawback],
    'not safe': ['It is not safe ', swap],
    'cannot tell yet': ['Cannot tell yet whether it is safe ', swap],
  };
  return [mark(ANSWER_MARKS[best]), ' ', (lineup.different_models ? ofModels : ofVersions)[best]];
}

export function recommendation({ recommended, baseline }: Lineup): Block[] {
  if (!recommended) return [];
  const { name, why } = recommended;
  return [paragraph(strong(name === baseline.name ? 'Keep ' : 'Use '), code(name), `. ${why}`)];
}

type Labelled = [label: string, text: string];

/** What a model saves, how fast it is and what it risks, in sentences that mark names with backticks. */
export function tradeOffs(model: Alternative): Labelled[] {
  const all: Labelled[] = [
    ['Cost', savingSentence(model)],
    ['Speed', speedSentence(model)],
    ['Risk', clip(model.why, MAX_REASON_LENGTH)],
  ];
  return all.filter(([, text]) => text);
}

function causes({ suites }: Alternative): Labelled[] {
  const all = suites.flatMap((suite) => suite.causes).sort((a, b) => b.scenarios.length - a.scenarios.length);
  const describe = ({ summary, scenarios }: (typeof all)[number]) =>
    `${clip(summary, 300)} (${count(scenarios.length, 'scenario')})`;
  return [
    ...all.slice(0, MAX_CAUSES).map((cause): Labelled => ['Cause', describe(cause)]),
    ...suites.flatMap(({ concentration }): Labelled[] => (concentration ? [['Where', concentration.message]] : [])),
  ];
}

function savingSentence(model: Alternative): string {
  if (!model.suites.some(({ before }) => before)) return '';
  const costs = costsOf(model);
  if (!costs) return 'What it saves is unknown, because not every reply reported its cost.';
  const { before, now, differs } = costs;
  if (!differs) return 'It costs about the same.';
  const share = Math.round((Math.abs(now - before) / before) * 100);
  const amounts = `1,000 conversations cost ${dollars(now * 1000)} instead of ${dollars(before * 1000)}.`;
  if (now > before) return `It costs ${Number.isFinite(share) ? `${share}% ` : ''}more: ${amounts}`;
  return `It ${model.answer === 'safe' ? 'saves' : 'would save'} ${now > 0 ? Math.min(99, share) : share}%: ${amounts}`;
}

function speedSentence(model: Alternative): string {
  const { time_ratio, latency_ms: now, before: first, like_concurrency, name } = slowestSuite(model) ?? {};
  const before = first?.latency_ms;
  if (!time_ratio || !now || !before) return '';
  const times = (rank: 'p50' | 'p95') => `${duration(now[rank])} instead of ${duration(before[rank])}`;
  const typical = `a typical conversation${model.suites.length > 1 ? ` in \`${name}\`` : ''} takes ${times('p50')}`;
  if (!like_concurrency) return `It ran with another concurrency, so the times cannot be compared: ${typical}.`;
  const { p50, p95 } = time_ratio;
  const tail = p95 >= Math.max(1, p50) * NOTABLE_RATIO ? ` One conversation in 20 takes at least ${times('p95')}.` : '';
  const factor = Math.max(p50, 1 / p50);
  if (p50 === 1 && Math.max(now.p50 / before.p50, before.p50 / now.p50) >= NOTABLE_RATIO) {
    return `The runs vary too much to tell, but ${typical}.${tail}`;
  }
  if (factor < NOTABLE_RATIO) return `It is ${tail ? 'usually ' : ''}about as fast.${tail}`;
  return `It is ${Number(factor.toFixed(1))} times ${p50 > 1 ? 'slower' : 'faster'}: ${typical}.${tail}`;
}
