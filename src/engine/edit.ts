// Corrections to a creature.
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { numeral } from '../text/words.ts';
import type { Change } from './events.ts';
import { setHp } from './healing.ts';
import { isImmune } from './held.ts';
import { endApplications } from './lose.ts';
import type { Creature, Sheet } from './model.ts';
import { openGroup } from './names.ts';
import { moveInOrder, moveTo, placeAt, sortOrder } from './order.ts';
import { conditionById, type Scene, tell } from './scene.ts';
import { isMarker, maxHpOf } from './stats.ts';
import { setTrack } from './track.ts';

export interface Edit extends Partial<Pick<Creature, 'name' | 'hidden' | 'side' | 'hp' | 'tempHp' | 'track'>> {
  sheet: Sheet;
  /** Each field of `sheet` is whole, and one that is there but undefined is taken off. */
  replaces?: boolean;
  initiative?: number;
  /** Null takes it out of its group. */
  group?: string | null;
}

const FIELD_NAMES: Record<string, string> = {
  maxHp: 'max HP',
  ac: 'AC',
  cr: 'CR',
  initiativeBonus: 'initiative bonus',
  deathSaves: 'death saves',
  spellDc: 'spell DC',
};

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

/** Scores and bonuses are corrected one at a time, and the rest of their list stays. An empty list clears them. */
function filledOut(old: Sheet, given: Sheet): Sheet {
  const sheet = { ...given };
  for (const field of ['abilities', 'skills', 'saves'] as const) {
    if (Object.keys(sheet[field] ?? {}).length) sheet[field] = { ...old[field], ...sheet[field] };
  }
  return sheet;
}

export const overlaid = (old: Sheet, given: Sheet): Sheet => ({ ...old, ...filledOut(old, given) });

/** It takes the place of the group that it joins, or keeps its initiative on a turn of its own. */
function regroup(scene: Scene, creature: Creature, group: string | undefined): void {
  const { creatures } = scene.table;
  const fellow = group && creatures.find((other) => other !== creature && other.group === group)?.seat;
  const left = creatures.filter((other) => other !== creature && other.group && other.group === creature.group);
  creature.group = group;
  creature.secretGroup = group ? creature.hidden : undefined;
  if (!creature.seat) return;
  moveTo(scene, creature, fellow ? fellow.place : placeAt(creature.seat.place.initiative, creature));
  // The old group may have held its place by this creature's arrival.
  for (const { seat } of left) if (seat && left[0]) seat.place = { ...seat.place, arrival: left[0].arrival };
  sortOrder(scene.table);
}

export function editCreature(scene: Scene, creature: Creature, edit: Edit): void {
  const { name, hidden, side, group, hp, tempHp, initiative, track } = edit;
  const sheet = {
    ...(isMarker(creature) && hp ? { maxHp: hp } : {}),
    ...(edit.replaces ? edit.sheet : filledOut(creature.sheet, edit.sheet)),
  };
  const changes = [
    ...changeOf('name', creature.name, name),
    ...changeOf('side', creature.side, side),
    ...changeOf('group', openGroup(creature), group),
  ];
  const secrets = [
    ...changeOf('HP', creature.hp, hp),
    ...changeOf('temporary HP', creature.tempHp, tempHp),
    ...Object.entries(sheet).flatMap(([field, value]) =>
      changeOf(field, creature.sheet[field as keyof Sheet], value ?? null),
    ),
  ];
  const revealed = creature.hidden && hidden === false;
  // What was changed behind the screen stays there, so a creature is hidden first and revealed last.
  if (hidden) creature.hidden = true;
  if (hidden !== undefined && !revealed) changes.push(...changeOf('hidden', undefined, hidden));
  if (changes.length || secrets.length) tell(scene, creature, { type: 'edited', changes, sheet: { changes: secrets } });

  if (isMarker(creature)) creature.hp = sheet.maxHp ?? 0;
  creature.sheet = { ...creature.sheet, ...sheet };
  creature.name = name ?? creature.name;
  creature.side = side ?? creature.side;
  creature.tempHp = tempHp ?? creature.tempHp;
  creature.hp = Math.min(creature.hp, maxHpOf(creature));
  if (hp !== undefined && hp > maxHpOf(creature)) {
    refuse(
      `${bold(creature.name)} has at most ${maxHpOf(creature)} HP. Raise \`maxhp\` too, or give temporary HP with \`/heal\`.`,
    );
  }
  if (hp !== undefined) setHp(scene, creature, hp);
  endApplications(
    scene,
    creature,
    ({ condition }) => Boolean(sheet.immune) && isImmune(creature, conditionById(scene.rules, condition)),
    'cleared',
    'immune',
  );
  if (group !== undefined && group !== creature.group) regroup(scene, creature, group ?? undefined);
  if (initiative !== undefined) moveInOrder(scene, creature, initiative);
  else if (creature.seat && !creature.group && (sheet.initiativeBonus !== undefined || sheet.abilities)) {
    // A new bonus settles a tie anew.
    moveTo(scene, creature, placeAt(creature.seat.place.initiative, creature));
    sortOrder(scene.table);
  }
  if (track !== undefined) setTrack(scene, creature, track);
  if (revealed) {
    creature.hidden = undefined;
    tell(scene, creature, { type: 'revealed' });
  }
}
