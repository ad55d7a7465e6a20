// Three rounds with nothing typed. The bot rolls real dice, so each player takes the first of their plans that is on offer.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DiscordClient, read, type Shown, type UserName } from '../support/discord-client.ts';
import { DiscordServer } from '../support/discord-server.ts';
import { launchBot, ONLINE, type Program, scratchFolder } from '../support/process.ts';

const PARTY = {
  ann: ['Mira', 'wizard 5', '8 14 14 18 12 10', { spells: 'Fire Bolt, Magic Missile, Fireball' }],
  cy: ['Vex', 'rogue 5', '10 18 14 10 12 10', { attacks: 'Rapier' }],
  bo: ['Grok', 'barbarian 5', '18 14 16 8 10 8', { attacks: 'Greataxe' }],
  eve: ['Ilse', 'cleric 5', '14 10 14 10 18 10', { spells: 'Sacred Flame, Healing Word' }],
} as const;

const DRAGON = /^Young Red Dragon/;
const ANYONE = /^(Grok|Ilse|Vex|Mira)/;
/** An action, and the targets to pick for it. */
const PLANS: Record<string, [RegExp, ...RegExp[]][]> = {
  ann: [
    [/^Fireball/, /^Kobold 1/, /^Kobold 2/, /^Kobold 3/],
    [/^Magic Missile/, DRAGON],
  ],
  cy: [
    [/^Rapier/, DRAGON],
    [/^Cunning Action/, /^Disengage/],
  ],
  bo: [[/^Rage/], [/^Greataxe/, DRAGON]],
  eve: [
    [/^Healing Word/, ANYONE],
    [/^Sacred Flame/, DRAGON],
  ],
  dm: [
    [/^Fire Breath/, /^Grok/, /^Ilse/],
    [/^Multiattack/, ANYONE],
    [/^Dagger/, /^Grok/],
  ],
};

const folder = scratchFolder();
let server: DiscordServer;
let bot: Program;
let table: DiscordClient;
const posts: string[] = [];

const rowWith = (on: Shown, label: RegExp) =>
  on.data.components.find(({ components: [menu] }) => menu.options?.some((option) => label.test(option.label)));

/** Undefined if the menus have none of them. */
function pick(user: UserName, on: Shown, labels: RegExp[]): Promise<Shown> | undefined {
  const row = labels.map((label) => rowWith(on, label)).find(Boolean);
  const found = labels.flatMap((label) => row?.components[0].options.find((one) => label.test(one.label))?.label ?? []);
  return row && table.pick(user, { ...on, data: { ...on.data, components: [row] } }, ...found);
}

async function receiptOf({ interaction }: Shown): Promise<void> {
  const isFollowUp = ({ path }) => path.startsWith('/webhooks/') && path.includes(interaction.token);
  const { body } = server.calls.find(isFollowUp) ?? (await server.nextCall(isFollowUp));
  expect(read(body).private).toBe(false);
  posts.push(read(body).text);
}

/** Returns the next card. */
async function takeTurn(user: UserName, card: Shown): Promise<Shown> {
  const [callsBefore, postsBefore] = [server.calls.length, posts.length];
  let steps = 1;
  let panel = await table.press(user, card, /^Act$/);
  for (const [action, ...targets] of PLANS[user]) {
    const picked = await pick(user, panel, [action]);
    if (!picked) continue;
    const done = targets.length ? await pick(user, picked, targets) : picked;
    steps += targets.length ? 2 : 1;
    if (done) await receiptOf(done);
    panel = done ?? (await table.press(user, picked, /^Back$/));
    expect(panel).toMatchObject({ private: true, call: { body: { type: 7 } } });
  }
  expect(server.calls.length - callsBefore).toBe(steps + posts.length - postsBefore);
  // A fallen actor's turn has passed, or its panel is gone.
  const canEnd = panel.data.components.some(({ components }) => components.some(({ label }) => label === 'End turn'));
  return table.press(user, canEnd ? panel : card, /^End turn$/);
}

beforeAll(async () => {
  server = await DiscordServer.start();
  bot = await launchBot(server, folder.path).says(ONLINE);
  table = new DiscordClient(server);
});

afterAll(async () => {
  await bot.kill();
  server.close();
  folder.remove();
});

test('four level 5 characters fight a young dragon and five kobolds for three rounds, by taps alone', async () => {
  const start = await table.slash('dm', 'combat start');
  await table.slash('dm', 'combat settings', { tokens: false });
  let initiative = 20;
  for (const [user, [name, level, abilities, more]] of Object.entries(PARTY))
    await table.slash(user as UserName, 'join', { name, class: level, abilities, initiative: initiative--, ...more });
  for (const options of [
    { name: 'Kobold', count: 5, initiative: 25 },
    { name: 'Young Red Dragon', initiative: 5 },
  ])
    await Promise.all([table.nextPost(), table.slash('dm', 'add', options)]);

  let card = await table.press('dm', start, /^Next$/);
  while (!card.text.includes('Round 4')) {
    expect(card.private, card.text).toBe(false);
    card = await takeTurn(card.pinged[0] as UserName, card);
  }

  expect(posts.slice(0, 9)).toEqual([
    expect.stringMatching(/Kobold 1\*\* attacks \*\*Grok[\s\S]*Kobold 5/),
    expect.stringMatching(/casts \*?\*?Fireball[\s\S]*Kobold 3/),
    expect.stringMatching(/Vex\*\* attacks \*\*Young Red Dragon/),
    expect.stringMatching(/Cunning Action/),
    expect.stringMatching(/Rage/),
    expect.stringMatching(/Grok\*\* attacks[\s\S]*⚔️/),
    expect.stringMatching(/Healing Word/),
    expect.stringMatching(/Sacred Flame/),
    expect.stringMatching(/Fire Breath[\s\S]*Ilse/),
  ]);
  expect(posts.length).toBeGreaterThan(12);
  const { round, combatants } = await table.state();
  expect(round).toBe(4);
  expect(combatants.find(({ name }) => DRAGON.test(name)).hp).toBeLessThan(178);
  expect(server.faults).toEqual([]);
});
