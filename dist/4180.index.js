export const id = 4180;
export const ids = [4180];
export const modules = {

/***/ 74180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/compose/report.ts + 2 modules
var report = __webpack_require__(14276);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __webpack_require__(48101);
// EXTERNAL MODULE: ./src/report/excerpt-lines.ts
var excerpt_lines = __webpack_require__(49089);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/report/markdown-text.ts


const EMOJI = { pass: '✅', fail: '❌', unmeasured: '❔', warning: '⚠️', info: 'ℹ️' };
const GAP = '\u200b';
/**
 * GitHub finds mentions, issue numbers, addresses and emoji after it has parsed the markdown, so no backslash stops
 * them. A zero-width space does.
 */
const LINKABLE = /@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;
/** A line as markdown in which nothing but its own spans is markup. */
function inline(line, setting) {
    const drawn = (0,report_document/* spansOf */.Ly)(line).map((span) => draw(span, setting));
    // Two code spans that touch would share one run of backticks.
    const text = drawn.reduce((all, next) => (all.endsWith('`') && next.startsWith('`') ? all + GAP : all) + next, '');
    if (setting.inTable)
        return text.trim();
    // What would open a list, a rule or a fence at the start of a line.
    return text
        .trim()
        .replace(/^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])/, '$1\\$2')
        .replace(/^(?=```)/, GAP);
}
function draw({ text, mark, code, strong, link }, { inTable, mayLink }) {
    if (mark)
        return EMOJI[mark];
    const shown = code ? codeSpan((0,base_text/* printable */.g$)(text), inTable) : escaped((0,base_text/* printable */.g$)(text));
    if (strong)
        return `**${shown}**`;
    const url = link && URL.parse(link)?.href;
    if (!url || !mayLink(url))
        return shown;
    return `[${shown}](${url.replace(/[()|`\\[\]<> ]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)})`;
}
function escaped(text) {
    return text
        .replace(LINKABLE, `$&${GAP}`)
        .replace(/[\\*_~[\]<>&|#$!]/g, '\\$&')
        .replaceAll('`', '&#96;');
}
function codeSpan(text, inTable) {
    const ticks = fenceFor(text, 1);
    const pad = /^[` ]|[` ]$/.test(text) && text.trim() !== '' ? ' ' : '';
    // Parsers disagree on whether a pipe after two backslashes ends the cell, so a backslash never touches one.
    const body = inTable ? text.replaceAll('\\|', `\\${GAP}|`).replaceAll('|', '\\|') : text;
    return `${ticks}${pad}${body}${pad}${ticks}`;
}
/** More backticks than any run of them in `text`. */
function fenceFor(text, least) {
    return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

;// CONCATENATED MODULE: ./src/report/markdown.ts




const LESS_AND_LESS = [
    { suites: 50, rows: 25, excerpts: 3, text: 160, background: true },
    { suites: 30, rows: 10, excerpts: 1, text: 120, background: true },
    { suites: 20, rows: 10, excerpts: 1, text: 100, background: false },
    { suites: 10, rows: 5, excerpts: 0, text: 80, background: false },
    { suites: 1, rows: 3, excerpts: 0, text: 60, background: false },
    { suites: 1, rows: 1, excerpts: 0, text: 30, background: false },
    { suites: 0, rows: 0, excerpts: 0, text: 30, background: false },
];
/** What a comment's code block shows without scrolling. */
const FENCE_WIDTH = 100;
const ALIGNMENTS = { left: '---', center: ':-:', right: '--:' };
/** GitHub-flavoured markdown. It fits `maxBytes` by saying less, and is never cut. */
function renderMarkdown(verdict, { maxBytes = 65_000, ...surroundings } = {}) {
    const setting = { mayLink: linkRule(surroundings) };
    for (const detail of LESS_AND_LESS) {
        const text = `${drawAll((0,report/* compose */.Zz)(verdict, { ...surroundings, ...detail }), setting)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return `### Thrice: ${verdict.verdict}\n`;
}
/** A result can come from a fork, so its links are followed only within the repository. */
function linkRule({ blobUrl, reportUrl }) {
    const repository = blobUrl && URL.parse(blobUrl.replace(/^(.*\/)blob\/.*$/, '$1'))?.href;
    return (url) => url === URL.parse(reportUrl ?? '')?.href || (!!repository && url.startsWith(repository));
}
const drawAll = (blocks, setting) => blocks.map((block) => markdown_draw(block, setting)).join('\n\n');
function markdown_draw(block, setting) {
    switch (block.kind) {
        case 'heading':
            return `${'#'.repeat(block.level + 2)} ${inline(block.line, setting)}`;
        case 'paragraph':
            return inline(block.line, setting);
        case 'footnote':
            return `<sub>${inline(block.line, setting)}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${inline(item, setting)}`).join('\n');
        case 'command':
            return inline([`${block.label}: `, (0,report_document/* code */.aY)(block.command)], setting);
        case 'details':
            return `<details><summary>${block.summary}</summary>\n\n${drawAll(block.blocks, setting)}\n\n</details>`;
        case 'excerpt': {
            const lines = (0,excerpt_lines/* excerptLines */.$)(block.lines, FENCE_WIDTH).map((line) => line.join('').trimEnd());
            const fence = fenceFor(lines.join('\n'), 3);
            return [`${fence}text`, ...lines, fence].join('\n');
        }
        case 'table': {
            const row = (cells) => `| ${cells.map((cell) => inline(cell, { ...setting, inTable: true })).join(' | ')} |`;
            const rule = `|${block.columns.map(({ align }) => ALIGNMENTS[align ?? 'left']).join('|')}|`;
            return [row(block.columns.map(({ title }) => title)), rule, ...block.rows.map(row)].join('\n');
        }
    }
}


/***/ })

};
