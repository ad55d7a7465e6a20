// Whoever, pressing whatever: on the newest panel or on an old one.
import { expect, test } from 'vitest';
import { seededRoller } from '../../src/dice/rollers.ts';
import { messageBody } from '../../src/discord/payloads.ts';
import { srdMonsters } from '../../src/importers/srd.ts';
import { CLASS_NAMES } from '../../src/model/classes.ts';
import { messageFaults } from '../support/limits.ts';
import type { Said } from '../support/table.ts';
import { panelFight } from './panel.ts';

const RUNS = Number(process.env.RUNS ?? 3);
const TAPS = 100;

test.each(Array.from({ length: RUNS }, (_, run) => `${process.env.SEED ?? 1} ${run}`))(
  'taps fit Discord, keep secrets, and change the table only with a receipt: %s',
  (seed) => {
    const roll = seededRoller(seed);
    const any = <T>(items: readonly T[]): T => items[roll(items.length) - 1];
    const monster = () => any(srdMonsters().entries).name;
    const hero = (user: string) =>
      `${user}: /join name:${user} class:${any(CLASS_NAMES)} ${roll(20)} abilities:16 16 16 16 16 16 attacks:Dagger`;
    const table = panelFight(hero('ann'), `/add name:${monster()} count:3`, hero('cy'), `/add name:${monster()}`);
    table.say('/combat settings tokens:true track:true', '/add name:Lurker hp:999 hidden:true initiative:2');
    table.fallback = roll;
    const screens: Said[] = [];
    let actions = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      const on = roll(10) === 1 ? any([undefined, ...screens]) : screens.at(-1);
      const rows = on?.reply?.rows?.filter((row) => !Array.isArray(row) || roll(4) === 1) ?? [];
      const before = table.stored();
      let said: Said;
      if (!rows.length || roll(15) === 1) {
        const up = table.view().combatants.find((one) => one.up);
        said = table.try(`${(roll(4) > 1 && up?.player) || 'dm'}: /act`);
      } else {
        const row = roll(3) > 1 ? rows[0] : any(rows);
        const control = Array.isArray(row) ? any(row) : row;
        const picks =
          'choices' in control && Array.from({ length: control.several ? roll(3) : 1 }, () => any(control.choices));
        const values = picks ? [...new Set(picks.map(({ value }) => value))] : undefined;
        said = table.send(on.user, { via: 'control', action: control.action, values, fromPrivate: true });
      }
      screens.push(said);
      for (const message of [said.reply, said.posted].filter(Boolean))
        expect(messageFaults(messageBody(message)), said.text).toEqual([]);
      expect(JSON.stringify([said.posted, said.user !== 'dm' && said.reply])).not.toMatch(/Lurker/);
      if (said.posted) actions++;
      else if (said.kind === 'refusal' || said.user !== 'dm') expect(table.stored()).toBe(before);
      if (said.posted && roll(3) === 1) table.try('/next');
    }
    expect(actions).toBeGreaterThan(3);
  },
);
