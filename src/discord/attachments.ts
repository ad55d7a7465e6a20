// A message with its file or its map's picture, as Discord takes them.
import { DiscordAPIError, type RawFile } from '@discordjs/rest';
import {
  type APIInteractionResponseCallbackData,
  RESTJSONErrorCodes as Code,
  type MessageFlags,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Maps } from '../store/maps.ts';
import type { MapView } from '../view/map/map-view.ts';
import type { Picture, Pictures } from '../view/map/picture.ts';
import { altText } from '../view/map/words.ts';
import type { Message } from '../view/message.ts';
import { messageBody } from './payloads.ts';
import { within } from './timeouts.ts';

/** An answer has three seconds in all. */
const PICTURE_MS = 1000;

/** Sent again without its picture, the message would meet the same. */
const NOT_THE_PICTURE: unknown[] = [
  Code.UnknownChannel,
  Code.UnknownMessage,
  Code.UnknownInteraction,
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

export interface Payload {
  body: APIInteractionResponseCallbackData;
  files?: RawFile[];
}

/** Unless an edit is told what to keep, it adds to the message's files. */
function withFile(message: Message, flags?: MessageFlags): Payload {
  const { file } = message;
  const body = messageBody(message, flags);
  body.attachments = file ? [{ id: 0, filename: file.name }] : [];
  return { body, files: file && [{ name: file.name, data: file.text }] };
}

function withPicture(message: Message, map: MapView, { name, bytes }: Picture, flags?: MessageFlags): Payload {
  const body = messageBody(message, flags);
  body.embeds = [{ ...body.embeds?.[0], image: { url: `attachment://${name}` } }];
  body.attachments = [{ id: 0, filename: name, description: altText(map) }];
  return { body, files: [{ name, data: bytes }] };
}

export class Attachments {
  readonly #maps: Maps;
  readonly #log: Logger;
  #pictures?: Promise<Pictures>;

  constructor(maps: Maps, log: Logger) {
    this.#maps = maps;
    this.#log = log;
  }

  /** If its picture cannot be drawn, or Discord will not take it, the message goes without. */
  send<T>(message: Message, send: (payload: Payload) => Promise<T>, flags?: MessageFlags): Promise<T> {
    return message.map ? this.#sendWithMap(message, message.map, send, flags) : send(withFile(message, flags));
  }

  async #sendWithMap<T>(
    message: Message,
    map: MapView,
    send: (payload: Payload) => Promise<T>,
    flags?: MessageFlags,
  ): Promise<T> {
    const picture = await within(PICTURE_MS, (signal) => this.#draw(map, signal)).catch((err) =>
      this.#log.warn({ err }, 'A map could not be drawn'),
    );
    try {
      if (picture) return await send(withPicture(message, map, picture, flags));
    } catch (err) {
      if (!(err instanceof DiscordAPIError) || NOT_THE_PICTURE.includes(err.code)) throw err;
      this.#log.warn({ err }, 'Discord did not accept a message with a map');
    }
    const isAllMap = !message.rows && !message.content;
    return send(withFile(isAllMap ? { ...message, content: "I couldn't show the map. Try again." } : message, flags));
  }

  async #draw(map: MapView, signal: AbortSignal): Promise<Picture> {
    this.#pictures ??= import('../view/map/picture.ts').then(
      ({ Pictures }) => new Pictures((id) => this.#maps.bytes(id)),
    );
    return (await this.#pictures).draw(map, signal);
  }
}
