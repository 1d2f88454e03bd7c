import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { until } from '../support/agent.js';
import { thrice, workspace } from '../support/thrice.js';
import { launchChromium, launchFirefox } from './launch.js';

/** Jest runs each test once in each browser, and sets this name. */
export const inFirefox = (globalThis as any).BROWSER === 'firefox';

const downloadsPath = workspace();
let browser;
let mishaps: string[] = [];

beforeAll(async () => {
  browser = await (inFirefox ? launchFirefox : launchChromium)({ downloadsPath });
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = mishaps;
  mishaps = [];
  expect(seen).toEqual([]);
});

/** Opens the report that the built command line writes for a result. */
export async function open(result, options = {}) {
  const cwd = workspace({ 'result.json': JSON.stringify(result) });
  const { stderr } = await thrice(['report', 'result.json', '--html', 'r.html', '--junit', 'r.xml'], { cwd });
  expect(stderr).not.toContain('error');
  return Object.assign(await openFile(join(cwd, 'r.html'), options), {
    junit: readFileSync(join(cwd, 'r.xml'), 'utf8'),
  });
}

/**
 * A new tab, in a window of its own unless `context` gives one. Any error or dialog fails the test, and so does a logged
 * message that `mayLog` does not match.
 */
export async function newPage({ context, mayLog, ...options }: any = {}) {
  const permissions = inFirefox ? [] : ['clipboard-read', 'clipboard-write'];
  context ??= await browser.newContext({ viewport: { width: 1300, height: 900 }, permissions, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => mayLog?.test(message.text()) || mishaps.push(message.text()));
  page.on('dialog', (dialog) => mishaps.push(dialog.message()) && dialog.dismiss());
  return page;
}

/** A request for another file fails the test. */
export async function openFile(path, { hash = '', ...options }: any = {}) {
  const url = pathToFileURL(path).href;
  const page = await newPage(options);
  page.on('request', (request) => request.url().startsWith(url) || mishaps.push(request.url()));
  await page.goto(url + hash);
  return Object.assign(page, {
    text: (selector) => page.locator(selector).first().textContent(),
    trials: () => page.locator('th option:checked').allTextContents(),
    hash: () => page.evaluate('location.hash'),
    clipboard: () => page.evaluate('navigator.clipboard.readText()'),
    all: (selector) => page.locator(selector).allTextContents(),
  });
}

/** The text of the one file that a test has downloaded. Firefox sends Playwright no event for it. */
export async function downloaded() {
  const whole = () => readdirSync(downloadsPath).filter((name) => !/\.(part|crdownload)$/.test(name));
  const text = () => whole().map((name) => readFileSync(join(downloadsPath, name), 'utf8'))[0];
  await until(text);
  return text();
}

export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true };
/** Playwright cannot send a touch to Firefox, which gets a click. */
export const press = (element) => (inFirefox ? element.click() : element.tap());
export const widthOf = (page) => page.evaluate('document.documentElement.scrollWidth');
