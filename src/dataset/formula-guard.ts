/** Apostrophes in front are looked past, so that text which only looks guarded is guarded too, and comes back whole. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^'*-\d+(\.\d+)?$/;

const isRisky = (text: string) => FORMULA.test(text) && !NUMBER.test(text);

/** Keeps a spreadsheet from running `text` as a formula. */
export const guard = (text: string): string => (isRisky(text) ? `'${text}` : text);

/** The exact inverse of `guard`. */
export const unguard = (cell: string): string => (cell.startsWith("'") && isRisky(cell) ? cell.slice(1) : cell);
