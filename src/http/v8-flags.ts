// Import this after undici: Node's own modules load more slowly once a flag has changed.
import { setFlagsFromString } from 'node:v8';

// V8 optimises undici's WebAssembly parser after a few calls, and Node does not exit until it has. That is a tenth of
// the time of a short run, and a long one is no faster for it.
setFlagsFromString('--wasm-tiering-budget=2000000000');
// Trials outlive collections, so V8 would keep doubling its young space. That doubles a large run's memory for no speed.
setFlagsFromString('--semi-space-growth-factor=1');
