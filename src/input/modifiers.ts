// "disadvantage on attacks and Dexterity checks; -1d4 on will saves; advantage on attacks against it"

import { notation } from '../dice/dice.ts';
import { readDice } from '../dice/parse.ts';
import type { Condition, Exposure } from '../model/condition.ts';
import { MODIFIER_LIMITS } from '../model/limits.ts';
import type { Modifier, RollTag } from '../model/terms.ts';
import { ROLL_KINDS } from '../model/terms.ts';
import { Lookup } from '../text/lookup.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { ABILITY_NAMES, SAVES, SKILL_NAMES } from './abilities.ts';
import { TYPES } from './damage.ts';
import { isNone, splitList } from './lists.ts';

const MOST_CHARACTERS = 400;
/** A space inside the dice stands beside a sign or a bracket. */
const SIGNED_DICE = String.raw`[+-] ?(?:\(|d?[\d%])\S*(?: (?:(?<=[-+*/×(] | x )|(?=x[ \d]|[-+*/×)[]))\S+)*`;
const EFFECT = `(?:dis)?adv(?:antage)?|(?:auto(?:matically)?[ -]?)?fails?|${SIGNED_DICE}`;
const CLAUSE = new RegExp(`^(${EFFECT})(?: (?:per|a) stack)? (?:(?:on|to) )?(.+?)(?: (?:per|a) stack)?$`);
const NEXT_CLAUSE = new RegExp(` ?[;.] ?|(?:, | and )(?=(?:${EFFECT}) )`);

const word = (value: RollTag, ...aliases: string[]) => ({ name: value, aliases, value });

const TAGS = new Lookup<RollTag>('kind of roll', [
  word('attack', 'attacks'),
  word('check', 'checks'),
  word('save', 'saves'),
  word('initiative'),
  word('death'),
  word('concentration'),
  word('spell', 'spells'),
  word('fear'),
  word('fortitude'),
  word('reflex'),
  word('will'),
  ...ABILITY_NAMES.entries,
  ...SKILL_NAMES.entries,
  ...TYPES.entries,
]);

function tagsIn(phrase: string): RollTag[] {
  const plain = phrase
    .replace(/saving throws?/, 'saves')
    .replace(/\b(ability|skill|rolls?|against|vs|its|their|all)\b/g, ' ')
    .replace(/(animal) (handling)|(sleight) of (hand)/, (name) => name.replaceAll(' ', '-'));
  return plain
    .split(' ')
    .filter(Boolean)
    .map((one) => TAGS.find(one));
}

/** In "Strength and Dexterity saves", the last noun serves all. */
function rollsIn(text: string): RollTag[][] {
  if (/^(everything|all( d20)?( rolls| tests)?|d20( rolls| tests)?s?)$/.test(text))
    return ROLL_KINDS.map((kind) => [kind]);
  let noun: RollTag | undefined;
  const rolls = splitList(text)
    .map(tagsIn)
    .reverse()
    .map((tags) => {
      if (!tags.length)
        refuse(`${quoted(text)} names no roll. Write \`attacks\`, \`checks\`, \`will saves\` or \`stealth\`.`);
      const own = tags.find((tag) => ROLL_KINDS.includes(tag));
      noun = own ?? noun;
      const needsNoun = !own && noun && tags.every((tag) => ABILITY_NAMES.exact(tag));
      const whole = needsNoun && noun ? [noun, ...tags] : tags;
      // A Dexterity save is a Reflex save however it is asked for. Strength alone is told apart.
      return whole.includes('save') ? whole.map((tag) => (tag !== 'str' && SAVES.exact(tag)?.kind) || tag) : whole;
    });
  if (rolls.length > MODIFIER_LIMITS.rolls || rolls.some((tags) => tags.length > MODIFIER_LIMITS.words))
    refuse(`A modifier names at most ${MODIFIER_LIMITS.rolls} rolls, each in at most ${MODIFIER_LIMITS.words} words.`);
  return rolls.reverse();
}

export function parseModifiers(text: string): Pick<Condition, 'modifiers' | 'exposed'> {
  const [modifiers, exposed]: [Modifier[], Exposure[]] = [[], []];
  const clauses = isNone(text) || text.length > MOST_CHARACTERS ? [] : fold(text).split(NEXT_CLAUSE).filter(Boolean);
  if (clauses.length > MODIFIER_LIMITS.clauses || text.length > MOST_CHARACTERS)
    refuse(`A condition has at most ${MODIFIER_LIMITS.clauses} modifiers, in ${MOST_CHARACTERS} characters.`);
  for (const clause of clauses) {
    const [, what, rolls = ''] = CLAUSE.exec(clause) ?? [];
    if (!what)
      refuse(
        `I can't read ${quoted(clause)} as a modifier. Write \`disadvantage on attacks; -1d4 on will saves; advantage on attacks against it\`.`,
      );
    const isDice = /^[+-]/.test(what);
    const edge = !isDice && what.includes('adv') ? (what.startsWith('dis') ? 'disadvantage' : 'advantage') : undefined;
    if (/^attacks? (rolls )?(against|on) (it|them|you|the bearer)$/.test(rolls)) {
      exposed.push({
        effect: edge ?? refuse('Attacks against it can have advantage or disadvantage. For a number, use `ac`.'),
      });
    } else
      modifiers.push({
        on: rollsIn(rolls),
        effect: edge ?? (isDice ? { dice: notation(readDice(what)) } : 'fail'),
      });
  }
  return { modifiers, exposed };
}
