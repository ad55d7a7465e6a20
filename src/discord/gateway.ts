// Sorts the gateway's events before discord.js builds its objects from them.
import {
  type APIInteraction,
  type Client,
  GatewayDispatchEvents as Event,
  Events,
  type GatewayDispatchPayload,
} from 'discord.js';

/** Those by which discord.js knows its sessions and its servers. */
const LEFT_TO_THE_CLIENT: string[] = [Event.Ready, Event.Resumed, Event.GuildCreate, Event.GuildDelete];

/**
 * Interactions go straight to `answer`: discord.js would hold each back until every shard is ready, which can outlast
 * its three seconds. Each brings all that is needed of its channel and its user, so of a server only the id is kept.
 */
export function sortEvents(client: Client, answer: (interaction: APIInteraction) => void): void {
  client.on(Events.Raw, (packet: GatewayDispatchPayload) => {
    if (packet.t === Event.InteractionCreate) answer(packet.d);
    if (packet.t === Event.GuildCreate)
      Object.assign(packet, { d: { id: packet.d.id, unavailable: packet.d.unavailable } });
    // discord.js passes over an event whose name it does not know.
    if (!LEFT_TO_THE_CLIENT.includes(packet.t)) (packet as { t: string }).t = 'UNWANTED';
  });
}
