import { type Command, command, typedOptions } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { text } from '../../src/app/options.ts';
import { spellbook } from '../../src/content/spells/index.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { conditionsIn } from '../../src/input/conditions.ts';
import { homebrewNames } from '../../src/input/homebrew.ts';
import { spellsOf } from '../../src/input/spells.ts';
import { EDITIONS } from '../../src/model/classes.ts';
import { type Entry, Lookup } from '../../src/text/lookup.ts';
import { literal } from '../../src/text/markdown.ts';
import { keyOf } from '../../src/text/typed.ts';
import { conditionCard, conditionList } from '../../src/view/condition-card.ts';
import { GUIDES, OVERVIEW } from '../../src/view/guides.ts';
import { actionId, COLOURS, type Message } from '../../src/view/message.ts';
import { levelTitle, SPELL_LEVELS, spellCard, spellList } from '../../src/view/spell-card.ts';
import { homebrewCard } from '../homebrew/show.ts';

const SECTIONS = ['DM', 'Player', 'Commands', 'Conditions', 'Dying'];

function page(title: string, lines: string[]): Message {
  const buttons = SECTIONS.map((topic) => ({ label: topic, action: actionId('help', { topic }) }));
  return { embed: { title, body: lines.join('\n'), colour: COLOURS.quiet }, rows: [buttons] };
}

function commandPage(about: Command): Message {
  const options = typedOptions(about).map(
    ([name, { description, required }]) => `- \`${name}\`${required ? ' (required)' : ''} ${literal(description)}`,
  );
  return page(`/${about.name}`, [
    `${literal(about.description)}.`,
    ...(about.examples ?? []).map((line) => `\`${line}\``),
    ...options,
  ]);
}

type Topic = Entry<() => Message>;

const topicsOf = (entries: readonly Topic[]): Lookup<() => Message> =>
  new Lookup('help topic', entries, 'Try `/help` alone.');

function generalTopics({ rules, services, table }: Context): Lookup<() => Message> {
  const edition = editionOf(table.settings);
  const commands = services.commands.filter(({ internal }) => !internal);
  const entries: Topic[] = [
    ...GUIDES.map(({ name, title, lines }) => ({ name, value: () => page(title, lines) })),
    {
      name: 'commands',
      value: () =>
        page('Commands', [
          commands.map(({ name }) => `\`/${name}\``).join(' · '),
          '',
          'For one in full: `/help attack`.',
        ]),
    },
    { name: 'conditions', value: () => conditionList(rules, 1) },
    ...commands.map((about) => ({ name: `/${about.name}`, aliases: [about.name], value: () => commandPage(about) })),
    ...conditionsIn(rules).entries.map((entry) => ({ ...entry, value: () => conditionCard(entry.value[0], rules) })),
    ...SPELL_LEVELS.map((level) => ({
      name: levelTitle(level),
      aliases: level ? [] : ['spells'],
      value: () => spellList(spellbook(edition), edition, level),
    })),
  ];
  return topicsOf(entries);
}

/** The channel's edition comes first, and then the spells that only the other has. */
function spellTopics({ rules, table }: Context): Lookup<() => Message> {
  const own = editionOf(table.settings);
  return topicsOf(
    [own, ...EDITIONS.filter((edition) => edition !== own)].flatMap((edition) =>
      spellbook(edition)
        .filter(({ name }) => edition === own || !spellsOf(own).exact(name))
        .map((spell) => ({ name: spell.name, aliases: spell.aliases, value: () => spellCard(spell, edition, rules) })),
    ),
  );
}

const seeAlso = (message: Message, topic: string): Message => ({ ...message, content: `See also \`/help ${topic}\`.` });

/** A spell and another topic may share a word, as Slow and Slowed do. The one of that very name wins, and points to the other. */
function helpOn(context: Context, typed: string): Message {
  const general = generalTopics(context);
  const spells = spellTopics(context);
  const onlySpell = spells.exact(/^spell (.+)|(.+) spell$/i.exec(typed)?.slice(1).join('') ?? '');
  if (onlySpell) return onlySpell();
  const spell = spells.exact(typed);
  const [other, another] = general.matches(typed);
  if (other && keyOf(other.name.replace('/', '')) === keyOf(typed.replace('/', '')))
    return spell ? seeAlso(other.value(), `${other.name.replace('/', '')} spell`) : other.value();
  const card = homebrewCard(context, typed) ?? spell?.();
  if (card) return other && !another ? seeAlso(card, other.name) : card;
  return (other ? general : topicsOf([...general.entries, ...spells.entries])).find(typed)();
}

function completeTopics(context: Context, typed: string): string[] {
  const general = generalTopics(context);
  if (!typed) return general.suggestNames(typed);
  const names = new Set(general.entries.map(({ name }) => keyOf(name.replace('/', ''))));
  const spells = spellTopics(context).entries.map((spell) =>
    names.has(keyOf(spell.name)) ? { ...spell, name: `${spell.name} spell` } : spell,
  );
  return new Lookup<unknown>('help topic', [
    ...general.entries,
    ...homebrewNames(context).entries,
    ...spells,
  ]).suggestNames(typed);
}

export const help = command({
  name: 'help',
  description: 'How to run or play a fight, and what any command, condition or spell does',
  examples: ['/help dm', '/help burning', '/help fireball'],
  who: 'anyone',
  options: {
    topic: text('A guide, a command, a condition or a spell', completeTopics),
  },
  look: (context, { topic }) => (topic ? helpOn(context, topic) : page('Turniquet', OVERVIEW)),
});
