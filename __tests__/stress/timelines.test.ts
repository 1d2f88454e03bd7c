import { expect, test } from '@jest/globals';
import { jobShell } from '../../bench/timelines/job-shell.js';
import { playTimeline } from '../../bench/timelines/timeline.js';

// `npm run bench:timelines` plays 500, and can play them through the built command line and Action too.
test.each([15, 34, 38, 171, 172, 332])(
  'timeline %i never shows a broken scenario as fine, and always gets to green',
  async (seed) => {
    const { broken, counts } = await playTimeline(seed, jobShell);
    expect([broken, counts['red jobs on main'] > 0]).toEqual([[], true]);
  },
);
