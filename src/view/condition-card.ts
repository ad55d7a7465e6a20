import type { Condition, Rulebook } from '../model/condition.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, signed } from '../text/words.ts';
import { allTraits } from './condition-traits.ts';
import { pagedEmbed, paginate } from './fit.ts';
import { COLOURS, MESSAGE_LIMITS, type Message } from './message.ts';

/** Whole sentences. */
export function effectsOf(condition: Condition, rules: Rulebook): string[] {
  const written = [condition.warning, condition.notes].flatMap((text) => (text ? literal(text) : []));
  return [...allTraits(condition, rules).map((phrase) => `${capitalised(phrase)}.`), ...written];
}

export const strengthWords = ({ strength = 0, persistent, lethal }: Condition): string =>
  [signed(strength), persistent && 'persistent', lethal && 'lethal'].filter(Boolean).join(', ');

export function conditionCard(condition: Condition, rules: Rulebook): Message {
  const origin = condition.carried
    ? 'Brought along by a character, and given to nobody else.'
    : condition.retired
      ? 'Deleted by this server.'
      : condition.revision && 'As this server defines it.';
  const lines = [
    ...effectsOf(condition, rules).map((sentence) => `- ${sentence}`),
    '',
    `Track strength: ${strengthWords(condition)}`,
    ...(origin ? [`*${origin}*`] : []),
  ];
  return {
    embed: {
      title: `${literal(condition.name)}${condition.token ? ' (token)' : ''}`,
      body: paginate(lines, MESSAGE_LIMITS.embed)[0] ?? '',
      colour: COLOURS.quiet,
    },
  };
}

export function conditionList(rules: Rulebook, page: number): Message {
  const section = (title: string, belongs: (condition: Condition) => unknown): string[] => {
    const names = [...rules.values()]
      .filter((one) => !one.retired && belongs(one))
      .map(({ emoji, name }) => `${emoji}\u00a0${literal(name)}`);
    const lines = paginate(names, 1000).map((part) => part.replaceAll('\n', ', '));
    return names.length ? [`**${title}**`, ...lines, ''] : [];
  };
  const lines = [
    ...section("This server's own, or changed", ({ revision }) => revision),
    ...section('Conditions', ({ token, revision }) => !token && !revision),
    ...section('Tokens', ({ token, revision }) => token && !revision),
    'For one in full: `/condition show burning`.',
  ];
  return pagedEmbed(lines, { title: 'Conditions', colour: COLOURS.quiet }, { page, command: 'condition show' });
}
