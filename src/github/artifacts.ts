import { hash } from 'node:crypto';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import { unzipSync } from 'fflate';
import { InputError } from '../base/error.js';
import { parseResult } from '../result/file.js';
import { RESULT_MB } from '../result/format.js';
import type { Result } from '../result/schema.js';
import { explain, type GitHub, statusOf } from './client.js';
import { RESULT_FILE, RESULT_NAME } from './identity.js';

export type Artifact = RestEndpointMethodTypes['actions']['getArtifact']['response']['data'];

const MB = 1024 * 1024;
/** Zipping can add a little to a file that does not compress. */
const PACKED_MB = RESULT_MB + 16;

/** Reads the result in an artifact, in memory. Nothing in it is trusted before it is checked. */
export async function downloadResult(github: GitHub, artifact: Artifact): Promise<Result> {
  const refuse = (what: string) => new InputError({ message: `The artifact \`${artifact.name}\` ${what}.` });
  const tooLarge = () => refuse(`is larger than ${PACKED_MB} MB`);
  if (artifact.size_in_bytes > PACKED_MB * MB) throw tooLarge();

  const receive = async () => {
    const request = { parseSuccessResponseBody: false };
    const query = { ...github.repo, artifact_id: artifact.id, archive_format: 'zip', request };
    const { data } = await github.api.actions.downloadArtifact(query);
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of data as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > PACKED_MB * MB) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  };
  // Octokit retries a request, and not a body that breaks off.
  const again = (error: unknown) =>
    error instanceof InputError || statusOf(error) ? Promise.reject(error) : receive();
  const zip = await receive()
    .catch(again)
    .catch(again)
    .catch((error) => Promise.reject([404, 410].includes(statusOf(error) ?? 0) ? refuse('has expired') : error))
    .catch(explain(`download the artifact \`${artifact.name}\``, 'actions: read'));
  if (artifact.digest !== `sha256:${hash('sha256', zip)}`) throw refuse('is corrupt: it does not match its digest');

  let unpacked = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (name === RESULT_FILE) unpacked += originalSize;
    return name === RESULT_FILE && unpacked <= RESULT_MB * MB;
  };
  let file: Uint8Array | undefined;
  try {
    file = unzipSync(zip, { filter })[RESULT_FILE];
  } catch {
    throw refuse('is corrupt: it is not a zip file');
  }
  if (unpacked > RESULT_MB * MB) throw refuse(`unpacks to more than ${RESULT_MB} MB`);
  if (!file) throw refuse(`holds no \`${RESULT_FILE}\``);
  return parseResult(file, artifact.name);
}

export function artifactsOf({ api, repo }: GitHub, run_id: number): Promise<Artifact[]> {
  return api
    .paginate(api.actions.listWorkflowRunArtifacts, { ...repo, run_id, per_page: 100 })
    .catch(explain("list the run's artifacts", 'actions: read'));
}

/** The results in a run that have the job's key in `slot`, and those of them that have its variant too. */
export async function resultsOf(github: GitHub, run_id: number, slot: string) {
  const artifacts = await artifactsOf(github, run_id);
  const having = (start: string) =>
    artifacts.filter(({ name }) => RESULT_NAME.exec(name)?.groups?.slot?.startsWith(start));
  return { ofJob: having(slot.replace(/-.*/, '')), ofVariant: having(slot) };
}

/**
 * A run's artifacts whose names match, each with the pattern's `slot`. Where jobs were run again, only the latest
 * `attempt` of a slot counts.
 */
export async function latestArtifacts(github: GitHub, run_id: number, pattern: RegExp) {
  const artifacts = await artifactsOf(github, run_id);
  const matching = artifacts.flatMap((artifact) => {
    const { slot, attempt } = pattern.exec(artifact.name)?.groups ?? {};
    return slot ? [{ artifact, slot, attempt: Number(attempt) }] : [];
  });
  // A slot that two jobs filled stays doubled, or a re-run of one would stand in for both.
  return matching.filter((own) => {
    const others = matching.filter((other) => other !== own && other.slot === own.slot);
    return (
      others.some(({ attempt }) => attempt === own.attempt) || others.every(({ attempt }) => attempt < own.attempt)
    );
  });
}
