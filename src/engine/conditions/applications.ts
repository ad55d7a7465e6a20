// Keeps a creature's list of applications short, without changing what it amounts to.

import { compareAmounts } from '../../dice/measure.ts';
import type { Application } from '../../model/application.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS, MOST_APPLICATIONS } from '../../model/limits.ts';
import { areLightEnough, TRIGGER_LIMIT } from '../../model/trait.ts';
import { sameJson } from '../../same-json.ts';
import { bold, literal } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { outlasts } from './durations.ts';
import { diceOf } from './held.ts';

/** Whether `old`, of the same condition, can be folded into `fresh`. What adds up must end together; anything else must be outlasted and outdone. */
function supersedes(condition: Condition, fresh: Application, old: Application): boolean {
  const terms = (one: Application): unknown[] => [
    one.source,
    one.type,
    one.save,
    one.concentration,
    one.while,
    one.endsOn,
    one.endsOnUse,
    one.escape,
  ];
  if (fresh.lasting) return old.source === fresh.source;
  if (!sameJson(terms(old), terms(fresh))) return false;
  if (condition.stacks || condition.lowersMaxHp)
    return old.amount === fresh.amount && sameJson(old.expiry, fresh.expiry);
  return outlasts(fresh.expiry, old.expiry) && compareAmounts(diceOf(condition, fresh), diceOf(condition, old)) >= 0;
}

/** Whether what it does depends on who caused it. */
export const needsSource = ({ grip, protectsSource }: Condition): boolean => Boolean(grip || protectsSource);

export const lackingSource = ({ applications }: Creature, { id }: Condition): Application | undefined =>
  applications.find(({ condition, source }) => condition === id && !source);

export function addApplication(creature: Creature, condition: Condition, fresh: Application): void {
  // Given again with a source and no end of its own, it names the source that was left out.
  const unnamed = needsSource(condition) && fresh.source && lackingSource(creature, condition);
  if (unnamed && !fresh.expiry && !fresh.save && !fresh.concentration) {
    unnamed.source = fresh.source;
    return;
  }
  const alike = creature.applications.filter((one) => one.condition === condition.id);
  const old = alike.filter((application) => supersedes(condition, fresh, application));
  // A lasting effect may come unasked from any number of sources, so the oldest gives way.
  if (fresh.lasting && !old.length && alike.length >= LIMITS.applications) old.push(...alike.slice(0, 1));
  for (const { stacks, lostHp, strength, wear } of old) {
    if (stacks) fresh.stacks = (fresh.stacks ?? 0) + stacks;
    if (lostHp) fresh.lostHp = Math.min((fresh.lostHp ?? 0) + lostHp, LIMITS.hp);
    fresh.strength ??= strength;
    fresh.wear ??= wear;
  }
  const kept = creature.applications.filter((application) => !old.includes(application));
  if (alike.length - old.length >= LIMITS.applications) {
    refuse(
      `${bold(creature.name)} has ${literal(condition.name)} ${LIMITS.applications} times over, which is the limit. \`/clear\` it first.`,
    );
  }
  if (fresh.lasting?.triggers && !areLightEnough([...kept, fresh].flatMap(({ lasting }) => lasting ?? [])))
    refuse(
      `The triggers of ${bold(creature.name)}'s lasting effects may have ${TRIGGER_LIMIT}. \`/clear\` some first.`,
    );
  if (kept.length >= MOST_APPLICATIONS) {
    refuse(
      `${bold(creature.name)} has gained conditions ${MOST_APPLICATIONS} times over, which is the limit. \`/clear\` some first.`,
    );
  }
  creature.applications = kept.toSpliced(old[0] ? creature.applications.indexOf(old[0]) : kept.length, 0, fresh);
}
