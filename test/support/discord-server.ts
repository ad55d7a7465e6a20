// A stand-in for Discord on loopback: as much of the gateway and the REST API as this bot uses.
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';
import { commandFaults, formFaults, messageFaults } from './limits.ts';

// biome-ignore lint/suspicious/noExplicitAny: the bodies are whatever the bot sent, which is what tests check
export type Json = any;

export interface Call {
  method: string;
  path: string;
  body: Json;
  file?: string;
  status: number;
  userAgent?: string;
}

export const BOT = { id: '900000000000000001', username: 'Turniquet', discriminator: '0', avatar: null, bot: true };
export const GUILD = '900000000000000002';
export const TOKEN = 'stand-in.token.for-tests';

export const shardOf = (guildId: string, count: number): number => Number((BigInt(guildId) >> 22n) % BigInt(count));

/** As large as a modest server, so that the benchmark of memory means something. */
function guildJson(id: string): Json {
  const some = (count: number, kind: number, fields: Json): Json[] =>
    Array.from({ length: count }, (_, index) => ({
      id: `${id.slice(-15)}${kind}${100 + index}`,
      name: `name-${index}`,
      ...fields,
    }));
  return {
    id,
    name: 'guild',
    roles: some(15, 1, { permissions: '0', colors: { primary_color: 0 } }),
    channels: some(30, 2, { type: 0, permission_overwrites: [{ id, type: 0, allow: '0', deny: '1024' }] }),
    emojis: some(20, 3, { roles: [] }),
    members: [],
    stickers: [],
    threads: [],
  };
}

async function bodyOf(request: IncomingMessage): Promise<Pick<Call, 'body' | 'file'>> {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart')) return { body: bytes.length ? JSON.parse(bytes.toString()) : undefined };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  return { body: JSON.parse(form.get('payload_json') as string), file: await (form.get('files[0]') as Blob).text() };
}

/** Emits `call` for each request that it has answered. */
export class DiscordServer extends EventEmitter {
  calls: Call[] = [];
  /** What real Discord would have refused. */
  faults: string[] = [];
  commands: Json[] = [];
  intents?: number;
  /** The servers that the bot is in. */
  guilds = new Set([GUILD]);
  /** Those of them that are in an outage when the bot logs in. */
  unavailable = new Set<string>();
  /** A shard's login is answered once its promise is kept. */
  heldLogins = new Map<number, Promise<unknown>>();
  advisedShards = 1;
  loginsLeft = 1000;
  /** When they are all there again. */
  loginsResetAt = Date.now() + 86_400_000;
  /** In seconds, with each 429. */
  retryAfter = 0.05;
  /** Whether a 429 is for the global limit. */
  globalLimit = false;
  /** Each login's shard id and count. */
  logins: [number, number][] = [];
  /** Uploads, by their path. */
  files = new Map<string, Buffer>();
  /** Requests to these paths are answered once the promise is kept. */
  held?: { path: RegExp; until: Promise<unknown> };
  /** Channels that take no edits until something is posted there. */
  archived = new Set<string>();
  deletedMessages = new Set<string>();
  deletedChannels = new Set<string>();
  /** Each thread's channel. */
  parents = new Map<string, string>();
  /** The private threads that the bot is not in. */
  shutOut = new Set<string>();
  pinned = new Set<string>();
  /** The tokens of the deferred answers that are yet to be filled in. */
  #thinking = new Set<string>();
  #messages = 0;
  #failures: { path: RegExp; status: number; code: number; times: number }[] = [];
  #acknowledged = new Set<string>();
  /** By shard id. */
  #sockets = new Map<number, WebSocket>();
  #shardCount = 1;
  #sequence = 0;
  #http = createServer({ keepAliveTimeout: 600_000 }, async (request, response) => {
    // A killed bot may leave half a request.
    const sent = await bodyOf(request).catch(() => undefined);
    if (!sent) return void response.destroy();
    const call = {
      method: request.method ?? '',
      userAgent: request.headers['user-agent'],
      path: decodeURIComponent(request.url ?? '').replace(/^\/api\/v10|\?.*/g, ''),
      ...sent,
      status: 0,
    };
    if (this.held?.path.test(call.path)) await this.held.until;
    const [status, body] = this.#answer(call, request.headers.authorization);
    call.status = status;
    this.calls.push(call);
    this.emit('call', call);
    if (status === 429) response.setHeader('retry-after', this.retryAfter).setHeader('x-ratelimit-scope', 'shared');
    if (status === 429 && this.globalLimit) response.setHeader('x-ratelimit-global', 'true');
    response
      .writeHead(status, body && { 'content-type': 'application/json' })
      .end(Buffer.isBuffer(body) ? body : body && JSON.stringify(body));
  });

  static async start(): Promise<DiscordServer> {
    const server = new DiscordServer().setMaxListeners(0);
    new WebSocketServer({ server: server.#http }).on('connection', (socket) => server.#greet(socket));
    await once(server.#http.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  get apiUrl(): string {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/api`;
  }

  failNext(path: RegExp, status: number, code = 0, times = 1): void {
    this.#failures.push({ path, status, code, times });
  }

  /** It goes to the shard of the server that it is about. */
  dispatch(t: string, d: Json, shard = shardOf(d.guild_id ?? d.id ?? GUILD, this.#shardCount)): void {
    this.#sockets.get(shard)?.send(JSON.stringify({ op: 0, t, s: ++this.#sequence, d }));
  }

  /** An invitation, or the end of an outage. */
  addGuild(id: string): void {
    this.guilds.add(id);
    this.dispatch('GUILD_CREATE', guildJson(id));
  }

  removeGuild(id: string): void {
    this.guilds.delete(id);
    this.dispatch('GUILD_DELETE', { id });
  }

  closeGateway(code: number): void {
    for (const socket of this.#sockets.values()) socket.close(code);
  }

  /** The next call that fits. */
  nextCall(fits: (call: Call) => boolean): Promise<Call> {
    return new Promise((resolve) => {
      const listener = (call: Call): void => {
        if (!fits(call)) return;
        this.off('call', listener);
        resolve(call);
      };
      this.on('call', listener);
    });
  }

  close(): void {
    for (const socket of this.#sockets.values()) socket.terminate();
    this.#http.close().closeAllConnections();
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => {});
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 45_000 } }));
    socket.on('message', async (data) => {
      const { op, d } = JSON.parse(data.toString());
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op !== 2) return;
      const [shard, count] = d.shard ?? [0, 1];
      this.logins.push([shard, count]);
      this.loginsLeft--;
      this.#sockets.set(shard, socket);
      this.#shardCount = count;
      this.intents = d.intents;
      const guilds = [...this.guilds].filter((id) => shardOf(id, count) === shard);
      const ready = {
        user: BOT,
        application: { id: BOT.id, flags: 0 },
        guilds: guilds.map((id) => ({ id, unavailable: true })),
        session_id: 's',
        resume_gateway_url: this.apiUrl.replace('http', 'ws'),
      };
      await this.heldLogins.get(shard);
      this.dispatch('READY', ready, shard);
      for (const id of guilds) if (!this.unavailable.has(id)) this.addGuild(id);
    });
  }

  #answer({ method, path, body, file }: Call, authorization?: string): [number, Json?] {
    const failure = this.#failures.find((one) => one.times > 0 && one.path.test(path));
    if (failure) {
      failure.times--;
      if (failure.status === 429)
        return [429, { message: 'Rate limited', retry_after: this.retryAfter, global: this.globalLimit }];
      return [failure.status, { code: failure.code, message: 'Injected failure' }];
    }
    if (path.startsWith('/attachments/')) return [200, this.files.get(path)];
    if (path.endsWith('/callback')) {
      if (this.#acknowledged.has(path)) return [400, { code: 40060, message: 'Already acknowledged' }];
      this.#acknowledged.add(path);
      if (body.type === 9) this.faults.push(...formFaults(body.data));
      else if (body.type === 5) this.#thinking.add(path.split('/')[3]);
      else if (body.type !== 8 && body.type !== 6) this.faults.push(...messageFaults(body.data, Boolean(file)));
      return [204];
    }
    if (!path.startsWith('/webhooks/') && authorization !== `Bot ${TOKEN}`)
      return [401, { code: 0, message: '401: Unauthorized' }];
    if (path === '/users/@me') return [200, BOT];
    if (path === '/gateway/bot') {
      if (Date.now() >= this.loginsResetAt) [this.loginsLeft, this.loginsResetAt] = [1000, Date.now() + 86_400_000];
      return [
        200,
        {
          url: this.apiUrl.replace('http', 'ws'),
          shards: this.advisedShards,
          session_start_limit: {
            total: 1000,
            remaining: this.loginsLeft,
            reset_after: this.loginsResetAt - Date.now(),
            max_concurrency: 16,
          },
        },
      ];
    }
    if (path.endsWith('/commands')) {
      if (method === 'PUT') {
        this.faults.push(...body.flatMap(commandFaults));
        this.commands = body.map((command: Json, index: number) => ({
          id: String(index),
          version: '1',
          type: 1,
          nsfw: false,
          ...command,
        }));
      }
      return [200, this.commands];
    }
    const [, , channel = '', token = '', message = '', pin] = path.split('/');
    if (this.#thinking.delete(token) && !(method === 'PATCH' && pin === '@original'))
      this.faults.push('a deferred answer must be filled in with an edit');
    if (this.deletedChannels.has(channel) || this.deletedChannels.has(this.parents.get(channel) ?? ''))
      return [404, { code: 10003, message: 'Unknown Channel' }];
    if (this.shutOut.has(channel)) return [403, { code: 50001, message: 'Missing Access' }];
    if (method === 'GET') {
      const parent = this.parents.get(channel);
      return [200, { id: channel, ...(parent && { parent_id: parent, thread_metadata: {} }) }];
    }
    if (method === 'PUT') this.pinned.add(pin);
    if (method === 'PUT' || method === 'DELETE') return [204];
    if (method === 'POST') this.archived.delete(channel);
    if (this.archived.has(channel)) return [400, { code: 50083, message: 'Thread is archived' }];
    if (this.deletedMessages.has(message)) return [404, { code: 10008, message: 'Unknown Message' }];
    this.faults.push(
      ...(/^\/(webhooks|channels)\//.test(path)
        ? messageFaults(body, Boolean(file))
        : [`unknown route ${method} ${path}`]),
    );
    this.#messages++;
    const id = method === 'PATCH' ? message : String(this.#messages);
    return [200, { id, pinned: this.pinned.has(id) }];
  }
}
