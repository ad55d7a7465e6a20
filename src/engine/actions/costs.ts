// What a creature spends to do something, what forbids it, and what it costs in blood.

import type { Cost } from '../../model/cost.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { bold, literal } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { causeOf, causeWith, forbidding, type Held, heldBy } from '../conditions/held.ts';
import { dealOngoingDamage, dueAt } from '../conditions/ongoing.ts';
import { speedOf } from '../creatures/stats.ts';
import type { Scene } from '../scene.ts';

const REACTION_SPENT =
  'has used their reaction, which comes back as their turn starts. An attack, spell or deed that costs something else can say so with `as`.';

export class ReactionSpent extends Refusal {}

export interface Deed {
  cost: Cost;
  weapon?: boolean;
  spell?: { cantrip?: boolean; somatic: boolean };
  /** Whom it would harm. */
  against?: Creature[];
  /** Tending one's own wounds, which does not open them. */
  gentle?: boolean;
  /** The DM's word that it happens, whatever forbids it. */
  force?: boolean;
}

const EXERTIONS: Cost[] = ['move', 'action', 'extra-action', 'reaction', 'legendary-action'];
const CHOICES: Cost[] = ['move', 'action', 'bonus-action'];

export const isUp = ({ fight }: Table, { id }: Creature): boolean => fight?.turn?.pending.includes(id) ?? false;

/** An attack or a spell is a reaction when it is someone else's turn. */
export const usualCost = (table: Table, actor: Creature): Cost =>
  table.fight?.turn && !isUp(table, actor) ? 'reaction' : 'action';

const costWords = (cost: Cost): string =>
  cost === 'move' ? 'move' : `take ${/^[ae]/.test(cost) ? 'an' : 'a'} ${cost.replace('-', ' ')}`;

function standstill(actor: Creature, held: Held[]): string | undefined {
  if (speedOf(actor, held) > 0) return undefined;
  return causeWith(held, ({ speed }) => speed?.factor === 0) ?? causeWith(held, ({ speed }) => speed?.feet);
}

/** Why the deed cannot be done, to follow the creature's name. */
export function obstacleTo(
  table: Table,
  actor: Creature,
  held: Held[],
  { cost, spell, against = [] }: Deed,
): string | undefined {
  const barred = (what: string, cause?: string | false): string | undefined =>
    cause ? `can't ${what} while ${literal(cause)}.` : undefined;
  const charm = held.find(
    ({ condition, applications }) =>
      condition.protectsSource && applications.some(({ source }) => against.some(({ id }) => id === source)),
  );
  const limiter =
    isUp(table, actor) && CHOICES.includes(cost) && causeWith(held, ({ oneActivityPerTurn }) => oneActivityPerTurn);
  const chosen = actor.spent?.choice;
  return (
    (cost === 'move' ? barred('move', standstill(actor, held)) : barred('act', forbidding(held, 'action'))) ??
    barred(costWords(cost), (cost === 'bonus-action' || cost === 'reaction') && forbidding(held, cost)) ??
    barred('cast a spell with somatic components', spell?.somatic && forbidding(held, 'somatic-spell')) ??
    barred(
      'cast any spell but a cantrip (`cantrip:true`)',
      spell && !spell.cantrip && forbidding(held, 'levelled-spell'),
    ) ??
    barred('harm that creature', charm && causeOf(charm)) ??
    (limiter && chosen && chosen !== cost
      ? `is ${literal(limiter)}, and chose to ${costWords(chosen)} this turn. An action from haste or Action Surge is \`as:extra-action\`.`
      : undefined) ??
    (cost === 'reaction' && actor.spent?.reaction ? REACTION_SPENT : undefined)
  );
}

/** Refuses a deed or records it. Returns the damage that it brings on, for the caller to deal before or after the deed. */
export function declare(scene: Scene, actor: Creature, deed: Deed): () => void {
  const { table } = scene;
  const { cost } = deed;
  const held = heldBy(scene.rules, actor);
  const obstacle = !deed.force && obstacleTo(table, actor, held, deed);
  if (obstacle) {
    const Kind = obstacle === REACTION_SPENT ? ReactionSpent : Refusal;
    throw new Kind(`${bold(actor.name)} ${obstacle} The DM can overrule this with \`force:true\`.`);
  }
  if (cost === 'reaction' && table.fight)
    [actor.spent, actor.reactionOffer] = [{ ...actor.spent, reaction: true }, undefined];
  if (CHOICES.includes(cost) && isUp(table, actor) && held.some(({ condition }) => condition.oneActivityPerTurn))
    actor.spent = { choice: cost, ...actor.spent };

  const round = table.fight?.round;
  const exerts = EXERTIONS.includes(cost) && !deed.gentle && (round === undefined || actor.exertedIn !== round);
  const opened = exerts ? dueAt(held, 'exertion') : [];
  if (opened.length) actor.exertedIn = round;
  const bites = [...opened, ...(deed.weapon || deed.spell?.somatic ? dueAt(held, 'weapon-or-gesture') : [])];
  return () => {
    for (const one of bites) dealOngoingDamage(scene, actor, one);
  };
}
