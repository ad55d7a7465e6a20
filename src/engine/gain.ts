// Gaining a condition.
import { compareAmounts } from '../dice/measure.ts';
import { parseDice } from '../dice/parse.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { concentrate, endConcentration } from './concentration.ts';
import { type Duration, expiryOf, lastsOf, outlasts } from './durations.ts';
import { dropToZero } from './dying.ts';
import { amountOf, heldBy, isImmune, stacksOf, strongest } from './held.ts';
import { endApplications } from './lose.ts';
import { type Application, type Creature, LIMITS } from './model.ts';
import { creatureById, labelOf, type Scene, tell } from './scene.ts';
import { moveTrack } from './track.ts';
import { type Condition, DOWNED } from './vocabulary.ts';

export interface Gaining
  extends Pick<Application, 'stacks' | 'amount' | 'type' | 'strength' | 'save' | 'concentration'> {
  source?: Creature;
  duration?: Duration;
}

/** Whether `old` can no longer matter beside `fresh`. Dropping it keeps a condition that is refreshed daily small. */
function supersedes(condition: Condition, fresh: Application, old: Application): boolean {
  const terms = ({ source, type, save, concentration }: Application): string =>
    JSON.stringify([source, type, save, concentration]);
  if (old.condition !== fresh.condition || terms(old) !== terms(fresh)) return false;
  if (condition.stacks) return JSON.stringify(old.expiry) === JSON.stringify(fresh.expiry);
  const dice = (application: Application) => parseDice(amountOf(condition, application));
  return outlasts(fresh.expiry, old.expiry) && compareAmounts(dice(fresh), dice(old)) >= 0;
}

function add(creature: Creature, condition: Condition, fresh: Application): void {
  const old = creature.applications.filter((application) => supersedes(condition, fresh, application));
  for (const { stacks, strength } of old) {
    if (stacks) fresh.stacks = (fresh.stacks ?? 0) + stacks;
    fresh.strength ??= strength;
  }
  creature.applications = creature.applications.flatMap((application) => {
    if (application === old[0]) return fresh;
    return old.includes(application) ? [] : application;
  });
  if (!old.length) creature.applications.push(fresh);
  if (
    creature.applications.filter((application) => application.condition === condition.id).length > LIMITS.applications
  ) {
    refuse(
      `${bold(creature.name)} has ${condition.name} ${LIMITS.applications} times over, which is the limit. \`/clear\` it first.`,
    );
  }
}

export function gain(scene: Scene, creature: Creature, condition: Condition, gaining: Gaining = {}): void {
  if (isImmune(creature, condition)) tell(scene, creature, { type: 'immune', condition: labelOf(condition) });
  else if (condition.id === DOWNED) dropToZero(scene, creature);
  else take(scene, creature, condition, gaining);
}

function take(scene: Scene, creature: Creature, condition: Condition, gaining: Gaining): void {
  const {
    source,
    duration = condition.rounds ? { rounds: condition.rounds } : 'open',
    stacks: wanted = 1,
    ...terms
  } = gaining;
  const before = heldBy(scene.rules, creature);
  const again = before.some((held) => held.condition === condition);
  const expiry = expiryOf(scene.table, creature, duration, Boolean(condition.ongoing));
  const application: Application = { condition: condition.id, ...terms, source: source?.id, expiry };
  const had = stacksOf(creature, condition.id);
  const added = condition.stacks && Math.max(0, Math.min(wanted, condition.stacks.max - had));
  application.stacks = added;
  if (source && terms.concentration) concentrate(scene, source, condition.name);
  if (added !== 0) add(creature, condition, application);

  const after = heldBy(scene.rules, creature);
  const standing = strongest(condition, after.find((held) => held.condition === condition)?.applications ?? []);
  tell(
    scene,
    creature,
    {
      type: 'gained',
      condition: labelOf(condition),
      again,
      stacks: condition.stacks && { added: added ?? 0, total: had + (added ?? 0), max: condition.stacks.max },
      damage: condition.ongoing && {
        amount: amountOf(condition, application),
        stands: amountOf(condition, standing),
        type: standing?.type ?? condition.ongoing.type,
        when: condition.ongoing.when,
      },
      lasts: expiry && lastsOf(expiry),
      save: terms.save,
      brings: again ? [] : after.filter((held) => held.impliedBy === condition).map((held) => held.condition.name),
    },
    expiry?.kind === 'turn' && expiry.of !== creature.id ? creatureById(scene.table, expiry.of) : undefined,
  );

  const cancelled = condition.cancels ?? [];
  endApplications(scene, creature, (other) => cancelled.includes(other.condition), 'cancelled', condition.name);
  if (after.some((held) => held.condition.breaksConcentration)) endConcentration(scene, creature, condition.name);
  if (!again) moveTrack(scene, creature, condition, terms.strength ?? condition.strength ?? 0);
}
