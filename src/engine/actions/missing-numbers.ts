// When a roll needed a number that a sheet lacks, whoever can supply it is told.
import { SAVE_ABILITIES } from '../../model/abilities.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { listed } from '../../text/words.ts';
import { attackBonus } from '../rolls/bonuses.ts';
import { emit, refTo, type Scene } from '../scene.ts';
import { findEffect } from './effect-tree.ts';
import type { Aim, Run } from './run.ts';

const MOST_NAMED = 5;

/** A character's numbers are in the receipt for all to see; a monster's are the DM's. */
function tell(scene: Scene, creatures: Creature[], what: string, used: string): void {
  if (!creatures.length) return;
  const monsters = [...new Set(creatures)].filter(({ owner }) => !owner);
  const names = listed(
    monsters.map(({ name }) => name),
    'and',
    MOST_NAMED,
  );
  const text = `No ${what} is set for ${names}, so I used ${used}. /edit sets it.`;
  if (monsters[0]) scene.events.push({ type: 'rider', who: refTo(monsters[0]), text, dmOnly: true, missing: true });
}

const usesSheet = ({ roll }: Aim): boolean => roll?.bonus === undefined && roll?.total === undefined;

const lacksSave = ({ sheet }: Creature, { save }: EffectOf<'save'>): boolean =>
  sheet.saves?.[save.kind] === undefined && !SAVE_ABILITIES[save.kind].some((one) => sheet.abilities?.[one]);

export function tellMissingNumbers(scene: Scene, run: Run, effects: Effect[], aims: Aim[]): void {
  const { actor, action, situation = {} } = run;
  const targets = aims.map(({ creature }) => creature);
  const attack = findEffect(effects, 'attack');
  const save = findEffect(effects, 'save');
  const influence = findEffect(effects, 'influence');
  if (attack && actor) {
    tell(
      scene,
      targets.filter(({ sheet }) => sheet.ac === undefined),
      'AC',
      '10',
    );
    const bonus = attack.bonus ?? attackBonus(actor.sheet, attack.ability, Boolean(action.spell));
    if (bonus === undefined && aims.some(usesSheet)) {
      const text = 'No attack bonus was given or is on the sheet, so I used +0. `bonus` gives one.';
      if (actor.owner) emit(scene, actor, { type: 'hint', text });
      else tell(scene, [actor], 'attack bonus', '+0');
    }
  } else if (save) {
    const lacking = aims.filter((aim) => usesSheet(aim) && lacksSave(aim.creature, save));
    tell(
      scene,
      lacking.map(({ creature }) => creature),
      `${save.save.kind} save`,
      '+0',
    );
  } else if (influence && actor) {
    const comparesStrength = influence.effect === 'intimidate' && situation.stronger === undefined;
    if (comparesStrength && actor.owner && !actor.sheet.abilities?.str)
      emit(scene, actor, {
        type: 'hint',
        text: 'The sheet has no Strength score, so I used 10. `stronger` says who is.',
      });
    if (situation.passive !== undefined) return;
    tell(
      scene,
      targets.filter(({ sheet }) => !sheet.abilities && !sheet.skills),
      'ability score',
      '10',
    );
  }
}
