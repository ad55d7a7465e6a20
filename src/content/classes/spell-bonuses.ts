// Features that change a spell as it is cast. Each says so in the receipt.
import { allEffects, findEffect, mapEffects, ofType } from '../../engine/actions/effect-tree.ts';
import type { Action, Effect } from '../../model/action.ts';
import type { DamageType } from '../../model/terms.ts';
import { sameJson } from '../../same-json.ts';
import { spellbook } from '../spells/index.ts';
import type { Build, Feature } from './feature.ts';
import { modifier, plus } from './parts.ts';

export function changed(spell: Action, change: (effect: Effect) => Effect, text: string): Action {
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

/** To one damage roll: the first, of any type or `of` one. Of several darts or rays, the first has it. */
export function addingDamage(name: string, bonus: number, spell: Action, of?: DamageType): Action {
  const first = ofType(allEffects(spell.effects), 'damage')
    .flatMap(({ amounts }) => amounts)
    .find(({ type }) => !of || type === of);
  if (!first) return spell;
  const add = (effect: Effect): Effect =>
    effect.type === 'damage'
      ? {
          ...effect,
          amounts: effect.amounts.map((one) => (one === first ? { ...one, dice: plus(one.dice, bonus) } : one)),
        }
      : effect;
  const [use] = ofType(spell.effects, 'use');
  const others = use && use.times > 1 ? [{ ...use, times: use.times - 1 }] : [];
  const effects = spell.effects.map((one) => (one === use ? { ...use, times: 1 } : one));
  const raised = changed(
    { ...spell, effects },
    add,
    `${name} adds ${bonus} to ${others.length ? 'the first roll of ' : ''}the damage.`,
  );
  return { ...raised, effects: [...raised.effects, ...others] };
}

export const potentSpellcasting = (build: Build): Feature => ({
  name: 'Potent Spellcasting',
  from: build.is2024 && 7,
  chosen: true,
  needs: ['wis'],
  spells: (spell) =>
    spell.spell?.level === 0 ? addingDamage('Potent Spellcasting', modifier(build, 'wis'), spell) : spell,
});

export const isEvocation = ({ is2024 }: Build, spell: Action): boolean =>
  spellbook(is2024 ? '2024' : '2014').find(({ name }) => name === spell.name)?.school === 'evocation';

export function blessedHealer(spell: Action): Action {
  const slot = spell.spell?.slot ?? spell.spell?.level;
  if (!slot || !findEffect(spell.effects, 'heal')) return spell;
  const told: Effect = { type: 'note', text: `Blessed Healer heals the caster by ${2 + slot}.`, applied: true };
  return {
    ...spell,
    effects: [...spell.effects, told, { type: 'heal', self: true, dice: String(2 + slot), magical: true }],
  };
}

export const empoweredEvocation = (build: Build): Feature => ({
  name: 'Empowered Evocation',
  from: 10,
  needs: ['int'],
  spells: (spell) =>
    isEvocation(build, spell) ? addingDamage('Empowered Evocation', modifier(build, 'int'), spell) : spell,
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
