// The V8 flags that Thrice sets. Node's own modules load more slowly once a flag has changed, so each is set late.
import { setFlagsFromString } from 'node:v8';

/**
 * Without these flags, a job with one scenario peaks at about 100 MB instead of 75, and one with 10,000 at about 300 MB
 * instead of 170.
 */
export function tuneForRequests(): void {
  // V8 optimises undici's WebAssembly parser after a few calls, and Node does not exit until it has. A short job pays
  // for that in CPU time and memory, and a long one is no faster for it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  // Trials outlive collections, so V8 would keep doubling its young space. A large job is no faster for it.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Node 24 has a quick optimiser, Maglev, before the costly one, which would take a core from an agent on the same
  // machine. On two cores, a job is about 7% faster if that one waits ten times as long.
  if (Number.parseInt(process.versions.node, 10) >= 24) setFlagsFromString('--invocation-count-for-turbofan=30000');
}

/** A large result stays in memory, and V8 would let garbage grow to several times its size before collecting. */
export function tuneForLargeResults(): void {
  setFlagsFromString('--heap-growing-percent=10');
}
