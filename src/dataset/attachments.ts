// The files that a row sends to the agent. A row names them from the dataset's folder. Building a scenario needs no I/O,
// so it only notes each path, and `resolveAttachments` later finds, checks and hashes the files.
import { hash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, posix, resolve } from 'node:path';
import { codeOf, InputError, messageOf, type Problem, refuse } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { isObject, type Json } from '../base/json.js';
import { quoted, toList } from './cells.js';
import { columnsSetting } from './columns.js';
import type { Attachment, Scenario } from './scenario.js';

const MAX_MEGABYTES = 20;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const orANote = (column: string) => `If it is only a note, set ${columnsSetting({ metadata: [column] })}.`;

const MEDIA_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.heic': 'image/heic',
  '.tif': 'image/tiff',
  '.tiff': 'image/tiff',
  '.pdf': 'application/pdf',
  '.docx': 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  '.xlsx': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  '.pptx': 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
  '.txt': 'text/plain',
  '.md': 'text/markdown',
  '.csv': 'text/csv',
  '.html': 'text/html',
  '.json': 'application/json',
  '.xml': 'application/xml',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
};

/** Reads a row's list of paths. Until they are resolved, each `path` is as the row has it and each `hash` is empty. */
export function readAttachments(value: Json, column: string): Attachment[] | undefined {
  // LangSmith writes an empty object for an example without files.
  const paths = toList(value, /[\n,;|]/).filter((item) => !isObject(item) || Object.keys(item).length > 0);
  const attachments = paths.map((typed): Attachment => {
    const path = typeof typed === 'string' ? typed.trim().replaceAll('\\', '/') : undefined;
    if (path === undefined || /^(\/|[a-z]+:)/i.test(path)) {
      refuse(
        `${quoted(typed)} is not a path from the dataset's folder.`,
        `Commit the file, and name it as in \`receipts/1002.png\`. ${orANote(column)}`,
      );
    }
    const media_type =
      MEDIA_TYPES[posix.extname(path).toLowerCase()] ??
      refuse(
        `${quoted(typed)} is not a kind of file that Thrice can send.`,
        `Use one of: ${Object.keys(MEDIA_TYPES).join(', ')}. ${orANote(column)}`,
      );
    return { path: posix.normalize(path), hash: '', media_type };
  });
  return attachments.length > 0 ? attachments : undefined;
}

/** The paths as a row in the dataset `file` names them, whether or not they have been resolved. */
export function attachmentPaths(attachments: Attachment[] | undefined, file: string): string[] | undefined {
  return attachments?.map(({ path, hash }) => (hash ? posix.relative(posix.dirname(file), path) : path));
}

/** The scenarios with their attachments' hashes and paths from `root`. Each file is read once. */
export async function resolveAttachments(scenarios: Scenario[], dataset: string, root: string) {
  const problems: Problem[] = [];
  const files = new Map<string, Promise<Attachment>>();
  const resolveOne = (attachment: Attachment, { file, line, status }: Scenario) => {
    const resolved = files.get(attachment.path) ?? readAttachment(attachment, dirname(dataset), root);
    files.set(attachment.path, resolved);
    return resolved.catch((error) => {
      const unreadable = {
        message: `cannot be read (${codeOf(error) ?? messageOf(error)}).`,
        remedy: `Check the path, which starts from the dataset's folder. ${orANote('attachments')}`,
      };
      const { message, remedy } = error instanceof InputError ? error.problem : unreadable;
      // A draft is never run, so its files can wait for its approval.
      const severity = status === 'approved' ? undefined : 'warning';
      problems.push({ file, line, severity, message: `The attachment ${quoted(attachment.path)} ${message}`, remedy });
      return attachment;
    });
  };

  const resolved: Scenario[] = [];
  for (const scenario of scenarios) {
    const copy = scenario.turns.some((turn) => turn.attachments) ? structuredClone(scenario) : scenario;
    for (const { attachments = [] } of copy.turns) {
      for (const [index, attachment] of attachments.entries()) attachments[index] = await resolveOne(attachment, copy);
    }
    resolved.push(copy);
  }
  return { scenarios: resolved, problems };
}

/** Each refusal completes the sentence "The attachment …". */
async function readAttachment({ path, media_type }: Attachment, folder: string, root: string): Promise<Attachment> {
  const absolute = resolve(folder, path);
  const target = await realpath(absolute);
  const inRepository = repositoryPath(target, await realpath(root));
  // Git's own folder can hold the token that the repository was checked out with.
  if (isAbsolute(inRepository) || /^\.\.(\/|$)|(^|\/)\.git\//i.test(inRepository)) {
    refuse("lies outside the repository's files, or is a link that leads there.", 'Copy the file into the repository.');
  }
  const file = await stat(target);
  if (!file.isFile()) refuse('is not a file.', 'Name each file on its own.');
  if (file.size > MAX_MEGABYTES * 2 ** 20) refuse(`is larger than ${MAX_MEGABYTES} MB.`, 'Use a smaller file.');
  const bytes = await readFile(target);
  if (bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER) {
    refuse('is only a Git LFS pointer.', 'Run `git lfs pull`, or give `actions/checkout` the input `lfs: true`.');
  }
  const digest = hash('sha256', bytes).slice(0, 16);
  return { path: repositoryPath(absolute, root), hash: digest, media_type: await mediaTypeOf(bytes, media_type) };
}

/** The type of the bytes, since models refuse a file that is labelled as another. `named` is the type of the extension. */
async function mediaTypeOf(bytes: Buffer, named: string): Promise<string> {
  const { fileTypeFromBuffer } = await import('file-type');
  const { mime = named } = (await fileTypeFromBuffer(bytes)) ?? {};
  // Text may happen to start like a short signature, as `BMI,age` starts like a bitmap, so only the sure ones count.
  if (/^text\/|\/(json|xml)$/.test(named) && !/\/(png|jpeg|webp|pdf)$/.test(mime)) return named;
  // An Office file is also a zip archive, and an animated PNG is also a PNG.
  return mime === 'application/zip' ? named : mime.replace('/apng', '/png');
}
