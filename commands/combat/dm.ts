import { hasHadDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { flag, required, user } from '../../src/app/options.ts';
import { mention } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

const MOST_DMS = 10;

export const combatDm = command({
  name: 'combat dm',
  description: 'Name a co-DM for this channel, or remove one (DM, or Manage Server)',
  who: 'anyone',
  options: { user: required(user('Who')), remove: flag('Take the role away') },
  change(context, { user, remove = false }) {
    const { channel } = context;
    if (!context.viewer.isDm && !context.caller.managesServer) {
      refuse(
        `Only this channel's DM, or someone with Manage Server, can name a DM.${hasHadDm(context) ? '' : ' Whoever runs `/combat start` first becomes one.'}`,
      );
    }
    if (channel.dms.includes(user) !== remove) refuse(`${mention(user)} is ${remove ? 'not' : 'already'} a DM here.`);
    channel.dms = remove ? channel.dms.filter((dm) => dm !== user) : [...channel.dms, user];
    if (!channel.dms.length) refuse('That would leave this channel with no DM. Name the next one first.');
    if (channel.dms.length > MOST_DMS) refuse(`A channel has at most ${MOST_DMS} DMs. Remove one first.`);
    return { events: [{ type: 'dm', user, removed: remove, dms: channel.dms }], holdsNoSecret: true };
  },
});
