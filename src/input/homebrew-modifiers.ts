// The clauses of a homebrew effect that change their bearer: "+1 AC", "resistance to fire", "advantage on will saves".
import type { Rulebook } from '../model/condition.ts';
import type { TraitModifier } from '../model/trait-terms.ts';
import type { When } from '../model/when.ts';
import { amountsOf } from './amounts.ts';
import { conditionsIn } from './conditions.ts';
import { parseDamage, TYPES } from './damage.ts';
import { splitList } from './lists.ts';
import { parseModifiers } from './modifiers.ts';

const GAINS =
  /^(?:(?:you|it|(?:the )?targets?) )?(?:(?:ha(?:ve|s)|gains?|gets?|are|is|deals?|gives?|grants?) )?(?:an? )?/;
const AC = /^(?:([+-]\d+) (?:bonus )?(?:to )?ac|ac ([+-]\d+))$/;
const SPEED = /^(?:([+-]\d+) ?(?:ft|feet)? (?:of |to )?speed|speed ([+-]\d+)(?: ?(?:ft|feet))?)$/;
const CRITICAL = /^crit(?:s|ical hits?)? on (?:an? )?(1[5-9])(?:(?:-| or | to )20|\+)?$/;
const DEFENCE = /^(resist|immun|vulnerab)\w*(?: to)? (.+?)(?: damage)?$/;
const DAMAGE =
  /^(?:\+ ?|extra )(\d*d\d+(?: ?\+ ?\d+)?|\d+)(?: (\w+))??(?: (?:to |on )?damage(?: rolls)?)?(?: (?:on|to|with) (?:all |an? |each |every |your |its )?(melee |ranged )?(weapon |spell )?(?:hits?|attacks?))?$/;
const FROM_YOUR_HITS = /^(?:takes )?(?:\+ ?|an extra )(.+) from your (?:hits|attacks)$/;
const LEVELS = { resist: 'resist', immun: 'immune', vulnerab: 'vulnerable' } as const;

function defenceIn(rules: Rulebook, level: keyof typeof LEVELS, list: string): TraitModifier[] | undefined {
  const items = splitList(list);
  const types = items.flatMap((item) => TYPES.exact(item) ?? []);
  const conditions = items
    .filter((item) => level === 'immun' && !TYPES.exact(item))
    .map((item) => conditionsIn(rules).exact(item.replace(/^being /, '')))
    .filter((found) => found !== undefined);
  if (types.length + conditions.length < items.length) return undefined;
  return [
    {
      changes: 'defences',
      ...(types.length && { [LEVELS[level]]: types }),
      ...(conditions.length && { conditions: conditions.flat().map(({ id }) => id) }),
    },
  ];
}

function damageIn(text: string): TraitModifier[] | undefined {
  const [, dice, type = '', reach, kind] = DAMAGE.exec(text) ?? [];
  // "+2 to attacks" is about the roll.
  if (!dice || (type ? !TYPES.exact(type) : !text.includes('damage'))) return undefined;
  const when: When = { ...(reach && { melee: reach === 'melee ' }), ...(kind && { weapon: kind === 'weapon ' }) };
  return amountsOf(parseDamage(`${dice} ${type}`)).map((amount) => ({
    changes: 'damage',
    dice: amount.dice,
    type: amount.type,
    ...((reach || kind) && { when }),
  }));
}

function rollsIn(text: string): TraitModifier[] {
  const { modifiers = [], exposed = [] } = parseModifiers(
    text
      .replace(/ to hit$/, ' on attacks')
      .replace(/^(\S+) bonus /, '$1 ')
      .replace(/against being (frightened|poisoned)$/, (_, state) => (state === 'poisoned' ? 'poison' : 'fear')),
  );
  return [
    ...modifiers,
    ...exposed.flatMap(({ effect }): TraitModifier[] =>
      effect === 'critical' ? [] : [{ changes: 'attacks-against', effect }],
    ),
  ];
}

/** Of one clause, in lower case. It may refuse one that it cannot read. */
export function modifiersIn(rules: Rulebook, clause: string): TraitModifier[] | undefined {
  const text = clause.replace(GAINS, '');
  const numberBy = (pattern: RegExp): number => Number(pattern.exec(text)?.slice(1).find(Boolean) ?? 0);
  if (numberBy(AC)) return [{ changes: 'ac', by: numberBy(AC) }];
  if (numberBy(SPEED)) return [{ changes: 'speed', feet: numberBy(SPEED) }];
  if (numberBy(CRITICAL)) return [{ changes: 'critical', from: numberBy(CRITICAL) }];
  if (/^(speed (is )?halved|half speed)$/.test(text)) return [{ changes: 'speed', factor: 0.5 }];
  const [, extra] = FROM_YOUR_HITS.exec(text) ?? [];
  if (extra)
    return amountsOf(parseDamage(extra)).map(({ dice, type }) => ({
      changes: 'damage-taken',
      dice,
      type,
      when: { other: { isSource: true } },
    }));
  const [, level, list = ''] = DEFENCE.exec(text) ?? [];
  if (level) return defenceIn(rules, level as keyof typeof LEVELS, list);
  return damageIn(text) ?? (/^([+-]|(dis)?adv)/.test(text) ? rollsIn(text) : undefined);
}
