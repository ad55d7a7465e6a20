// People using Discord's client, in front of the stand-in.
import { BOT, type Call, type DiscordServer, GUILD, type Json } from './discord-server.ts';

export const USERS = {
  dm: '800000000000000001',
  ann: '800000000000000002',
  cy: '800000000000000003',
  eve: '800000000000000004',
  bo: '800000000000000006',
  admin: '800000000000000005',
  bot: BOT.id,
};
export type UserName = keyof typeof USERS;

export interface Shown {
  /** The interaction that was answered, to send again. */
  interaction: Json;
  call: Call;
  data: Json;
  private: boolean;
  text: string;
  pinged: string[];
}

const EPHEMERAL = 64;
const MANAGE_GUILD = '32';
const userJson = (name: UserName): Json => ({
  id: USERS[name],
  username: name,
  discriminator: '0',
  avatar: null,
  bot: name === 'bot',
});

/** What a message's JSON says, and whom it notifies: those both mentioned in its content and allowed. */
export function read(data: Json = {}): Pick<Shown, 'text' | 'pinged' | 'private'> {
  const text = [data.content, ...(data.embeds ?? []).flatMap((embed: Json) => [embed.title, embed.description])]
    .filter(Boolean)
    .join('\n');
  const allowed = (id: string): boolean => !data.allowed_mentions || data.allowed_mentions.users?.includes(id);
  const pinged = Object.entries(USERS).filter(([, id]) => data.content?.includes(`<@${id}>`) && allowed(id));
  return { text, pinged: pinged.map(([name]) => name), private: Boolean(data.flags & EPHEMERAL) };
}

let serial = 1_300_000_000_000_000_000n;

export class DiscordClient {
  channel: string;
  guild = GUILD;
  /** 11 for a thread, 12 for a private one. */
  channelType = 0;
  botPermissions = '274878024704';
  readonly #server: DiscordServer;

  constructor(server: DiscordServer, channel = String(++serial)) {
    this.#server = server;
    this.channel = channel;
  }

  slash(user: UserName, name: string, values: Record<string, unknown> = {}): Promise<Shown> {
    return this.#interact(user, 2, this.#commandData(name, values));
  }

  async complete(user: UserName, name: string, values: Record<string, unknown>): Promise<string[]> {
    const { data } = await this.#interact(user, 4, this.#commandData(name, values, Object.keys(values).at(-1)));
    return data.choices.map((choice: Json) => choice.value);
  }

  press(user: UserName, on: Shown, label: RegExp): Promise<Shown> {
    const button = on.data.components
      .flatMap((row: Json) => row.components)
      .find((control: Json) => label.test(control.label));
    return this.#interact(user, 3, { component_type: 2, custom_id: button.custom_id }, on);
  }

  pick(user: UserName, on: Shown, ...labels: string[]): Promise<Shown> {
    const [menu] = on.data.components[0].components;
    return this.#interact(
      user,
      3,
      { component_type: 3, custom_id: menu.custom_id, values: valuesOf(menu, labels) },
      on,
    );
  }

  /** Text for a text field, and a list of labels for a menu. */
  submit(user: UserName, form: Shown, values: Record<string, string | string[]>): Promise<Shown> {
    const components = form.data.components.map(({ component }: Json) => {
      const given = values[component.custom_id];
      const entry = component.options ? { values: valuesOf(component, [given ?? []].flat()) } : { value: given ?? '' };
      return { type: 18, component: { type: component.type, custom_id: component.custom_id, ...entry } };
    });
    return this.#interact(user, 5, { custom_id: form.data.custom_id, components });
  }

  async state(user: UserName = 'dm'): Promise<Json> {
    return JSON.parse((await this.slash(user, 'status', { json: true })).call.file ?? '');
  }

  /** The next message that the bot posts in this channel, apart from any answer. */
  nextPost(): Promise<Call> {
    return this.#server.nextCall(({ path, status }) => path === `/channels/${this.channel}/messages` && status === 200);
  }

  #commandData(name: string, values: Record<string, unknown>, focused?: string): Json {
    const [root, branch] = name.split(' ');
    const command = this.#server.commands.find((one) => one.name === root);
    const leaf = branch ? command.options.find((one: Json) => one.name === branch) : command;
    const [users, attachments]: Json[] = [{}, {}];
    const options = Object.entries(values).map(([key, value]) => {
      const { type } = leaf.options.find((one: Json) => one.name === key);
      if (type === 11) {
        const path = `/attachments/${++serial}`;
        const bytes = Buffer.from(value as string);
        this.#server.files.set(path, bytes);
        attachments.file = {
          id: 'file',
          filename: 'file',
          size: bytes.length,
          url: this.#server.apiUrl.replace('/api', path),
        };
        return { name: key, type, value: 'file' };
      }
      if (type === 6) users[USERS[value as UserName]] = userJson(value as UserName);
      return {
        name: key,
        type,
        value: type === 6 ? (USERS[value as UserName] ?? value) : type === 3 ? String(value) : value,
        focused: key === focused || undefined,
      };
    });
    return {
      id: command.id,
      name: root,
      type: 1,
      resolved: { users, attachments },
      options: branch ? [{ name: branch, type: 1, options }] : options,
    };
  }

  async #interact(user: UserName, type: number, data: Json, on?: Shown): Promise<Shown> {
    const id = String(++serial);
    const interaction = {
      id,
      type,
      data,
      token: `token-${id}`,
      application_id: BOT.id,
      version: 1,
      guild_id: this.guild,
      channel_id: this.channel,
      channel: { id: this.channel, type: this.channelType, guild_id: this.guild, name: 'table' },
      member: { user: userJson(user), roles: [], permissions: user === 'admin' ? MANAGE_GUILD : '0' },
      message: on && {
        id: on.interaction.id,
        channel_id: this.channel,
        author: BOT,
        type: 20,
        ...on.data,
        flags: on.private ? EPHEMERAL : 0,
      },
      app_permissions: this.botPermissions,
      entitlements: [],
      authorizing_integration_owners: {},
      context: 0,
    };
    const answered = this.#server.nextCall(
      ({ path, status }) => path.startsWith(`/interactions/${id}/`) && status !== 429,
    );
    this.#server.dispatch('INTERACTION_CREATE', interaction);
    let call = await answered;
    // A deferred answer is filled in with an edit, and is as private as the deferral.
    if (call.body.type === 5 || call.body.type === 6) {
      const filled = await this.#server.nextCall(({ path }) => path.includes(`/token-${id}`));
      const type = call.body.type === 6 && filled.method === 'PATCH' ? 7 : call.body.type;
      call = { ...filled, body: { type, data: { ...filled.body, ...call.body.data } } };
    }
    const shown = read(call.body.data);
    return {
      interaction,
      call,
      data: call.body.data,
      ...shown,
      private: call.body.type === 7 ? Boolean(on?.private) : shown.private,
    };
  }
}

const valuesOf = (menu: Json, labels: string[]): string[] =>
  labels.map((label) => menu.options.find((option: Json) => option.label === label).value);
