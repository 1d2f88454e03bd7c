import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** The program that the variable names, or else the first of these names on PATH. */
function installed(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

/** The installed Chromium, with no way to reach a host but loopback. */
export const launchChromium = (options = {}) =>
  chromium.launch({
    ...options,
    executablePath: installed('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });

/** The installed Firefox, which resolves no names. This channel drives an ordinary build, through WebDriver BiDi. */
export const launchFirefox = (options = {}) =>
  firefox.launch({
    ...options,
    channel: 'moz-firefox',
    executablePath: installed('FIREFOX', ['firefox-esr', 'firefox']),
    firefoxUserPrefs: {
      'network.dns.disabled': true,
      'dom.events.testing.asyncClipboard': true,
      // As on a phone, a scroll bar takes no room.
      'ui.useOverlayScrollbars': 1,
    },
  });
