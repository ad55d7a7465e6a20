import type { APIAttachment } from 'discord.js';
import type { Upload } from '../app/request.ts';
import { requireSize } from '../files/text-file.ts';
import { refuse } from '../text/refusal.ts';

const PATIENCE_MS = 20_000;

/** The address and the size come from Discord, not from the user. */
export async function download({ filename: name, size, url }: APIAttachment): Promise<Upload> {
  requireSize(size);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS), redirect: 'error' });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    return refuse("I couldn't download that file from Discord, and nothing was changed. Try again.");
  }
}
