// What happens to the table as a whole.
import { bold, literal, mention } from '../../text/markdown.ts';
import { listed } from '../../text/words.ts';
import type { Wording } from './wording.ts';

const onOff = (value: boolean): string => (value ? '**on**' : '**off**');

export const TABLE = {
  'fight-started': ({ dm, name }) => `⚔️ ${mention(dm)} starts ${name ? bold(name) : 'a fight'}.`,
  'fight-ended'({ name, rounds, fallen }) {
    const defeated = fallen.length
      ? ` Defeated: ${literal(
          listed(
            fallen.map((ref) => ref.name),
            'and',
            12,
          ),
        )}.`
      : '';
    return `🏁 ${name ? bold(name) : 'The fight'} is over${rounds ? `, in round ${rounds}` : ''}.${defeated}`;
  },
  'round-ended': ({ round }) => `*End of round ${round}*`,
  'round-began': ({ round }) => `*Round ${round}*`,
  settings: ({ settings: { track, tokens, crShortcut, locked } }) =>
    `⚙️ Track ${onOff(track)} · tokens ${onOff(tokens)} · CR shortcut ${onOff(crShortcut)} · joining **${locked ? 'locked' : 'open'}**`,
  dm: ({ user, removed, dms }) =>
    `🎩 ${mention(user)} is ${removed ? 'no longer' : 'now'} a DM here. DMs: ${listed(dms.map(mention))}.`,
  editors: ({ role }) =>
    `📖 This server's conditions can be changed with Manage Server${role ? `, or by <@&${role}>` : ' alone'}.`,
  'house-rule'({ user, deed, condition, effects }) {
    const running =
      deed === 'defined' ? [] : ['A running fight keeps its old terms for as long as someone there has it.'];
    return [
      `📖 ${mention(user)} ${deed} ${condition.emoji} ${bold(condition.name)} for this server.`,
      ...effects,
      ...running,
    ].join(' ');
  },
  rewound: ({ direction, user, command, spared }) =>
    `${direction === 'undo' ? '↩️' : '↪️'} ${mention(user)} ${direction === 'undo' ? 'undid' : 'redid'} \`/${command}\`.${spared ? ` The later \`/${spared}\` stands: it is never undone.` : ''}`,
} satisfies Partial<Wording>;
