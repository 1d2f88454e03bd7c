// What every page has: its head, its banner, its script and the terms that it explains.
import { createHash } from 'node:crypto';
import { type Content, markup as html, Markup } from '../markup.js';
import { STYLE } from './style.js';

/** Once the bundle is built, scripts/assets.js replaces this string with the bundled code of client/main.ts. */
const SCRIPT = '/* The script of the report page. */';

/** A page explains these terms wherever it uses them. */
export const TERMS = {
  trial: html`A <b>trial</b> is one conversation, and a <b>run</b> is one trial of every scenario.`,
  passRate: html`The <b>pass rate</b> is the share of trials that passed.`,
  points: html`<b>Points</b> are the difference between two percentages: 90% to 85% is 5 points.`,
  noiseFloor: html`The <b>noise floor</b> is the highest run minus the lowest, so it shows how far a figure moves by chance.`,
  passK: html`<b>pass^k</b> is the chance that a scenario passes k trials in a row.`,
  p95: html`<b>p95</b> is the time that 95 in 100 trials did not exceed.`,
  percentiles: html`p50 is the median, and p90 and p99 are read in the same way.`,
};

export const explanation = (...terms: Content[]): Content =>
  html`<p class="footnote terms">${terms.map((term) => [term, ' '])}</p>`;

export const panel = (title: string, about: Content, body: Content, size = ''): Content =>
  html`<div class="card ${size}"><h3>${title}</h3>${about && html`<p class="footnote">${about}</p>`}${body}</div>`;

/** JSON that cannot end the element that holds it. */
export const embedded = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

const digest = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Everything before the body. Only this style and this script may run, and only a served page may call its server. */
export function pageHead(title: string, style: string, script: string, isServed = false): Markup {
  const policy = `default-src 'none'; script-src ${digest(script)}; style-src ${digest(style)};${isServed ? " connect-src 'self';" : ''} img-src data:; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style></head>`;
}

/** Everything up to the end of a report's content. `facts` go in the banner. */
export function pageStart(title: string, facts: string[], content: Content): string {
  return html`${pageHead(title, STYLE, SCRIPT)}
<body><header><b class="brand"><i></i><i></i><i></i>Thrice</b><span>${facts.join(' · ')}</span><button id="theme" type="button">Switch theme</button></header>
<main>${content}</main>
`.toString();
}

export const pageEnd = (): string => `<script>${SCRIPT}</script></body></html>\n`;
