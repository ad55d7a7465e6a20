// The baseline: a bare discord.js bot that makes one durable write and sends one card for each command.
import Sqlite from 'better-sqlite3';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL: api, DATABASE_PATH } = process.env;
if (!api) throw new Error('This bot is only for a stand-in: set DISCORD_API_URL');

const db = new Sqlite(DATABASE_PATH);
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec('create table fight (id integer primary key, body text)');
const save = db.prepare('replace into fight values (1, ?)');

const buttons = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ type: 2, style: 2, label: `Button ${id}`, custom_id: id }));
const card = {
  embeds: [{ title: 'Round 1', description: 'x'.repeat(1500) }],
  components: [{ type: 1, components: buttons }],
};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
client.on(Events.InteractionCreate, async (interaction) => {
  save.run(interaction.id.repeat(320));
  if (interaction.isRepliable()) await interaction.reply(card);
});
client.once(Events.ClientReady, async ({ application, user }) => {
  await application.commands.set([{ name: 'next', description: 'Write and reply' }]);
  console.log(`Online as ${user.username}`);
});
await client.login(DISCORD_TOKEN);
