// Corrections to a creature.

import { classHints, classWords } from '../../content/classes/hints.ts';
import type { ClassLevel } from '../../model/classes.ts';
import type { Creature } from '../../model/creature.ts';
import type { Change } from '../../model/events.ts';
import type { Edit } from '../../model/move.ts';
import type { Sheet } from '../../model/sheet.ts';
import { sameJson } from '../../same-json.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { numeral } from '../../text/words.ts';
import { isImmune } from '../conditions/held.ts';
import { endApplications } from '../conditions/lose.ts';
import { setTrack } from '../conditions/track.ts';
import { setHp } from '../health/healing.ts';
import { conditionOf, emit, refTo, type Scene } from '../scene.ts';
import { editionOf } from '../settings.ts';
import { followersOf, moveInOrder, moveTo, placeAt, sortOrder } from '../turns/order.ts';
import { changedSheet, fullSheet, givenSheet } from './derived.ts';
import { hasFormHp, requireOwnForm } from './forms.ts';
import { emitForDm, groupOf, leaderOf } from './groups.ts';
import { openSide } from './sides.ts';
import { isMarker, maxHpOf } from './stats.ts';

const FIELD_NAMES: Record<string, string> = {
  maxHp: 'max HP',
  ac: 'AC',
  cr: 'CR',
  initiativeBonus: 'initiative bonus',
  deathSaves: 'death saves',
  spellDc: 'spell DC',
  spellAttack: 'spell attack',
  attacksPerAction: 'attacks in an action',
  classes: 'class',
  otherClasses: 'other classes',
  spellAbility: 'spellcasting ability',
};

/** Those of a class's numbers whose change is told. */
const FOLLOWING = ['maxHp', 'ac', 'speed', 'spellDc', 'attacksPerAction', 'saves'] as const;

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null || typeof value !== 'object') return String(value ?? 'none');
  const items = Array.isArray(value)
    ? value.map((item) => item.name ?? item)
    : Object.entries(value).map(([name, number]) => `${name} ${numeral(number)}`);
  return items.join(', ') || 'none';
}

function changeOf(field: string, from: unknown, to: unknown): Change[] {
  if (to === undefined) return [];
  return [
    {
      field: FIELD_NAMES[field] ?? field,
      from: from === undefined || shown(from) === shown(to) ? undefined : shown(from),
      to: shown(to),
    },
  ];
}

const LONGEST_TOLD = 100;

/** Whoever rewrites a sheet is shown all of it, so the table is spared its long lists. */
const inBrief = (change: Change): Change =>
  `${change.from ?? ''}${change.to}`.length > LONGEST_TOLD && change.field !== FIELD_NAMES.classes
    ? { field: change.field, to: 'changed' }
    : change;

function sheetChanges(before: Sheet, after: Sheet, given: Sheet): Change[] {
  const followed = FOLLOWING.filter((field) => !sameJson(before[field], after[field]));
  const value = (sheet: Sheet, field: keyof Sheet): unknown =>
    field === 'classes' && sheet.classes?.length ? classWords(sheet.classes) : sheet[field];
  const told = (Object.keys(given) as (keyof Sheet)[]).filter((field) => field !== 'imported' && field !== 'defences');
  return [...new Set([...told, ...followed])].flatMap((field) =>
    changeOf(field, value(before, field), value(after, field) ?? null),
  );
}

export function emitClassHints({ events }: Scene, creature: Creature): void {
  for (const text of classHints(creature.sheet))
    events.push({ type: 'hint', who: refTo(creature), text, dmOnly: !creature.owner });
}

/** A character with no edition of its own plays by the channel's. */
export function followEdition({ table }: Scene, creature: Creature): void {
  const edition = editionOf(table.settings);
  const own = creature.form?.own ?? creature;
  if (!own.sheet.derived?.includes('edition') || own.sheet.edition === edition) return;
  own.sheet = changedSheet(own.sheet, {}, edition);
  creature.hp = Math.min(creature.hp, maxHpOf(creature));
}

/** A new level keeps the subclass and the choices that were named before. */
function withOldChoices(given: ClassLevel, { classes }: Sheet): ClassLevel {
  const old = classes?.find(({ name }) => name === given.name);
  return { ...given, subclass: given.subclass ?? old?.subclass, choices: given.choices ?? old?.choices };
}

/** Scores and bonuses are corrected one at a time, and the rest of their list stays. An empty list clears them. */
function withMergedLists(old: Sheet, given: Sheet): Sheet {
  const sheet = { ...given };
  for (const field of ['abilities', 'skills', 'saves'] as const) {
    if (Object.keys(sheet[field] ?? {}).length) sheet[field] = { ...old[field], ...sheet[field] };
  }
  if (given.classes) sheet.classes = given.classes.map((one) => withOldChoices(one, old));
  return sheet;
}

export const mergedSheet = (old: Sheet, given: Sheet): Sheet => ({ ...old, ...withMergedLists(old, given) });

/** It takes the place of the group that it joins, or keeps its initiative on a turn of its own. */
function regroup(scene: Scene, creature: Creature, group: string | undefined, secret?: boolean): void {
  const otherMembers = (): Creature[] => groupOf(scene.table, creature).filter((other) => other !== creature);
  const left = otherMembers();
  creature.group = group;
  creature.secretGroup = group && (secret || creature.hidden) ? true : undefined;
  if (!creature.seat) return;
  const { initiative } = creature.seat.place;
  const place = leaderOf(otherMembers())?.seat?.place ?? placeAt(initiative, creature);
  moveTo(scene, creature, place);
  if (creature.secretGroup && place.initiative !== initiative)
    emit(scene, creature, { type: 'initiative', initiative: place.initiative });
  // The old group may have held its place by this creature's arrival.
  const leader = leaderOf(left);
  const staying = left.flatMap((member) => [member, ...followersOf(scene.table, member)]);
  for (const { seat } of staying) if (seat && leader) seat.place = { ...seat.place, arrival: leader.arrival };
  sortOrder(scene.table);
}

/** What the table is told of a new side or group, and what only the DM is. */
function sideAndGroupChanges(
  creature: Creature,
  { side, group, secretGroup }: Edit,
): [open: Change[], secret: Change[]] {
  const [open, secret]: [Change[], Change[]] = [[], []];
  const add = (field: string, real: [unknown, unknown], seen: [unknown, unknown]): void => {
    if (creature.hidden || real.every((value, index) => value === seen[index])) open.push(...changeOf(field, ...real));
    else {
      secret.push(...changeOf(field, ...real));
      if (shown(seen[0]) !== shown(seen[1]) || real[1] === seen[1]) open.push(...changeOf(field, ...seen));
    }
  };
  if (side) add('side', [creature.side, side], [openSide(creature.side), openSide(side)]);
  if (group !== undefined)
    add(
      'group',
      [creature.group, group],
      [creature.secretGroup ? undefined : creature.group, secretGroup ? null : group],
    );
  return [open, secret];
}

/** A form's numbers can be corrected, for as long as it lasts. What belongs to the creature itself would be lost with it. */
function correctedForm(scene: Scene, creature: Creature, changes: Sheet, { replaces }: Edit): Sheet {
  const { classes, level, spells, edition, maxHp } = changes;
  if (replaces?.length || classes || level || spells || edition || (maxHp && !hasFormHp(creature)))
    requireOwnForm(creature);
  if (Object.keys(changes).length)
    scene.events.push({
      type: 'hint',
      who: refTo(creature),
      text: `This changes only the form that ${bold(creature.name)} is in.`,
      dmOnly: !creature.owner,
    });
  const sheet = { ...creature.sheet, ...changes };
  return changes.attacks
    ? { ...sheet, attacks: fullSheet({ ...sheet, classes: undefined }, editionOf(scene.table.settings, sheet)).attacks }
    : sheet;
}

export function editCreature(scene: Scene, creature: Creature, edit: Edit): void {
  const { name, hidden, side, group, hp, tempHp, initiative, track } = edit;
  const sheet = {
    ...(isMarker(creature) && hp ? { maxHp: hp } : {}),
    ...(edit.replaces
      ? (Object.fromEntries(edit.replaces.map((field) => [field, edit.sheet[field]])) as Sheet)
      : withMergedLists(givenSheet(creature.sheet), edit.sheet)),
  };
  // Away from a table, a character keeps to the edition that it last played by.
  const last = creature.sheet.derived?.includes('edition') ? creature.sheet : undefined;
  const changed = creature.form
    ? correctedForm(scene, creature, sheet, edit)
    : changedSheet(creature.sheet, sheet, editionOf(scene.table.settings, last));
  const [publicChanges, dmOnlyChanges] = sideAndGroupChanges(creature, edit);
  const changes = [...changeOf('name', creature.name, name), ...publicChanges];
  const secrets = [
    ...changeOf('HP', creature.hp, hp),
    ...changeOf('temporary HP', creature.tempHp, tempHp),
    ...sheetChanges(creature.sheet, changed, sheet).map((change) => (edit.replaces ? inBrief(change) : change)),
  ];
  const revealed = creature.hidden && hidden === false;
  // Hide first and reveal last, so that players see none of the other changes.
  if (hidden && !creature.hidden) Object.assign(creature, { hidden, givenName: creature.name });
  if (hidden !== undefined && !revealed) changes.push(...changeOf('hidden', undefined, hidden));
  if (changes.length || secrets.length) emit(scene, creature, { type: 'edited', changes, sheet: { changes: secrets } });
  emitForDm(scene, creature, dmOnlyChanges);
  if (name && creature.hidden) {
    creature.givenName = name;
    // A new name may be a disguise, which the group's name would give away.
    if (creature.group) creature.secretGroup = true;
  }

  // A sheet that is rewritten between fights, as for a new level, leaves an unhurt character at full HP.
  const isRewritten = (edit.replaces && !scene.table.fight) || (!sheet.maxHp && changed.derived?.includes('maxHp'));
  const staysAtFullHp = isRewritten && creature.hp === maxHpOf(creature);
  if (isMarker(creature)) creature.hp = changed.maxHp ?? 0;
  creature.sheet = changed;
  if (sheet.classes) emitClassHints(scene, creature);
  creature.name = name ?? creature.name;
  creature.side = side ?? creature.side;
  creature.tempHp = tempHp ?? creature.tempHp;
  creature.hp = staysAtFullHp ? maxHpOf(creature) : Math.min(creature.hp, maxHpOf(creature));
  if (hp !== undefined && hp > maxHpOf(creature)) {
    refuse(
      `${bold(creature.name)} has at most ${maxHpOf(creature)} HP. Raise \`maxhp\` too, or give temporary HP with \`/heal\`.`,
    );
  }
  if (hp !== undefined) setHp(scene, creature, hp);
  endApplications(
    scene,
    creature,
    (one) => Boolean(sheet.immune) && isImmune(creature, conditionOf(scene.rules, one)),
    'cleared',
    'immune',
  );
  if (group !== undefined && group !== creature.group) regroup(scene, creature, group ?? undefined, edit.secretGroup);
  else if (group && !edit.secretGroup && !creature.hidden) creature.secretGroup = undefined;
  if (initiative !== undefined) moveInOrder(scene, creature, initiative);
  else if (creature.seat && !creature.group && (sheet.initiativeBonus !== undefined || sheet.abilities)) {
    // A new bonus may break an initiative tie differently.
    moveTo(scene, creature, placeAt(creature.seat.place.initiative, creature));
    sortOrder(scene.table);
  }
  if (track !== undefined) setTrack(scene, creature, track);
  if (revealed) {
    Object.assign(creature, { hidden: undefined, givenName: undefined });
    emit(scene, creature, { type: 'revealed' });
  }
}
