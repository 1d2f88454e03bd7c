// Preloaded into each timed process. A contender may start others, so each adds its own line.
process.on('exit', () =>
  require('node:fs').appendFileSync(process.env.PEAK_FILE, `${process.resourceUsage().maxRSS}\n`),
);
