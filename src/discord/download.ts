import { DefaultUserAgent } from '@discordjs/rest';
import type { APIAttachment } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { request } from 'undici';
import type { Upload } from '../app/request.ts';
import { requireSize } from '../files/text-file.ts';
import { refuse } from '../text/refusal.ts';

const TIMEOUT_MS = 20_000;

/** The address and the size come from Discord, not from the user. */
export async function download({ filename: name, size, url }: APIAttachment, log: Logger): Promise<Upload> {
  requireSize(size);
  try {
    const { statusCode, body } = await request(url, {
      headers: { 'user-agent': DefaultUserAgent },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const bytes = await body.bytes();
    if (statusCode !== 200) throw new Error(`status ${statusCode}`);
    return { name, bytes };
  } catch (err) {
    log.warn({ err }, 'A file could not be downloaded');
    return refuse("I couldn't download that file from Discord, and nothing was changed. Try again.");
  }
}
