// Conditions and lasting effects that end when something happens to their bearer.
import type { Application } from '../../model/application.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { EndCause } from '../../model/effect.ts';
import { LIMITS } from '../../model/limits.ts';
import { keyOf } from '../../text/typed.ts';
import { isAlive } from '../creatures/stats.ts';
import { rollSave, type SaveRequest, tagsAgainst } from '../rolls/saves.ts';
import { conditionOf, creatureById, type Scene } from '../scene.ts';
import { gainLasting } from './gain.ts';
import { holding } from './held.ts';
import { immunityTo } from './lasting.ts';
import { endApplications } from './lose.ts';

export const END_CAUSES: Record<EndCause, string> = {
  damage: 'taking damage',
  attack: 'attacking',
  spell: 'casting a spell',
  attacked: 'being attacked',
  incapacitated: 'being incapacitated',
  unconscious: 'being knocked out',
  'no-temporary-hp': 'having no temporary HP',
  'source-dead': 'its source being dead or gone',
  'source-incapacitated': 'its source being incapacitated or gone',
};

/** `among` is what the creature had before the cause, if it may have gained more since. */
export function endOn(scene: Scene, creature: Creature, cause: EndCause, among = creature.applications): void {
  if (!among.length) return;
  const ends = (one: Application): boolean => Boolean(one.endsOn?.includes(cause)) && among.includes(one);
  endApplications(scene, creature, ends, 'cancelled', END_CAUSES[cause]);
}

export function endOnUse(scene: Scene, creature: Creature, name = ''): void {
  if (!creature.applications.length) return;
  const ends = ({ endsOnUse }: Application): boolean => endsOnUse !== undefined && keyOf(endsOnUse) === keyOf(name);
  endApplications(scene, creature, ends, 'cancelled', `using ${name}`);
}

/** As with Frightened, a source that could be seen is taken to be in sight. */
function seesSource({ table, rules }: Scene, creature: Creature, { source }: Application): boolean {
  const other = creatureById(table, source);
  return Boolean(
    other && isAlive(other) && !holding(rules, other, 'invisible') && !holding(rules, creature, 'blinded'),
  );
}

/** Returns whether the save succeeded. */
export function saveToEnd(
  scene: Scene,
  creature: Creature,
  application: Application,
  request: Pick<SaveRequest, 'given' | 'edge'>,
): boolean {
  const { save, type, source, repeats: { successes, failures } = { successes: 0, failures: 0 } } = application;
  if (!save) return false;
  const condition = conditionOf(scene.rules, application);
  const against = [...tagsAgainst(condition), ...(type ? [type] : [])];
  if (save.spell) against.push('spell');
  const needed = save.repeatsNeeded ?? 1;
  const score = needed > 1 ? ` (${successes} passed and ${failures} failed so far)` : '';
  const purpose = `to end ${condition.name}${score}`;
  const edge =
    save.harderInSight && seesSource(scene, creature, application)
      ? ({ effect: 'disadvantage', cause: 'its source is in sight' } as const)
      : undefined;
  const { success = false } = rollSave(scene, creature, Object.assign({}, save, { edge, purpose, against }, request));
  if (needed > 1)
    application.repeats = {
      successes: successes + Number(success),
      failures: Math.min(needed, failures + Number(!success)),
    };
  if (!success || successes + 1 < needed) return success;
  endApplications(scene, creature, (other) => other === application, 'saved');
  if (save.immunity) gainLasting(scene, creature, immunityTo(save.immunity), { source });
  return true;
}

export interface Blow {
  total?: number;
  by?: Creature;
  /** The condition that deals it. */
  cause?: Condition;
}

/** Damage that was typed names nobody, so it is put down to the one whose turn it is. */
function dealerOf({ table }: Scene, { by, cause }: Blow): Creature | undefined {
  const [up, second] = table.fight?.turn?.pending ?? [];
  return by ?? (cause || second ? undefined : creatureById(table, up));
}

function bringsRepeat(scene: Scene, { save, source }: Application, blow: Blow): boolean {
  if (!save?.repeatIfFrom) return true;
  const dealer = dealerOf(scene, blow);
  return save.repeatIfFrom === 'others'
    ? dealer?.id !== source
    : dealer !== undefined && dealer.side === creatureById(scene.table, source)?.side;
}

export function afterDamage(scene: Scene, creature: Creature, blow: Blow = {}): void {
  endOn(scene, creature, 'damage');
  for (const one of dealerOf(scene, blow)?.applications ?? [])
    if (one.source === creature.id && one.lasting?.swallowed?.regurgitates)
      one.count = Math.min(LIMITS.hp, (one.count ?? 0) + (blow.total ?? 0));
  for (const application of creature.applications) {
    const { repeatAt, repeatOnDamage } = application.save ?? {};
    const repeats = (repeatOnDamage || repeatAt === 'damage') && bringsRepeat(scene, application, blow);
    if (repeats && isAlive(creature) && creature.applications.includes(application))
      saveToEnd(
        scene,
        creature,
        application,
        repeatOnDamage === 'advantage' ? { edge: { effect: 'advantage', cause: 'damage' } } : {},
      );
  }
}
