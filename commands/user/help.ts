import { type Command, command, typedOptions } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { text } from '../../src/app/options.ts';
import { conditionsIn } from '../../src/input/conditions.ts';
import { type Entry, Lookup } from '../../src/text/lookup.ts';
import { literal } from '../../src/text/markdown.ts';
import { conditionCard, conditionList } from '../../src/view/condition-card.ts';
import { GUIDES, OVERVIEW } from '../../src/view/guides.ts';
import { actionId, COLOURS, type Message } from '../../src/view/message.ts';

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

function topics({ rules, services }: Context): Lookup<() => Message> {
  const commands = services.commands.filter(({ internal }) => !internal);
  const entries: Entry<() => Message>[] = [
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
  ];
  return new Lookup('help topic', entries, 'Try `/help` alone.');
}

export const help = command({
  name: 'help',
  description: 'How to run or play a fight, and what any command or condition does',
  examples: ['/help dm', '/help burning'],
  who: 'anyone',
  options: {
    topic: text('A guide, a command or a condition', (context, typed) => topics(context).suggestNames(typed)),
  },
  look: (context, { topic }) => (topic ? topics(context).find(topic)() : page('Turniquet', OVERVIEW)),
});
