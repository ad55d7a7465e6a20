// What happens to the table as a whole.
import { bold, fullTime, literal, mention } from '../../text/markdown.ts';
import { lengthWords } from '../../text/time-words.ts';
import { listed } from '../../text/words.ts';
import type { Wording } from './wording.ts';

const CANNOT_POST = ' ⚠️ That must wait until I can post here.';

const onOff = (value: boolean): string => (value ? '**on**' : '**off**');

export const TABLE = {
  'fight-started': ({ dm, name, imported }) =>
    `⚔️ ${dm ? mention(dm) : 'The DM'} ${imported ? 'imports' : 'starts'} ${name ? bold(name) : 'a fight'}.`,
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
  settings: ({ settings: { track, tokens, crShortcut, locked, order, edition }, sunlight }) =>
    `⚙️ Order **${order}** · track ${onOff(track)} · tokens ${onOff(tokens)} · CR shortcut ${onOff(crShortcut)} · joining **${locked ? 'locked' : 'open'}**${edition ? ` · edition **${edition}**` : ''}${sunlight === undefined ? '' : ` · sunlight ${onOff(sunlight)}`}`,
  'turn-opened': ({ up }) =>
    `▶ *${literal(
      listed(
        up.map(({ name }) => name),
        'and',
        4,
      ),
    )}*`,
  pace({ remind, deadline, paused, cannotPost }) {
    const reminder =
      remind && (!deadline || remind < deadline)
        ? `One reminder after **${lengthWords(remind)}**`
        : `No reminder${remind ? ', since the deadline comes first' : ''}`;
    const passing = deadline
      ? `A turn is passed after **${lengthWords(deadline)}**, but never a death save`
      : 'No turn is ever passed';
    return `⏰ ${reminder}. ${passing}.${paused ? ' Both are **paused**.' : ''}${cannotPost ? CANNOT_POST : ''}`;
  },
  board: ({ on, cannotPost }) =>
    on
      ? `📌 A board will follow the fight here. It is pinned if I have Pin Messages.${cannotPost ? CANNOT_POST : ''}`
      : '📌 The board is taken down.',
  away: ({ user, until, proxy }) =>
    until
      ? `🧳 ${mention(user)} is away until ${fullTime(until)}. ${proxy ? mention(proxy) : 'The DM'} may act for them.`
      : `🧳 ${mention(user)} is back.`,
  dm: ({ user, removed, dms }) =>
    `🎩 ${mention(user)} is ${removed ? 'no longer' : 'now'} a DM here. DMs: ${listed(dms.map(mention))}.`,
  editors: ({ role }) =>
    `📖 This server's conditions and bestiary can be changed with Manage Server${role ? `, or by <@&${role}>` : ' alone'}.`,
  'house-rule'({ user, change, condition, effects }) {
    const running =
      change === 'defined' ? [] : ['A running fight keeps its old terms for as long as someone there has it.'];
    return [
      `📖 ${mention(user)} ${change} ${condition.emoji} ${bold(condition.name)} for this server.`,
      ...effects,
      ...running,
    ].join(' ');
  },
  rewound: ({ direction, user, command, spared }) =>
    `${direction === 'undo' ? '↩️' : '↪️'} ${mention(user)} ${direction === 'undo' ? 'undid' : 'redid'} \`/${command}\`.${spared ? ` The later \`/${spared}\` stands: it is never undone.` : ''}`,
} satisfies Partial<Wording>;
