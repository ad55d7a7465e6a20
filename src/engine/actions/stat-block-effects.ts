// The effects that bring a stat block into play: as companions, or as a form.

import { costOfJson, spend } from '../../budget.ts';
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Lasting } from '../../model/action.ts';
import type { ChosenBlock } from '../../model/chosen-block.ts';
import type { Summon, Transform } from '../../model/companion-terms.ts';
import type { Creature } from '../../model/creature.ts';
import type { BlockNumbers } from '../../model/events/roster.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sheet } from '../../model/sheet.ts';
import { clip } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { keyOf } from '../../text/typed.ts';
import { stacksOf } from '../conditions/held.ts';
import { lastingId } from '../conditions/lasting.ts';
import { companionsOf, dismiss } from '../creatures/companions.ts';
import { formSheet } from '../creatures/form-sheet.ts';
import { revert } from '../creatures/forms.ts';
import { nameNewcomers, stemOf } from '../creatures/names.ts';
import { accompany, newCreature } from '../creatures/roster.ts';
import { hitPointsOf, isMarker, maxHpOf } from '../creatures/stats.ts';
import { placeCompanions } from '../grid/placing.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { giveLasting } from './giving.ts';
import { resourcesOf } from './resources.ts';
import { actorOf, type Branch, nameOf, type Run } from './run.ts';

type RunWithBlock = Run & { block?: ChosenBlock };

/** Of one player, or of one monster. */
const MOST_COMPANIONS = 50;

const NONE_CHOSEN = 'That needs a stat block to be chosen, so use it by itself, with `/use` or `/cast`.';

const numbersOf = (creature: Creature, { attacks = [], notes }: Sheet): BlockNumbers => ({
  ...hitPointsOf(creature),
  ac: creature.sheet.ac,
  attacks: attacks.map(({ name }) => name),
  notes,
});

/** Gives the lasting effect, and leaves the telling to the caller. Returns its id, if it took hold. */
function hold(scene: Scene, run: Run, creature: Creature, effect: Lasting, terms: Summon['terms']): string | undefined {
  const [told, id] = [scene.events.length, lastingId(effect.name)];
  giveLasting(scene, run, { type: 'lasting', effect, terms }, { aim: { creature }, dealt: [] });
  scene.events.length = told;
  return stacksOf(creature, id) ? id : undefined;
}

/** Beside others of its kind that are not its summoner's, it is named for its summoner. */
function kindName({ table }: Scene, summoner: Creature, kind: string): string {
  const key = keyOf(kind);
  const isTaken = table.creatures.some(
    ({ name, hidden, companion }) => !hidden && companion?.of !== summoner.id && keyOf(stemOf(name)) === key,
  );
  const name = isTaken && !summoner.hidden ? `${summoner.name}'s ${kind}` : kind;
  return clip(name.length > LIMITS.name - 4 ? kind : name, LIMITS.name - 4);
}

function companionSheet({ sheet }: ChosenBlock, { becomes: { name, ...numbers } = {}, role }: Summon): Sheet {
  const unarmed = role === 'familiar' && { srd: undefined, attacks: undefined, actions: undefined };
  return { ...sheet, ...numbers, ...unarmed, deathSaves: undefined };
}

function requireRoom({ table }: Scene, { id, owner }: Creature, count: number, size: number): void {
  const called = table.creatures.filter(
    (one) => one.companion && (owner ? one.owner === owner : one.companion.of === id),
  );
  if (called.length + count > MOST_COMPANIONS)
    refuse(`One summoner can have ${MOST_COMPANIONS} companions at once. \`/dismiss\` some first.`);
  // Every command at a table pays for all who sit there.
  if (
    owner &&
    called.reduce((sum, { sheet }) => sum + JSON.stringify(sheet).length, count * size) > LIMITS.characterSize
  )
    refuse('Those stat blocks are too long for one player to have so many. Summon fewer, or have the DM `/add` them.');
}

export function summon(scene: Scene, run: RunWithBlock, effect: Summon): void {
  const { block, action } = run;
  const { stays, role, turnsHostile, terms } = effect;
  const actor = actorOf(run);
  if (!block) refuse(NONE_CHOSEN);
  const isKeptUp = action.concentration || action.sustained;
  if (isKeptUp && !actor.concentration) return;
  const summoner = creatureById(scene.table, actor.companion?.of) ?? actor;
  const replaced = companionsOf(scene.table, summoner).filter(({ companion }) => role && companion?.role === role);
  dismiss(scene, replaced, `one ${role} at a time`);
  const count = Math.max(1, roll(parseDice(block.count ?? '1'), scene.roller, `${actor.id} summons`).total);
  const sheet = companionSheet(block, effect);
  const json = JSON.stringify(sheet);
  requireRoom(scene, summoner, count, json.length);
  spend(count * costOfJson(json));
  const { owner, side, hidden } = summoner;
  const kind = kindName(scene, summoner, effect.becomes?.name ?? block.name);
  const names = nameNewcomers(scene, kind, count, hidden);
  const companions = names.map((name): Creature => {
    const givenName = hidden ? kind : undefined;
    const creature = newCreature(scene.newId(), { name, owner, side, hidden, givenName, sheet: JSON.parse(json) });
    const heldBy = terms || isKeptUp ? hold(scene, run, creature, { name: nameOf(run) }, terms) : undefined;
    const companion = { of: summoner.id, heldBy, stays, role, turnsHostile };
    return Object.assign(creature, { companion, copy: owner ? true : undefined });
  });
  accompany(scene, summoner, companions);
  const [first] = companions as [Creature];
  const concentration = isKeptUp ? actor.concentration?.on : undefined;
  emit(
    scene,
    first,
    { type: 'summoned', names, player: owner, concentration, sheet: numbersOf(first, sheet) },
    summoner,
  );
  placeCompanions(scene, summoner, companions, action.range?.feet);
}

/** The highest CR of a form that is `withinLevel`. Undefined if the sheet does not tell. */
export function levelLimitOf({ sheet, form }: Creature): number | undefined {
  const { cr, level } = form?.own.sheet ?? sheet;
  return cr ?? level;
}

function whyNoForm(creature: Creature, block: Sheet, { withinLevel }: Transform): string | undefined {
  if (isMarker(creature) || creature.life !== 'up') return 'it has no HP';
  const limit = withinLevel ? levelLimitOf(creature) : undefined;
  return limit !== undefined && (block.cr ?? 0) > limit ? "that form's CR is above its own CR or level" : undefined;
}

function holderOf(run: Run, { name: form }: ChosenBlock, { revert: cost }: Transform): Lasting {
  const name = clip(`${nameOf(run)} (${form})`, LIMITS.name);
  if (!cost) return { name };
  return {
    name,
    actions: [{ name: 'Revert', kind: 'other', cost, targets: 'self', effects: [{ type: 'end', name }] }],
  };
}

export function transform(scene: Scene, run: RunWithBlock, effect: Transform, { aim: { creature } }: Branch): void {
  const { block } = run;
  if (!block) refuse(NONE_CHOSEN);
  const why = whyNoForm(creature, block.sheet, effect);
  if (why) {
    emit(scene, creature, { type: 'unaffected', why });
    return;
  }
  revert(scene, creature, 'another form');
  const heldBy = hold(scene, run, creature, holderOf(run, block, effect), effect.terms);
  if (!heldBy) return;
  const { sheet, hp, used } = creature;
  const formHp = block.sheet.maxHp ?? 1;
  spend(costOfJson(JSON.stringify(block.sheet)));
  creature.sheet = formSheet(sheet, structuredClone(block.sheet), effect);
  creature.form = {
    name: block.name,
    heldBy,
    own: { sheet, hp: effect.hp === 'replace' ? hp : undefined, used },
    lentHp: effect.hp === 'temporary' || undefined,
    casts: effect.keeps?.includes('spells') || block.sheet.spells?.length ? true : undefined,
    until: effect.until,
  };
  const ids = resourcesOf(creature.sheet).map(({ id }) => id);
  const shared = Object.entries(used ?? {}).filter(([id]) => ids.includes(id));
  creature.used = shared.length ? Object.fromEntries(shared) : undefined;
  if (effect.hp === 'replace') creature.hp = maxHpOf(creature);
  if (effect.hp === 'temporary') creature.tempHp = Math.max(creature.tempHp, formHp);
  emit(scene, creature, { type: 'transformed', form: block.name, sheet: numbersOf(creature, block.sheet) });
  if (effect.withinLevel && levelLimitOf(creature) === undefined)
    emit(scene, creature, { type: 'note', text: 'Whether that form is within its CR or level, which is not set.' });
}
