import { fight } from './table.ts';

/** Every die shows 2, so Cleo and Bob fail each save. It is the monster's turn. */
export function facing(monster: string) {
  const table = fight({ srd: true, fallback: () => 2 });
  table.say(
    '/combat settings track:false tokens:false',
    '/edit Cleo, Bob maxhp:300 hp:300',
    `/add name:${monster} initiative:18`,
  );
  const until = (name: string): void => {
    do table.say('/next');
    while (!table.view().current.includes(name));
  };
  until(monster);
  return Object.assign(table, { until });
}

export const conditionsOf = (table, name = 'Cleo'): string[] => table.who(name).conditions.map((one) => one.name);
