import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** 64 bits of SHA-256, in hex. Key order and undefined properties make no difference. */
export function hashOf(value: unknown): string {
  return hash('sha256', stringify(value) ?? '').slice(0, 16);
}
