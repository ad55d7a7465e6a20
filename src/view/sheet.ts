// One creature in full.
import { lastsOf } from '../engine/durations.ts';
import { amountOf, type Held, heldBy } from '../engine/held.ts';
import type { Application, Creature, Sheet } from '../engine/model.ts';
import { bold, literal, mention } from '../text/markdown.ts';
import { capitalised, numeral, signed } from '../text/words.ts';
import { effectsOf } from './condition-card.ts';
import { deathSaveWords, healthWords, trackBar } from './creature-lines.ts';
import { longDuration } from './durations.ts';
import { pageOf, paginate } from './fit.ts';
import { COLOURS, handleOf, MESSAGE_LIMITS, type Message } from './message.ts';
import { remindersFor } from './reminders.ts';
import { diceWords } from './roll-words.ts';
import { canSeeSheet } from './secrets.ts';
import { creatureView, nameFor, type Sight } from './table-view.ts';

const joined = (facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(' · ');

function sheetLines({ level, cr, initiativeBonus, saves, resist, immune, vulnerable, deathSaves }: Sheet): string[] {
  const list = (label: string, items?: string[]): string | false =>
    Boolean(items?.length) && `${label}: ${literal(items?.join(', ') ?? '')}`;
  return [
    joined([
      level !== undefined && `Level ${level}`,
      cr !== undefined && `CR ${cr}`,
      `Initiative bonus ${signed(initiativeBonus ?? 0)}`,
      deathSaves && 'makes death saves',
    ]),
    joined(Object.entries(saves ?? {}).map(([kind, bonus]) => `${capitalised(kind)} ${signed(bonus)}`)),
    joined([list('Resists', resist), list('Immune', immune), list('Vulnerable', vulnerable)]),
  ];
}

function applicationWords(sight: Sight, bearer: Creature, { condition }: Held, application: Application): string {
  const { expiry, source, save, stacks, concentration } = application;
  const whose = expiry?.kind === 'turn' && expiry.of !== bearer.id ? nameFor(sight, expiry.of) : undefined;
  const terms = [
    stacks && `×${stacks}`,
    condition.ongoing && `${diceWords(amountOf(condition, application))} ${application.type ?? condition.ongoing.type}`,
    source && `from ${literal(nameFor(sight, source))}${concentration ? ', who concentrates' : ''}`,
    expiry ? literal(longDuration(lastsOf(expiry), whose)) : 'until removed',
    save && `${capitalised(save.kind)} save DC ${save.dc} ends it`,
  ];
  return terms.filter(Boolean).join(', ');
}

function conditionLines(sight: Sight, creature: Creature, held: Held): string {
  const { condition, impliedBy, applications } = held;
  const terms = impliedBy
    ? [`from ${literal(impliedBy.name)}`]
    : applications.map((one) => applicationWords(sight, creature, held, one));
  return `${condition.emoji} ${bold(condition.name)} ${terms.join('; ')}\n> ${effectsOf(condition, sight.rules, { ongoing: false }).join(' ')}`;
}

export function creatureSheet(sight: Sight, creature: Creature, page: number): Message {
  const view = creatureView(sight, creature);
  const held = heldBy(sight.rules, creature);
  const reminders = remindersFor(creature, held);
  const facts = [
    joined([
      healthWords(view),
      view.ac !== undefined && `AC ${view.ac}`,
      view.speed !== undefined && `speed ${view.speed} ft`,
    ]),
    `Track ${signed(view.track)} ${trackBar(view.track)}`,
    deathSaveWords(view),
    joined([
      view.player && `Played by ${mention(view.player)}`,
      view.initiative !== undefined && `Initiative ${numeral(view.initiative)}`,
      view.group && `group ${literal(view.group)}`,
      `side: ${literal(view.side)}`,
      view.hidden && 'hidden',
    ]),
    ...(canSeeSheet(sight.viewer, creature) ? sheetLines(creature.sheet) : []),
    joined([
      view.concentratingOn && `Concentrating on ${literal(view.concentratingOn)}`,
      view.reactionSpent && 'Reaction used',
    ]),
  ];
  const lines = [
    `${facts.filter(Boolean).join('\n')}\n`,
    ...held.map((one) => conditionLines(sight, creature, one)),
    ...(reminders.length ? ['\n**In all**', ...reminders.map((line) => `- ${line}`)] : []),
  ];
  const shown = pageOf(paginate(lines, MESSAGE_LIMITS.embed), page, 'status', { target: handleOf(creature) });
  return {
    embed: {
      title: `${literal(creature.name)}${shown.label}`,
      body: shown.text.trim(),
      colour: view.player ? COLOURS.party : COLOURS.enemy,
    },
    rows: shown.rows,
  };
}
