import { maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Action, Effect } from '../../model/action.ts';
import type { Build, Feature } from './feature.ts';
import {
  apply,
  counted,
  damage,
  dcOf,
  extraDamage,
  MINUTE,
  modifier,
  ofSubclass,
  oneBackPerShortRest,
  onOthers,
  perLongRest,
  perShortRest,
  plus,
  save,
  turning,
} from './parts.ts';
import { reached } from './slots.ts';
import { blessedHealer, changingHealing, potentSpellcasting } from './spell-bonuses.ts';

const spends = 'channel-divinity';

function turnUndead(build: Build): Feature {
  const { level, is2024 } = build;
  const dc = dcOf(build, 'wis');
  const terms = { duration: MINUTE, endsOn: ['damage' as const, 'source-incapacitated' as const] };
  const sears = level >= 5 ? [damage(`${Math.max(1, modifier(build, 'wis'))}d8`, 'radiant')] : [];
  const destroyed = [undefined, 0.5, 1, 2, 3, 4][reached(level, [5, 8, 11, 14, 17])];
  const effects: Effect[] = is2024
    ? [
        save('wis', dc, [...sears, apply('frightened', terms), apply('incapacitated', terms)], {
          when: { type: ['undead'] },
          magical: true,
        }),
      ]
    : [turning(dc, ['undead'], destroyed)];
  return {
    name: 'Turn Undead',
    from: 2,
    needs: ['wis'],
    actions: [onOthers('action', effects, { spends, area: { shape: 'emanation', feet: 30 } })],
  };
}

function divineSpark(build: Build): Action {
  const dice = plus(`${1 + reached(build.level, [7, 13, 18])}d8`, modifier(build, 'wis'));
  const harm = (type: 'radiant' | 'necrotic'): Effect[] => [
    save('con', dcOf(build, 'wis'), [damage(dice, type)], { half: true, magical: true }),
  ];
  const choices: Action['choices'] = [
    { name: 'Heal', effects: [{ type: 'heal', dice, magical: true }] },
    { name: 'Radiant', effects: harm('radiant') },
    { name: 'Necrotic', effects: harm('necrotic') },
  ];
  return onOthers('action', [], { spends, targets: 1, range: { feet: 30 }, choices });
}

export function cleric(build: Build): Feature[] {
  const { level, is2024 } = build;
  const uses = reached(level, [2, 6, 18]);
  const preserving: Effect = {
    type: 'heal',
    dice: String(5 * level),
    magical: true,
    shared: true,
    upTo: 'half',
    when: is2024 ? undefined : { notType: ['undead', 'construct'] },
  };
  const strike = extraDamage(`${1 + reached(level, [14])}d8`, { weapon: true }, 'radiant');
  return [
    {
      name: 'Channel Divinity',
      from: 2,
      uses: is2024 ? oneBackPerShortRest(uses + 1) : perShortRest(uses),
      builtIn: true,
    },
    turnUndead(build),
    { name: 'Divine Spark', from: is2024 && 2, needs: ['wis'], actions: [divineSpark(build)] },
    { name: is2024 ? 'Sear Undead' : 'Destroy Undead', from: 5, builtIn: true },
    { name: 'Divine Strike', from: is2024 ? 7 : 8, chosen: is2024, subclass: !is2024, trait: strike },
    potentSpellcasting(build),
    counted('Divine Intervention', 10, perLongRest(1), 'action', 'What comes of it.'),
    ...ofSubclass([
      {
        name: 'Disciple of Life',
        from: is2024 ? 3 : 1,
        spells: changingHealing(
          (dice, slot) => plus(dice, 2 + slot),
          (slot) => `Disciple of Life adds ${2 + slot} to the healing.`,
        ),
      },
      {
        name: 'Preserve Life',
        from: is2024 ? 3 : 2,
        actions: [onOthers('action', [preserving], { spends, range: { feet: 30 } })],
      },
      { name: 'Blessed Healer', from: 6, spellsOnOthers: blessedHealer },
      {
        name: 'Supreme Healing',
        from: 17,
        spells: changingHealing(
          (dice) => String(maximum(parseDice(dice))),
          () => 'Supreme Healing gives the most that the dice can.',
        ),
      },
    ]),
  ];
}
