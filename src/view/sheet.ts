// One creature in full.

import { featuresOf } from '../content/classes/features.ts';
import { classWords } from '../content/classes/hints.ts';
import { NEAR } from '../engine/actions/distance.ts';
import type { Left } from '../engine/actions/economy.ts';
import { lastsOf, otherTurnOf } from '../engine/conditions/durations.ts';
import { amountOf, type Held, heldBy, strongest } from '../engine/conditions/held.ts';
import { passivePerceptionOf } from '../engine/creatures/stats.ts';
import { positionName } from '../engine/grid/squares.ts';
import { initiativeBonus } from '../engine/rolls/bonuses.ts';
import type { Application } from '../model/application.ts';
import type { Creature } from '../model/creature.ts';
import type { SavedAttack, Sheet } from '../model/sheet.ts';
import type { RollTag } from '../model/terms.ts';
import { bold, literal, mention } from '../text/markdown.ts';
import { capitalised, numeral, plural, signed } from '../text/words.ts';
import { waysOut } from './application-words.ts';
import { effectsOf } from './condition-card.ts';
import { deathSaveWords, healthWords, trackBar } from './creature-lines.ts';
import { longDuration } from './durations.ts';
import { lastingWords } from './effect-words.ts';
import { pagedEmbed } from './fit.ts';
import { COLOURS, handleOf, type Message } from './message.ts';
import { remindersFor } from './reminders.ts';
import { allResourceWords, spellListWords } from './resources.ts';
import { diceWords, tagName } from './roll-words.ts';
import { canSeeSheet } from './secrets.ts';
import { fullCreatureView, nameFor, type Viewpoint } from './table-view.ts';
import { defenceWords } from './words/health.ts';

const DEFENCE_LABELS = { resist: 'Resists', immune: 'Immune', vulnerable: 'Vulnerable' };

export const NOT_UNDERSTOOD = 'Not understood, beyond what they add to these numbers';

const joined = (facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(' · ');

export function attackNumbers({ bonus, save, damage, reach, distance, longRange }: SavedAttack): string {
  const dealt = damage.map(({ dice, type }) => `${diceWords(dice)} ${type ?? 'damage'}`).join(' + ') || 'no damage';
  const roll = save ? `${capitalised(save.kind)} DC ${save.dc}` : signed(bonus);
  return [
    roll,
    dealt,
    save?.half && 'half on a success',
    reach && reach > NEAR && `reach ${reach} ft`,
    distance && `range ${distance}${longRange ? `/${longRange}` : ''} ft`,
  ]
    .filter(Boolean)
    .join(', ');
}

const attackWords = (attack: SavedAttack): string =>
  `${literal(attack.name)} ${attackNumbers(attack)}${attack.note ? `. ${literal(attack.note)}` : ''}`;

function leftWords({ action, bonusAction, reaction }: Left): string {
  const left = [action && 'action', bonusAction && 'bonus action', reaction && 'reaction'];
  return `Left this turn: ${left.filter(Boolean).join(', ') || 'nothing'}`;
}

export function sheetLines(sheet: Sheet, held: Held[] = []): string[] {
  const { level, cr, size, spellDc, resist, immune, vulnerable, deathSaves } = sheet;
  const features = featuresOf(sheet);
  const list = (label: string, items?: string[]): string | false =>
    Boolean(items?.length) && `${label}: ${literal(items?.join(', ') ?? '')}`;
  const numbers = (all: Partial<Record<RollTag, number>> = {}, show: (value: number) => string): string =>
    joined(Object.entries(all).map(([tag, value]) => `${tagName(tag as RollTag)} ${show(value)}`));
  return [
    joined([
      sheet.classes?.length ? literal(classWords(sheet.classes)) : level !== undefined && `Level ${level}`,
      ...(sheet.otherClasses ?? []).map((one) => `${literal(one.name)} ${one.level}`),
      sheet.edition && `${sheet.edition} rules`,
      cr !== undefined && `CR ${cr}`,
      size && capitalised(size),
      sheet.type && literal(sheet.type),
      deathSaves && 'Makes death saves',
    ]),
    joined([
      `Initiative bonus ${signed(initiativeBonus(sheet))}`,
      `passive Perception ${passivePerceptionOf(sheet, held)}`,
      spellDc !== undefined && `spell DC ${spellDc}`,
      sheet.spellAttack !== undefined && `spell attack ${signed(sheet.spellAttack)}`,
      sheet.attacksPerAction !== undefined && `${plural(sheet.attacksPerAction, 'attack')} in an action`,
    ]),
    numbers(sheet.abilities, String),
    numbers({ ...sheet.saves, ...sheet.skills }, signed),
    joined([
      list('Resists', resist),
      list('Immune', immune),
      list('Vulnerable', vulnerable),
      ...(sheet.defences ?? []).map((one) => `${DEFENCE_LABELS[one.level]}: ${defenceWords(one)}`),
    ]),
    list(
      'Traits',
      sheet.traits?.map(({ name }) => name),
    ) || '',
    ...(sheet.attacks ?? []).map(attackWords),
    list('For `/use`', [
      ...new Set(
        [
          ...features.filter(({ actions }) => actions),
          ...(sheet.attacks ?? []).filter(({ save }) => save),
          ...(sheet.srd ? [] : (sheet.actions ?? [])).filter(
            ({ name }) => !sheet.spells?.some((one) => one.name === name),
          ),
        ].map(({ name }) => name),
      ),
    ]) || '',
    list(
      'Left to the table',
      features.flatMap(({ name, left, actions }) => (left && !actions ? name : [])),
    ) || '',
    list(NOT_UNDERSTOOD, sheet.imported?.left) || '',
    sheet.spells?.length ? `Spells: ${literal(spellListWords(sheet.spells))}` : '',
    ...(sheet.notes ?? []).map((note) => `📝 ${literal(note)}`),
  ];
}

function applicationWords(
  viewpoint: Viewpoint,
  bearer: Creature,
  { condition }: Held,
  application: Application,
): string {
  const { expiry, source, save, stacks, concentration } = application;
  const other = otherTurnOf(expiry, bearer);
  const whose = other && nameFor(viewpoint, other);
  const terms = [
    stacks && `×${stacks}`,
    condition.ongoing &&
      `${diceWords(amountOf(condition, application))} ${application.type ?? condition.ongoing.type ?? 'damage'}`,
    application.lostHp && `HP maximum −${application.lostHp}`,
    application.extraHp && `HP maximum +${application.extraHp}`,
    application.wear && `the ice has taken ${application.wear}`,
    source && `from ${literal(nameFor(viewpoint, source))}${concentration ? ', who concentrates' : ''}`,
    expiry
      ? literal(longDuration(lastsOf(expiry), whose))
      : application.while
        ? 'while its cause lasts'
        : 'until removed',
    save && `${capitalised(save.kind)} save DC ${save.dc} ends it`,
    ...waysOut(application),
  ];
  return terms.filter(Boolean).join(', ');
}

function conditionLines(viewpoint: Viewpoint, creature: Creature, held: Held): string {
  const { condition, impliedBy, applications } = held;
  const terms = impliedBy
    ? [`from ${literal(impliedBy.name)}`]
    : applications.map((one) => applicationWords(viewpoint, creature, held, one));
  const heading = `${condition.emoji} ${bold(condition.name)} ${terms.join('; ')}`;
  const lasting = applications.at(-1)?.lasting;
  // A granted action has its caster's bonuses, which may be secret.
  const words = lasting && lastingWords({ ...lasting, actions: undefined }, viewpoint.rules);
  if (lasting) return words ? `${heading}\n> ${capitalised(words)}.` : heading;
  const ongoing = condition.ongoing && {
    ...condition.ongoing,
    amount: amountOf(condition, strongest(condition, applications)),
  };
  return `${heading}\n> ${effectsOf({ ...condition, ongoing }, viewpoint.rules).join(' ')}`;
}

export function creatureSheet(
  viewpoint: Viewpoint,
  creature: Creature,
  page: number,
  [command, options]: [string, Record<string, string>] = ['status', { target: handleOf(creature) }],
): Message {
  const view = fullCreatureView(viewpoint, creature);
  const held = heldBy(viewpoint.rules, creature);
  const reminders = remindersFor(viewpoint, creature, held);
  const facts = [
    joined([
      healthWords(view),
      view.ac !== undefined && `AC ${view.ac}`,
      view.speed !== undefined && `speed ${view.speed} ft`,
      view.at && creature.at && `at ${positionName(creature.at)}${creature.at.squeezed ? ', squeezing' : ''}`,
    ]),
    !view.trackOff && `Track ${signed(view.track)} ${trackBar(view.track)}`,
    deathSaveWords(view),
    joined([
      view.player && `Played by ${mention(view.player)}`,
      creature.unaccepted && 'not yet accepted',
      view.initiative !== undefined && `Initiative ${numeral(view.initiative)}`,
      view.group && `group ${literal(view.group)}`,
      `side: ${literal(view.side)}`,
      view.hidden && 'hidden',
    ]),
    ...(canSeeSheet(viewpoint.viewer, creature)
      ? [...sheetLines(creature.sheet, held), allResourceWords(creature)]
      : []),
    ...(creature.notes ?? []).map((note) => `📝 ${literal(note)}`),
    view.left && leftWords(view.left),
    joined([
      view.concentratingOn && `Concentrating on ${literal(view.concentratingOn)}`,
      view.reactionSpent && 'Reaction used',
    ]),
    (viewpoint.viewer.isDm || viewpoint.viewer.userId === creature.owner) &&
      creature.standingOrder &&
      `Standing order: “${literal(creature.standingOrder)}”`,
  ];
  const lines = [
    ...facts.filter((fact): fact is string => typeof fact === 'string' && fact !== ''),
    '',
    ...held.map((one) => conditionLines(viewpoint, creature, one)),
    ...(reminders.length ? ['\n**In all**', ...reminders.map((line) => `- ${line}`)] : []),
  ];
  const colour = view.player ? COLOURS.party : COLOURS.enemy;
  return pagedEmbed(lines, { title: literal(creature.name), colour }, { page, command, options });
}
