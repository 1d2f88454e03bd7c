export const id = 3545;
export const ids = [3545];
export const modules = {

/***/ 73545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectModel: () => (/* binding */ connectModel)
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
// EXTERNAL MODULE: ./src/agent/connect.ts + 4 modules
var connect = __webpack_require__(41759);
// EXTERNAL MODULE: ./src/agent/session.ts
var session = __webpack_require__(11733);
// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(22497);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
// EXTERNAL MODULE: ./src/http/deadline.ts + 1 modules
var deadline = __webpack_require__(41797);
// EXTERNAL MODULE: ./src/http/limiter.ts
var http_limiter = __webpack_require__(67972);
// EXTERNAL MODULE: ./src/http/retry.ts
var retry = __webpack_require__(28902);
;// CONCATENATED MODULE: ./src/model/provider.ts
/** A model is reached as an agent that speaks its provider's protocol. */
function asAgentSettings(settings, dir, withTemperature) {
    const { hostname, pathname } = new URL(settings.endpoint);
    const anthropic = hostname === 'api.anthropic.com' || /\/messages\/?$/.test(pathname);
    const protocol = settings.protocol ?? (anthropic ? 'anthropic' : 'openai-chat');
    const request = withTemperature
        ? { temperature: 0, ...settings.request }
        : { ...settings.request, temperature: null };
    const agent = { ...settings, protocol, request, dir };
    const azure = hostname.endsWith('.azure.com') || pathname.includes('/openai/deployments/');
    if (!azure || protocol === 'anthropic' || !settings.api_key)
        return agent;
    return { ...agent, api_key: undefined, headers: { 'api-key': settings.api_key, ...settings.headers } };
}

;// CONCATENATED MODULE: ./src/model/line.ts









/** After this many failed calls in a row the model is given up on. A timeout counts thrice: it takes so long. */
const MOST_FAILURES = 24;
const limiters = new WeakMap();
/** One limit for all the suites and simulated users of a command that have the same judge. */
function limiterFor(settings, { env }) {
    const known = limiters.get(env) ?? new Map();
    const key = (0,hash/* hashOf */.q)({ ...settings, gate: undefined, pairwise: undefined, min_agreement: undefined });
    const limiter = known.get(key) ?? new http_limiter/* Limiter */.j(settings.concurrency);
    limiters.set(env, known.set(key, limiter));
    return limiter;
}
/** The calls to one model, under its own concurrency limit. */
class ModelLine {
    settings;
    dir;
    ctx;
    #limiter;
    #connections = new Map();
    /** Commands that may never call the model load the config without its secrets. */
    #lack;
    #resume = () => this.#limiter.resume();
    #sendsTemperature = true;
    #understood = false;
    #failures = 0;
    constructor(settings, dir, ctx) {
        this.settings = settings;
        this.dir = dir;
        this.ctx = ctx;
        this.#limiter = limiterFor(settings, ctx);
        if (settings.api_key?.trim() === '')
            this.#lack = 'Its `api_key` is empty.';
        if (JSON.stringify(settings).includes(variables/* UNSET */.A))
            this.#lack = 'A variable in its settings is not set.';
        ctx.signal.addEventListener('abort', this.#resume);
    }
    /** The reply, or why this prompt got none. Rejects where no prompt can get one. */
    async send(system, user, timeoutsLeft = 1) {
        if (this.#lack)
            throw this.#giveUp(new call_error/* CallError */.R('setup', this.#lack));
        const options = { timeoutMs: this.settings.timeout * 1000, signal: this.ctx.signal };
        try {
            const reply = await (0,retry/* callWithRetries */.z)(this.#limiter, options, (signal) => this.#call(system, user, signal));
            this.#understood = true;
            this.#failures = 0;
            return reply;
        }
        catch (error) {
            if (!(error instanceof call_error/* CallError */.R) || this.ctx.signal.aborted)
                throw error;
            if (error.kind === 'setup')
                throw this.#giveUp(error);
            const timedOut = error instanceof deadline/* TimeoutError */.M;
            this.#failures += timedOut ? 3 : 1;
            if (this.#failures >= MOST_FAILURES)
                throw this.#giveUp(error);
            return timedOut && timeoutsLeft > 0 ? this.send(system, user, timeoutsLeft - 1) : error;
        }
    }
    async close() {
        this.ctx.signal.removeEventListener('abort', this.#resume);
        this.#resume();
        await Promise.allSettled([...this.#connections.values()].map(async (connection) => (await connection).close()));
    }
    async #call(system, user, signal) {
        const withTemperature = this.#sendsTemperature;
        const { agent } = await this.#connect(withTemperature);
        try {
            return await agent(user, (0,session/* newSession */.RL)([{ role: 'system', content: system }]), signal);
        }
        catch (error) {
            if (!(error instanceof call_error/* CallError */.R) || error instanceof deadline/* TimeoutError */.M)
                throw error;
            const { status = 0 } = error.details;
            const refused = [400, 413, 422].includes(status);
            if (refused && withTemperature && /temperature/i.test(error.message)) {
                this.#sendsTemperature = false;
                return this.#call(system, user, signal);
            }
            // A prompt that is too long or filtered says nothing about the next one.
            if (refused)
                throw new call_error/* CallError */.R('failed', error.message);
            // Unlike an agent, a model keeps no state and is not what is being measured, so its slips are asked again.
            const slip = error.kind === 'failed' || (this.#understood && Math.floor(status / 100) === 2);
            throw slip ? new call_error/* CallError */.R('transient', error.message) : error;
        }
    }
    #connect(withTemperature) {
        const connection = this.#connections.get(withTemperature) ??
            (0,connect/* connectAgent */.K)(asAgentSettings(this.settings, this.dir, withTemperature), this.ctx);
        this.#connections.set(withTemperature, connection);
        return connection;
    }
    /** Fails the calls that are waiting too, and words the error so that nobody looks for it in the agent. */
    #giveUp(error) {
        this.#limiter.down ??= error;
        this.#resume();
        const remedy = 'Check `judge` in the config: its `endpoint`, `model`, `api_key` and `timeout`.';
        const message = `The judge \`${this.settings.model}\` cannot be used. ${error.message}`;
        const network = error.kind === 'setup' && !error.details.status ? error.details.remedy : undefined;
        return new call_error/* CallError */.R('setup', message, { remedy: network ? `${network} ${remedy}` : remedy });
    }
}

// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
;// CONCATENATED MODULE: ./src/model/read-answer.ts


const CUT = 'The reply was cut off.';
/** The one answer in a model's reply, which may have reasoning, prose and code fences around it. */
function readAnswer(reply, question) {
    if (reply.ended === 'refusal')
        return { error: `The model declined to answer. ${reply.output}`.trim() };
    if (reply.ended === 'length')
        return { error: `${CUT} Raise the token limit in \`judge.request\`.` };
    if (!reply.output.trim())
        return { error: 'The reply was empty.' };
    const text = afterReasoning(reply.output);
    const objects = text === undefined ? undefined : objectsIn(text);
    if (!objects)
        return { error: CUT };
    let material;
    const values = objects.flatMap((source) => {
        const object = (0,json/* parseJson */.qF)(source);
        const value = object && !(0,json/* nestsTooDeep */.qK)(object) ? question.read(object) : undefined;
        if (value === undefined)
            return [];
        material ??= essence(question.untrusted ?? null);
        return material.includes(essence(object)) || material.includes(essence(source)) ? [] : [value];
    });
    const value = values.at(-1);
    if (value === undefined)
        return { error: `The reply is not in the form that was asked for: ${reply.output}` };
    const gists = new Set(values.map((each) => (0,hash/* hashOf */.q)(question.gist ? question.gist(each) : each)));
    return gists.size === 1 ? { value } : { error: `The reply holds answers that disagree: ${reply.output}` };
}
/** Undefined where the reasoning never ends. Some servers leave out the opening tag. */
function afterReasoning(text) {
    if (/^\s*(\{|```)/.test(text))
        return text;
    const end = /<\/(think|thinking|thought|reasoning)>/.exec(text);
    if (end)
        return text.slice(end.index + end[0].length);
    return /^\s*<(think|thinking|thought|reasoning)>/.test(text) ? undefined : text;
}
/** The outermost `{"…"}` spans. Undefined where one is left open, since the whole objects inside it are only parts. */
function objectsIn(text) {
    const spans = [];
    const opening = /\{\s*"/g;
    for (let start = opening.exec(text); start; start = opening.exec(text)) {
        let at = start.index + 1;
        for (let depth = 1, quoted = false; depth > 0; at++) {
            const char = text[at];
            if (char === undefined)
                return undefined;
            if (char === '"')
                quoted = !quoted;
            else if (quoted)
                at += char === '\\' ? 1 : 0;
            else if (char === '{')
                depth++;
            else if (char === '}')
                depth--;
        }
        spans.push(text.slice(start.index, at));
        opening.lastIndex = at;
    }
    return spans;
}
/** A value as text without what quoting changes: white space, escapes, quotation marks and case. */
function essence(value) {
    const bare = (text) => text.replace(/\\+[nrt]|[\s\\"']/g, '');
    return bare(JSON.stringify((0,json/* mapStrings */.to)(value, bare))).toLowerCase();
}

;// CONCATENATED MODULE: ./src/model/connect.ts





const ATTEMPTS = 3;
/** At temperature 0, the same prompt would only get the same unusable reply. */
const REMINDER = '\n\nReply with exactly one complete JSON object in the form described, and nothing else.';
/** No context window is smaller, so a lower count of input tokens is not that of a cut prompt. */
const SMALLEST_WINDOW = 1000;
/** The model that `judge` in the config names. Every prompt is redacted before it leaves. */
async function connectModel(settings, dir, ctx) {
    const line = new ModelLine(settings, dir, ctx);
    const models = new Set();
    async function ask(question) {
        const system = ctx.secrets.redact(question.system);
        const user = ctx.secrets.redact(question.user);
        const length = system.length + user.length;
        if (length > settings.max_chars) {
            const error = `The prompt has ${(0,base_text/* count */.U9)(length, 'character')}, and Thrice does not cut it.`;
            return { calls: 0, error: `${error} Raise \`judge.max_chars\` if the model can read that much.` };
        }
        const spent = [];
        let error = '';
        for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
            const reply = await line.send(system, spent.length === 0 ? user : user + REMINDER);
            if (reply instanceof call_error/* CallError */.R) {
                error = reply.message;
                break;
            }
            spent.push({ calls: 1, usage: reply.usage, cost_usd: reply.cost_usd });
            if (wasCut(`${system} ${user}`, reply)) {
                error = `The server read only ${(0,base_text/* count */.U9)(reply.usage?.input_tokens ?? 0, 'token')} of the prompt. Raise its context length.`;
                break;
            }
            const read = readAnswer(reply, question);
            if ('value' in read) {
                if (reply.model)
                    models.add(reply.model);
                return { ...(0,model/* totalSpend */.J)(spent), value: read.value, model: reply.model };
            }
            error = read.error;
        }
        return { ...(0,model/* totalSpend */.J)(spent), error };
    }
    return { ask, answeredBy: () => [...models], close: () => line.close() };
}
/** Ollama drops what does not fit its context and answers all the same. A word takes at least one token. */
function wasCut(prompt, { usage }) {
    if (!usage || usage.input_tokens < SMALLEST_WINDOW)
        return false;
    return usage.input_tokens < 0.9 * (prompt.match(/\p{L}+|\p{N}+/gu)?.length ?? 0);
}


/***/ })

};
