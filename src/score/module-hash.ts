import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { hashOf } from '../base/hash.js';

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]+)["']/g;

/** Changes with the module's text, and with that of every file that it imports by a relative path. */
export async function hashOfModule(path: string): Promise<string> {
  const paths = new Set([path]);
  const texts: string[] = [];
  for (const file of paths) {
    const text = await readFile(file, 'utf8').catch(() => '');
    texts.push(text.replaceAll('\r\n', '\n'));
    for (const [, imported = ''] of text.matchAll(RELATIVE_IMPORT)) paths.add(resolve(dirname(file), imported));
  }
  return hashOf(texts);
}
