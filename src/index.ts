#!/usr/bin/env node
// `dist/action.js` sets the flag. GITHUB_ACTIONS cannot tell the two apart: it is set in `run:` steps too.
if ('thriceIsAction' in globalThis) await (await import('./action/main.js')).main();
else await (await import('./cli/main.js')).main(process.argv.slice(2));

export {};
