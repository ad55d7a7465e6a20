// Taps on the Act panel, whose screens have several menus.
import type { Menu } from '../../src/view/message.ts';
import { type Said, TestTable } from '../support/table.ts';

export const menusOf = ({ reply }: Said) => (reply?.rows ?? []).filter((row): row is Menu => !Array.isArray(row));

export const labelsOf = (said: Said, menu = 0) => menusOf(said)[menu]?.choices.map(({ label }) => label) ?? [];

export class PanelTable extends TestTable {
  act(user: string): Said {
    return this.press(user, /^Act$/);
  }

  /** From the first menu that has the first label, among those whose placeholder fits. */
  tap(on: Said, labels: string | string[], placeholder = /^/): Said {
    const wanted = [labels].flat();
    const menu = menusOf(on).find(
      (one) => placeholder.test(one.placeholder) && one.choices.some(({ label }) => label === wanted[0]),
    );
    if (!menu) throw new Error(`No menu has ${wanted[0]}: ${on.text} ${menusOf(on).map((_, at) => labelsOf(on, at))}`);
    if (wanted.length > (menu.several ? (menu.most ?? menu.choices.length) : 1))
      throw new Error('The menu takes fewer');
    const values = wanted.map((label) => menu.choices.find((choice) => choice.label === label).value);
    return this.send(on.user, { via: 'control', action: menu.action, values, fromPrivate: true });
  }

  /** Act, and then one pick a step. */
  turnOf(user: string, ...steps: (string | string[])[]): Said {
    return steps.reduce<Said>((on, labels) => this.tap(on, labels), this.act(user));
  }

  left(name: string, id: string): number {
    return this.who(name).resources.find((one) => one.id === id).left;
  }
}

/** The first of the lines is up. Every die shows 2, but a d20 shows 10. */
export function panelFight(...lines: string[]): PanelTable {
  const table = new PanelTable({ srd: true, fallback: (sides) => (sides === 20 ? 10 : 2) });
  table.say(
    '/combat start',
    '/combat settings tokens:false track:false',
    ...lines.map((line, index) => `${line} initiative:${30 - index}`),
    '/add name:Dummy count:3 hp:900 ac:5 initiative:1 saves:fort -20, reflex -20, will -20',
    '/next',
  );
  return table;
}

export const MIRA =
  'ann: /join name:Mira class:wizard 7 abilities:8 14 14 18 12 10 spells:Fire Bolt, Magic Missile, Shield, Misty Step, Hold Person, Fireball';
export const VEX = 'cy: /join name:Vex class:rogue 5 abilities:10 18 14 10 12 10 ac:15 attacks:Rapier';
export const GROK = 'bo: /join name:Grok class:barbarian 5 abilities:18 14 16 8 10 8 attacks:Greataxe';
export const ILSE =
  'eve: /join name:Ilse class:cleric 5 abilities:14 10 14 10 18 10 ac:18 spells:Sacred Flame, Bless, Healing Word, Spiritual Weapon';
