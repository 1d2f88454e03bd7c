import { hash, randomBytes } from 'node:crypto';
import { notFound, ok, reply } from './reply.js';

const twirpError = (status, code, msg) => reply(status, { code, msg });

/** The runner's token for one job: a JWT whose scope names the run. */
export function runtimeToken(run) {
  const parts = [{ alg: 'none' }, { scp: `Actions.Results:${run.id}:job` }, 'unsigned'];
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
}

/** What `@actions/artifact` talks to: Twirp calls, and a block store that takes signed uploads. */
export class ArtifactService {
  #uploads = new Map();

  constructor(hub) {
    this.hub = hub;
  }

  twirp(method, { body, token, blobUrl }) {
    const { hub } = this;
    const run = hub.runs.find(({ id }) => String(id) === body.workflow_run_backend_id);
    if (!run || token !== runtimeToken(run)) return twirpError(401, 'unauthenticated', 'bad runtime token');
    const name = body.name ?? body.name_filter;
    const existing = hub.artifacts.find((one) => one.workflow_run?.id === run.id && one.name === name);

    if (method === 'CreateArtifact') {
      if (/[":<>|*?\\/\r\n]/.test(name)) return twirpError(400, 'invalid_argument', 'bad name');
      if (existing)
        return twirpError(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
      const sig = randomBytes(24).toString('hex');
      this.#uploads.set(sig, { run, name, type: body.mime_type, blocks: new Map() });
      return ok({ ok: true, signed_upload_url: `${blobUrl}/store/uploads/blob?sig=${sig}` });
    }
    if (method === 'FinalizeArtifact') {
      const [sig, upload] = [...this.#uploads].findLast(([, one]) => one.run === run && one.name === name) ?? [];
      const whole =
        upload?.bytes?.length === Number(body.size) && body.hash === `sha256:${hash('sha256', upload.bytes)}`;
      if (!whole) return twirpError(400, 'invalid_argument', 'the size or the hash is wrong');
      this.#uploads.delete(sig);
      const artifact = Object.assign(hub.addArtifact(run, name, upload.bytes), { type: upload.type });
      return ok({ ok: true, artifact_id: String(artifact.id) });
    }
    if (method === 'ListArtifacts') {
      const ids = { workflow_run_backend_id: String(run.id), workflow_job_run_backend_id: 'job' };
      return ok({ artifacts: existing ? [{ ...ids, database_id: String(existing.id), name }] : [] });
    }
    if (method !== 'DeleteArtifact' || !existing) return twirpError(404, 'not_found', 'not found');
    hub.artifacts.splice(hub.artifacts.indexOf(existing), 1);
    return ok({ ok: true, artifact_id: String(existing.id) });
  }

  store({ method, url, bytes, token }) {
    if (token) return reply(400, { message: 'A token was sent to the block store.' });
    if (method === 'GET') {
      const artifact = this.hub.artifacts.find(({ id }) => url.pathname === `/store/artifacts/${id}`);
      return artifact ? reply(200, artifact.bytes, { 'content-type': 'application/zip' }) : notFound();
    }
    const upload = this.#uploads.get(url.searchParams.get('sig'));
    if (!upload) return reply(403);
    if (url.searchParams.get('comp') === 'block') upload.blocks.set(url.searchParams.get('blockid'), bytes);
    else
      upload.bytes = Buffer.concat([...`${bytes}`.matchAll(/<Latest>(.*?)</g)].map(([, id]) => upload.blocks.get(id)));
    return reply(201, Buffer.alloc(0));
  }
}
