// What limits a creature's spells beyond their cost: the others of its turn, being slowed, and running out of berries.

import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Action, Lasting } from '../../model/action.ts';
import type { Edition } from '../../model/classes.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import { clip } from '../../text/markdown.ts';
import { gainLasting } from '../conditions/gain.ts';
import { isNamed, lastingWith } from '../conditions/lasting.ts';
import { endApplications } from '../conditions/lose.ts';
import { emit, type Scene } from '../scene.ts';
import type { Attempt } from './economy.ts';
import { regainResource } from './resources.ts';

const isNewSpell = ({ kind, sustained }: Attempt): boolean => kind === 'spell' && !sustained;

const takesSlot = ({ spends }: Attempt): boolean => Boolean(spends?.startsWith('slot-'));

/** One whose level is not known may be a cantrip. */
const isMoreThanCantrip = ({ cost, spell }: Attempt): boolean => cost !== 'action' || Boolean(spell?.level);

/** On the caster's own turn. */
export function countSpell(caster: Creature, attempt: Attempt): void {
  if (!isNewSpell(attempt) || !isMoreThanCantrip(attempt)) return;
  const { slot, quick } = caster.spent?.spells ?? {};
  const spells = {
    slot: slot || takesSlot(attempt) || undefined,
    quick: quick || attempt.cost === 'bonus-action' || undefined,
  };
  caster.spent = { ...caster.spent, spells };
}

/** Why the spells of this turn rule out another, to follow the caster's name. Only buttons heed it. */
export function secondSpell({ spent }: Creature, attempt: Attempt, edition: Edition): string | undefined {
  const cast = spent?.spells;
  if (!cast || !isNewSpell(attempt)) return undefined;
  if (edition === '2024')
    return cast.slot && takesSlot(attempt)
      ? 'has spent a slot on a spell this turn, and may spend only one.'
      : undefined;
  return attempt.cost === 'bonus-action' || (cast.quick && isMoreThanCantrip(attempt))
    ? 'can add only a cantrip of one action to a spell of a bonus action.'
    : undefined;
}

const DELAY = { die: '1d20', from: 11 };
const FAILURE = { die: '1d100', upTo: 25 };

const whileCasting = ({ name = 'a spell' }: Action): string => clip(`Unfinished ${name}`, LIMITS.name);

/** The slot is paid as the spell is finished, or else as the chance to finish it passes. */
function delay(scene: Scene, caster: Creature, action: Action): void {
  const { spends } = action;
  if (spends) regainResource(scene, caster, spends, 1);
  const unfinished: Lasting = {
    name: whileCasting(action),
    reminder: "Cast it again with the next turn's action, or it is wasted.",
    triggers: spends ? [{ at: 'ended', effects: [{ type: 'spend', resource: spends, amount: 1 }] }] : undefined,
  };
  gainLasting(scene, caster, unfinished, { duration: { edge: 'end' } });
}

/** Rolls for a slowed caster, and returns whether the spell does nothing now. */
export function falters(scene: Scene, caster: Creature, action: Action): boolean {
  if (!caster.applications.length || !isNewSpell(action)) return false;
  const begun = caster.applications.find((one) => isNamed(one, whileCasting(action)));
  if (begun) {
    // This casting has paid the slot, so the ending must not.
    begun.lasting = { name: whileCasting(action) };
    endApplications(scene, caster, (one) => one === begun, 'cancelled', 'finished');
    return false;
  }
  const { name: cause = '', slowSpells } = lastingWith(caster, 'slowSpells') ?? {};
  if (!slowSpells || !(slowSpells === 'late' ? action.cost === 'action' : action.spell?.somatic)) return false;
  const isLate = slowSpells === 'late';
  const rolled = roll(parseDice((isLate ? DELAY : FAILURE).die), scene.roller, `${caster.id} slowed`);
  const stops = isLate ? rolled.total >= DELAY.from : rolled.total <= FAILURE.upTo;
  const outcome = stops ? (isLate ? 'takes a second turn' : 'fails') : 'goes ahead';
  emit(scene, caster, { type: 'counted', cause, roll: rolled, what: `means that the spell ${outcome}` });
  if (stops && isLate) delay(scene, caster, action);
  return stops;
}

/** Counts an action against the lasting effect that grants so many uses of it. */
export function countUse(scene: Scene, actor: Creature, { name, kind }: Attempt, times: number): void {
  const holder =
    kind !== 'spell' &&
    actor.applications.find(({ lasting }) => lasting?.uses && lasting.actions?.some((one) => one.name === name));
  if (!holder) return;
  holder.count = (holder.count ?? 0) + Math.max(1, times);
  const left = (holder.lasting?.uses ?? 0) - holder.count;
  if (left > 0) emit(scene, actor, { type: 'note', text: `${name}: ${left} left.`, applied: true });
  else endApplications(scene, actor, (one) => one === holder, 'cancelled', 'used up');
}
