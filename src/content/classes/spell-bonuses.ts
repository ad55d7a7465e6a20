// Features that change a spell as it is cast. Each says so in the receipt.
import { findEffect, mapEffects } from '../../engine/actions/effect-tree.ts';
import type { Action, Effect } from '../../model/action.ts';
import { sameJson } from '../../same-json.ts';
import { spellbook } from '../spells/index.ts';
import type { Build, Feature } from './feature.ts';
import { modifier, note, plus } from './parts.ts';

function changed(spell: Action, change: (effect: Effect) => Effect, text: string): Action {
  let isChanged = false;
  const effects = mapEffects(spell.effects, (effect) => {
    const after = change(effect);
    isChanged ||= !sameJson(after, effect);
    return after;
  });
  return isChanged ? { ...spell, effects: [...effects, { type: 'note', text, applied: true }] } : spell;
}

export const changingHealing =
  (change: (dice: string, slot: number) => string, words: (slot: number) => string) =>
  (spell: Action): Action => {
    const slot = spell.spell?.slot ?? spell.spell?.level;
    if (!slot) return spell;
    return changed(spell, (one) => (one.type === 'heal' ? { ...one, dice: change(one.dice, slot) } : one), words(slot));
  };

/** To one damage roll: the first. Darts and rays share their dice, so there it is left to the table. */
function addingDamage(name: string, bonus: number, spell: Action): Action {
  const [first] = findEffect(spell.effects, 'damage')?.amounts ?? [];
  if (!first) return spell;
  if (findEffect(spell.effects, 'use'))
    return { ...spell, effects: [...spell.effects, note(`${name} adds ${bonus} to one damage roll.`)] };
  const add = (effect: Effect): Effect =>
    effect.type === 'damage'
      ? {
          ...effect,
          amounts: effect.amounts.map((one) => (one === first ? { ...one, dice: plus(one.dice, bonus) } : one)),
        }
      : effect;
  return changed(spell, add, `${name} adds ${bonus} to the damage.`);
}

export const potentSpellcasting = (build: Build): Feature => ({
  name: 'Potent Spellcasting',
  from: build.is2024 && 7,
  chosen: true,
  needs: ['wis'],
  spells: (spell) =>
    spell.spell?.level === 0 ? addingDamage('Potent Spellcasting', modifier(build, 'wis'), spell) : spell,
});

export const empoweredEvocation = (build: Build): Feature => ({
  name: 'Empowered Evocation',
  from: 10,
  needs: ['int'],
  spells(spell) {
    const school = spellbook(build.is2024 ? '2024' : '2014').find(({ name }) => name === spell.name)?.school;
    return school === 'evocation' ? addingDamage('Empowered Evocation', modifier(build, 'int'), spell) : spell;
  },
});

export function potentCantrip({ is2024 }: Build): Feature {
  const halve = (effect: Effect): Effect =>
    effect.type === 'save' || (is2024 && effect.type === 'attack') ? { ...effect, half: true } : effect;
  const text = `Potent Cantrip deals half of the damage on a ${is2024 ? 'miss or a ' : ''}successful save.`;
  return {
    name: 'Potent Cantrip',
    from: is2024 ? 3 : 6,
    spells: (spell) =>
      spell.spell?.level === 0 && findEffect(spell.effects, 'damage') ? changed(spell, halve, text) : spell,
  };
}
