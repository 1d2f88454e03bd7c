// Finds the current date and time in a prompt's line, so that a new day is not taken for an edit.

export const DAY_MS = 86_400_000;
const MONTH_NAMES = 'January February March April May June July August September October November December';
export const MONTHS = MONTH_NAMES.split(' ');
const WEEKDAY = '(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?';
const TIME = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?(?:Z|[+-]\d\d:?\d\d)?`;

/** Patterns for a date with its year, its month and its day first. `beforeYear` may follow a month's name and its day. */
export function waysToWrite(date: Date, beforeYear = ''): string[] {
  const [year, month, day] = [date.getUTCFullYear(), `0?${date.getUTCMonth() + 1}`, `0?${date.getUTCDate()}`];
  const name = MONTHS[date.getUTCMonth()] as string;
  const [word, nth] = [`(?:${name}|${name.slice(0, 3)}\\.?)`, `${day}(?:st|nd|rd|th)?`];
  return [
    `${year}[-/.]${month}[-/.]${day}`,
    `${month}[-/.]${day}[-/.]${year}|${word} +${nth},?${beforeYear} ${year}`,
    `${day}[-/.]${month}[-/.]${year}|${nth} (?:of )?${word},?${beforeYear} ${year}`,
  ];
}

/** Gives a function that writes `{now}` for today's date in any time zone, with the weekday and the time beside it. */
export function clockMask(now: Date): (line: string) => string {
  const days = [-1, 0, 1].flatMap((offset) => waysToWrite(new Date(now.getTime() + offset * DAY_MS), `(?: ${TIME})?`));
  const after = `(?:(?:T|,? (?:at )?)${TIME})?(?:,? \\(?${WEEKDAY}\\b\\)?)?`;
  const today = new RegExp(`(?:\\b${WEEKDAY},? )?(?<!\\d)(?:${days.join('|')})(?!\\d)${after}`, 'g');
  return (line) => line.replace(today, '{now}');
}
