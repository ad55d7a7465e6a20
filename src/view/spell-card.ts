import type { Spell } from '../content/spells/spell.ts';
import type { Edition } from '../model/classes.ts';
import type { Rulebook } from '../model/condition.ts';
import { literal } from '../text/markdown.ts';
import { capitalised } from '../text/words.ts';
import { actionLines } from './action-lines.ts';
import { inChunks, paginate } from './fit.ts';
import { actionId, COLOURS, MESSAGE_LIMITS, type Message } from './message.ts';

export const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The title of a level's list, which is its help topic too. */
export const levelTitle = (level: number): string => (level ? `Level ${level} spells` : 'Cantrips');

const embedOf = (title: string, lines: string[]): Message['embed'] => ({
  title,
  body: paginate(lines, MESSAGE_LIMITS.embed)[0] ?? '',
  colour: COLOURS.quiet,
});

export function spellCard(spell: Spell, edition: Edition, rules: Rulebook): Message {
  const { name, school, range, duration, summary, action } = spell;
  const isAllNote = action.effects.some((effect) => effect.type === 'note' && effect.text === summary);
  const [facts = '', ...effects] = actionLines(action, rules);
  const more = [
    capitalised(school),
    // The action itself tells a range in feet.
    typeof range === 'string' && `range: ${range}`,
    duration,
    action.spell?.somatic ? 'somatic' : 'not somatic',
    `${edition} rules`,
  ];
  const lines = isAllNote ? ['- What it does is left to the DM.'] : effects;
  return { embed: embedOf(name, [`*${literal(summary)}*`, '', facts, more.filter(Boolean).join(' · '), ...lines]) };
}

export function spellList(spells: Spell[], edition: Edition, level: number): Message {
  const names = spells.filter((spell) => spell.level === level).map(({ name }) => name);
  const buttons = SPELL_LEVELS.map((other) => ({
    label: other ? `Level ${other}` : 'Cantrips',
    action: actionId('help', { topic: levelTitle(other) }),
  }));
  const lines = [names.join(', '), '', `Of the ${edition} rules. For one in full: \`/help ${names[0]}\`.`];
  return { embed: embedOf(levelTitle(level), lines), rows: inChunks(buttons, 5) };
}
