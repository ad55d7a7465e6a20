// Damage, healing and dying.

import type { Addition } from '../../model/events/health.ts';
import type { DamageLine, DamageStep, Death } from '../../model/events.ts';
import type { Defence, Quality } from '../../model/terms.ts';
import { literal } from '../../text/markdown.ts';
import { listed, numeral, plural } from '../../text/words.ts';
import { d20Words, facesWords, signedDice } from '../roll-words.ts';
import { bracketed, hpWords, standing, type Wording, woundsWords } from './wording.ts';

const STEPS: Record<DamageStep['change'], string> = {
  immune: 'none',
  halved: 'halved',
  unresisted: 'in full',
  doubled: 'doubled',
  reduced: 'less',
};

const DEATHS: Record<Death, string> = {
  'no-hp': '',
  massive: ': the damage past 0 HP reached their HP maximum',
  failures: ': three failed death saves',
  doomed: ': three stacks of Doomed',
  slain: ': slain outright',
  'no-maximum': ': their HP maximum fell to 0',
  unregenerated: ': their turn starts at 0 HP, and they cannot regenerate',
};

const DESPERATE = {
  crawl: 'crawls up to 5 ft. It provokes no attack, and cannot enter difficult terrain from outside',
  brace:
    'braces. Until their next turn, being down gives attackers no advantage, and the first hit from within 5 ft is not critical',
  shout: 'shouts. One ally within 30 ft may move half their speed straight towards them, provoking no attack',
};

function damageWords({ roll, type, steps, dealt }: DamageLine, source?: string): string {
  const faces = [source && literal(source), facesWords(roll)].filter(Boolean).join(' ');
  const start = steps.length ? `${numeral(roll.total)}${faces && ` from ${faces}`}` : faces;
  const changes = steps.map(({ change, cause, by }) => `${by ? `${by} ` : ''}${STEPS[change]}: ${literal(cause)}`);
  return `**${dealt}** ${type ?? 'damage'}${bracketed([start, ...changes].filter(Boolean).join(', '))}`;
}

const additionWords = ({ cause, dice }: Addition): string => `${dice ? `${signedDice(dice)} ` : ''}${literal(cause)}`;

/** "bludgeoning and piercing, unless magical or silvered" */
export const defenceWords = ({ types, unless, only }: Defence): string =>
  `${listed(types)}${only ? ` if ${qualityWords(only)}` : ''}${unless ? `, unless ${qualityWords(unless)}` : ''}`;

const qualityWords = (qualities: Quality[]): string =>
  listed(
    qualities.map((one) => (one === 'spell' ? 'from a spell' : one)),
    'or',
  );

export const HEALTH = {
  damaged(event, who) {
    const { cause, critical, sheet } = event;
    const amounts = event.lines.map((line) => damageWords(line, cause?.name)).join(' + ');
    const absorbed = sheet?.absorbed ? `, ${sheet.absorbed} of it to temporary HP` : '';
    const added = event.added ? `, with ${listed(event.added.map(additionWords))}` : '';
    return `${cause?.emoji ?? '💥'} ${who} takes ${amounts}${critical ? ' from a critical hit' : ''}${added}${absorbed}${standing(event)}`;
  },
  healed(event, who) {
    const { roll, amount, halvedBy, stoppedBy, maximisedBy, item, magical, other } = event;
    const by = other ? ` by ${literal(other.name)}` : '';
    if (event.whole) return `💚 ${who} regains **all** their HP${by && `, healed${by}`}${standing(event)}`;
    const notes = bracketed(
      facesWords(roll),
      maximisedBy && `the most that it can be: ${literal(maximisedBy)}`,
      halvedBy && `${roll.total} halved: ${literal(halvedBy)}`,
      stoppedBy && `${roll.total} stopped: ${literal(stoppedBy)}`,
      item && 'an item',
      !magical && 'not magical',
    );
    return `💚 ${who} is healed for **${amount}**${notes}${by}${standing(event)}`;
  },
  'temporary-hp'({ sheet }, who) {
    if (!sheet) return `🛡️ ${who} is given temporary HP.`;
    const { roll, had } = sheet;
    const rolled = `**${numeral(roll.total)}**${bracketed(facesWords(roll))}`;
    if (had >= roll.total) return `🛡️ ${who} keeps ${had} temporary HP: they don't add up, and ${rolled} is no higher.`;
    return `🛡️ ${who} gains ${rolled} temporary HP${had ? `, in place of ${had}` : ''}.`;
  },
  stands: ({ sheet, health }, who) => `${who} is now ${sheet?.hp ? `at ${hpWords(sheet)}` : health}.`,
  lethal: ({ condition }, who) =>
    `⚠️ ${who} is at the bottom of the track while ${literal(condition.name)}, which is lethal, and drops to 0 HP.`,
  downed({ converted, doomed, critical, failures, wounded }, who) {
    const causes = [
      converted && `${converted} from Wounded ×${converted * 2}`,
      doomed && `${doomed} from Doomed`,
    ].filter(Boolean);
    const start = failures ? ` Starts with ${plural(failures, 'failed death save')} (${causes.join(', ')}).` : '';
    return `🔻 ${who} is **down**, falls prone and drops what they hold.${start} Wounded ×${wounded}${critical ? ' (+2 for a critical hit)' : ''}.`;
  },
  survived: (event, who) => `✴️ ${who} stays up, by ${literal(event.name)}${standing(event)}`,
  fell: (_, who) => `🔻 ${who} is **down** and prone, but not dead.`,
  'hurt-while-down': ({ wasStable, critical, failures }, who) =>
    `🔻 ${who} is hurt at 0 HP${wasStable ? ' and dying again' : ''}: ${critical ? 'two failed death saves' : 'a failed death save'} (${failures} of 3).`,
  'death-save'({ roll, natural, dc, success, automatic, saves, wounded }, who) {
    const verdict = `${natural === 1 || natural === 20 ? 'critical ' : ''}${success ? 'success' : 'failure'}`;
    const count = `${plural(saves.successes, 'success', 'successes')}, ${plural(saves.failures, 'failure')}`;
    const next = saves.dc === dc ? '' : ` The DC is now ${saves.dc}.`;
    return `🎲 ${who}'s death save${automatic ? ', rolled as the turn ended' : ''}: ${d20Words(roll)} against DC ${dc}, a **${verdict}**. That is ${count}.${woundsWords(wounded)}${next}`;
  },
  desperate: ({ action, free, failures }, who) =>
    `✊ ${who} ${DESPERATE[action]}. ${failures ? `It costs a failed death save (${failures} of 3)` : `${plural(free, 'free desperate action')} left`}.`,
  rallied({ life, failures, wounded }, who) {
    const wounds =
      wounded.from === wounded.to
        ? ''
        : ` Their ${plural(failures, 'failed save')} leave a wound.${woundsWords(wounded)}`;
    return `${life === 'up' ? `💚 ${who} is **back up**` : `🩹 ${who} is **stable**, at 0 HP`}.${wounds}`;
  },
  died: ({ why }, who) => `💀 ${who} **dies**${DEATHS[why]}.`,
  exhausted: ({ levels, wounded }, who) =>
    `😮‍💨 ${who}'s wounds become ${plural(levels, 'level')} of exhaustion: Fatigue +${levels}, Strife +${levels}.${woundsWords(wounded)}`,
  rested: (event, who) => `🏕️ ${who} takes a ${event.kind} rest${standing(event)}`,
} satisfies Partial<Wording>;
