// A Foundry item's description as its sheet shows it. Newer ones hold no numbers, only [[links]] to the item's own.
import { spend } from '../../budget.ts';
import { notation } from '../../dice/dice.ts';
import { average } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import { ABILITIES, type Ability, SKILLS } from '../../model/abilities.ts';
import type { Amount } from '../../model/action.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import { capitalised } from '../../text/words.ts';
import {
  abilityOf,
  amountOf,
  attackOf,
  damagePartsOf,
  dcOf,
  formulaOf,
  inherited,
  rangeOf,
} from '../foundry/activities.ts';
import { diceOf, numberOf, type Roller } from '../foundry/formulas.ts';
import { type FoundryItem, SKILL_KEYS } from '../foundry/items.ts';
import { entryOf, type Loose, numberAt, oneOf, recordAt, textAt, valueAt, wordsAt } from '../loose.ts';
import { LONGEST_TEXT, plainText } from './markup.ts';

const LINK = /\[\[((?:[^[\]]|\[\w{1,20}\]){1,200})\]\](?:\{([^{}]{1,100})\})?/g;
const REFERENCE = /[@&]\w{2,12}\[([^[\]]{1,200})\](?:\{([^{}]{1,100})\})?/g;
const MOST_PARTS = 8;

export interface Actor {
  name: string;
  items: FoundryItem[];
  roller: Roller;
}

/** One activity of one item, with the modifier that it rolls with. */
interface Doing {
  item: FoundryItem;
  activity: Loose;
  roller: Roller;
}

function doing({ roller }: Actor, item: FoundryItem, activity: Loose): Doing {
  const ability = abilityOf(item, activity, roller);
  return { item, activity, roller: { ...roller, mod: ability && roller.modifiers[ability] } };
}

function amountWords({ dice, type = undefined }: Amount): string {
  const rolled = dice.includes('d') ? `${Math.floor(average(parseDice(dice)))} (${dice})` : dice;
  return `${rolled} ${type ?? ''}`.trim();
}

/** Without the last "damage". Undefined if there is none, or a formula cannot be worked out. */
function damageWords({ item, activity, roller }: Doing, isTwoHanded = false): string | undefined {
  const base = recordAt(item.system, 'damage.base');
  const versatile = recordAt(item.system, 'damage.versatile');
  const larger = formulaOf(versatile) ? versatile : { denomination: (numberAt(base, 'denomination') ?? 0) + 2 };
  const held = isTwoHanded
    ? { ...item, system: { ...item.system, damage: { base: { ...base, ...larger, types: base.types } } } }
    : item;
  const parts = (activity.type === 'heal' ? [activity.healing] : damagePartsOf(held, activity)).filter(formulaOf);
  const magic = activity.type === 'attack' ? numberAt(item.system, 'magicalBonus') : 0;
  const amounts = parts.slice(0, MOST_PARTS).map((part, index) => amountOf(part, roller, index ? 0 : magic));
  return amounts.length && amounts.every((one) => one !== undefined)
    ? amounts.map(amountWords).join(' damage plus ')
    : undefined;
}

/** A stat block of 2014 gives a versatile weapon's larger dice too. */
function hitWords(one: Doing): string | undefined {
  const { properties, system } = one.item;
  const isVersatile =
    properties.includes('ver') &&
    formulaOf(valueAt(system, 'damage.versatile')) &&
    textAt(system, 'source.rules') !== '2024';
  const [first, ...others] = damageWords(one)?.split(' damage plus ') ?? [];
  const [larger] = (isVersatile && damageWords(one, true)?.split(' damage plus ')) || [];
  const either = larger ? `, or ${larger} damage if used with two hands${others.length ? ',' : ''}` : '';
  return first && `Hit: ${first} damage${either}${others.map((other) => ` plus ${other} damage`).join('')}`;
}

const bonusOf = ({ item, activity, roller }: Doing): string | undefined =>
  attackOf(item, activity, roller)
    ?.bonus?.toString()
    .replace(/^(?=\d)/, '+');

function attackLine(one: Doing): string | undefined {
  const { reach, feet, long } = rangeOf(one.item, one.activity) ?? {};
  const ways = [reach && 'Melee', (feet || !reach) && 'Ranged'].filter(Boolean).join(' or ');
  const aim = [reach && `reach ${reach} ft.`, feet && `range ${feet}${long ? `/${long}` : ''} ft.`]
    .filter(Boolean)
    .join(' or ');
  const means = textAt(one.activity, 'attack.type.classification') === 'spell' ? 'Spell' : 'Weapon';
  const bonus = bonusOf(one);
  return bonus && `${ways} ${means} Attack: ${bonus} to hit, ${aim && `${aim}, `}one target`;
}

const casterDc = ({ roller }: Doing): number | undefined => numberOf('@attributes.spell.dc', roller);
const saveDc = (one: Doing): number | undefined => dcOf(one.item, one.activity, one.roller) ?? casterDc(one);

const abilityNamed = (word = ''): string | undefined => entryOf(ABILITIES, word.slice(0, 3).toLowerCase());

/** "DC 13 Strength (Athletics)", from the link's own words or else from the activity. */
function testWords(kind: string, words: string[], one?: Doing): string | undefined {
  const values = words.map((word) => word.replace(/^\w+=/, ''));
  const own = one && { ...one, activity: { ...one.activity, save: one.activity[kind === 'save' ? 'save' : 'check'] } };
  const given = values.find((word) => /^\d+$|^@/.test(word));
  const dc = given ? one && numberOf(given, one.roller) : own && saveDc(own);
  const named = [...values, ...wordsAt(own?.activity, 'save.associated'), ...wordsAt(own?.activity, 'save.ability')];
  const skill = named
    .map((word) => entryOf(SKILL_KEYS, word) ?? oneOf(Object.values(SKILL_KEYS), word.toLowerCase()))
    .find(Boolean);
  const ability = skill ? ABILITIES[SKILLS[skill] as Ability] : named.map(abilityNamed).find(Boolean);
  const ending = words.includes('format=long') ? (kind === 'save' ? ' saving throw' : ' check') : '';
  return ability && `DC ${dc ?? given} ${ability}${skill ? ` (${capitalised(skill)})` : ''}${ending}`;
}

function lookedUp(path: string, actor: Actor, one?: Doing): string | undefined {
  if (path === 'name') return actor.name;
  if (!one) return String(numberOf(`@${path}`, actor.roller) ?? textAt(actor.roller.data, path));
  const { item, activity, roller } = one;
  if (path === 'save.dc.value') return saveDc(one)?.toString();
  if (path === 'check.dc.value') return saveDc({ ...one, activity: { save: activity.check } })?.toString();
  if (path === 'healing.formula') return amountOf(activity.healing, roller)?.dice;
  const [field = ''] = path.split('.');
  const holder = { [field]: inherited(item, activity, field) };
  if (path.endsWith('labels.statblock'))
    return textAt(holder, 'target.template.type')
      ? 'each creature'
      : `one ${textAt(holder, 'target.affects.type') || 'creature'}`;
  const text = textAt(holder, path);
  if (path.endsWith('.units') && text === 'ft') return path.includes('template') ? 'foot' : 'feet';
  const dice = text.includes('@') ? diceOf(text, roller) : undefined;
  return dice ? notation(dice) : text.replace(/^radius$/, 'emanation');
}

/** Dice that the link gives itself: `/damage 2d6 fire average`. */
function givenDamage(words: string[], roller: Roller): string | undefined {
  const values = words.map((word) => word.replace(/^(type|formula)=/, ''));
  const formula = values.filter((word) => /^[\d@(+-]|^d\d/.test(word)).join(' ');
  const types = values.filter((word) => oneOf(DAMAGE_TYPES, word.toLowerCase())).map((word) => word.toLowerCase());
  const amount = formula ? amountOf({ custom: { enabled: true, formula }, types }, roller) : undefined;
  return amount && amountWords(amount);
}

function linkWords(link: string, label: string | undefined, item: FoundryItem, actor: Actor): string | undefined {
  spend(100);
  const [verb = '', ...all] = link.trim().split(' ');
  const id = all.find((word) => word.startsWith('activity='))?.slice('activity='.length);
  const words = all.filter((word) => !word.startsWith('activity='));
  const activityThat = (fits: (activity: Loose) => unknown): Doing | undefined => {
    const activity = item.activities.find((one) => (id ? one._id === id : fits(one)));
    return activity && doing(actor, item, activity);
  };
  const isExtended = words.includes('extended') || words.includes('format=extended');
  const kind = verb.replace('/', '');
  if (kind === 'lookup') {
    const own = words[0]?.startsWith('@item.') && textAt(item.system, words[0].slice('@item.'.length));
    const text =
      own ||
      lookedUp(
        words[0]?.replace('@', '') ?? '',
        actor,
        activityThat(() => false),
      );
    return (
      (words.includes('lowercase')
        ? text?.toLowerCase()
        : words.includes('capitalize')
          ? capitalised(text ?? '')
          : text) || label
    );
  }
  if (kind === 'item')
    return (
      label ??
      actor.items.find((one) => one.id && words[0]?.split('.').includes(one.id))?.name ??
      (words.join(' ') || item.name)
    );
  if (kind === 'attack') {
    const one = activityThat(({ type }) => type === 'attack');
    return (
      words.find((word) => /^[+-]?\d+$/.test(word))?.replace(/^(?=\d)/, '+') ??
      (one && (isExtended ? attackLine(one) : bonusOf(one)))
    );
  }
  if (['damage', 'heal', 'healing'].includes(kind)) {
    const one = activityThat((activity) =>
      kind === 'damage' ? damagePartsOf(item, activity).length : activity.type === 'heal',
    );
    const given = givenDamage(words, one?.roller ?? actor.roller);
    const isTwoHanded = words.includes('attackMode=twoHanded');
    const namesBothGrips = /twoHanded|two hands/.test(
      String(valueAt(item.system, 'description.value')).slice(0, LONGEST_TEXT),
    );
    if (one && isExtended && !given && !namesBothGrips) return hitWords(one);
    const amounts = given ?? (one && damageWords(one, isTwoHanded));
    return amounts && (isExtended ? `Hit: ${amounts} damage` : amounts);
  }
  if (['save', 'check', 'skill'].includes(kind)) {
    const one = activityThat(({ type }) => type === (kind === 'save' ? 'save' : 'check'));
    return testWords(kind, words, one ?? doing(actor, item, {}));
  }
  const dice = diceOf((verb.startsWith('/') ? words.join(' ') : link).split('#')[0] ?? '', actor.roller);
  return label ?? (dice && notation(dice));
}

/** What an item with no numbers in its description rolls. */
function rolledWords(one: Doing): string | undefined {
  const damage = damageWords(one);
  if (one.activity.type === 'attack') return attackLine(one)?.concat(damage ? `. ${hitWords(one)}.` : '.');
  const ability = abilityNamed(wordsAt(one.activity, 'save.ability')[0]);
  const [shape, size] = ['type', 'size'].map((key) => textAt(one.activity, `target.template.${key}`));
  const aim = /^(cone|cube|line|sphere|radius|cylinder)$/.test(shape ?? '')
    ? `each creature in a ${size}-foot ${shape}`
    : 'one creature';
  const half = textAt(one.activity, 'damage.onSave') === 'half' ? ' Success: Half damage.' : '';
  return (
    ability &&
    `${ability} Saving Throw: DC ${saveDc(one)}, ${aim}.${damage ? ` Failure: ${damage} damage.${half}` : ''}`
  );
}

/** `notes` gets what could not be worked out, and where the words differ from the rolls. */
export function descriptionOf(item: FoundryItem, actor: Actor, notes: string[]): string {
  const given = valueAt(item.system, 'description.value');
  const html = typeof given === 'string' ? given.slice(0, LONGEST_TEXT) : '';
  // Before version 4 the rules were for the DM's eyes, and a line for the chat followed them.
  const [, secret = ''] = /^\s*<section class="secret"[^>]*>(.*?)<\/section>/s.exec(html) ?? [];
  let text = plainText(/\b(damage|saving|attacks?|can|is|the)\b/i.test(secret) ? secret : html)
    .replace(LINK, (_, link: string, label?: string) => {
      const words = linkWords(link, label, item, actor);
      if (words === undefined) notes.push(`Not read: a formula of ${item.name}`);
      return words ?? label ?? '?';
    })
    .replace(
      REFERENCE,
      (_, address: string, label?: string) =>
        label ??
        address
          .replace(/^\w+=| \w+=.*/g, '')
          .split('.')
          .at(-1) ??
        '',
    )
    .replace(/(?<= Attack: ?[+-]\d{1,2})(?=,)/, ' to hit')
    .replace(/(?<=\bescape DC \d{1,2}) \w+ \((?:Acrobatics|Athletics)\)/g, '')
    .replace(/(?<=\w)(?=\n(?:Failure|Success):)/g, '.')
    .replace(
      /(Melee|Ranged)( \w+ Attack:) ?([+-]\d+ to hit),+ (?=\d)/,
      (_, way, means, bonus) => `${way}${means} ${bonus}, ${way === 'Melee' ? 'reach' : 'range'} `,
    );
  const [attack, save] = ['attack', 'save'].map((kind) => {
    const activity = item.activities.find(({ type }) => type === kind);
    return activity && doing(actor, item, activity);
  });
  if (attack && /^[+-]\d/.test(text)) text = `Attack Roll: ${text}`;
  const worded = /([+-]\d+) to hit|Attack Roll: ([+-]\d+)/i.exec(text);
  const bonus = attack && bonusOf(attack);
  if (worded && bonus && (worded[1] ?? worded[2]) !== bonus)
    notes.push(
      `${item.name} has ${worded[1] ?? worded[2]} to hit by its words, which are used, and ${bonus} in Foundry`,
    );
  if (attack && !worded && !/\b(makes|attack roll:)/i.test(text))
    text = [rolledWords(attack), /\bDC \d|\dd\d/.test(text) || item.type !== 'weapon' ? text : ''].join(' ');
  else if (save && !attack && !/\bDC \d|\buses\b/.test(text)) text = `${rolledWords(save) ?? ''} ${text}`;
  return text.trim();
}
