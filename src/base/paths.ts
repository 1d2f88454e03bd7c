import { relative, resolve, sep } from 'node:path';

/** A file as results, problems and annotations name it: from the repository's top, with `/`. */
export function repositoryPath(path: string, root: string): string {
  return relative(root, resolve(root, path)).replaceAll(sep, '/');
}
