// Spells that make no attack roll.

import type { Save } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import { concentrate, endConcentration } from '../conditions/concentration.ts';
import { type ConditionTerms, gain } from '../conditions/gain.ts';
import { heldBy } from '../conditions/held.ts';
import { isAlive, isMarker, partsOf, sumOf } from '../creatures/stats.ts';
import { type Damage, isWhollyImmune, type RolledDamage, rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import type { RollInput } from '../rolls/d20.ts';
import { rollSave, tagsAgainst } from '../rolls/saves.ts';
import { conditionById, emit, type Scene } from '../scene.ts';
import { type Deed, declare } from './costs.ts';
import { awardTokens, chooseDefaultTokens, tokensFor } from './tokens.ts';

export interface Spell {
  name?: string;
  save?: Save & { dc: number };
  damage: Damage[];
  /** Whether a successful save still takes half. */
  half: boolean;
  conditions: string[];
  gaining: ConditionTerms;
  /** Whether the save is repeated, to end the condition. */
  repeat?: boolean;
  concentration?: boolean;
}

/** A spell once cast, with its dice rolled and its DC settled. It is kept in history, so that a target can be added later. */
export type CastSpell = Omit<Spell, 'damage'> & { damage: RolledDamage[] };

export interface Victim {
  creature: Creature;
  given: RollInput;
}

export function affect(scene: Scene, caster: Creature, spell: CastSpell, { creature, given }: Victim): void {
  if (!isAlive(creature)) return;
  const { save, damage } = spell;
  const conditions = spell.conditions.map((id) => conditionById(scene.rules, id));
  const against = ['spell' as const, ...damage.flatMap(({ type }) => type ?? []), ...conditions.flatMap(tagsAgainst)];
  const result = save && rollSave(scene, creature, { ...save, against, given, caster });
  const saved = result?.success ?? false;
  const hurts = damage.length > 0 && !isMarker(creature) && (!saved || spell.half);
  const lines = hurts ? takeDamage(scene, creature, damage, { halvedBy: saved ? 'saved' : undefined }) : [];
  if (saved) return;

  // A caster who was caught by their own spell may have nothing left to keep it up with.
  const lapsed = spell.concentration && !caster.concentration;
  for (const condition of lapsed ? [] : conditions) {
    const necrotic = condition.lowersMaxHp ? totalOf(lines.filter(({ type }) => type === 'necrotic')) : 0;
    const lostHp = spell.gaining.lostHp ?? (necrotic || undefined);
    gain(scene, creature, condition, {
      ...spell.gaining,
      lostHp,
      source: caster.id,
      save: spell.repeat ? save : undefined,
      concentration: spell.concentration,
    });
  }
  if (save && result && hurts && !isWhollyImmune(lines)) {
    awardTokens(scene, caster, creature, {
      margin: save.dc - result.roll.total,
      choices: tokensFor('int', true),
      type: damage[0]?.type,
    });
  }
}

/** The damage is rolled once, for all. */
export function cast(scene: Scene, caster: Creature, spell: Spell, victims: Victim[], deed: Deed): void {
  const harmful =
    Boolean(spell.save || spell.damage.length) ||
    spell.conditions.some((id) => (conditionById(scene.rules, id).strength ?? 0) < 0);
  const suffer = declare(scene, caster, { ...deed, against: harmful ? victims.map(({ creature }) => creature) : [] });
  chooseDefaultTokens(scene, caster);
  const parts = spell.save ? partsOf(heldBy(scene.rules, caster), ({ spellDc }) => spellDc) : [];
  const save = spell.save && { ...spell.save, dc: sumOf(spell.save.dc, parts) };
  const done: CastSpell = { ...spell, save, damage: rollDamage(scene, spell.damage) };
  emit(scene, caster, { type: 'cast', name: spell.name, save, parts, sheet: done });
  if (spell.concentration) {
    const [condition] = spell.conditions;
    endConcentration(scene, caster, 'another spell');
    concentrate(
      scene,
      caster,
      condition ? conditionById(scene.rules, condition).name : (spell.name ?? 'a spell'),
      !condition || spell.damage.length > 0,
    );
  }
  for (const victim of victims) affect(scene, caster, done, victim);
  suffer();
}
