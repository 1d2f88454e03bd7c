// Answers a call from the recordings of the trials that are being replayed.

import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { callName, requestDifference } from './difference.js';
import { SESSION } from './normalise.js';
import { eventsIn, isStream } from './recording.js';
import { type Call, type Cue, type Refusal, Turn } from './tape.js';

interface Known {
  /** The variables that held the baseline's keys, and that this job lacks. */
  withheld: string[];
  /** The tools that a model has called, by the ids that it gave out. */
  issued: ReadonlyMap<string, string>;
}

export async function playBack(call: Call, outgoing: ServerResponse, known: Known): Promise<Refusal | undefined> {
  const found = takeCue(call, known);
  if (!found) return { status: 400, message: 'Thrice is replaying a recorded trial, and this request is not in it.' };
  const { cue, turn } = found;
  const text = cue.response.replaceAll(SESSION, turn.session.id);
  if (cue.status < 300) call.read(cue.type, Buffer.from(text));
  Object.assign(call, { turns: [turn], response: cue });
  turn.calls.push(call);

  const { ms, silence_ms = ms } = cue;
  const wait = (waitMs: number) => turn.tape.options.isPaced && sleep(waitMs, undefined, { ref: false });
  const hangUp = () => {
    turn.tape.miss ??= `the agent's client now gives up on a call that took ${Math.round(ms / 100) / 10} s`;
  };
  const events = isStream(cue) ? eventsIn(text) : [text];
  const startedAt = performance.now();
  outgoing.on('close', hangUp);
  await wait(silence_ms);
  outgoing.writeHead(cue.status, cue.type ? { 'content-type': cue.type } : {});
  for (const [index, event] of events.entries()) {
    const leftMs = startedAt + silence_ms + ((ms - silence_ms) * (index + 1)) / events.length - performance.now();
    if (leftMs > 5) await wait(leftMs);
    if (index < events.length - 1) outgoing.write(event);
    else outgoing.off('close', hangUp).end(event);
  }
  return undefined;
}

/** The recorded call that a request repeats. Where there is none, the tapes that it may belong to are told. */
function takeCue(call: Call, { withheld, issued }: Known): { cue: Cue; turn: Turn } | undefined {
  const { turns } = call;
  const request = call.lines().join('\n');
  // The agent has to take its key from where the baseline did, since a gateway may choose the model by it. A key of
  // unknown origin, such as a `.env` file, will do only where a live call is going to try it.
  const sources = call.request.keySources;
  const sendsItsKey = ({ keys: names = [] }: Cue) =>
    sources.length === 0
      ? !names.some((name) => withheld.includes(name))
      : names.length === 0 || sources.every((source) => source.some((name) => names.includes(name)));
  const matches = turns.flatMap((turn) =>
    turn.tape.cues.filter((cue) => !cue.isServed && cue.request === request).map((cue) => ({ cue, turn })),
  );
  const usable = matches.filter(({ cue }) => sendsItsKey(cue));
  const likely = Turn.likelyOwners(call);
  const found = usable.find(({ cue }) => !cue.shared) ?? usable.find(({ turn }) => likely.includes(turn)) ?? usable[0];
  if (found) {
    for (const { tape } of found.cue.shared ? turns : [found.turn]) {
      const twin = tape.cues.find(({ id, isServed }) => id === found.cue.id && !isServed);
      if (twin) twin.isServed = true;
    }
    if (turns.length > 1 && usable.some(({ cue }) => !cue.isServed))
      for (const { turn } of usable) turn.tape.wasBeside ??= 'twin';
    return found;
  }
  for (const { tape } of turns) {
    const nearest = tape.nearest(call.lines());
    if (turns.length > 1) tape.wasBeside = 'miss';
    else if (matches.length > 0) tape.miss ??= 'the agent now takes its key from somewhere else';
    else if (!nearest) tape.miss ??= `the agent now makes one more call, ${callName(call.lines())}`;
    else tape.miss ??= requestDifference(nearest.lines, call.lines(), (id) => issued.get(id));
  }
  return undefined;
}
