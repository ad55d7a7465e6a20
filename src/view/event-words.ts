// One sentence for each event.
import type {
  CreatureEvent,
  DamageLine,
  DamageStep,
  Death,
  Ending,
  Event,
  HealthWord,
  HitPoints,
  TableEvent,
  TrackMove,
} from '../engine/events.ts';
import { bold, literal, mention } from '../text/markdown.ts';
import { capitalised, listed, numeral, plural, signed } from '../text/words.ts';
import { longDuration, TICK_TIMES } from './durations.ts';
import { d20Words, diceWords, facesWords } from './roll-words.ts';

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

const STEP_WORDS: Record<DamageStep['change'], string> = {
  immune: 'none',
  halved: 'halved',
  unresisted: 'in full',
  doubled: 'doubled',
};

const ENDINGS: Record<Ending, string> = {
  expired: 'it ran out',
  cleared: '',
  cancelled: '',
  healed: 'healed',
  saved: 'saved',
  concentration: 'concentration ended',
  'combat-over': 'combat is over',
};

const DEATHS: Record<Death, string> = {
  'no-hp': '',
  massive: ': the damage past 0 HP reached their HP maximum',
  failures: ': three failed death saves',
  doomed: ': three stacks of Doomed',
};

const TRACK_REASONS: Record<TrackMove, string> = {
  stronger: '',
  weaker: ' is weaker',
  'same-way': ' matches it: one step further',
  opposed: ' cancels it',
  set: '',
};

const bracketed = (...notes: (string | false | undefined)[]): string => {
  const kept = notes.filter(Boolean);
  return kept.length ? ` (${kept.join('; ')})` : '';
};

export const hpWords = ({ hp, maxHp, tempHp }: HitPoints): string =>
  `${hp}/${maxHp} HP${tempHp ? ` +${tempHp} temp` : ''}`;

const standing = ({ health, sheet }: { health?: HealthWord; sheet?: HitPoints }): string => {
  const words = sheet ? hpWords(sheet) : health;
  return words ? ` → ${words}` : '';
};

const woundsWords = ({ from, to }: { from: number; to: number }): string =>
  from === to ? '' : ` Wounded ${from} → ${to}.`;

const savesWords = ({ successes, failures }: { successes: number; failures: number }): string =>
  `${plural(successes, 'success', 'successes')}, ${plural(failures, 'failure')}`;

function damageWords({ roll, type, steps, dealt }: DamageLine, source?: string): string {
  const faces = [source && literal(source), facesWords(roll)].filter(Boolean).join(' ');
  const start = steps.length ? `${numeral(roll.total)}${faces && ` from ${faces}`}` : faces;
  const changes = steps.map(({ change, cause }) => `${STEP_WORDS[change]}: ${literal(cause)}`);
  return `**${dealt}** ${type ?? 'damage'}${bracketed([start, ...changes].filter(Boolean).join(', '))}`;
}

function damaged(event: Of<'damaged'>, who: string): string {
  const { cause, critical, sheet } = event;
  const amounts = event.lines.map((line) => damageWords(line, cause?.name)).join(' + ');
  const from = critical ? ' from a critical hit' : '';
  const absorbed = sheet?.absorbed ? `, ${sheet.absorbed} of it to temporary HP` : '';
  return `${cause?.emoji ?? '💥'} ${who} takes ${amounts}${from}${absorbed}${standing(event)}`;
}

function joined({ names, initiative, roll, group, waits, returning, sheet }: Of<'joined'>): string {
  const many = names.length > 1;
  const who = names.length > 3 ? `${bold(names[0] ?? '')} to ${bold(names.at(-1) ?? '')}` : listed(names.map(bold));
  const verb = returning ? 'is back' : many ? 'join' : 'joins';
  const facts = [`initiative ${roll ? d20Words(roll) : numeral(initiative)}`];
  if (sheet?.rolled) facts.push(`${listed(sheet.hp.map(String))} HP (${diceWords(sheet.rolled)})`);
  else if (sheet) facts.push(sheet.maxHp ? `${sheet.hp[0]}/${sheet.maxHp} HP` : 'no HP: a marker');
  if (sheet?.ac !== undefined) facts.push(`AC ${sheet.ac}`);
  if (group) facts.push(`group ${literal(group)}`);
  if (waits) facts.push('acts from next round');
  return `⚔️ ${who} ${verb} · ${facts.join(' · ')}`;
}

function gained({ condition, again, stacks, damage, lasts, save, brings, other }: Of<'gained'>, who: string): string {
  const name = literal(condition.name);
  let words = `${who} is ${name}${again ? ' again' : ''}`;
  if (stacks) {
    const total = stacks.total === stacks.max ? `${stacks.total}, the most` : stacks.total;
    words = stacks.added ? `${who} gains ${name} ×${stacks.added}` : `${who} gains no more ${name}`;
    if (stacks.added !== stacks.total) words += ` (now ${total})`;
  }
  if (lasts) words += ` ${literal(longDuration(lasts, other?.name))}`;
  if (damage && damage.stands !== damage.amount)
    words += `: ${diceWords(damage.stands)} is higher than ${diceWords(damage.amount)}, and stands`;
  else if (damage) words += `: ${diceWords(damage.stands)} ${damage.type} ${TICK_TIMES[damage.when]}`;
  if (brings.length) words += `, and so ${literal(listed(brings))}`;
  return `${condition.emoji} ${words}.${save ? ` A ${capitalised(save.kind)} save, DC ${save.dc}, ends it.` : ''}`;
}

function lost({ condition, why, cause, stacks }: Of<'lost'>, who: string): string {
  const name = literal(condition.name);
  const words = stacks?.left ? `loses ${name} ×${stacks.removed}, and keeps ${stacks.left}` : `is no longer ${name}`;
  return `✅ ${who} ${words}${bracketed(cause ? literal(cause) : ENDINGS[why])}.`;
}

function track({ from, to, move, cause, strength = 0 }: Of<'track'>): string {
  const reason =
    cause &&
    move !== 'stronger' &&
    `${literal(cause)} ${signed(strength)}${from === to && move !== 'weaker' ? ": at the track's end" : TRACK_REASONS[move]}`;
  return `Track ${from === to ? 'stays' : `${signed(from)} →`} ${signed(to)}${bracketed(reason)}.`;
}

function downed({ converted, doomed, critical, failures, wounded }: Of<'downed'>, who: string): string {
  const causes = [converted && `${converted} from Wounded ×${converted * 2}`, doomed && `${doomed} from Doomed`].filter(
    Boolean,
  );
  const start = failures ? ` Starts with ${plural(failures, 'failed death save')} (${causes.join(', ')}).` : '';
  return `🔻 ${who} is **down**, falls prone and drops what they hold.${start} Wounded ×${wounded}${critical ? ' (+2 for a critical hit)' : ''}.`;
}

function deathSave({ roll, natural, dc, success, automatic, saves, wounded }: Of<'death-save'>, who: string): string {
  const verdict = `${natural === 1 || natural === 20 ? 'critical ' : ''}${success ? 'success' : 'failure'}`;
  const next = saves.dc === dc ? '' : ` The DC is now ${saves.dc}.`;
  return `🎲 ${who}'s death save${automatic ? ', rolled as the turn ended' : ''}: ${d20Words(roll)} against DC ${dc}, a **${verdict}**. That is ${savesWords(saves)}.${woundsWords(wounded)}${next}`;
}

function edited({ changes, sheet }: Of<'edited'>, who: string): string {
  const words = [...changes, ...(sheet?.changes ?? [])].map(
    ({ field, from, to }) => `${field} ${from === undefined ? '' : `${literal(from)} → `}${literal(to)}`,
  );
  return words.length ? `✏️ ${who}: ${words.join(' · ')}` : `✏️ The DM adjusts ${who}.`;
}

function summary(event: Of<'summary'>, who: string): string {
  const { health, damage, downs, keeps, track } = event;
  const facts = [event.sheet?.hp ? hpWords(event.sheet) : health, damage ? `took ${damage} damage` : 'took no damage'];
  if (downs) facts.push(`went down ${downs === 1 ? 'once' : `${downs} times`}`);
  if (keeps.length) facts.push(`keeps ${literal(keeps.join(', '))}`);
  if (track) facts.push(`track ${signed(track)}`);
  return `${who} ${facts.join(' · ')}${health === 'dying' ? '. Death saves go on, with `/deathsave`.' : ''}`;
}

function creatureWords(event: CreatureEvent): string {
  const who = bold(event.who.name);
  switch (event.type) {
    case 'joined':
      return joined(event);
    case 'initiative': {
      const whom = event.group ? `The group ${bold(event.group)}` : who;
      const result = event.roll
        ? `rolls initiative: ${d20Words(event.roll)}`
        : `${event.unmoved ? 'is ready, at' : 'moves to'} initiative **${numeral(event.initiative)}**`;
      return `🎲 ${whom} ${result}${event.nextRound ? ', from next round' : ''}`;
    }
    case 'left':
      return `👋 ${who} leaves.${event.kept ? ' Their player can `/join` with them again.' : ''}`;
    case 'edited':
      return edited(event, who);
    case 'revealed':
      return `👁️ ${who} appears!`;
    case 'stands':
      return `${who} is now ${event.sheet?.hp ? `at ${hpWords(event.sheet)}` : event.health}.`;
    case 'turn-ended':
      return `☑️ ${who} is done.`;
    case 'reaction':
      return `↪️ ${who} ${event.spent ? 'has used their reaction' : 'has their reaction back'}.`;
    case 'damaged':
      return damaged(event, who);
    case 'healed':
      return `💚 ${who} is healed for **${Math.max(0, event.roll.total)}**${bracketed(facesWords(event.roll), event.item && 'an item', !event.magical && 'not magical')}${event.other ? ` by ${literal(event.other.name)}` : ''}${standing(event)}`;
    case 'temporary-hp': {
      if (!event.sheet) return `🛡️ ${who} is given temporary HP.`;
      const { roll, had } = event.sheet;
      const rolled = `**${numeral(roll.total)}**${bracketed(facesWords(roll))}`;
      if (had >= roll.total)
        return `🛡️ ${who} keeps ${had} temporary HP: they don't add up, and ${rolled} is no higher.`;
      return `🛡️ ${who} gains ${rolled} temporary HP${had ? `, in place of ${had}` : ''}.`;
    }
    case 'gained':
      return gained(event, who);
    case 'immune':
      return `🛡️ ${who} is immune to ${literal(event.condition.name)}.`;
    case 'lost':
      return lost(event, who);
    case 'track':
      return track(event);
    case 'lethal':
      return `⚠️ ${who} is at the bottom of the track while ${literal(event.condition.name)}, which is lethal, and drops to 0 HP.`;
    case 'downed':
      return downed(event, who);
    case 'hurt-while-down':
      return `🔻 ${who} is hurt at 0 HP${event.wasStable ? ' and dying again' : ''}: ${event.critical ? 'two failed death saves' : 'a failed death save'} (${event.failures} of 3).`;
    case 'death-save':
      return deathSave(event, who);
    case 'rallied': {
      const { from, to } = event.wounded;
      const wounds =
        from === to
          ? ''
          : ` Their ${plural(event.failures, 'failed save')} leave a wound.${woundsWords(event.wounded)}`;
      return `${event.life === 'up' ? `💚 ${who} is **back up**` : `🩹 ${who} is **stable**, at 0 HP`}.${wounds}`;
    }
    case 'died':
      return `💀 ${who} **dies**${DEATHS[event.why]}.`;
    case 'save':
      return `🎲 ${who}'s ${capitalised(event.kind)} save ${literal(event.purpose)}: ${d20Words(event.roll)} against DC ${event.dc}, a **${event.success ? 'success' : 'failure'}**.`;
    case 'concentrating':
      return `🧠 ${who} concentrates on ${literal(event.on)}.`;
    case 'concentration-owed':
      return `🧠 ${who} owes a concentration save, DC ${event.dc}.`;
    case 'concentration-ended':
      return `🧠 ${who} stops concentrating on ${literal(event.on)} (${literal(event.cause)}).`;
    case 'exhausted':
      return `😮‍💨 ${who}'s wounds become ${plural(event.levels, 'level')} of exhaustion: Fatigue +${event.levels}, Strife +${event.levels}.${woundsWords(event.wounded)}`;
    case 'summary':
      return summary(event, who);
  }
}

function tableWords(event: TableEvent): string {
  switch (event.type) {
    case 'fight-started':
      return `⚔️ ${mention(event.dm)} starts ${event.name ? bold(event.name) : 'a fight'}.`;
    case 'fight-ended': {
      const fallen = event.fallen.length
        ? ` Defeated: ${literal(
            listed(
              event.fallen.map(({ name }) => name),
              'and',
              12,
            ),
          )}.`
        : '';
      return `🏁 ${event.name ? bold(event.name) : 'The fight'} is over${event.rounds ? `, in round ${event.rounds}` : ''}.${fallen}`;
    }
    case 'round-ended':
      return `*End of round ${event.round}*`;
    case 'round-began':
      return `*Round ${event.round}*`;
    case 'dm':
      return `🎩 ${mention(event.user)} is ${event.removed ? 'no longer' : 'now'} a DM here. DMs: ${listed(event.dms.map(mention))}.`;
    case 'rewound':
      return `${event.direction === 'undo' ? '↩️' : '↪️'} ${mention(event.user)} ${event.direction === 'undo' ? 'undid' : 'redid'} \`/${event.command}\`.`;
  }
}

export const eventWords = (event: Event): string => ('who' in event ? creatureWords(event) : tableWords(event));
