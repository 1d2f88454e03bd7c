export const id = 3977;
export const ids = [3977];
export const modules = {

/***/ 23977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/category.ts
var report_category = __webpack_require__(32680);
// EXTERNAL MODULE: ./src/report/compose/report.ts + 2 modules
var report = __webpack_require__(14276);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __webpack_require__(48101);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
;// CONCATENATED MODULE: ./src/report/html/client/conversation.ts
/** Draws a trial as its scores, its trajectory and then each turn, so that two trials line up. */
function conversationView({ h, cell, prose }) {
    function score({ letter, evaluator, by, reason, parts = [] }) {
        const why = (text) => text && h('p', '', prose(text));
        const each = parts.map((part) => h('div', 'score', cell(part.letter), h('div', '', part.label, why(part.reason))));
        return h('div', 'score', cell(letter), h('div', '', h('b', '', evaluator), ' ', h('small', '', by), why(reason), each));
    }
    function steps(label, all, onPick) {
        const chips = all.map(({ name, letter = '', why = '' }, at) => {
            const note = why && h('span', 'unseen', ` (${why})`);
            const chip = h(onPick ? 'button' : 'span', `step ${letter || (why && 'aside')}`, name, note);
            return h('li', '', Object.assign(chip, { title: why, onclick: () => onPick?.(at) }));
        });
        return [h('small', '', label), h('ol', '', chips.length > 0 ? chips : h('li', 'none', 'no tool'))];
    }
    /** JSON is indented only when it is opened. */
    function folded(summary, sections) {
        const element = h('details', 'call', h('summary', '', summary));
        element.ontoggle = () => {
            element.ontoggle = null;
            for (const [label, text] of sections)
                if (text)
                    element.append(h('small', '', label), h('pre', '', indented(text)));
        };
        return element;
    }
    function indented(text) {
        try {
            // Parsing would round a long number.
            return /\d{16}/.test(text) ? text : JSON.stringify(JSON.parse(text), null, 2);
        }
        catch {
            return text;
        }
    }
    function turn({ user, calls = [], context = [], agent, ended }, blamed) {
        const tools = calls.map(({ name, args, result }) => {
            const summary = [h('b', blamed.includes(name) ? 'tool blamed' : 'tool', name), ` ${args?.slice(0, 200) ?? ''}`];
            return folded(summary, [
                ['Arguments', args ?? 'Not reported'],
                ['Result', result],
            ]);
        });
        const passages = context.map((text, at) => [`Passage ${at + 1}`, text]);
        return h('div', 'turn', h('div', 'message user', h('small', '', 'User'), user), context.length > 0 && folded(h('b', '', `Retrieved context (${context.length})`), passages), tools, (agent || calls.length === 0) &&
            h('div', 'message', h('small', '', 'Agent'), agent || h('em', '', 'An empty reply')), ended && h('p', 'note', ended));
    }
    return (trial, { conversations = [] }) => {
        const { error, letter, scores, trajectory, conversation, blamed } = trial;
        const said = typeof conversation === 'string'
            ? [h('p', 'empty', conversation)]
            : (conversations[conversation] ?? []).map((one) => turn(one, blamed));
        const goToCall = (at) => {
            const summary = said.flatMap((one) => [...one.querySelectorAll('summary:has(.tool)')])[at];
            summary.parentElement?.setAttribute('open', '');
            summary.focus();
        };
        const failure = error && h('div', 'score', cell(letter), h('p', '', prose(error)));
        const expected = trajectory?.order && steps(`Expected, ${trajectory.order}`, trajectory.expected);
        return [
            h('div', 'scores', failure, scores.map(score)),
            h('div', 'trajectory', expected, trajectory && steps('Called', trajectory.actual, goToCall)),
            ...said,
        ];
    };
}

;// CONCATENATED MODULE: ./src/report/html/client/detail.ts
/** One scenario: what it expects, and a trial of each side, turn beside turn. */
function detailView(dom, drawTrial) {
    const { h, byId, replace, prose } = dom;
    const pane = byId('detail');
    let stepLast = (_) => { };
    function about(row, { place, link, command, notes = [], expectations = [] }) {
        const anchor = Object.assign(h('a', '', row.id), { href: `#${new URLSearchParams({ scenario: row.id })}` });
        const badges = [
            h('span', `badge ${row.mark}`, row.category),
            row.mustPass && h('span', 'badge outline', 'must-pass'),
        ];
        const file = link && /^https?:/.test(link) ? Object.assign(h('a', '', place), { href: link, rel: 'noreferrer' }) : place;
        const terms = expectations.map(([label, text]) => [h('dt', '', label), h('dd', '', text)]);
        return [
            h('h2', '', anchor, badges),
            h('p', 'footnote', file, command && [' · ', h('code', 'command', command)]),
            notes.map((note) => h('p', 'note', prose(note))),
            terms.length > 0 && h('dl', 'expectations', terms),
        ];
    }
    function column(side, detail, first) {
        const element = h('section', 'side');
        const facts = h('small', '');
        let current = first;
        const buttons = side.trials.map((trial, at) => {
            const label = `${side.title}, ${trial.name}: ${dom.word(trial.letter)}`;
            return Object.assign(h('button', `cell ${trial.letter}`), {
                title: label,
                ariaLabel: label,
                onclick: () => show(at),
            });
        });
        const head = h('header', '', h('h3', '', side.title), h('span', 'trials', buttons), facts);
        element.append(head);
        function show(at) {
            const trial = side.trials[at];
            if (!trial)
                return;
            current = at;
            for (const [other, button] of buttons.entries())
                button.ariaPressed = String(other === at);
            facts.textContent = [`${trial.name}: ${dom.word(trial.letter)}`, trial.facts].filter(Boolean).join(' · ');
            // The header stays, and with it the focus.
            while (head.nextSibling)
                head.nextSibling.remove();
            element.append(...drawTrial(trial, detail));
        }
        show(first);
        return { element, step: (by) => show(current + by) };
    }
    return {
        show(row, detail, choice) {
            const { sides: both = [], conversations = [] } = detail;
            const absent = detail.sides
                ? 'This scenario was not run.'
                : 'Left out, to keep this report small. The result file has it.';
            const asked = choice?.side === 'before' ? 0 : both.length - 1;
            const columns = both.map((side, at) => column(side, detail, choice && at === asked ? choice.trial : side.first));
            const sides = h('div', 'sides', columns.map(({ element }) => element));
            const turns = conversations.reduce((most, { length }) => Math.max(most, length), 1);
            sides.style.setProperty('--rows', String(turns + 3));
            replace(pane, about(row, detail), columns.length > 0 ? sides : h('p', 'empty', absent));
            pane.scrollTop = 0;
            stepLast = (by) => columns.at(-1)?.step(by);
        },
        clear() {
            replace(pane, h('p', 'empty', 'No scenario matches.'));
            stepLast = () => { };
        },
        /** Goes to another of this run's trials. */
        step: (by) => stepLast(by),
    };
}

;// CONCATENATED MODULE: ./src/report/html/client/elements.ts
/** The only way in which the script makes content: text goes in as text, and is never parsed. */
function elements_elements() {
    const words = { p: 'passed', f: 'failed', e: 'agent error', u: 'unmeasured' };
    function fill(parent, child) {
        if (Array.isArray(child))
            for (const one of child)
                fill(parent, one);
        else if (child)
            parent.append(child);
        return parent;
    }
    function h(tag, classes, ...children) {
        const element = document.createElement(tag);
        if (classes)
            element.className = classes;
        return fill(element, children);
    }
    return {
        h,
        byId: (id) => document.getElementById(id),
        word: (letter) => words[letter] ?? '',
        replace(parent, ...children) {
            parent.replaceChildren();
            fill(parent, children);
        },
        /** A trial's outcome, as a colour and a symbol. */
        cell: (letter) => Object.assign(h('i', `cell ${letter}`), { role: 'img', ariaLabel: words[letter] }),
        /** Text that marks names with backticks. */
        prose: (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h('code', '', part) : part)),
    };
}

;// CONCATENATED MODULE: ./src/report/html/client/filters.ts
/** The search box and the filters. Calls `onChange` with the rows that pass them all, and once at the start. */
function filterBar(dom, index, detailAt, onChange) {
    const { h, byId, replace } = dom;
    const { rows, suites } = index;
    const search = byId('search');
    const number = (n) => n.toLocaleString('en-US');
    const chosen = new Set();
    const toggle = (label, members, mark) => {
        const button = h('button', 'chip', mark && h('i', `dot ${mark}`), `${label} `, h('b', '', number(members.length)));
        button.ariaPressed = 'false';
        button.onclick = () => {
            if (!chosen.delete(label))
                chosen.add(label);
            button.ariaPressed = String(chosen.has(label));
            apply();
        };
        return members.length > 0 && button;
    };
    const menu = (label, values) => {
        const options = [new Option(label, ''), ...values.slice(0, 1000).map((value) => new Option(value, value))];
        return Object.assign(h('select', '', options), { ariaLabel: label, hidden: values.length < 2, onchange: apply });
    };
    const suite = menu('All suites', suites);
    const group = menu('All groups', [...new Set(rows.flatMap((row) => row.groups))].sort());
    const categories = new Map(rows.map((row) => [row.category, row.mark]));
    const chips = [...categories].map(([name, mark]) => toggle(name, rows.filter((row) => row.category === name), mark));
    replace(byId('filters'), chips, toggle('must-pass', rows.filter((row) => row.mustPass), ''), suite, group);
    const texts = [];
    function textOf(row, at) {
        const { notes, expectations = [], sides = [], conversations = [] } = detailAt(at);
        const reasons = sides.flatMap(({ trials }) => trials.map(({ error, scores }) => [
            error,
            scores.map(({ reason, parts }) => [reason, parts?.map((part) => part.reason)]),
        ]));
        const said = conversations
            .flat()
            .map((turn) => [turn.user, turn.agent, turn.context, turn.calls?.map(Object.values)]);
        return [row.id, row.gist, notes, expectations.map(([, text]) => text), reasons, said].join('\n').toLowerCase();
    }
    function mentions(row, at, words) {
        texts[at] ??= textOf(row, at);
        return words.every((word) => texts[at]?.includes(word));
    }
    function apply() {
        const words = search.value.toLowerCase().match(/\S+/g);
        const anyCategory = ![...categories.keys()].some((name) => chosen.has(name));
        const passes = (row, at) => (anyCategory || chosen.has(row.category)) &&
            (row.mustPass || !chosen.has('must-pass')) &&
            (!suite.value || suites[row.suite] === suite.value) &&
            (!group.value || row.groups.includes(group.value)) &&
            (!words || mentions(row, at, words));
        const found = rows.flatMap((row, at) => (passes(row, at) ? at : []));
        const all = `${number(rows.length)} scenario${rows.length === 1 ? '' : 's'}`;
        byId('count').textContent = found.length === rows.length ? all : `${number(found.length)} of ${all}`;
        onChange(found);
    }
    search.oninput = apply;
    apply();
}

;// CONCATENATED MODULE: ./src/report/html/client/grid.ts
/** The list of scenarios. Only the rows in view exist, so its length makes no difference. */
function gridView(dom, index, onChoose) {
    const { h, byId, replace } = dom;
    const [grid, body] = [byId('grid'), byId('rows')];
    const HEIGHT = 56;
    let listed = [];
    let position = -1;
    const list = grid.parentElement;
    for (const side of ['before', 'now']) {
        const most = index.rows.reduce((most, row) => Math.max(most, row[side].length), 0);
        list.style.setProperty(`--${side}`, most ? `${Math.min(110, Math.max(54, most * 18))}px` : '0px');
        if (!most)
            list.classList.add(`no-${side}`);
    }
    function draw() {
        const first = Math.max(0, Math.floor(grid.scrollTop / HEIGHT) - 5);
        const last = Math.min(listed.length, first + Math.ceil(Math.max(grid.clientHeight, innerHeight) / HEIGHT) + 10);
        const places = Array.from({ length: last - first }, (_, step) => first + step);
        // The chosen row stays, so that a screen reader does not lose its place.
        if (position >= 0 && !places.includes(position))
            places.push(position);
        replace(body, places.map(drawRow));
    }
    function drawRow(place) {
        const row = index.rows[listed[place] ?? 0];
        const trials = (side) => {
            const cells = [...row[side]].map((letter, trial) => {
                const cell = dom.cell(letter);
                cell.title = `Run ${trial + 1}: ${dom.word(letter)}`;
                cell.onclick = (event) => {
                    event.stopPropagation();
                    move(place, { side, trial });
                };
                return cell;
            });
            const extra = side === 'now' && row.extra && h('small', '', `then ${row.extra}`);
            return h('span', side, h('span', cells.length > 8 ? 'cells many' : 'cells', cells), extra);
        };
        const badge = row.category !== 'passing' && h('span', `badge ${row.mark}`, row.category);
        const name = h('span', 'name', h('b', '', row.id), badge, row.mustPass && h('span', 'badge outline', 'must-pass'));
        const gist = h('small', '', index.suites.length > 1 && `${index.suites[row.suite]} · `, row.gist);
        const element = h('div', 'row', h('span', 'about', name, gist), trials('before'), trials('now'));
        element.style.top = `${place * HEIGHT}px`;
        return Object.assign(element, {
            id: `row-${place}`,
            role: 'option',
            ariaSelected: String(place === position),
            ariaPosInSet: String(place + 1),
            ariaSetSize: String(listed.length),
            onclick: () => move(place),
        });
    }
    function move(to, trial) {
        position = Math.min(listed.length - 1, Math.max(0, to));
        const top = position * HEIGHT;
        grid.scrollTop = Math.min(top, Math.max(grid.scrollTop, top + HEIGHT - grid.clientHeight));
        grid.setAttribute('aria-activedescendant', position < 0 ? '' : `row-${position}`);
        draw();
        onChoose(listed[position] ?? -1, trial);
    }
    grid.onscroll = draw;
    addEventListener('resize', draw);
    grid.onkeydown = (event) => {
        const page = Math.floor(grid.clientHeight / HEIGHT);
        const steps = {
            ArrowDown: 1,
            ArrowUp: -1,
            PageDown: page,
            PageUp: -page,
            End: Infinity,
            Home: -Infinity,
        };
        const step = steps[event.key];
        if (!step)
            return;
        event.preventDefault();
        move(position + step);
    };
    return {
        /** Shows these rows, and keeps the chosen one where it is among them. */
        list(rows) {
            const chosen = listed[position] ?? -1;
            listed = rows;
            body.style.height = `${rows.length * HEIGHT}px`;
            move(rows.indexOf(chosen));
        },
        choose: (at) => listed.includes(at) && move(listed.indexOf(at)),
    };
}

;// CONCATENATED MODULE: ./src/report/html/client/start.ts
function start(parts) {
    const dom = parts.elements();
    const { byId } = dom;
    const root = document.documentElement;
    byId('theme').onclick = () => {
        const dark = root.dataset.theme
            ? root.dataset.theme === 'dark'
            : matchMedia('(prefers-color-scheme: dark)').matches;
        root.dataset.theme = dark ? 'light' : 'dark';
    };
    const index = JSON.parse(byId('index').textContent);
    if (index.rows.length === 0)
        return;
    const lines = byId('details').textContent.split('\n');
    const detailAt = (at) => JSON.parse(lines[at] ?? '');
    const detail = parts.detailView(dom, parts.conversationView(dom));
    const grid = parts.gridView(dom, index, (at, trial) => {
        const row = index.rows[at];
        if (row)
            detail.show(row, detailAt(at), trial);
        else
            detail.clear();
    });
    parts.filterBar(dom, index, detailAt, grid.list);
    const linked = () => {
        const id = new URLSearchParams(location.hash.slice(1)).get('scenario');
        return index.rows.findIndex((row) => row.id === id);
    };
    grid.choose(linked());
    addEventListener('hashchange', () => grid.choose(linked()));
    addEventListener('keydown', (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey)
            return;
        const from = event.target.id;
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (event.key === '/' && from !== 'search')
            byId('search').focus();
        else if (from === 'search' && ['Enter', 'ArrowDown'].includes(event.key))
            byId('grid').focus();
        else if (from === 'grid' && event.key === 'Enter')
            byId('detail').focus();
        else if (from === 'grid' && step)
            detail.step(step);
        else if (event.key === 'Escape' && from !== 'search')
            byId('grid').focus();
        else
            return;
        event.preventDefault();
    });
}

;// CONCATENATED MODULE: ./src/report/html/client/script.ts
/// <reference lib="dom" />






const parts = { elements: elements_elements, gridView: gridView, filterBar: filterBar, detailView: detailView, conversationView: conversationView };
const sources = Object.entries(parts).map(([name, part]) => `${name}: ${part}`);
/**
 * The page's script, made of these functions' own source. So each of them may use only its parameters and the
 * browser's globals, and this folder's other files import types alone.
 */
const SCRIPT = `(${start})({\n${sources.join(',\n')}\n});`;

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/gate/trend.ts
var trend = __webpack_require__(35864);
// EXTERNAL MODULE: ./src/report/compose/metrics.ts
var compose_metrics = __webpack_require__(88480);
// EXTERNAL MODULE: ./src/report/compose/remarks.ts
var remarks = __webpack_require__(75072);
// EXTERNAL MODULE: ./src/report/compose/view.ts
var compose_view = __webpack_require__(17028);
// EXTERNAL MODULE: ./src/report/measures.ts
var report_measures = __webpack_require__(51477);
;// CONCATENATED MODULE: ./src/report/html/axis.ts
/** Covers `low` to `high` with about `steps` round steps. */
function axisOver(low, high, steps = 4) {
    const rough = (high - low || Math.abs(high) || 1) / steps;
    const magnitude = 10 ** Math.floor(Math.log10(rough));
    const step = magnitude * ([1, 2, 2.5, 5].find((factor) => factor * magnitude >= rough * (1 - 1e-9)) ?? 10);
    const first = Math.floor(low / step + 1e-9);
    const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
    return {
        ticks: Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12))),
        share: (value) => Math.min(100, Math.max(0, ((value / step - first) / (last - first)) * 100)),
    };
}
/** For rates: ten points wide at least, so that noise does not look like a cliff, and within 0 to 100%. */
function rateAxis(rates) {
    const low = rates.reduce((a, b) => Math.min(a, b), 1);
    const high = rates.reduce((a, b) => Math.max(a, b), 0);
    const margin = Math.max(0.01, (0.1 - (high - low)) / 2);
    return axisOver(Math.min(0.9, Math.max(0, low - margin)), Math.max(0.1, Math.min(1, high + margin)), 5);
}
/** For times, tokens and money: close around the values, and a tenth of them wide at least. */
function amountAxis(amounts) {
    return axisOver(Math.max(0, Math.min(...amounts) * 0.95), Math.max(...amounts) * 1.05, 5);
}
const at = (share) => `${share.toFixed(2)}%`;

;// CONCATENATED MODULE: ./src/report/html/blocks.ts



const MARKS = {
    pass: 'Passed',
    fail: 'Failed',
    unmeasured: 'Not measured',
    warning: 'Warning',
    info: 'Note',
};
const inline = (line) => (0,report_document/* spansOf */.Ly)(line).map(span);
function span({ text, mark, code, strong, link }) {
    if (mark)
        return (0,markup/* markup */.P) `<span class="mark ${mark}" role="img" aria-label="${MARKS[mark]}"></span>`;
    const shown = (0,base_text/* printable */.g$)(text);
    const styled = code ? (0,markup/* markup */.P) `<code>${shown}</code>` : strong ? (0,markup/* markup */.P) `<strong>${shown}</strong>` : shown;
    return link && /^https?:\/\//.test(link) ? (0,markup/* markup */.P) `<a href="${link}" rel="noreferrer">${styled}</a>` : styled;
}
/** The kinds of block that the page has a use for. Its script shows the conversations. */
function blocks(all) {
    return all.map((block) => {
        switch (block.kind) {
            case 'heading':
                return (0,markup/* markup */.P) `<h${block.level}>${inline(block.line)}</h${block.level}>`;
            case 'paragraph':
            case 'footnote':
                return (0,markup/* markup */.P) `<p class="${block.kind}">${inline(block.line)}</p>`;
            case 'list':
                return (0,markup/* markup */.P) `<ul>${block.items.map((item) => (0,markup/* markup */.P) `<li>${inline(item)}</li>`)}</ul>`;
            case 'table': {
                const align = (at) => block.columns[at]?.align ?? 'left';
                const head = block.columns.map(({ title }, at) => (0,markup/* markup */.P) `<th class="${align(at)}">${inline(title)}</th>`);
                const cells = (row) => row.map((cell, at) => (0,markup/* markup */.P) `<td class="${align(at)}">${inline(cell)}</td>`);
                return (0,markup/* markup */.P) `<table><thead><tr>${head}</tr></thead><tbody>${block.rows.map((row) => (0,markup/* markup */.P) `<tr>${cells(row)}</tr>`)}</tbody></table>`;
            }
            default:
                return '';
        }
    });
}

;// CONCATENATED MODULE: ./src/report/html/latency-chart.ts



const BINS = 40;
const [TOP, FLOOR] = [62, 170];
const latenciesOf = (records) => records.flatMap(({ trials }) => trials.flatMap(({ reason, latency_ms }) => (reason === 'planned' ? (latency_ms ?? []) : [])));
/** How the planned trials' latencies are spread on each side, with this run's percentiles. */
function latencyChart({ suite, metrics, comparison }, axis) {
    const percentiles = metrics.latency_ms;
    if (!percentiles)
        return '';
    const now = latenciesOf(suite.scenarios);
    const before = comparison && suite.baseline.state === 'used' ? latenciesOf(suite.baseline.scenarios) : [];
    const shares = (latencies) => {
        const bins = new Array(BINS).fill(0);
        for (const latency of latencies) {
            const bin = Math.min(BINS - 1, Math.floor((axis.share(latency) / 100) * BINS));
            bins[bin] = (bins[bin] ?? 0) + 1 / latencies.length;
        }
        return bins;
    };
    const sides = { before: shares(before), now: shares(now) };
    const tallest = Math.max(...sides.before, ...sides.now);
    const bars = Object.entries(sides).map(([side, bins]) => {
        const rects = bins.map((share, bin) => {
            const height = Math.max(1.5, (share / tallest) * (FLOOR - TOP));
            const x = at((bin * 100) / BINS);
            return (share > 0 &&
                (0,markup/* markup */.P) `<rect x="${x}" width="${at(92 / BINS)}" y="${(FLOOR - height).toFixed(1)}" height="${height.toFixed(1)}"/>`);
        });
        return (0,markup/* markup */.P) `<g class="${side}">${rects}</g>`;
    });
    // Each label has a line of its own, since percentiles often lie close together.
    const marks = Object.entries(percentiles).map(([name, value], index) => {
        const share = axis.share(value);
        const y = 11 + index * 14;
        const side = share > 70 ? (0,markup/* markup */.P) `text-anchor="end" dx="-5"` : (0,markup/* markup */.P) `dx="5"`;
        return (0,markup/* markup */.P) `<line class="rule" x1="${at(share)}" x2="${at(share)}" y1="${y - 9}" y2="${FLOOR}"/><text class="label" x="${at(share)}" y="${y}" ${side}>${name} ${(0,base_text/* duration */.p0)(value)}</text>`;
    });
    const label = `Latency of ${(0,base_text/* count */.U9)(now.length, 'trial')}: median ${(0,base_text/* duration */.p0)(percentiles.p50)}, p99 ${(0,base_text/* duration */.p0)(percentiles.p99)}`;
    return (0,markup/* markup */.P) `<svg class="histogram" height="${FLOOR + 8}" role="img" aria-label="${label}">${bars}${marks}<line class="grid" x1="0" x2="100%" y1="${FLOOR}" y2="${FLOOR}"/></svg>`;
}

;// CONCATENATED MODULE: ./src/report/html/metric-chart.ts




/** The lowest and highest run, where each run's value is known; else the noise floor, centred on the value. */
function bandOf({ value, noise, runs }) {
    if (value === null)
        return [];
    if (runs?.length)
        return [Math.min(...runs), Math.max(...runs)];
    return [value - (noise ?? 0) / 2, value + (noise ?? 0) / 2];
}
const bandsOf = ({ before, now }) => [...(before ? bandOf(before) : []), ...bandOf(now)];
/** A dot and a noise band for each side of each measure. Without a `shared` axis, each measure has its own.
 * `above` is a chart on the shared axis. */
function metricChart(measures, titles, shared, above) {
    const compared = measures.some(({ before }) => before);
    const [before = '', now = ''] = titles;
    const head = [
        compared && (0,markup/* markup */.P) `<th class="right"><i class="key before"></i>${inline(before)}</th>`,
        (0,markup/* markup */.P) `<th class="right"><i class="key now"></i>${inline(now)}</th>`,
        compared && (0,markup/* markup */.P) `<th class="right">Change</th>`,
    ];
    const rows = measures.map((measure, index) => {
        const { label, unit, before, now } = measure;
        const text = ({ value }) => (value === null ? 'unknown' : unit.value(value));
        const change = before && before.value !== null && now.value !== null && (0,report_measures/* signed */.x8)(now.value - before.value, unit);
        const figures = [
            ...(before ? [text(before), text(now), change] : [text(now)]),
            now.noise !== null && unit.gap(now.noise),
        ];
        const plot = bandsOf(measure).length > 0 &&
            strip(measure, shared ?? amountAxis(bandsOf(measure)), !shared || index === measures.length - 1);
        return (0,markup/* markup */.P) `<tr><th scope="row">${inline(label)}</th><td class="plot">${plot}</td>${figures.map((figure) => (0,markup/* markup */.P) `<td class="right">${figure}</td>`)}</tr>`;
    });
    return (0,markup/* markup */.P) `<table class="measures"><thead><tr><td class="label"></td><td class="plot"></td>${head}<th class="right">Noise</th></tr></thead><tbody>${above && (0,markup/* markup */.P) `<tr class="above"><td></td><td class="plot">${above}</td></tr>`}${rows}</tbody></table>`;
}
function strip({ before, now, unit }, axis, labelled) {
    const grid = axis.ticks.map((tick, index) => {
        const x = at(axis.share(tick));
        const isEnd = index === 0 || index === axis.ticks.length - 1;
        const label = labelled && (0,markup/* markup */.P) `<text class="${isEnd ? 'tick' : 'tick inner'}" x="${x}" y="41">${unit.tick(tick)}</text>`;
        return (0,markup/* markup */.P) `<line class="grid" x1="${x}" x2="${x}" y1="0" y2="30"/>${label}`;
    });
    const side = (name, reading, y) => {
        if (reading.value === null)
            return '';
        const [low = 0, high = 0] = bandOf(reading).map(axis.share);
        return (0,markup/* markup */.P) `<g class="${name}"><rect class="band" x="${at(low)}" width="${at(high - low)}" y="${y - 5}" height="10" rx="3"/><circle cx="${at(axis.share(reading.value))}" cy="${y}" r="4"/></g>`;
    };
    return (0,markup/* markup */.P) `<svg height="${labelled ? 54 : 30}" aria-hidden="true">${grid}${before && side('before', before, 9)}${side('now', now, before ? 21 : 15)}</svg>`;
}

// EXTERNAL MODULE: ./src/report/compose/trend.ts
var compose_trend = __webpack_require__(94506);
;// CONCATENATED MODULE: ./src/report/html/trend-chart.ts




const [trend_chart_TOP, trend_chart_FLOOR] = [22, 142];
/** Pass rate, latency and cost over the recent baselines. The last point is this run. */
function trendCharts(points) {
    return [
        chart('Pass rate', report_measures/* RATE */.XM, points, ({ pass_rate }) => pass_rate),
        chart('p95 latency', report_measures/* TIME */.E9, points, ({ p95_ms }) => p95_ms),
        chart('Agent cost a run', report_measures/* MONEY */.Jp, points, ({ cost_usd }) => cost_usd),
    ];
}
function chart(title, unit, points, read) {
    const known = points.flatMap((point, index) => {
        const value = read(point);
        const reach = unit === report_measures/* RATE */.XM ? (point.noise_floor ?? 0) / 2 : 0;
        return value === null ? [] : [{ point, index, value, reach }];
    });
    if (known.length < 2)
        return '';
    const extent = known.flatMap(({ value, reach }) => [value - reach, value + reach]);
    const axis = unit === report_measures/* RATE */.XM
        ? rateAxis(extent)
        : axisOver(0, extent.reduce((a, b) => Math.max(a, b)));
    const x = (index) => at(((index + 0.5) / points.length) * 100);
    const y = (value) => (trend_chart_FLOOR - (axis.share(value) / 100) * (trend_chart_FLOOR - trend_chart_TOP)).toFixed(1);
    const isNow = (index) => index === points.length - 1;
    const grid = axis.ticks.map((tick) => (0,markup/* markup */.P) `<line class="grid" x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text class="tick left" x="-8" y="${y(tick)}" dy="4">${unit.tick(tick)}</text>`);
    const breaks = points.map((_, index) => {
        const changed = (0,compose_trend/* breaksBefore */.o)(points, index);
        const place = x(index - 0.5);
        return (changed.length > 0 &&
            (0,markup/* markup */.P) `<g class="break"><line x1="${place}" x2="${place}" y1="14" y2="${trend_chart_FLOOR}"/><text class="tick" x="${place}" y="10">${changed.map((what) => what[0]?.toUpperCase())}</text></g>`);
    });
    const path = known.map(({ index, value }, order) => {
        const last = known[order - 1];
        return (last && (0,markup/* markup */.P) `<line class="path" x1="${x(last.index)}" y1="${y(last.value)}" x2="${x(index)}" y2="${y(value)}"/>`);
    });
    const dots = known.map(({ point, index, value, reach }) => {
        const name = isNow(index) ? 'This run' : `${point.created_at.slice(0, 10)} ${point.commit?.slice(0, 7) ?? ''}`;
        const band = reach > 0 &&
            (0,markup/* markup */.P) `<line class="band" x1="${x(index)}" x2="${x(index)}" y1="${y(value - reach)}" y2="${y(value + reach)}"/>`;
        return (0,markup/* markup */.P) `<g class="${isNow(index) ? 'now' : 'before'}"><title>${name.trim()}: ${unit.value(value)}</title>${band}<circle cx="${x(index)}" cy="${y(value)}" r="4"/></g>`;
    });
    const ends = (0,markup/* markup */.P) `<text class="tick" x="${x(0)}" y="${trend_chart_FLOOR + 18}">${points[0]?.created_at.slice(0, 10)}</text><text class="tick" x="${x(points.length - 1)}" y="${trend_chart_FLOOR + 18}">this run</text>`;
    const label = `${title}, oldest first: ${known.map(({ value }) => unit.value(value)).join(', ')}`;
    return (0,markup/* markup */.P) `<figure class="chart trend"><figcaption>${title}</figcaption><svg height="${trend_chart_FLOOR + 24}" role="img" aria-label="${label}">${grid}${breaks}${path}${dots}${ends}</svg></figure>`;
}

;// CONCATENATED MODULE: ./src/report/html/panels.ts












function metricsSection(suite, verdict, view) {
    if (suite.metrics.pass_rate === null)
        return '';
    const breakdowns = (0,compose_metrics/* breakdownTables */.hs)(suite, view);
    const notes = (0,remarks/* remarks */.IW)(suite, view);
    const panels = [
        rates(suite, view),
        latency(suite, view),
        spending(suite, view),
        panels_trend(suite, verdict),
        breakdowns.length > 0 && panel('Breakdown', '', blocks(breakdowns), 'half'),
        notes.length > 0 && panel('Worth knowing', '', blocks(notes), 'half'),
    ];
    const whose = verdict.suites.length > 1 && [' of ', inline({ text: suite.suite.name })];
    return (0,markup/* markup */.P) `<section><h2>Metrics${whose}</h2><div class="panels">${panels}</div></section>`;
}
const panel = (title, about, body, size = '') => (0,markup/* markup */.P) `<div class="card ${size}"><h3>${title}</h3>${about && (0,markup/* markup */.P) `<p class="footnote">${about}</p>`}${body}</div>`;
function rates(suite, view) {
    const { metrics, comparison } = suite;
    const all = [report_measures/* passRate */.sc(suite), ...report_measures/* evaluatorRates */.Zi(suite), ...report_measures/* judgeScore */.Ol(suite)];
    const interval = comparison ? ` The pass rate changed by ${(0,compose_metrics/* intervalText */.Bt)(comparison)} points (95% interval).` : '';
    const passK = Object.entries(metrics.pass_k).map(([k, rate]) => `pass^${k} ${(0,base_text/* percent */.KN)(rate)}`);
    return panel('Pass rates', `A band spans the lowest and the highest run.${interval}`, [
        metricChart(all, (0,compose_view/* sides */.r_)(suite, view), rateAxis(all.flatMap(bandsOf))),
        (0,markup/* markup */.P) `<p class="footnote">${passK.join(' · ')}</p>`,
    ]);
}
function latency(suite, view) {
    const ranks = ['p50', 'p90', 'p95', 'p99'].map((rank) => report_measures/* latency */.ZK(suite, rank));
    const all = [...ranks.filter(report_measures/* isKnown */.qE), ...report_measures/* firstToken */.wk(suite)];
    if (all.length === 0)
        return '';
    const about = 'Over all turns of a trial. The bars show how the trials are spread; the last includes slower ones.';
    const axis = axisOver(0, Math.max(...all.flatMap(bandsOf), suite.metrics.latency_ms?.p99 ?? 0) * 1.05, 6);
    return panel('Latency', about, metricChart(all, (0,compose_view/* sides */.r_)(suite, view), axis, latencyChart(suite, axis)));
}
function spending(suite, view) {
    const all = report_measures/* spending */.XD(suite);
    return all.some(report_measures/* isKnown */.qE)
        ? panel('Tokens and cost', 'A band is as wide as the noise floor.', metricChart(all, (0,compose_view/* sides */.r_)(suite, view)))
        : panel('Tokens and cost', 'Unknown: not every reply reported them.', '');
}
function panels_trend({ suite }, { result }) {
    // A part of a suite is no point on the whole suite's trend.
    if (suite.history.length === 0 || result.only || result.partial || result.shard)
        return '';
    const about = 'D marks a change of dataset and J one of judge: the two sides of it do not measure the same thing.';
    const charts = trendCharts([...suite.history, (0,trend/* trendPoint */.I)(result, suite)]);
    return panel('Trend over recent baselines', about, (0,markup/* markup */.P) `<div class="trends">${charts}</div>`);
}

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/gate/metrics/breakdown.ts
var breakdown = __webpack_require__(18870);
// EXTERNAL MODULE: ./src/report/cause.ts
var cause = __webpack_require__(34193);
// EXTERNAL MODULE: ./src/report/compose/reproduce.ts
var reproduce = __webpack_require__(35510);
// EXTERNAL MODULE: ./src/score/trajectory.ts
var trajectory = __webpack_require__(80713);
;// CONCATENATED MODULE: ./src/report/html/trial-view.ts




const LETTERS = {
    passed: 'p',
    failed: 'f',
    'agent-error': 'e',
    unmeasured: 'u',
};
const ENDINGS = { length: 'Stopped at its token limit.', refusal: 'Declined to answer.' };
const LONGEST_TEXT = 20_000;
/** Marking each step matches the trajectory again, which is too slow for longer ones. */
const MOST_STEPS_MARKED = 40;
function shown(value) {
    const text = (0,json/* asText */.e1)(value);
    if (text.length <= LONGEST_TEXT)
        return text;
    return `${(0,base_text/* clip */.$Q)(text, LONGEST_TEXT)} [the result file has all ${(0,base_text/* count */.U9)(text.length, 'character')}]`;
}
function trialView(trial, scenario, conversation) {
    const { latency_ms, usage, cost_usd, retries } = trial;
    const facts = [
        latency_ms !== undefined && (0,base_text/* duration */.p0)(latency_ms),
        usage && (0,base_text/* count */.U9)(usage.input_tokens + usage.output_tokens, 'token'),
        cost_usd !== undefined && (0,base_text/* dollars */.E9)(cost_usd),
        retries && (0,base_text/* count */.U9)(retries, 'retry', 'retries'),
    ];
    return {
        name: (0,cause/* trialName */.Ko)(trial),
        letter: LETTERS[trial.outcome],
        facts: facts.filter(Boolean).join(' · '),
        error: trial.error,
        scores: trial.scores.map(scoreView),
        conversation,
        blamed: (0,cause/* toolsBlamed */.FS)(trial),
        trajectory: typeof conversation === 'number' ? trial_view_trajectory(scenario, trial.transcript) : undefined,
    };
}
function scoreView(score) {
    const { evaluator, outcome, reason, value, trend, parts, judge } = score;
    const by = (0,cause/* isByJudge */.vw)(score) ? `by judge ${judge?.answered_model ?? judge?.requested_model ?? ''}`.trim() : 'by code';
    return {
        letter: LETTERS[outcome],
        evaluator,
        by: [by, value !== undefined && `score ${(0,base_text/* percent */.KN)(value)}`, trend && 'trend only'].filter(Boolean).join(' · '),
        reason: reason && shown(reason),
        parts: parts?.map(({ label, passed, reason }) => ({ letter: passed ? 'p' : 'f', label, reason })),
    };
}
function turnView({ input, tool_calls, retrieved_context, output, ended }) {
    const optional = (value) => (value === undefined ? undefined : shown(value));
    return {
        user: shown(input),
        calls: tool_calls?.map(({ name, args, result }) => ({ name, args: optional(args), result: optional(result) })),
        context: retrieved_context?.map(shown),
        agent: shown(output),
        ended: ended && ENDINGS[ended],
    };
}
function trial_view_trajectory(scenario, transcript) {
    const { expected_trajectory: expected = [], forbidden_tools: forbidden = [] } = scenario;
    if (!scenario.expected_trajectory && forbidden.length === 0)
        return undefined;
    if (!transcript.every(({ tool_calls }) => tool_calls))
        return undefined;
    const met = [];
    const expectedStep = (call) => {
        if (expected.length > MOST_STEPS_MARKED)
            return { name: call.name };
        const why = (0,trajectory/* trajectoryFailure */.B)('any-order', [...met, call], transcript);
        if (!why)
            met.push(call);
        return { name: call.name, letter: why ? 'f' : 'p', why: why && (0,base_text/* clip */.$Q)(why.replaceAll('`', ''), 300) };
    };
    const wanted = new Set(expected.map(({ name }) => name));
    const actualStep = ({ name }) => (0,trajectory/* forbiddenFailure */.U)(forbidden, [{ input: '', output: '', tool_calls: [{ name }] }])
        ? { name, letter: 'f', why: 'Forbidden' }
        : { name, why: wanted.size > 0 && !wanted.has(name) ? 'Not among the expected calls' : undefined };
    return {
        order: expected.length > 0 || (scenario.expected_trajectory && scenario.trajectory === 'exact-order')
            ? (scenario.trajectory ?? 'any-order').replace('-', ' ')
            : '',
        expected: expected.map(expectedStep),
        actual: transcript.flatMap(({ tool_calls = [] }) => tool_calls.map(actualStep)),
    };
}

;// CONCATENATED MODULE: ./src/report/html/expectations.ts


const inTurn = (turn) => (turn === undefined ? '' : ` in turn ${turn + 1}`);
const check = ({ type, any_of, not, turn }) => `${not ? 'not ' : ''}${type} ${any_of.map((value) => JSON.stringify(value)).join(' or ')}${inTurn(turn)}`;
const call = ({ name, args, turn }) => `${name}${args ? ` ${JSON.stringify(args)}` : ''}${inTurn(turn)}`;
/** What a scenario sets up and asks for, under labels. */
function expectations(scenario) {
    const { history = [], turns, match, rubric, metadata } = scenario;
    const mark = rubric?.pass_mark === undefined ? '' : `, pass mark ${(0,base_text/* percent */.KN)(rubric.pass_mark)}`;
    const all = [
        ['Earlier messages', history.map(({ role, content }) => `${role}: ${content}`)],
        ["Simulated user's goal", scenario.actor && [scenario.actor.goal]],
        ...turns.map(({ expected }, at) => [
            `Expected${turns.length > 1 ? inTurn(at) : ''}${match ? ` (${match})` : ''}`,
            expected && [expected.map(shown).join('\nor: ')],
        ]),
        ['Checks', scenario.checks?.map(check)],
        ['Assertions', scenario.assertions],
        [
            'Expected calls',
            scenario.expected_trajectory?.some(({ args }) => args) ? scenario.expected_trajectory.map(call) : [],
        ],
        ['Forbidden tools', scenario.forbidden_tools && [scenario.forbidden_tools.join(', ')]],
        [`Rubric${mark}`, rubric && [rubric.id ?? rubric.text ?? '']],
        ['Reference context', scenario.reference_context],
        [
            'Metadata',
            [
                Object.entries(metadata)
                    .map(([key, value]) => `${key}: ${shown(value)}`)
                    .join(' · '),
            ],
        ],
    ];
    return all.flatMap(([label, texts = []]) => {
        return texts.some(Boolean) ? [[label, shown(texts.join('\n'))]] : [];
    });
}

;// CONCATENATED MODULE: ./src/report/html/scenario-data.ts










const PREFERENCES = {
    baseline: "The judge preferred the baseline's reply, in both orders.",
    candidate: "The judge preferred this run's reply, in both orders.",
    tie: 'The judge found the two replies equally good.',
    split: "The judge's preference changed with the order, and is not counted.",
    unmeasured: 'The judge gave no preference.',
};
function trialsOf({ record, baseline, change }) {
    return change === 'removed' ? [record.trials, []] : [baseline?.trials ?? [], record.trials];
}
const letters = (trials) => trials.reduce((text, { reason, outcome }) => (reason === 'planned' ? text + LETTERS[outcome] : text), '');
function rowOf({ scenario, category }, { breakdowns }, suite) {
    const { id, must_pass, turns } = scenario.record.scenario;
    const [before, now] = trialsOf(scenario);
    const gist = (0,cause/* causeOf */.rl)((0,cause/* evidenceOf */.X1)(scenario))?.reasons[0]?.replaceAll('`', '') ?? (0,json/* asText */.e1)(turns[0]?.input ?? '');
    return {
        id,
        suite,
        category,
        mark: report_category/* CATEGORIES */.R6[category],
        mustPass: must_pass || undefined,
        before: letters(before),
        now: letters(now),
        extra: (0,report_category/* tallyText */.Wl)(scenario.extra) || undefined,
        gist: (0,base_text/* clip */.$Q)(gist, 120),
        groups: breakdowns.flatMap(({ key }) => [...(0,breakdown/* valuesOf */.s)(scenario.record.scenario, key)].map((value) => (0,base_text/* clip */.$Q)(`${key}: ${value}`, 80))),
    };
}
/** The least that can be said of a scenario: where it is, and how to run it. */
function placeOf({ record: { scenario }, change }, view) {
    const gone = change === 'removed';
    return {
        place: `${scenario.file}:${scenario.line}`,
        link: gone ? undefined : (0,compose_view/* fileLink */.RF)(view, scenario.file, scenario.line),
        command: !gone && (0,reproduce/* canBePasted */.Xj)(scenario.id) ? (0,reproduce/* commandFor */.Fw)([scenario.id], view) : undefined,
    };
}
/** Without `withConversations` it keeps the outcomes and their reasons. */
function detailOf(one, suite, view, withConversations) {
    const { scenario, preference } = one.record;
    const kept = new Map();
    const conversations = [];
    const keep = ({ transcript }) => {
        if (transcript.length === 0)
            return 'No turn was answered.';
        if (!withConversations)
            return 'Left out, to keep this report small. The conversation is in the result file.';
        const turns = transcript.map(turnView);
        const key = JSON.stringify(turns);
        if (!kept.has(key))
            kept.set(key, conversations.push(turns) - 1);
        return kept.get(key) ?? 0;
    };
    const [before, now] = trialsOf(one);
    const evidence = (0,cause/* evidenceOf */.X1)(one);
    // Beside a failure goes a baseline trial that passed, and beside a pass one that did not.
    const contrast = before.find(({ outcome }) => (outcome === 'passed') === (evidence !== undefined));
    const [beforeTitle = '', nowTitle = ''] = (0,compose_view/* sides */.r_)(suite, view).map(report_document/* plainText */.wh);
    const side = (title, trials, first, asked = scenario) => ({
        title,
        trials: trials.map((trial) => trialView(trial, asked, keep(trial))),
        first: first ? Math.max(0, trials.indexOf(first)) : 0,
    });
    const both = [
        side(beforeTitle, before, contrast, one.change === 'edited' ? one.baseline?.scenario : scenario),
        side(nowTitle, now, evidence),
    ];
    return {
        ...placeOf(one, view),
        notes: [
            one.note,
            one.change === 'edited' && 'Its input changed, so the two sides are not compared.',
            one.baseline?.passes_before_rescoring !== undefined &&
                `The baseline was scored again with today's checks and judge. With its own, ${one.baseline.passes_before_rescoring} of its trials had passed.`,
            preference && `${PREFERENCES[preference.winner]} ${preference.reason ?? ''}`,
        ].filter((note) => !!note),
        expectations: expectations(scenario),
        sides: both.filter(({ trials }) => trials.length > 0),
        conversations,
    };
}

;// CONCATENATED MODULE: ./src/report/html/style.ts
const THEME = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116); --card: light-dark(#fff, #161b22); --soft: light-dark(#f2f4f7, #1f2630);
  --line: light-dark(#dde1e7, #303844); --text: light-dark(#1b2230, #e6ebf2); --faint: light-dark(#586273, #9ba6b5);
  --accent: light-dark(#2757d6, #7aa7ff); --accent-soft: light-dark(#eaf0ff, #1a2742); --past: light-dark(#8590a3, #7d8898);
  --pass: light-dark(#15733f, #56d18a); --pass-soft: light-dark(#dcf3e4, #133021);
  --fail: light-dark(#c02633, #ff8088); --fail-soft: light-dark(#fde7e8, #3d1a1f);
  --warn: light-dark(#875600, #eab94f); --warn-soft: light-dark(#fdf0d0, #382b10);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
[data-theme=light] { color-scheme: light }
[data-theme=dark] { color-scheme: dark }
.pass, .p { --tone: var(--pass); --tint: var(--pass-soft); --sign: "✓" }
.fail, .f { --tone: var(--fail); --tint: var(--fail-soft); --sign: "✕" }
.warning, .e { --tone: var(--warn); --tint: var(--warn-soft); --sign: "!" }
.unmeasured { --tone: var(--warn); --tint: var(--warn-soft); --sign: "?" }
.info, .u { --tone: var(--faint); --tint: var(--soft); --sign: "?" }`;
const PAGE = `
* { box-sizing: border-box }
body { max-width: 1480px; margin: 0 auto; padding: 0 20px 48px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; font-variant-numeric: tabular-nums }
h1, h2, h3, p, dl, dd, figure, pre, ol { margin: 0 }
h1, h2, p, li, td, dd, .message, .score { overflow-wrap: anywhere }
h1 { font-size: 21px; line-height: 1.35 } h2 { font-size: 16px } h3 { font-size: 14px }
a { color: var(--accent) }
code { font: .9em var(--mono); padding: 1px 4px; border-radius: 4px; background: var(--soft) }
small, .footnote { font-size: 12px; color: var(--faint) }
button, input, select { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 6px; padding: 4px 10px }
button { cursor: pointer } ::placeholder { color: var(--faint) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px }
table { border-collapse: collapse; width: 100%; margin-top: 8px }
th, td { padding: 5px 8px; text-align: left } th { font-weight: 400 }
thead th { font-size: 12px; color: var(--faint) }
tbody tr { border-top: 1px solid var(--line) }
.right { text-align: right; white-space: nowrap } .center { text-align: center }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
body > header { display: flex; gap: 16px; align-items: center; padding: 12px 0; color: var(--faint); font-size: 13px; overflow-wrap: anywhere }
#theme { margin-left: auto; flex: none }
.brand { display: flex; flex: none; align-items: center; gap: 3px; color: var(--text); font-size: 16px }
.brand i { width: 5px; height: 15px; border-radius: 2px; background: var(--accent) } .brand i:last-of-type { margin-right: 5px }
.card { min-width: 0; padding: 16px 20px; background: var(--card); border: 1px solid var(--line); border-radius: 10px }
main > section + section { margin-top: 20px }
#verdict { border-left: 5px solid var(--tone) }
#verdict p { margin-top: 6px } #verdict table { width: auto }
.suite h2 { margin-top: 14px; padding-top: 14px; border-top: 1px solid var(--line) }
.mark { display: inline-grid; place-items: center; width: 1.25em; height: 1.25em; margin-right: .2em; border-radius: 50%; line-height: 1; vertical-align: .1em; background: var(--tone) }
.mark::before { content: var(--sign); color: var(--card); font-size: .75em; font-weight: 700 }
.tiles { display: flex; flex-wrap: wrap; gap: 10px 44px; margin: 12px 0 }
.tiles dt, .tiles span { display: block; font-size: 12px; color: var(--faint) } .tiles b { font-size: 22px; line-height: 1.2 }
.badge { flex: none; padding: 0 7px; border-radius: 10px; font-size: 11px; line-height: 18px; font-weight: 600; color: var(--tone); background: var(--tint); white-space: nowrap }
.badge.outline { color: var(--text); background: none; box-shadow: inset 0 0 0 1px var(--past) }
.cell { display: inline-grid; place-items: center; flex: none; width: 16px; height: 16px; padding: 0; border: 0; border-radius: 4px; font: 700 10px/1 sans-serif; color: var(--tone); background: var(--tint) }
.cell::before { content: var(--sign) }
.cell.f, .cell.e { color: var(--card); background: var(--tone) } .cell.u { box-shadow: inset 0 0 0 1px var(--past) }`;
const EXPLORER = `
.toolbar, #filters { display: flex; flex-wrap: wrap; gap: 6px; align-items: center }
.toolbar { margin-bottom: 10px } #search { width: 300px; max-width: 100%; margin-right: 6px } select { max-width: 220px }
#filters { flex: 1 1 400px }
.chip { border-radius: 16px; font-size: 13px } .chip[aria-pressed=true] { border-color: var(--accent); background: var(--accent-soft) }
.dot { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%; background: var(--tone) }
.explorer { display: grid; grid-template: minmax(0, 1fr) / minmax(380px, 33%) minmax(0, 1fr); height: max(520px, 100vh - 80px); padding: 0; overflow: hidden }
.list { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line) }
#grid { flex: 1; overflow-y: auto; scrollbar-gutter: stable } #rows { position: relative }
#grid:focus-visible { outline: 0 } #grid:focus-visible [aria-selected=true], #detail:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.row { display: grid; grid-template-columns: minmax(0, 1fr) var(--before) var(--now); gap: 10px; align-items: center; padding: 0 10px 0 14px; border-bottom: 1px solid var(--line) }
.row.head { flex: none; height: 34px; font-size: 12px; color: var(--faint); overflow: hidden; scrollbar-gutter: stable }
#rows .row { position: absolute; width: 100%; height: 56px; cursor: pointer }
#rows .row:hover { background: var(--soft) } #rows .row[aria-selected=true] { background: var(--accent-soft); box-shadow: inset 3px 0 var(--accent) }
.row small, .name b { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap } .now small { font-size: 11px; overflow: visible }
.name { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; height: 20px; overflow: hidden } .name b { font: 600 13px/20px var(--mono) }
.no-before .row .before { visibility: hidden }
.cells { display: flex; gap: 2px } .cells .cell { flex: 0 1 16px; min-width: 0 }
.cells.many { gap: 0 } .many .cell { border-radius: 0 } .many .cell::before { content: none }
.legend { display: flex; gap: 4px 14px; flex-wrap: wrap; padding: 8px 14px; border-top: 1px solid var(--line); font-size: 12px; color: var(--faint) }
.legend .cell { margin-right: 5px }
#detail { position: relative; scroll-padding-block: 80px 120px; overflow-y: auto; padding: 0 20px 20px }
#detail h2 { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin: 14px 0 2px; font-family: var(--mono) }
#detail h2 a { color: inherit; text-decoration: none } #detail h2 .badge { font-family: system-ui, "Liberation Sans", sans-serif }
.command { user-select: all }
.note { margin-top: 8px; padding: 4px 10px; border-left: 3px solid var(--warn); background: var(--warn-soft) } .note::first-letter { text-transform: uppercase }
.expectations { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 3px 14px; margin-top: 10px; font-size: 13px }
.expectations dt { color: var(--faint) } .expectations dd { max-height: 7.6em; overflow-y: auto; white-space: pre-wrap }
.sides { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); grid-template-rows: repeat(var(--rows), auto); column-gap: 20px; margin-top: 10px }
.side { display: grid; grid-row: 1 / -1; grid-template: subgrid / minmax(0, 1fr) }
.side > header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; align-content: start; padding: 8px 0 8px; background: var(--card); border-bottom: 1px solid var(--line) }
.side > header small { flex-basis: 100% }
.trials { display: flex; flex: 1; flex-wrap: wrap; gap: 4px } .trials .cell { width: 22px; height: 22px; font-size: 12px }
.trials [aria-pressed=true] { box-shadow: 0 0 0 1.5px var(--card), 0 0 0 3px var(--text) } .trials :focus-visible { outline-offset: 3px }
.score { display: flex; gap: 8px; margin-top: 8px; font-size: 13px } .score .cell { margin-top: 2px } .score p { white-space: pre-wrap }
.score .score p { color: var(--faint) }
.trajectory small { display: block; margin-top: 8px } .trajectory ol { display: flex; flex-wrap: wrap; gap: 4px; padding: 0; list-style: none }
.step { display: block; position: relative; border: 0; padding: 1px 7px; border-radius: 4px; font: 12px/18px var(--mono); background: var(--soft) }
.step.p, .step.f { color: var(--tone); background: var(--tint) } .step.p::before, .step.f::before { content: var(--sign) " " }
.step.aside { color: var(--faint); background: none; box-shadow: inset 0 0 0 1px var(--line) } .none { font-size: 12px }
.turn { margin-top: 12px }
.message { margin-top: 4px; padding: 6px 10px 8px; border-radius: 8px; font-size: 13px; background: var(--soft); white-space: pre-wrap; unicode-bidi: plaintext }
.message.user { background: var(--accent-soft) } .message small { display: block; font-size: 11px; font-weight: 600 }
.call { margin: 4px 0 0 10px; font: 12px/1.5 var(--mono) } .call b { color: var(--text) } .call .blamed { color: var(--fail) }
.call summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: var(--faint); cursor: pointer }
.call pre { max-height: 320px; margin-bottom: 4px; padding: 6px 10px; overflow: auto; border: 1px solid var(--line); border-radius: 6px; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }
.empty { padding: 20px 0; color: var(--faint) }`;
const CHARTS = `
.panels { display: flex; flex-wrap: wrap; gap: 14px; margin-top: 10px }
.panels .card { flex: 1 1 100%; overflow-x: auto } .panels .half { flex-basis: max(40%, 540px) } .panels ul { margin: 6px 0 0; padding-left: 18px }
.trends { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 10px 40px; align-items: center }
.measures { margin-bottom: 6px; table-layout: fixed } .measures thead th { width: 92px; white-space: normal } .measures .label { width: 24% } .measures tbody tr { border: 0 } .measures tbody tr:not(.above):hover { background: var(--soft) } .measures tbody :is(th, td) { padding-block: 4px; vertical-align: top; overflow-wrap: anywhere }
.measures tbody th { padding-left: 0 } .measures tbody .plot { padding: 0 36px }
svg { display: block; width: 100%; overflow: visible }
.chart { padding: 10px 20px 0 } .trend { padding-left: 56px } figcaption { margin: 0 0 4px -56px; font-size: 13px }
svg .before, .key.before { --series: var(--past) } svg .now, .key.now { --series: var(--accent) }
svg g { fill: var(--series) } .histogram .before { opacity: .45 } .histogram .now { opacity: .6 } svg .band { opacity: .28 } line.band { stroke: var(--series); stroke-width: 8; stroke-linecap: round }
svg .grid { stroke: var(--line) } svg .path { stroke: var(--past); stroke-width: 1.5 } svg .rule { stroke: var(--faint); stroke-dasharray: 2 3 }
svg .break line { stroke: var(--warn); stroke-dasharray: 4 3 } svg .break text { fill: var(--warn) }
svg text { font-size: 11px; fill: var(--faint) } .tick { text-anchor: middle } .tick.left { text-anchor: end }
svg .label { fill: var(--text); stroke: var(--card); stroke-width: 4; paint-order: stroke }
.key { display: inline-block; width: 8px; height: 8px; margin-right: 5px; border-radius: 50%; background: var(--series) }
@media (max-width: 1200px) { .plot .inner { display: none } }
@media (max-width: 900px) {
  body { padding-inline: 10px } .card { padding: 12px } h1 { font-size: 18px } .tiles { column-gap: 24px }
  .explorer { display: block; height: auto; padding: 0 } .list { height: 50vh; border: 0; border-bottom: 1px solid var(--line) }
  #detail { padding-inline: 12px } .expectations { display: block }
}
@media (max-width: 760px) {
  .sides, .side { display: block } .side + .side { margin-top: 16px }
  .plot { display: none } .measures { font-size: 12px } .measures thead th { width: auto } .measures .label { width: 30% } th, td { padding-inline: 2px }
}`;
const STYLE = [THEME, PAGE, EXPLORER, CHARTS].join('');

// EXTERNAL MODULE: ./src/report/compose/provenance.ts
var provenance = __webpack_require__(36622);
;// CONCATENATED MODULE: ./src/report/html/summary.ts







function verdictSection(verdict, view) {
    const suites = (0,report/* worstFirst */.md)(verdict).map((suite) => {
        const title = verdict.suites.length > 1 ? [(0,report/* heading */.R_)(2, suite.verdict, (0,headline/* suiteHeadline */.V)(suite, verdict))] : [];
        const words = blocks([...title, ...(0,report/* suiteOpening */.FG)(suite, view), ...(0,report/* answer */.ZF)(suite, view)]);
        return (0,markup/* markup */.P) `<div class="suite">${words}${tiles(suite)}${blocks([...(0,compose_metrics/* scope */.z8)(suite), (0,provenance/* provenance */.a)(suite, verdict.result, view)])}</div>`;
    });
    return (0,markup/* markup */.P) `<section id="verdict" class="card ${verdict.verdict}">${blocks((0,report/* opening */.zs)(verdict, view))}${suites}</section>`;
}
function tiles(suite) {
    if (suite.metrics.pass_rate === null)
        return '';
    const all = [
        report_measures/* passRate */.sc(suite),
        ...report_measures/* steadiness */._8(suite),
        report_measures/* latency */.ZK(suite, 'p95'),
        ...report_measures/* spending */.XD(suite),
    ];
    const tile = ({ label, unit, before, now }) => {
        if (now.value === null)
            return '';
        const known = before && before.value !== null ? before.value : undefined;
        const change = known !== undefined && `was ${unit.value(known)}`;
        const noise = now.noise !== null && `noise ${unit.gap(now.noise)}${unit === report_measures/* RATE */.XM ? ' points' : ''}`;
        return (0,markup/* markup */.P) `<div><dt>${inline(label)}</dt><dd><b>${unit.value(now.value)}</b> <span>${[change, noise].filter(Boolean).join(' · ')}</span></dd></div>`;
    };
    return (0,markup/* markup */.P) `<dl class="tiles">${all.map(tile)}</dl>`;
}

;// CONCATENATED MODULE: ./src/report/html/page.ts











/** Characters of detail after which conversations are left out. Scenarios come most important first. */
const BUDGET = 40_000_000;
const CHUNK = 1 << 20;
const digest = (text) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
/** JSON that cannot end the element that holds it. */
const embedded = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');
/** One file that loads nothing from elsewhere, in chunks. */
function* renderHtml(verdict, surroundings = {}) {
    const view = {
        ...surroundings,
        reportUrl: undefined,
        suites: Infinity,
        rows: 50,
        excerpts: 0,
        text: 500,
        background: true,
    };
    const scenarios = verdict.suites
        .flatMap((suite, index) => (0,report_category/* ranked */.ad)(suite).map((one) => ({ ...one, suite, index })))
        .sort(report_category/* byImportance */.G5);
    const policy = `default-src 'none'; script-src ${digest(SCRIPT)}; style-src ${digest(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'`;
    yield (0,markup/* markup */.P) `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${(0,report_document/* plainText */.wh)((0,headline/* headline */.P)(verdict))}</title>
<link rel="icon" href="data:,">
<style>${new markup/* Markup */.V(STYLE)}</style></head>
<body>${banner(verdict)}
<main>${verdictSection(verdict, view)}
${scenarios.length > 0 && page_EXPLORER}
${(0,report/* worstFirst */.md)(verdict).map((suite) => metricsSection(suite, verdict, view))}</main>
`.toString();
    const index = {
        suites: verdict.suites.map(({ suite }) => suite.name),
        rows: scenarios.map((one) => rowOf(one, one.suite, one.index)),
    };
    let chunk = `<script type="application/json" id="index">${embedded(index)}</script>\n<script type="application/jsonl" id="details">`;
    let spent = 0;
    for (const { scenario, category, suite } of scenarios) {
        const brief = spent >= BUDGET && category === 'passing';
        const line = `${embedded(brief ? placeOf(scenario, view) : detailOf(scenario, suite, view, spent < BUDGET))}\n`;
        spent += line.length;
        chunk += line;
        if (chunk.length < CHUNK)
            continue;
        yield chunk;
        chunk = '';
    }
    yield `${chunk}</script>\n<script>${SCRIPT}</script></body></html>\n`;
}
function banner({ result }) {
    const facts = [
        `${new Date(result.created_at).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
        result.branch,
        ...Object.entries(result.tags).map(([key, value]) => `${key}=${value}`),
    ];
    return (0,markup/* markup */.P) `<header><b class="brand"><i></i><i></i><i></i>Thrice</b><span>${facts.filter(Boolean).join(' · ')}</span><button id="theme" type="button">Switch theme</button></header>`;
}
const page_EXPLORER = (0,markup/* markup */.P) `<section id="scenarios" aria-label="Scenarios">
<noscript><p>The grid of scenarios needs JavaScript.</p></noscript>
<div class="toolbar"><input id="search" type="search" aria-label="Search" placeholder="Search ids, replies, reasons ( / )"><div id="filters" role="group" aria-label="Filters"></div></div>
<div class="card explorer"><div class="list">
<div class="row head"><span id="count" role="status"></span><span class="before">Baseline</span><span>Now</span></div>
<div id="grid" role="listbox" tabindex="0" aria-label="Scenarios. Up and down choose a scenario, left and right a trial, and Enter goes to it."><div id="rows"></div></div>
<p class="legend"><span><i class="cell p"></i>passed</span><span><i class="cell f"></i>failed</span><span><i class="cell e"></i>agent error</span><span><i class="cell u"></i>unmeasured</span></p></div>
<article id="detail" tabindex="0" aria-label="The chosen scenario"></article></div></section>`;


/***/ }),

/***/ 68132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ markup),
/* harmony export */   V: () => (/* binding */ Markup)
/* harmony export */ });
/** HTML or XML that is safe as it stands. */
class Markup {
    text;
    constructor(text) {
        this.text = text;
    }
    toString() {
        return this.text;
    }
}
/** What XML 1.0 cannot hold, not even as a character reference. */
const ILLEGAL = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
function escaped(content) {
    if (content instanceof Markup)
        return content.toString();
    if (Array.isArray(content))
        return content.map(escaped).join('');
    if (content === false || content === null || content === undefined)
        return '';
    return String(content)
        .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '')
        .replace(ILLEGAL, '\ufffd');
}
/** A template whose values are escaped, unless they are markup themselves. */
function markup(parts, ...values) {
    return new Markup(parts.reduce((text, part, at) => text + escaped(values[at - 1]) + part));
}


/***/ })

};
