// A condition in words, worked out from its definition, for help and the manual.
import { conditionById } from '../engine/scene.ts';
import type { Condition, Rulebook } from '../engine/vocabulary.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed, plural, signed } from '../text/words.ts';
import { TICK_TIMES } from './durations.ts';
import { COLOURS, type Message } from './message.ts';
import { diceWords, exposureWords, modifierWords } from './roll-words.ts';

export const speedWords = (factor: number): string =>
  ({ 0: 'speed 0', 0.5: 'speed halved', 2: 'speed doubled' })[factor] ?? `speed ×${factor}`;

export const forbidsWords = (activities: string[]): string =>
  `no ${listed(
    activities.map((activity) => `${activity.replace('-', ' ')}s`),
    'or',
  )}`;

/** Whole sentences. `ongoing: false` leaves out the usual damage, for a bearer whose own amount is shown. */
export function effectsOf(condition: Condition, rules: Rulebook, { ongoing: tellOngoing = true } = {}): string[] {
  const { ongoing, implies, cancels, speed, resist, susceptible, forbids, rounds, stacks } = condition;
  const names = (ids: string[]): string => literal(listed(ids.map((id) => conditionById(rules, id).name)));
  const sentences = [
    ongoing &&
      `${tellOngoing ? `${diceWords(ongoing.amount)} ${ongoing.type} damage` : 'Hurts'} ${TICK_TIMES[ongoing.when]}`,
    implies && `Also ${names(implies)}`,
    ...(condition.modifiers ?? []).map(({ on, effect }) => modifierWords(on, effect)),
    ...(condition.exposed ?? []).map(exposureWords),
    speed && speedWords(speed.factor),
    forbids && forbidsWords(forbids),
    condition.breaksConcentration && 'Breaks concentration',
    resist && `Resists ${listed(resist)}`,
    susceptible && `One tier more open to ${listed(susceptible)} damage`,
    cancels && `Gaining it ends ${names(cancels)}`,
    rounds && `Lasts ${plural(rounds, 'round')} unless told otherwise`,
    stacks && stacks.max <= 10 && `Stacks to ${stacks.max}`,
    condition.endsOnHealing && 'Any healing ends it',
    condition.reminder && literal(condition.reminder),
  ];
  const told = sentences.flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : []));
  return condition.notes ? [...told, literal(condition.notes)] : told;
}

export const strengthWords = ({ strength = 0, persistent, lethal }: Condition): string =>
  [signed(strength), persistent && 'persistent', lethal && 'lethal'].filter(Boolean).join(', ');

export function conditionCard(condition: Condition, rules: Rulebook): Message {
  const lines = [
    ...effectsOf(condition, rules).map((sentence) => `- ${sentence}`),
    '',
    `Track strength: ${strengthWords(condition)}`,
  ];
  return {
    embed: { title: `${condition.emoji} ${literal(condition.name)}`, body: lines.join('\n'), colour: COLOURS.quiet },
  };
}
