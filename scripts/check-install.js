// Installs Thrice outside the checkout, from `npm pack` and from the last commit's git URL, and runs the demo from each.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'thrice-install-'));
const run = (command, args, cwd) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

try {
  const tarball = join(scratch, run('npm', ['pack', '--silent', '--pack-destination', scratch]).trim());
  for (const source of [tarball, `git+${pathToFileURL(process.cwd())}`]) {
    const project = mkdtempSync(join(scratch, 'project-'));
    writeFileSync(join(project, 'package.json'), '{"private": true}');
    run('npm', ['install', '--no-audit', '--no-fund', source], project);
    run(join(project, 'node_modules/.bin/thrice'), ['demo'], project);
    console.log(`The demo runs when installed from ${source}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
