import { command } from '../../src/app/command.ts';
import { flag, internal } from '../../src/app/options.ts';
import { confirmation } from '../../src/app/question.ts';
import { forgetUser } from '../../src/history/erase.ts';
import { actionId } from '../../src/view/message.ts';

const WARNING = [
  'This deletes, on every server, your characters, your private monsters, your absences and your place as a DM, and takes you out of every history. It cannot be undone.',
  '`/character export` keeps a copy of a character. Messages already posted stay in Discord.',
].join('\n');

export const forget = command({
  name: 'forget',
  description: 'Delete everything that this bot holds about you. It asks first',
  who: 'anyone',
  freesStorage: true,
  options: { confirm: internal(flag('It has been asked')) },
  *inSlices({ services, caller }, { confirm }) {
    if (!confirm) return confirmation(WARNING, 'Yes, delete my data', actionId('forget', { confirm: true })).message;
    const elsewhere = yield* forgetUser(services, caller.userId);
    const content =
      "Your data is deleted. Long histories take a few minutes more, and the host's backups keep it: the daily ones for seven days, others until the host deletes them.";
    return () => ({ answer: { kind: 'private', message: { content }, replaces: true, elsewhere } });
  },
});
