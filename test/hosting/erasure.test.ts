import { describe, expect, test } from 'vitest';
import { eraseSome } from '../../src/history/erase.ts';
import { DAY } from '../../src/timers/clock.ts';
import { read } from '../support/discord-client.ts';
import { GUILD } from '../support/discord-server.ts';
import { fight, TestTable } from '../support/table.ts';
import { dump, furnish, Host, hit, hpOf, OTHER_GUILD, traces } from './support.ts';

describe('/forget', () => {
  const rowsOf = (table: TestTable) => dump(table.app.services.store.db.$client);

  function forget(table: TestTable, user: string) {
    const { store } = table.app.services;
    const said = table.press(user, /Yes/, table.say(`${user}: /forget`));
    for (const { id } of store.outbox.undelivered()) store.outbox.delivered.add(id);
    store.recordDeliveries();
    while (eraseSome(store));
    return said;
  }

  function withZelda(...lines: string[]) {
    const table = fight({ fallback: () => 2 });
    table.say('quentin: /join name:Zelda hp:40 ac:12 initiative:18', ...lines);
    return table;
  }

  test('it asks first, and deletes nothing until then', () => {
    const table = withZelda();
    const before = rowsOf(table).creatures;
    expect(table.say('quentin: /forget')).toMatchObject({ kind: 'private', text: expect.stringMatching(/undone/) });
    expect(rowsOf(table).creatures).toEqual(before);
  });

  test.each([
    ['played', ['/next', 'quentin: /attack Orc total:25 damage:4', '/damage 5 to Zelda', '/undo', '/redo', '/next']],
    ['is up, with a reminder set', ['/pace remind:1 hour', '/next']],
    ['holds another', ['/apply grappled on Orc source:Zelda', '/apply wet on Orc duration:end of Zelda next turn']],
    ['concentrates', ['quentin: /cast target:party condition:blessed duration:1 minute concentration:true']],
    ['is away', ['quentin: /away until:3 days proxy:cy timezone:Berlin quiet:23-7', '/next']],
    ['stands in for another', ['ann: /away until:3 days proxy:quentin', 'quentin: /next']],
    ['is a DM', ['/combat dm user:quentin', '/combat dm user:eve', 'quentin: /add Imp hp:3', 'quentin: /undo']],
    [
      'undid a command that can still be redone',
      ['quentin: /leave', '/combat dm user:quentin', '/damage 1 to Orc', 'quentin: /undo'],
    ],
    ['was offered a reaction', ['/reaction target:Zelda', 'quentin: /react order Shield if hit']],
    ['has a menu open', ['quentin: /damage 3']],
    ["is on the DM's menu", ['/damage 3']],
    ["is on a player's menu", ['ann: /heal 2']],
    ['was renamed', ['quentin: /edit Zelda name:Sheik']],
    ['has left', ['/damage 5 to Zelda', 'quentin: /leave']],
    ['had the joining undone', ['/undo']],
    ['is in the summary', ['/next', 'quentin: /damage 9 to Orc', '/damage 40 to Zelda', '/endcombat confirm:true']],
    ['has a long history', Array(450).fill('/heal 1 to Zelda temporary:true')],
  ])('no row in any table names one who %s', (_, lines) => {
    const table = withZelda(...lines);
    expect(traces(rowsOf(table), 'Zelda')).not.toEqual([]);
    forget(table, 'quentin');
    expect(traces(rowsOf(table), 'quentin', 'Zelda', 'Sheik', 'Berlin')).toEqual([]);
    expect(table.say('/combat log file:true').reply?.file?.text).not.toMatch(/quentin|Zelda/);
  });

  test('nor a character deleted earlier, even after another user has been forgotten', () => {
    const table = withZelda('/damage 5 to Zelda', 'quentin: /leave');
    table.press('quentin', /delete/i, table.say('quentin: /character delete Zelda'));
    forget(table, 'cy');
    forget(table, 'quentin');
    expect(traces(rowsOf(table), 'quentin', 'Zelda')).toEqual([]);
  });

  test('nor one that only joined here, and moved on before it was deleted', () => {
    const table = withZelda('/endcombat');
    table.channel = 'cave';
    table.say('/combat start', 'quentin: /join Zelda', 'quentin: /leave');
    table.press('quentin', /delete/i, table.say('quentin: /character delete Zelda'));
    forget(table, 'quentin');
    expect(traces(rowsOf(table), 'quentin', 'Zelda')).toEqual([]);
  });

  test('nor one who was named as a stand-in and never played', () => {
    const table = fight();
    table.say('ann: /away until:3 days proxy:quentin');
    table.channel = 'lobby';
    forget(table, 'quentin');
    expect(traces(rowsOf(table), 'quentin')).toEqual([]);
  });

  test('a command given while the history is being cleared can still be undone', () => {
    const table = withZelda('/undo');
    table.press('quentin', /Yes/, table.say('quentin: /forget'));
    table.say('/damage 5 to Orc');
    while (eraseSome(table.app.services.store));
    table.say('/undo');
    expect(table.who('Orc').hp).toBe(60);
  });

  test('it reaches every server, and copies made by an import', () => {
    const table = withZelda();
    const file = table.say('/combat export').reply?.file?.text ?? '';
    for (const [guild, channel] of [
      ['guild', 'cave'],
      ['far', 'tower'],
    ])
      Object.assign(table, { guild, channel }).upload('dm', 'combat import', file);
    table.channel = 'lobby';
    expect(forget(table, 'quentin').answer).toMatchObject({ elsewhere: { length: 3 } });
    expect(traces(rowsOf(table), 'quentin', 'Zelda')).toEqual([]);
  });

  test('it finds a character that came by import, and was then moved and deleted', () => {
    const table = withZelda();
    const file = table.say('/combat export').reply?.file?.text ?? '';
    Object.assign(table, { guild: 'far', channel: 'tower' }).upload('dm', 'combat import', file);
    table.say('quentin: /character accept', '/next', '/next', '/endcombat');
    table.channel = 'cellar';
    table.say('/combat start', 'quentin: /join Zelda', 'quentin: /leave');
    table.press('quentin', /delete/i, table.say('quentin: /character delete Zelda'));
    forget(table, 'quentin');
    expect(traces(rowsOf(table), 'quentin', 'Zelda')).toEqual([]);
  });

  test('others keep all that is theirs, the fight goes on, and so does undo', () => {
    const table = withZelda('ann: /damage 7 to Orc', 'cy: /away until:3 days proxy:ann', '/next');
    const menu = table.say('/damage 3');
    const theirs = () => [rowsOf(table).absences, ['Bob', 'Cleo'].map((name) => table.who(name))];
    const before = theirs();
    expect(table.turn).toBe('1 Zelda');
    forget(table, 'quentin');
    expect([theirs(), table.turn]).toEqual([before, '1 Orc']);
    expect(table.say('/combat log').text).toMatch(/Orc takes 7/);
    table.pick(menu, 'Orc');
    table.say('/next', '/next', '/undo');
    expect([table.turn, table.who('Orc').hp]).toEqual(['1 Cleo', 50]);
    table.say('/undo', '/undo', '/undo', '/undo');
    expect([table.turn, table.who('Orc').hp]).toEqual(['1 Bob', 60]);
  });

  test('when the only DM goes, Manage Server can name the next', () => {
    const table = fight();
    forget(table, 'dm');
    table.say('ann: /next', 'admin: /combat dm user:eve', 'eve: /next');
    expect(table.view('eve').current).toEqual(['Cleo']);
  });

  test('through Discord the table is told, and the history is cleared even across a restart', async () => {
    const host = await Host.open();
    await host.start();
    const table = await host.fight();
    const asked = await table.slash('ann', 'forget');
    const [post] = await Promise.all([table.nextPost(), table.press('ann', asked, /Yes/)]);
    expect(read(post.body).text).toMatch(/Bob/);
    await table.state();
    await host.stop();
    await host.start();
    await host.bot?.tick();
    expect(traces(dump(host.client), asked.interaction.member.user.id, 'Bob ')).toEqual([]);
    expect(host.server.faults).toEqual([]);
  });
});

describe("a server's data", () => {
  async function hosted() {
    const host = await Host.open();
    const setUp = new TestTable({ path: host.database, fallback: () => 2 });
    furnish(setUp, OTHER_GUILD);
    setUp.app.services.store.close();
    host.server.guilds.add(OTHER_GUILD);
    await host.start();
    const neighbour = await host.fight(GUILD);
    /** Lets days go by, and returns whether anything of the server is left. */
    const keptAfter = async (days: number) => {
      // Its answer shows that the events before it have arrived.
      await neighbour.state();
      host.now += days * DAY;
      for (const _ of [1, 2, 3]) await host.bot?.tick();
      return traces(dump(host.client), OTHER_GUILD).length > 0;
    };
    return { host, neighbour, keptAfter };
  }

  test("goes 30 days after the bot is removed, whatever restarts there are, and its neighbour's stays", async () => {
    const { host, neighbour, keptAfter } = await hosted();
    await hit(neighbour);
    host.server.removeGuild(OTHER_GUILD);
    expect(await keptAfter(29.9)).toBe(true);
    expect(dump(host.client).creatures).toHaveLength(13);
    await host.stop();
    await host.start();
    expect(await keptAfter(0.2)).toBe(false);
    await neighbour.slash('dm', 'undo');
    expect(await hpOf(neighbour)).toBe(1000);
  });

  test('outlasts an outage that is under way at start-up', async () => {
    const { host, keptAfter } = await hosted();
    await host.stop();
    host.server.unavailable.add(OTHER_GUILD);
    await host.start();
    expect(await keptAfter(90)).toBe(true);
    expect(dump(host.client).guilds.map((row) => row.removed_at)).toEqual([null, null]);
  });

  test('outlasts any outage', async () => {
    const { host, keptAfter } = await hosted();
    host.server.dispatch('GUILD_DELETE', { id: OTHER_GUILD, unavailable: true });
    expect(await keptAfter(90)).toBe(true);
    expect(dump(host.client).guilds.map((row) => row.removed_at)).toEqual([null, null]);
  });

  test.each(['online', 'offline'])('is kept by a new invitation while %s, and the count starts anew', async (how) => {
    const { host, keptAfter } = await hosted();
    host.server.removeGuild(OTHER_GUILD);
    await keptAfter(20);
    if (how === 'offline') await host.stop();
    host.server.addGuild(OTHER_GUILD);
    if (how === 'offline') await host.start();
    host.server.removeGuild(OTHER_GUILD);
    expect([await keptAfter(29), await keptAfter(2)]).toEqual([true, false]);
  });

  test('goes 30 days after the start that notices a removal while offline', async () => {
    const { host, keptAfter } = await hosted();
    await host.stop();
    host.server.removeGuild(OTHER_GUILD);
    host.now += 60 * DAY;
    await host.start();
    expect([await keptAfter(29), await keptAfter(2)]).toEqual([true, false]);
  });
});
