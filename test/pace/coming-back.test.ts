import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

function aDayLater() {
  const table = fight({ fallback: () => 2 });
  table.say(
    '/add Lurker hp:4177 hidden:true initiative:12',
    '/damage 11 to Orc',
    'ann: /next',
    '/apply burning 3 on Bob',
    '/damage 7 to Bob',
    '/undo',
    '/next',
    '/damage 13 to Lurker',
    '/next',
    '/next',
  );
  return table;
}

test('/catchup tells what is on me, what I can do, and what has happened since my turn ended', () => {
  const table = aDayLater();
  const said = table.say('ann: /catchup');
  expect(said.kind).toBe('private');
  expect(said.text).toMatch(
    /Bob 17\/20 HP[\s\S]*Burning is ended by: smothering[\s\S]*Since your last turn\n.*▶ Orc\n.*Bob is Burning[\s\S]*▶ Cleo[\s\S]*takes 3 fire[\s\S]*Round 2/,
  );
  expect(said.text).not.toMatch(/takes 11|takes 7|Lurker/);
  table.press('ann', /Smother/, said);
  expect(table.who('Bob').burning).toBe(0);
});

test('/myturns lists the fights that wait for me, on any server, the longest wait first', () => {
  const table = fight({ fallback: () => 2 });
  table.wait(1);
  Object.assign(table, { guild: 'far', channel: 'cave' });
  table.say('/combat start name:The [cave]', 'ann: /join Ada hp:9', '/add Bat hp:1 initiative:1', '/next');
  const body = table.say('ann: /myturns').reply?.embed?.body;
  expect(body).toMatch(
    /channels\/guild\/table\).*\n.*Bob[\s\S]*\[The \\\[cave\\\]\]\(https:\/\/discord.com\/channels\/far\/cave\).*\n.*Ada/,
  );
  expect(table.say('cy: /myturns').text).toMatch(/No fight is waiting/);
  expect(table.say('/next', '/myturns').text).toMatch(/Bat up/);
});

test('the log keeps everything, undos too, and shows each reader only what they may see', () => {
  const table = aDayLater();
  table.say('/edit Lurker hidden:false');
  const [forAnn, forDm] = ['ann', 'dm'].map((user) => table.say(`${user}: /combat log file:true`).reply?.file?.text);
  expect(forAnn).toMatch(
    /^# Combat log\n\n### 2027-03-01 12:00 UTC[\s\S]*takes \*\*7[\s\S]*@dm undid[\s\S]*Lurker\*\* appears/,
  );
  expect(forAnn).not.toMatch(/4177|\*\*13|49\/60/);
  expect(forDm).toMatch(/4177[\s\S]*49\/60[\s\S]*\*\*13/);
});

test('the log is paged back to its start', () => {
  const table = fight();
  for (let hit = 1; hit <= 120; hit++) table.say(`/heal ${hit} to Orc`);
  const pages = [table.say('eve: /combat log')];
  while (!/starts a fight/.test(pages[0].text)) pages.unshift(table.press('eve', /Earlier/, pages[0]));
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flatMap(({ text }) => text.match(/(?<=healed for )\d+/g) ?? []).map(Number)).toEqual(
    Array.from({ length: 120 }, (_, index) => index + 1),
  );
});

test('/endcombat sums up damage, downs, wounds and exhaustion', () => {
  const table = fight();
  table.say(
    '/damage 20 crit to Bob',
    '/heal 5 to Bob',
    '/damage 6 to Bob',
    '/heal 1 to Bob',
    '/apply wounded 2 on Bob',
    '/damage 60 to Orc',
  );
  expect(table.say('/endcombat').text).toMatch(
    /Defeated: Orc[\s\S]*1 level of exhaustion[\s\S]*Bob 1\/20 HP · took 26 damage · went down 2 times · keeps .*Wounded ×1.*Fatigue ×1/,
  );
});
