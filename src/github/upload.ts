import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { DefaultArtifactClient } from '@actions/artifact';
import { InputError, messageOf } from '../base/error.js';
import { requireReadable } from '../result/file.js';

const client = new DefaultArtifactClient();

/** The artifact client throws a plain `Error`, with the status only in its message. */
const isTaken = (error: unknown) => messageOf(error).includes('(409)');

/** The run already has an artifact of that name. */
export class NameTaken extends InputError {}

/** Uploads a result file, zipped. With `replace`, an artifact of that name is deleted first. */
export async function uploadZipped(name: string, file: string, replace = false): Promise<void> {
  requireReadable((await stat(file)).size);
  const upload = () => client.uploadArtifact(name, [file], dirname(file));
  const again = async (error: unknown) => {
    if (!replace || !isTaken(error)) throw error;
    await client.deleteArtifact(name);
    return upload();
  };
  await upload().catch(again).catch(explain(name));
}

/** Uploads a file as it is, under its own name, so that a browser opens it. */
export async function uploadPlain(file: string): Promise<number | undefined> {
  const name = basename(file);
  return (await client.uploadArtifact(name, [file], dirname(file), { skipArchive: true }).catch(explain(name))).id;
}

function explain(name: string): (error: unknown) => never {
  return (error) => {
    const refuse = (why: string, remedy?: string, Kind = InputError) =>
      new Kind({ message: `Could not upload \`${name}\`: ${why.replace(/\.?\s*$/, '.')}`, remedy });
    if (isTaken(error)) throw refuse('another job of this run already has', 'Give each job its own `name`.', NameTaken);
    if ((error as Error).name !== 'GHESNotSupportedError') throw refuse(messageOf(error));
    throw refuse('GitHub Enterprise Server lacks the artifact service', 'Keep the baseline in a file: set `baseline`.');
  };
}
