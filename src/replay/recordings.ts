import { readFile } from 'node:fs/promises';
import { stringify } from 'safe-stable-stringify';
import * as z from 'zod';
import { isReported } from '../agent/wire.js';
import { codeOf, InputError, messageOf } from '../base/error.js';
import { writeAtomically } from '../base/files.js';
import { parseJson, readPath } from '../base/json.js';
import { placeholdersIn, type Secrets, withoutLabels } from '../base/secrets.js';

const responseSchema = z.strictObject({
  status: z.int().min(200).max(599),
  type: z
    .string()
    .regex(/^[ -~]*$/)
    .optional(),
  /** Below the stand-in's URL. */
  location: z
    .string()
    .regex(/^\/[!-~]*$/)
    .optional(),
  json: z.json().optional(),
  text: z.string().optional(),
  base64: z.base64().optional(),
  /** The stream had not ended, so its replay does not end either. */
  open: z.literal(true).optional(),
});

/** The parts that tell one tool request from another. They include no header and no credential. */
const requestSchema = z.strictObject({
  tool: z.string(),
  method: z.string(),
  /** Below the upstream's URL. */
  path: z.string(),
  query: z.record(z.string(), z.json()).optional(),
  body: z.json().optional(),
});

const fileSchema = z.strictObject({
  version: z.literal(1),
  recordings: z.array(z.strictObject({ request: requestSchema, response: responseSchema })),
});

export type ToolRequest = z.output<typeof requestSchema>;
export type ToolResponse = z.output<typeof responseSchema>;
type Recording = { request: ToolRequest; response: ToolResponse };

/** One response for each distinct request. */
export class Recordings {
  /** Requests to which the live tool gave more than one response. */
  readonly inconsistent = new Set<string>();
  /** Requests whose response from an earlier job was kept, because this job got only errors for them. */
  readonly keptFromEarlier = new Set<string>();
  readonly #recordedNow = new Set<string>();
  readonly #entries: Map<string, Recording>;
  /** The keys of the stored requests that hold a mask, by what they are without the masks' labels. */
  readonly #unlabelled = new Map<string, string[]>();

  private constructor(
    private readonly path: string,
    entries: Recording[],
  ) {
    this.#entries = new Map(entries.map((entry) => [stringify(entry.request), entry]));
    for (const key of this.#entries.keys()) {
      const bare = withoutLabels(key);
      if (key.includes('***')) this.#unlabelled.set(bare, [...(this.#unlabelled.get(bare) ?? []), key]);
    }
  }

  static async open(path: string, recording: boolean): Promise<Recordings> {
    try {
      return new Recordings(path, fileSchema.parse(JSON.parse(await readFile(path, 'utf8'))).recordings);
    } catch (error) {
      if (codeOf(error) === 'ENOENT' && recording) return new Recordings(path, []);
      const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      const remedy = `${codeOf(error) === 'ENOENT' ? 'Make it' : 'Repair it, or delete it and make it anew'} with \`thrice run --record\`, and commit it.`;
      throw new InputError({ file: path, message: `Could not read the recorded tool responses (${why}).`, remedy });
    }
  }

  get added(): number {
    return this.#recordedNow.size;
  }

  /**
   * The recording may have been made where a secret had another name, or none. Such a mask matches any secret, while a
   * placeholder that this job knows matches only itself.
   */
  find(request: ToolRequest, secrets: Secrets): ToolResponse | undefined {
    const key = stringify(request);
    const exact = this.#entries.get(key);
    if (exact) return exact.response;
    const fits = (stored: string) => placeholdersIn(stored).every((mask) => key.includes(mask) || !secrets.knows(mask));
    const [only, another] = this.#unlabelled.get(withoutLabels(key))?.filter(fits) ?? [];
    return only && !another ? this.#entries.get(only)?.response : undefined;
  }

  /** This job's first successful response replaces an earlier job's. An error never replaces a success. */
  add(request: ToolRequest, response: ToolResponse): void {
    const key = stringify(request);
    const stored = this.#entries.get(key)?.response;
    const hadSuccess = stored !== undefined && isSuccess(stored);
    if (this.#recordedNow.has(key)) {
      if (stringify(stored) !== stringify(response)) this.inconsistent.add(key);
      if (hadSuccess || !isSuccess(response)) return;
    } else if (hadSuccess && !isSuccess(response)) {
      this.keptFromEarlier.add(key);
      return;
    }
    this.#entries.set(key, { request, response });
    this.#recordedNow.add(key);
    this.keptFromEarlier.delete(key);
  }

  /** The entries are sorted, so that recording again gives a small diff. */
  save(secrets: Secrets): Promise<void> {
    const sorted = [...this.#entries].sort(([a], [b]) => (a < b ? -1 : 1));
    const recordings = secrets.redactAll(sorted.map(([, entry]) => entry));
    return writeAtomically(this.path, `${JSON.stringify({ version: 1, recordings }, null, 2)}\n`);
  }
}

/** JSON-RPC and many other APIs report an error inside a 200, and MCP flags the result of a tool that failed. */
function isSuccess({ status, json, text = '', open }: ToolResponse): boolean {
  const body = json ?? parseJson(text);
  // A finished response is preferred. Above all, an agent would poll for ever for an MCP task that is still working.
  if (open || (readPath(body, 'result.taskId') && readPath(body, 'result.status') === 'working')) return false;
  return status < 300 && !isReported(readPath(body, 'error')) && readPath(body, 'result.isError') !== true;
}
