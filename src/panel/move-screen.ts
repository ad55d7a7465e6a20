// The panel's screens for a move on the map: next to a creature, away from one, or to a square by its column and row.
import type { Context } from '../app/context.ts';
import { NEAR } from '../engine/actions/distance.ts';
import { isUp, leftThisTurn } from '../engine/actions/economy.ts';
import { lastingWith } from '../engine/conditions/lasting.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { movementLeft, movementOf } from '../engine/grid/allowance.ts';
import { doorName, doorState, doorsInReach } from '../engine/grid/doors.ts';
import { RISKS } from '../engine/grid/ground.ts';
import { Router } from '../engine/grid/route.ts';
import type { Node } from '../engine/grid/search.ts';
import { isWithin } from '../engine/grid/senses.ts';
import { feetApart, isPlaced, type Placed, spaceOf } from '../engine/grid/spaces.ts';
import { columnName, positionName, squareName } from '../engine/grid/squares.ts';
import { wallsOf } from '../engine/grid/walls.ts';
import { groupBy } from '../group-by.ts';
import { isInView } from '../input/destinations.ts';
import type { Creature } from '../model/creature.ts';
import { FEET_A_SQUARE } from '../model/plan.ts';
import { literal } from '../text/markdown.ts';
import { capitalised } from '../text/words.ts';
import { inChunks, pageOf } from '../view/fit.ts';
import { MOVE_MENU } from '../view/map-buttons.ts';
import {
  actionId,
  type Button,
  type Choice,
  COLOURS,
  handleOf,
  MESSAGE_LIMITS,
  type Menu,
  type Message,
} from '../view/message.ts';
import type { Actor } from './actors.ts';
import { shortKey } from './repertoire.ts';
import { ACT, controlFor } from './step.ts';

export const MOVE_PICK = 'move-pick';

export const FIRST_ACTIONS = ['dash', 'disengage'] as const;

export interface MoveStep {
  /** The action that is taken before the move. */
  first?: (typeof FIRST_ACTIONS)[number];
  /** The column whose squares are listed. */
  column?: number;
  page?: number;
}

const ROW = 5;
const CLIMB = 10;

/** A control carries this, so that one drawn before a move is not used after it. */
export const standingOf = ({ members }: Actor): string =>
  shortKey(JSON.stringify(members.map((one) => [one.at, movementOf(one)])));

const canMove = (context: Context, creature: Creature): boolean =>
  isPlaced(creature) && (isUp(context.table, creature) || Boolean(movementOf(creature).granted));

/** For the panel's first screen. */
export function moveButtons(context: Context, { id, members }: Actor): Button[] {
  const [only, second] = members.filter((one) => canMove(context, one));
  if (!only) return [];
  const label = only.life !== 'up' ? 'Crawl to…' : second ? 'Move' : `Move (${movementLeft(context, only)} ft)`;
  return [{ label, action: actionId(MOVE_MENU, { who: id }), style: 'primary' }];
}

const costWords = ({ cost, risk }: Node): string =>
  `${cost * FEET_A_SQUARE} ft${risk % RISKS.fire >= RISKS.leavingReach ? " · leaves a foe's reach" : ''}`;

/** Foes first, and of them the nearest. */
function othersInView(context: Context, movers: Placed[]): Placed[] {
  const [mover] = movers as [Placed];
  const rank = (one: Placed): number => feetApart(context.table, mover, one) + (one.side === mover.side ? 1000 : 0);
  return context.visible
    .filter((one) => isInView(context, one))
    .filter((one) => isAlive(one) && !movers.includes(one))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MESSAGE_LIMITS.choices);
}

/** With no `places`, it is for a group. */
function approaches({ table }: Context, mover: Placed, others: Placed[], places?: Node[]): Choice[] {
  return others.flatMap((other): Choice | [] => {
    const space = spaceOf(other, other.at);
    const isBeside = (at: Node | Placed['at']): boolean =>
      isWithin(table, spaceOf(mover, { ...mover.at, ...at }), space, NEAR);
    if (places && isBeside(mover.at)) return [];
    const place = places?.find(isBeside);
    if (place) return { label: `Next to ${other.name}`, value: handleOf(other), detail: costWords(place) };
    const detail = `At ${positionName(other.at)}${places ? ': as near as they can get' : ''}`;
    return { label: `Toward ${other.name}`, value: `toward ${handleOf(other)}`, detail };
  });
}

function doorButtons({ table }: Context, mover: Placed): Button[] {
  const map = table.fight?.map;
  return (map ? doorsInReach(table, mover) : []).map((door) => {
    const isOpen = map && doorState(map, door) === 'open';
    return {
      label: `${isOpen ? 'Close' : 'Open'} door ${doorName(wallsOf(table).plan, door)}`,
      action: actionId('map door', { door, state: isOpen ? 'closed' : 'open', by: handleOf(mover) }),
    };
  });
}

function heightChoices(mover: Placed): Choice[] {
  const { height } = mover.at;
  if (!height && !lastingWith(mover, 'flySpeed')) return [];
  const ways = [
    `up ${CLIMB} ft`,
    ...(height && height > CLIMB ? [`down ${CLIMB} ft`] : []),
    ...(height ? ['land'] : []),
  ];
  return ways.map((value) => ({ label: capitalised(value), value }));
}

export function moveScreen(context: Context, actor: Actor, { first, column, page }: MoveStep): Message {
  const { table, viewer, channel } = context;
  const movers = actor.members.filter(isPlaced);
  const [mover, second] = movers as [Placed, Placed?];
  const base = { who: actor.id, ...(first && { first }) };
  const router = second ? undefined : new Router(context, mover, { byDm: viewer.isDm, dash: first === 'dash' });
  const isTeleport = router?.gait.grant?.how === 'teleport';
  const places = router?.reachable();
  const menu = (key: string, placeholder: string, choices: Choice[]): Menu[] =>
    choices.length
      ? [
          {
            action: actionId(MOVE_PICK, { ...base, was: standingOf(actor), menu: key }),
            placeholder,
            choices,
            several: false,
          },
        ]
      : [];
  const left =
    router && Number.isFinite(router.gait.left) && `**${router.gait.left} ft** ${isTeleport ? 'to teleport' : 'left'}`;
  const notes = [
    !second && `At **${positionName(mover.at)}**`,
    left,
    router?.gait.stands && 'after standing up',
    first && `with ${capitalised(first)}, for the action`,
  ];
  const embed = {
    title: `Move: ${literal(actor.name)}`,
    body: notes.filter(Boolean).join(' · ') || 'Each goes as far as it can.',
    colour: COLOURS.quiet,
  };

  if (column !== undefined) {
    const squares = (places ?? []).filter(({ x }) => x === column).sort((a, b) => a.y - b.y);
    const choices = squares.map((at) => ({
      label: squareName(at),
      value: `square ${squareName(at)}`,
      detail: costWords(at),
    }));
    const paging = { page, command: MOVE_MENU, options: { ...base, picks: column } };
    const { shown = [], label, rows } = pageOf(inChunks(choices, MESSAGE_LIMITS.choices), paging);
    return {
      embed,
      rows: [
        ...menu('s', `Which square?${label}`, shown),
        [{ label: 'Back', action: actionId(MOVE_MENU, base) }, ...rows.flat()],
      ],
    };
  }

  const others = places?.length === 0 ? [] : othersInView(context, movers);
  const columns = [...groupBy(places ?? [], ({ x }) => x)]
    .sort(([a], [b]) => a - b)
    .map(([x, squares]) => {
      const ys = squares.map(({ y }) => y + 1);
      return {
        label: `Column ${columnName(x)}`,
        value: String(x),
        detail: `Rows ${Math.min(...ys)} to ${Math.max(...ys)}`,
      };
    });
  const {
    shown = [],
    label,
    rows: pager,
  } = pageOf(inChunks(columns, MESSAGE_LIMITS.choices), { page, command: MOVE_MENU, options: base });
  const canAct = !isTeleport && movers.some((one) => one.life === 'up' && leftThisTurn(table, one).action);
  const actions = (canAct ? FIRST_ACTIONS : []).map(
    (one): Button => ({
      label: one === first ? `No ${capitalised(one)}` : `${capitalised(one)} first`,
      action: actionId(MOVE_MENU, { who: actor.id, ...(one !== first && { first: one }) }),
    }),
  );
  const away = others.map((one) => ({
    label: `Away from ${one.name}`,
    value: `away from ${handleOf(one)}`,
    detail: `At ${positionName(one.at)}`,
  }));
  const back = table.fight?.turn
    ? [{ label: 'Back', action: controlFor(ACT, { turn: String(channel.turn), who: actor.id }) }]
    : [];
  const rows = [
    ...menu('t', 'Next to, or toward…', approaches(context, mover, others, places)),
    ...menu(
      'a',
      second || !heightChoices(mover).length ? 'Away from…' : 'Up, down, or away from…',
      [...(second ? [] : heightChoices(mover)), ...away].slice(0, MESSAGE_LIMITS.choices),
    ),
    ...(shown.length
      ? [
          {
            action: actionId(MOVE_MENU, base),
            placeholder: `To a square: its column${label}`,
            choices: shown,
            several: false,
          },
        ]
      : []),
    second || mover.life !== 'up' ? [] : doorButtons(context, mover).slice(0, ROW),
    [...back, ...actions, ...pager.flat()],
  ];
  return { embed, rows: rows.filter((row) => !Array.isArray(row) || row.length) };
}
