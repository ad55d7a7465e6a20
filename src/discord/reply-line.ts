// Posts to an interaction's own addresses. They take no bot token and share no rate limit, so they are spared the
// queues and timers of discord.js's REST client, which would slow every turn.
import { DefaultUserAgent, type REST, type RESTError, RESTJSONErrorCodes } from 'discord.js';
import { FormData, Pool, Response, RetryAgent } from 'undici';
import type { Message } from '../view/message.ts';

const PATIENCE_MS = 15_000;
/** Discord takes one answer to an interaction, so at worst a second try repeats a follow-up. */
const RETRIES = { methods: ['POST' as const], maxRetries: 3, minTimeout: 50 };

async function multipart(json: string, { name, text }: NonNullable<Message['file']>): Promise<[string, Uint8Array]> {
  const form = new FormData();
  form.set('payload_json', json);
  form.set('files[0]', new Blob([text]), name);
  // A form can be read only once, and a retry needs it again.
  const encoded = new Response(form);
  return [encoded.headers.get('content-type') ?? '', new Uint8Array(await encoded.arrayBuffer())];
}

export class ReplyLine {
  readonly #agent: RetryAgent;
  readonly #base: string;

  constructor({ options: { api, version } }: REST) {
    const { origin, pathname } = new URL(`${api}/v${version}`);
    this.#base = pathname;
    this.#agent = new RetryAgent(new Pool(origin, { headersTimeout: PATIENCE_MS, bodyTimeout: PATIENCE_MS }), RETRIES);
  }

  /** Rejects unless Discord has it. No error holds the address, which is a secret. */
  async post(route: string, data: object, file?: Message['file']): Promise<void> {
    const json = JSON.stringify(data);
    const [type, body] = file ? await multipart(json, file) : ['application/json', json];
    const response = await this.#agent.request({
      method: 'POST',
      path: this.#base + route,
      headers: { 'content-type': type, 'user-agent': DefaultUserAgent },
      body,
    });
    if (response.statusCode < 300) return response.body.dump();
    const { code, message, errors } = (await response.body.json()) as RESTError;
    // An earlier try got through.
    if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return;
    throw Object.assign(new Error(message), { status: response.statusCode, code, errors });
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
