// The defences and the advantages of a D&D Beyond character.

import { savesWith } from '../../../content/spells/builders.ts';
import { notation } from '../../../dice/dice.ts';
import { ABILITY, PLAIN_SKILLS } from '../../../model/abilities.ts';
import type { Defence, RollTag } from '../../../model/terms.ts';
import { entryOf, nameAt, numberAt, oneOf, recordsAt } from '../../loose.ts';
import type { Modifier } from './modifiers.ts';
import { type Reading, wordFor, worn } from './numbers.ts';
import { conditionAt, DEFENCE_ORDER, diceAt } from './terms.ts';

const DISADVANTAGE = 2;

const LEVELS: Record<string, Defence['level']> = {
  resistance: 'resist',
  immunity: 'immune',
  vulnerability: 'vulnerable',
};

const AGAINST: [RegExp, RollTag][] = [
  [/charmed/, 'charmed'],
  [/frightened/, 'fear'],
  [/poison/, 'poison'],
  [/paralyzed/, 'paralyzed'],
  [/concentration/, 'concentration'],
  [/against (spells|magic)/, 'spell'],
];

/** The rolls that it touches, unless its proviso is one that the bot cannot judge. */
function rollsOf({ subType, restriction }: Modifier): RollTag[][] {
  const ability = ABILITY.options.find((one) => subType.startsWith(`${wordFor(one)}-`));
  if (subType === 'death-saving-throws') return restriction ? [] : [['death']];
  if (subType.endsWith('saving-throws')) {
    const saves = ability ? savesWith(ability) : ['save' as const];
    const proviso = restriction.toLowerCase();
    if (/\b(while|unless|if|within)\b/.test(proviso)) return [];
    return proviso ? AGAINST.flatMap(([words, tag]) => (words.test(proviso) ? [[...saves, tag]] : [])) : [saves];
  }
  if (restriction) return [];
  if (subType.endsWith('ability-checks')) return [ability ? ['check', ability] : ['check']];
  const tag = oneOf([...PLAIN_SKILLS, 'initiative'], subType);
  return tag ? [[tag]] : [];
}

function addCustomDefences({ character, draft }: Reading): void {
  const levels = Object.values(LEVELS);
  for (const custom of recordsAt(character, 'customDefenseAdjustments')) {
    const index = (numberAt(custom, 'adjustmentId') ?? 0) - 1;
    const [level, word] =
      custom.type === 1
        ? (['immune', conditionAt(custom, 'adjustmentId')] as const)
        : index >= 46
          ? [levels[index - 46], 'force']
          : [levels[Math.floor(index / 16)], DEFENCE_ORDER[index % 16]];
    if (!level || !word || !draft.addDefence(level, word)) draft.left.add('A defence that was added by hand');
  }
}

export function addTraits(reading: Reading): void {
  const { draft, modifiers } = reading;
  for (const modifier of modifiers.all) {
    const { type, subType, restriction, source, fields } = modifier;
    const level = entryOf(LEVELS, type);
    const dice = type === 'bonus' ? diceAt(fields, 'dice') : undefined;
    const effect = oneOf(['advantage', 'disadvantage'], type) ?? (dice && { dice: notation(dice) });
    if (!(level || effect) || draft.runs(source.name)) continue;
    const on = effect ? rollsOf(modifier) : [];
    if (effect && on.length) draft.addModifier(source.name || 'Feature', { on, effect });
    else if (level && (restriction || !draft.addDefence(level, subType)) && !/sleep|disease/.test(subType))
      draft.left.add(source.name);
  }
  const noisy = worn(reading).suits.find((suit) => numberAt(suit, 'definition.stealthCheck') === DISADVANTAGE);
  if (noisy && !modifiers.has('stealth-disadvantage', 'remove')) draft.addNoisyArmour(nameAt(noisy, 'definition.name'));
  addCustomDefences(reading);
}
