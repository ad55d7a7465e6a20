// Who comes, goes and moves in the order.
import { USUAL_AC } from '../../engine/creatures/stats.ts';
import { bold, literal, mention } from '../../text/markdown.ts';
import { listed, numeral, plural, signed } from '../../text/words.ts';
import { d20Words, diceWords } from '../roll-words.ts';
import { COMPANIONS, namesWords } from './companions.ts';
import { hpWords, type Wording, woundsWords } from './wording.ts';

export const ORDER = {
  ...COMPANIONS,
  joined({ names, initiative, roll, group, waits, returning, marker, sheet }) {
    const who = namesWords(names);
    const verb = returning ? 'is back' : names.length > 1 ? 'join' : 'joins';
    const facts = [`initiative ${roll ? d20Words(roll) : numeral(initiative)}`];
    if (sheet?.classes) facts.unshift(literal(sheet.classes));
    if (sheet?.rolled) facts.push(`${listed(sheet.hp.map(String))} HP (${diceWords(sheet.rolled)})`);
    else if (marker) facts.push('a marker, with no HP');
    else if (sheet) facts.push(`${sheet.hp[0]}/${sheet.maxHp} HP`);
    if (sheet?.ac !== undefined) facts.push(`AC ${sheet.ac}`);
    if (group) facts.push(`group ${literal(group)}`);
    if (waits) facts.push('acts from next round');
    const lines = [`⚔️ ${who} ${verb} · ${facts.join(' · ')}`];
    if (sheet && !marker && sheet.ac === undefined)
      lines.push(`🛡️ No AC is set, so attacks are rolled against ${USUAL_AC}. \`/edit\` with \`ac\` sets one.`);
    if (sheet?.block)
      lines.push(
        `📖 From the stat block of ${literal(sheet.block)}: see \`/bestiary show\`.${sheet.attacks?.length ? ` For \`/attack with\`: ${literal(listed(sheet.attacks))}.` : ''}`,
      );
    return [...lines, ...(sheet?.notes ?? []).slice(0, 3).map((note) => `📝 Yours to apply: ${literal(note)}`)].join(
      '\n',
    );
  },
  initiative({ group, roll, unmoved, initiative, nextRound }, who) {
    const result = roll
      ? `rolls initiative: ${d20Words(roll)}`
      : `${unmoved ? 'is ready, at' : 'moves to'} initiative **${numeral(initiative)}**`;
    return `🎲 ${group ? `The group ${bold(group)}` : who} ${result}${nextRound ? ', from next round' : ''}`;
  },
  delayed: ({ other, nextRound }, who) =>
    `⏸️ ${who} will act after ${literal(other?.name ?? '')}${nextRound ? ', from next round' : ''}.`,
  left({ kept, copy }, who) {
    if (copy) return `👋 ${who} leaves, and is not kept: it was not one of its player's own characters.`;
    return `👋 ${who} leaves.${kept ? ' Their player can `/join` with them again.' : ''}`;
  },
  resumed({ levels, wounded, conditions }, who) {
    const facts = [
      levels && `${plural(levels, 'level')} of exhaustion ${levels > 1 ? 'turn' : 'turns'} back into wounds.`,
      conditions.length && `Still ${literal(listed(conditions))}.`,
    ];
    return `↩️ ${who} goes on as they left. ${facts.filter(Boolean).join(' ')}${wounded ? woundsWords(wounded) : ''}`;
  },
  unaccepted: ({ player }, who) =>
    `📨 ${who} is for ${mention(player)} to play here. To keep it, press **Accept** or use \`/character accept\`.`,
  accepted: ({ player }, who) => `🤝 ${who} is now one of ${mention(player)}'s characters.`,
  edited({ changes, sheet }, who) {
    const words = [...changes, ...(sheet?.changes ?? [])].map(
      ({ field, from, to }) => `${field} ${from === undefined ? '' : `${literal(from)} → `}${literal(to)}`,
    );
    return words.length ? `✏️ ${who}: ${words.join(' · ')}` : `✏️ The DM adjusts ${who}.`;
  },
  copied: (_, who) => `📄 ${who} is a copy for this fight. Its player's own character of that name is left as it is.`,
  noted({ added, removed }, who) {
    const changes = [
      ...removed.map((text) => `no longer “${literal(text)}”`),
      ...(added ? [`“${literal(added)}”`] : []),
    ];
    return `📝 ${who}: ${changes.join(' · ')}`;
  },
  regained: ({ resources }, who) =>
    `🔋 ${who}'s ${resources.map(({ name, left, max }) => `${literal(name)}: ${left} of ${max} left`).join(' · ')}.`,
  revealed: (_, who) => `👁️ ${who} appears!`,
  'turn-ended': ({ cause }, who) => (cause ? `☑️ ${who}'s turn ends (${literal(cause)}).` : `☑️ ${who} is done.`),
  summary({ health, damage, downs, keeps, track, sheet, copy, unaccepted }, who) {
    const facts = [sheet?.hp ? hpWords(sheet) : health, damage ? `took ${damage} damage` : 'took no damage'];
    if (downs) facts.push(`went down ${downs === 1 ? 'once' : `${downs} times`}`);
    if (keeps.length) facts.push(`keeps ${literal(keeps.join(', '))}`);
    if (track) facts.push(`track ${signed(track)}`);
    if (unaccepted) facts.push('not kept beyond this table until its player presses **Accept**');
    else if (copy)
      return `${who} ${facts.join(' · ')}. This copy goes with the fight; \`/join\` brings the player's own character.`;
    return `${who} ${facts.join(' · ')}${health === 'dying' ? '. Death saves go on, with `/deathsave`.' : ''}`;
  },
} satisfies Partial<Wording>;
