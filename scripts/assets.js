// Completes a bundle with what a bundler cannot find by following imports: the demo's example, the agent runners, and
// the scripts of the HTML report and the review page.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const EXAMPLE_FILES = ['agent.js', 'prompt.md', 'shop.js', 'model.js', 'server.js', 'traces.jsonl', 'package.json'];
const RUNNERS = 'src/agent/runners';
const PAGES = { report: 'src/report/html/client/main.ts', review: 'src/review/client/main.tsx' };

export async function writeAssets(outDir) {
  for (const file of EXAMPLE_FILES) cpSync(join('examples/agent', file), join(outDir, 'example', file));
  if (existsSync(RUNNERS)) cpSync(RUNNERS, join(outDir, 'runners'), { recursive: true });
  for (const [page, entry] of Object.entries(PAGES)) await embedScript(page, entry, outDir);
  // Only the review page's script holds Preact, so ncc's list of licences lacks it.
  appendFileSync(join(outDir, 'licenses.txt'), `\npreact\nMIT\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}`);
}

/** The review page scores with the gate's own code. This leaves out the parts of it that need Node or are large. */
const withoutNode = {
  name: 'without-node',
  setup({ onResolve }) {
    onResolve({ filter: /\/time-limit\.js$/ }, () => ({ path: resolve('src/review/client/no-time-limit.ts') }));
    onResolve({ filter: /^(node:|ajv)/ }, () => ({ external: true, sideEffects: false }));
  },
};

/** The script becomes a string inside the bundle, in place of a placeholder, so that writing a page reads no file. */
async function embedScript(page, entry, outDir) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2023',
    plugins: [withoutNode],
    write: false,
  });
  const script = JSON.stringify(outputFiles[0].text.trim());
  const placeholder = new RegExp(`(['"])/\\* The script of the ${page} page\\. \\*/\\1`);
  const chunks = readdirSync(outDir)
    .filter((name) => name.endsWith('.js'))
    .map((name) => ({ path: join(outDir, name), code: readFileSync(join(outDir, name), 'utf8') }))
    .filter(({ code }) => placeholder.test(code));
  if (chunks.length === 0) throw new Error(`No file in ${outDir} has the placeholder for the ${page} page's script.`);
  for (const { path, code } of chunks)
    writeFileSync(
      path,
      code.replace(placeholder, () => script),
    );
}
