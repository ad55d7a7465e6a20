// What a condition does, in words worked out from its definition. Cards, reminders, help and the manual all use them.

import { ICE_HP, WAYS } from '../engine/actions/remedies.ts';
import type { Activity, Condition, Cure, Exposure, Ongoing, Rulebook, Timing } from '../model/condition.ts';
import type { Prevented } from '../model/lasting-terms.ts';
import type { DamageType, Modifier, Remedy } from '../model/terms.ts';
import { DAMAGE_TYPES } from '../model/terms.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed, plural, signed } from '../text/words.ts';
import { longDuration } from './durations.ts';
import { diceWords, isPlainRoll, rollsWords, signedDice } from './roll-words.ts';

type Phrase = string | 0 | false | undefined;

const TIMES: Record<Timing, string> = {
  'turn-start': 'as each of their turns starts',
  'source-turn-start': "as each of its source's turns starts",
  'turn-end': 'as each of their turns ends',
  'round-end': 'as each round ends',
  exertion: "on each round's first move, action or reaction",
  'weapon-or-gesture': 'with each weapon attack or somatic spell',
};

const ACTIVITIES: Record<Activity, string> = {
  action: 'actions',
  'bonus-action': 'bonus actions',
  reaction: 'reactions',
  'somatic-spell': 'spells with somatic components',
  'levelled-spell': 'spells but cantrips',
};

const PREVENTED: Record<Prevented, string> = {
  attack: 'attack',
  harm: 'harm anyone',
  spell: 'cast spells',
  'verbal-spell': 'cast spells with verbal components',
  stand: 'stand up',
};

const nonEmpty = (phrases: Phrase[]): string[] => phrases.filter((phrase): phrase is string => Boolean(phrase));

const typesWords = (types: DamageType[], joiner?: string): string =>
  types.length >= DAMAGE_TYPES.length - 1 ? 'all damage' : `${listed(types, joiner, 13)} damage`;

export function ongoingWords({ amount, type, when, plusStacks }: Ongoing, stacks: boolean): string {
  return `${diceWords(amount)}${stacks && plusStacks ? ' + stacks' : ''} ${type ?? 'damage'}${stacks && !plusStacks ? ' a stack' : ''} ${TIMES[when]}`;
}

function modifierWords({ on, effect, onlyWithTrack }: Modifier, each: string): string {
  const rolls = `${rollsWords(on)}${onlyWithTrack ? ', while the track is on' : ''}`;
  if (typeof effect !== 'string') return `${signedDice(effect.dice)}${each} on ${rolls}`;
  return effect === 'fail' ? `fails ${rolls}` : `${effect} on ${rolls}`;
}

function exposureWords({ effect, range, type }: Exposure): string {
  const from = range ? ` from ${range === 'near' ? 'within' : 'beyond'} 5 ft` : '';
  return effect === 'critical'
    ? `hits on it${from} are critical`
    : `${type ? `${type} ` : ''}attacks on it${from} have ${effect}`;
}

function cureWords(remedy: Remedy, cure: Cure, { helperMustBeFree }: Condition): string {
  const { name, check } = WAYS[remedy];
  if (remedy === 'extinguish') return 'smothering (an action, or a bonus action by someone else)';
  if (remedy === 'break-ice') return `Athletics DC ${check?.dc}, or ${ICE_HP} bludgeoning or fire damage to the ice`;
  if (remedy === 'help') return `Help from another creature${helperMustBeFree ? ' that is free of it' : ''}`;
  return `${name}${check ? ` DC ${check.dc}` : ''}${typeof cure === 'number' ? ` (${plural(cure, 'stack')})` : ''}`;
}

/** What affects the creature's own turn. `brief` leaves out plain attacks, checks and saves, which the card sums up. */
export function turnTraits(condition: Condition, brief: boolean): string[] {
  const { speed, forbids, spellDc, thaws } = condition;
  const each = condition.stacks ? ' a stack' : '';
  const modifiers = (condition.modifiers ?? []).map((one) =>
    brief ? { ...one, on: one.on.filter((tags) => !isPlainRoll(tags)) } : one,
  );
  return nonEmpty([
    condition.oneActivityPerTurn && 'only one of a move, an action or a bonus action a turn',
    forbids?.length &&
      `no ${listed(
        forbids.map((activity) => ACTIVITIES[activity]),
        'or',
      )}`,
    ...modifiers.map(
      (modifier) => modifier.on.length && !(brief && modifier.onlyWithTrack) && modifierWords(modifier, each),
    ),
    condition.prevents &&
      `can't ${listed(
        condition.prevents.map((one) => PREVENTED[one]),
        'or',
      )}`,
    condition.hastes && 'one more action, for one attack, Dash, Disengage, Hide or using an object',
    condition.slowSpells === 'late' && 'on a d20 of 11 or more, a spell of one action takes a second turn',
    condition.slowSpells === 'lost' && 'a somatic spell fails one time in four',
    condition.oneAttack && 'only one attack a turn',
    condition.actionOrBonus && 'an action or a bonus action, not both',
    condition.freeSpell && '`/cast` it now, with no action',
    condition.ethereal && "can't affect or be affected by anything on the other plane",
    condition.swallowed && 'total cover against all that is outside',
    condition.keepsMaxHp && "its HP maximum can't be drained",
    condition.fromSpells &&
      `${condition.fromSpells.dice} more ${condition.fromSpells.type} damage from its source's spells`,
    condition.spellImmunity?.belowItsSlot && 'no spell of a lower level reaches it from outside',
    condition.breathless && "can't breathe",
    condition.movesWith && (condition.movesWith === 'source' ? 'moves with its source' : 'its source moves with it'),
    condition.noBonusDice && 'no bonus dice on d20 rolls',
    spellDc && `${signed(spellDc)} to its spell DCs`,
    condition.halvesAttackDamage && 'its attacks deal half damage',
    condition.grip && 'no disadvantage when attacking the grappler',
    condition.protectsSource && "can't harm its source",
    speed?.feet && `speed ${signed(speed.feet)} ft${each}`,
    speed?.factor !== undefined &&
      ({ 0: 'speed 0', 0.5: 'speed halved', 2: 'speed doubled' }[speed.factor] ?? `speed ×${speed.factor}`),
    thaws &&
      `loses ${thaws.usual} as its turn ends, or ${thaws.warmed} after moving over half its speed, lighting a torch or sitting by a fire`,
    condition.endsOnFullMove && 'moving at full speed ends it',
    condition.reminder && literal(condition.isLasting ? condition.reminder.replace(/\.$/, '') : condition.reminder),
  ]);
}

function defenceTraits(condition: Condition): string[] {
  const { ac, passivePerception, resist, vulnerable, immune, susceptible, growsWith } = condition;
  const each = condition.stacks ? ' a stack' : '';
  return nonEmpty([
    ac && `${signed(ac)} AC${each}`,
    passivePerception && `${signed(passivePerception)} passive Perception${each}`,
    ...(condition.exposed ?? []).map(exposureWords),
    resist?.length && `resists ${typesWords(resist)}`,
    immune?.length && `immune to ${typesWords(immune)}`,
    vulnerable?.length && `vulnerable to ${typesWords(vulnerable)}`,
    susceptible?.length && `one tier more open to ${typesWords(susceptible)}`,
    growsWith && `${growsWith} damage steps its die up, as far as a d12, and restarts its duration`,
    condition.size && `is ${capitalised(condition.size)}`,
    condition.grows && `is one size ${condition.grows > 0 ? 'bigger' : 'smaller'}`,
    condition.sealed && 'nothing passes in or out',
    condition.seenBySource && 'gains nothing against its source from being invisible',
    condition.eases && 'eases by 1 with each long rest',
    condition.uses && `has ${plural(condition.uses, 'use')}`,
    condition.tether && `ends beyond ${condition.tether} ft from its source`,
    condition.resistedBy &&
      `a ${capitalised(condition.resistedBy.kind)} save, DC ${condition.resistedBy.dc}, avoids the damage`,
    condition.daily &&
      `${diceWords(condition.daily.dice)} off the HP maximum with each long rest${condition.daily.save ? ', unless it saves' : ''}`,
    condition.spoilsRest && `a rest gives ${condition.spoilsRest === 'all' ? 'nothing' : 'no HP'}`,
    condition.halvesHealing && 'healing is halved',
    condition.lowersMaxHp && 'its amount comes off the HP maximum',
    condition.breaksConcentration && 'breaks concentration',
    condition.endsTurn && "gaining it ends the bearer's turn",
    condition.dropsItem && 'gaining it makes the bearer drop a held item 5 ft away, in a direction rolled on 1d8',
    condition.contagious && 'passes to anyone that the bearer grapples',
  ]);
}

function linkTraits(condition: Condition, rules: Rulebook): string[] {
  const names = (ids: string[] | string | undefined): string =>
    literal(listed([ids ?? []].flat().map((id) => rules.get(id)?.name ?? id)));
  const { implies, gives, cancels, blocks, doubles, immuneWith, atInitiative, stacks } = condition;
  return nonEmpty([
    implies?.length && `also ${names(implies)}`,
    gives && `leaves the bearer ${names(gives)}`,
    cancels?.length && `gaining it ends ${names(cancels)}`,
    blocks && `the bearer can't gain ${names(blocks)}`,
    doubles && `doubles the stacks of ${names(doubles)} gained`,
    immuneWith && `whoever is immune to ${names(immuneWith)} is immune to it`,
    atInitiative && `rolling initiative with it brings ${names(atInitiative)}`,
    stacks?.usual && `${plural(stacks.usual, 'stack')} unless stated`,
    stacks &&
      stacks.max < 99 &&
      `stacks to ${stacks.max}${stacks.becomes ? `, where it turns to ${names(stacks.becomes)}` : ''}`,
  ]);
}

export function curesOf(condition: Condition): string[] {
  const { endsOnHealing, endsOnDamage, remedies = {} } = condition;
  return nonEmpty([
    endsOnHealing && `${endsOnHealing} healing`,
    endsOnDamage && typesWords(endsOnDamage, 'or'),
    ...Object.entries(remedies).map(([remedy, cure]) => cureWords(remedy as Remedy, cure, condition)),
    condition.affliction === 'curse' && 'remove curse',
    condition.grip && 'the grappler being incapacitated or gone',
  ]);
}

function endingTraits(condition: Condition): string[] {
  const { duration = 'open' } = condition;
  const ways = curesOf(condition);
  return nonEmpty([
    duration !== 'open' &&
      `lasts ${duration === 'round-end' ? 'until the round ends' : longDuration(duration)}, unless stated`,
    ways.length && `ended by: ${ways.join('; ')}`,
  ]);
}

/** Everything, as phrases. */
export const allTraits = (condition: Condition, rules: Rulebook): string[] => [
  ...(condition.ongoing ? [ongoingWords(condition.ongoing, Boolean(condition.stacks))] : []),
  ...turnTraits(condition, false),
  ...defenceTraits(condition),
  ...linkTraits(condition, rules),
  ...endingTraits(condition),
];
