// The panel's first screen: what the actor has left, and a menu of what it can do.

import { hasHasteLeft, isUp, leftThisTurn } from '../engine/actions/economy.ts';
import { isDown } from '../engine/conditions/held.ts';
import { areaPlanFor } from '../input/area-plan.ts';
import type { Creature } from '../model/creature.ts';
import { clip, literal } from '../text/markdown.ts';
import { listed, plural } from '../text/words.ts';
import { allyButtons, ownButtons } from '../view/condition-buttons.ts';
import {
  actionId,
  type Button,
  COLOURS,
  handleOf,
  MESSAGE_LIMITS,
  type Menu,
  type Message,
  withoutEmptyRows,
} from '../view/message.ts';
import { resourceWords } from '../view/resources.ts';
import { joined } from '../view/trait-words.ts';
import { type Actor, CLAIMS } from './actors.ts';
import { higherSlots } from './extras.ts';
import { moveButtons } from './move-screen.ts';
import type { Offer } from './offers.ts';
import { choicesOf, takesTargets } from './plan.ts';
import { repeatsFor } from './repeats.ts';
import type { Situation } from './situation.ts';
import { ACT, AT_ONCE, controlFor, MENUS, menuPage } from './step.ts';
import { offerDetail, offerLabel } from './words.ts';

const MOST_REASONS = 6;
const ROW = 5;

/** The value of the choice that lists all who can act. */
export const EVERYONE_ELSE = 'more';

export const colourFor = ({ members: [first] }: Actor): number =>
  isDown(first) ? COLOURS.dying : first.owner ? COLOURS.party : COLOURS.enemy;

function leftWords({ context: { table }, actor, offers }: Situation): string {
  const [first, second] = actor.members;
  if (second) {
    const waiting = actor.members.filter((one) => one.life === 'up' && leftThisTurn(table, one).attacks).length;
    return waiting ? `${waiting} yet to act, all at once.` : 'All have acted.';
  }
  if (!isUp(table, first))
    return actor.claim === CLAIMS.betweenTurns ? 'Between turns.' : 'It is not their turn, so an attack is a reaction.';
  const { action, attacks, bonusAction } = leftThisTurn(table, first);
  const begun = attacks - action * (first.sheet.attacksPerAction ?? 1);
  const parts = [
    begun > 0 && plural(begun, 'attack'),
    action > 1 ? plural(action, 'action') : action > 0 && 'action',
    hasHasteLeft(first) && 'extra action from Haste',
    // Few monsters have any use for one.
    bonusAction && (first.owner || offers.some(({ cost }) => cost === 'bonus-action')) && 'bonus action',
  ];
  return joined(parts) ? `Left: **${joined(parts)}**` : 'No action is left.';
}

/** Where nothing has been done and nothing is allowed, there is no need to list it all. */
const isBarred = ({ actor: { members }, offers, forbidden }: Situation): boolean =>
  !offers.length && forbidden.size > 0 && !members[0].spent?.action && !members[0].spent?.bonusAction;

function reasonLines(situation: Situation): string[] {
  return [...situation.forbidden].slice(0, MOST_REASONS).map(([why, labels]) => {
    const reason = why.replace(/ [^.]*`.*/, '');
    return isBarred(situation) ? `⛔ ${reason}` : `⛔ ${listed(labels.map(literal), 'and', 4)}: ${reason}`;
  });
}

/** It has no targets, choices or higher slots to ask about. */
const needsNoMore = ({ entry, members: [user] }: Offer): boolean =>
  !takesTargets(entry) && !choicesOf(entry).length && !(entry.action.scaling && higherSlots(user, entry).length);

const CLAIM_WORDS = ['up now', 'up now', 'between turns', 'up now', 'alone', 'reaction'];

export const actorChoices = (actors: Actor[]): Menu['choices'] =>
  actors.map(({ id, name, claim }) => ({ label: name, value: id, detail: CLAIM_WORDS[claim] }));

function actorMenu({ actors, actor, base }: Situation): Menu[] {
  const others = actors.filter((one) => one !== actor);
  const shown = others.length > MESSAGE_LIMITS.choices ? others.slice(0, MESSAGE_LIMITS.choices - 1) : others;
  const choices = [...actorChoices(shown), ...(shown === others ? [] : [{ label: 'More…', value: EVERYONE_ELSE }])];
  const action = controlFor(ACT, { turn: base.turn, menu: MENUS.who });
  return choices.length ? [{ action, placeholder: 'Act as someone else', choices, several: false }] : [];
}

/** It ends the actor's part of a shared turn, or else the caller's. */
function endButtons({ context, actor, base: { turn = '' } }: Situation): Button[] {
  const { table, viewer } = context;
  const isMine = ({ owner }: Creature): boolean => (owner ? context.playsFor(owner) : viewer.isDm);
  const up =
    actor.members.find((one) => isUp(table, one)) ?? table.creatures.find((one) => isUp(table, one) && isMine(one));
  if (up) return [{ label: 'End turn', action: actionId('next', { turn, mine: true, of: up.id }), style: 'success' }];
  return viewer.isDm ? [{ label: 'Next', action: actionId('next', { turn }) }] : [];
}

/** As on the card: what its own conditions call for, and then its allies'. */
function conditionButtons({ context, actor: { members } }: Situation): Button[] {
  const [one, second] = members;
  const isAnyoneAffected = context.table.creatures.some(
    ({ side, applications, life, concentration }) =>
      side === one.side && (applications.length || life !== 'up' || concentration),
  );
  if (second || !isAnyoneAffected || !isUp(context.table, one)) return [];
  return [...ownButtons(context, one, context.channel.turn), ...allyButtons(context, one, context.channel.turn)];
}

/** For a group, a menu asks which. */
const dismissButtons = ({ members: [first, second] }: Actor): Button[] =>
  first.companion ? [{ label: 'Dismiss', action: actionId('dismiss', second ? {} : { target: handleOf(first) }) }] : [];

const NO_ATTACKS = 'No attack is saved. `/edit attacks` saves some, such as `Longsword +5 1d8+3 slashing`.';

export function actionScreen(situation: Situation, page?: number): Message {
  const { context, actor, offers, forbidden, base } = situation;
  const [first, second] = actor.members;
  const { shown, label, pager } = menuPage(offers, base, page);
  const choices = shown.map((offer) => ({
    label: offerLabel(offer),
    value: `${needsNoMore(offer) && !areaPlanFor(context, offer.members[0], offer.entry.action) ? AT_ONCE : ''}${offer.entry.key}`,
    detail: offerDetail(context, offer),
  }));
  const menu = { action: controlFor(ACT, { ...base, menu: MENUS.action }), placeholder: `Pick an action${label}` };
  const repeats = repeatsFor(situation);
  const isUnarmed =
    !first.spent?.action &&
    !forbidden.size &&
    offers.every(({ entry }) => entry.isCommon) &&
    !first.companion &&
    !first.form;
  const lines = [
    !isBarred(situation) && leftWords(situation),
    !second && resourceWords(first),
    ...reasonLines(situation),
    isUnarmed && !first.sheet.attacks?.length && NO_ATTACKS,
    ...repeats.map(({ words }) => words),
  ];
  const rows = [
    ...(choices.length ? [{ ...menu, choices, several: false }] : []),
    ...actorMenu(situation),
    [...moveButtons(context, actor), ...conditionButtons(situation), ...dismissButtons(actor)].slice(0, ROW),
    [...repeats.map(({ button }) => button), ...pager, ...endButtons(situation)],
  ];
  return {
    embed: {
      title: literal(actor.name),
      body: clip(joined(lines, '\n'), MESSAGE_LIMITS.embed),
      colour: colourFor(actor),
    },
    rows: withoutEmptyRows(rows),
  };
}

/** For a table with more creatures than one menu holds. */
export function actorScreen({ actors, base: { turn } }: Situation, page?: number): Message {
  const step = { turn, menu: MENUS.who };
  const { shown, label, pager } = menuPage(actorChoices(actors), step, page);
  return {
    content: 'Who acts?',
    rows: [
      { action: controlFor(ACT, step), placeholder: `Pick one${label}`, choices: shown, several: false },
      [{ label: 'Back', action: controlFor(ACT, { turn }) }, ...pager],
    ],
  };
}
