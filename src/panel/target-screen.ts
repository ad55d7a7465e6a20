// The panel's second screen: a menu of targets, whose pick carries the action out, and the extras.
import type { RawOptions } from '../app/request.ts';
import { spend } from '../budget.ts';
import { ofType } from '../engine/actions/effect-tree.ts';
import { obstacleTo } from '../engine/actions/obstacles.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { listed, plural } from '../text/words.ts';
import { inChunks, pageOf } from '../view/fit.ts';
import { type Button, type Choice, MESSAGE_LIMITS, type Menu, type Message } from '../view/message.ts';
import { joined, type Phrase } from '../view/trait-words.ts';
import { colourFor } from './action-screen.ts';
import { codeOf, type Extras, extraChoices } from './extras.ts';
import { memoryOf } from './memory.ts';
import { crowdChoices, NOBODY, readPicks, targetChoices } from './picks.ts';
import { choicesOf, type Plan, takesTargets } from './plan.ts';
import type { Situation } from './situation.ts';
import { ACT, controlFor, filled, MENUS, PERFORM, type Step } from './step.ts';
import { planLabel, planNumbers } from './words.ts';

/** The option that the command would ask for first, if any. */
export type Probe = (plan: Plan, target: Creature, given: RawOptions) => string | undefined;

interface Asked {
  /** Those of whom it matters whether they are within 5 ft. */
  placed: Set<Creature>;
  asksForAlly: boolean;
}

/** Past so many unlike targets, the command asks its questions after the pick. */
const MOST_PROBED = 25;

function factsAsked(plan: Plan, candidates: Creature[], probe: Probe): Asked {
  const asked: Asked = { placed: new Set(), asksForAlly: false };
  if (plan.rolls !== 'attack') return asked;
  // One of a group speaks for all.
  const trial = plan.forOne();
  const byKind = new Map<unknown, boolean>();
  for (const one of candidates) {
    const kind = (!one.applications.length && one.life === 'up' && (one.sheet.srd ?? !one.sheet.traits)) || one;
    if (!byKind.has(kind) && byKind.size < MOST_PROBED) {
      const first = probe(trial, one, {});
      byKind.set(kind, first === 'near');
      asked.asksForAlly ||= (first === 'near' ? probe(trial, one, { near: 'all' }) : first) === 'flanked';
    }
    if (byKind.get(kind)) asked.placed.add(one);
  }
  return asked;
}

function howToPick(plan: Plan, count: number): Phrase {
  const { strikes, mostTargets, action, offer, extras } = plan;
  if (action.pool && !extras.askAmount) return 'It heals what the target lacks.';
  if (count < 2 || mostTargets < 2) return undefined;
  if (!strikes) return action.area ? 'Pick all who are caught.' : mostTargets < count && `Pick up to ${mostTargets}.`;
  const all = offer.members.length > 1 ? 'attackers' : plan.rolls === 'attack' ? 'attacks' : 'strikes';
  return `Pick one target, or up to ${strikes} to share the ${all}, from the ${extras.reversed ? 'bottom' : 'top'} of the list.`;
}

const stepOf = ({ base }: Situation, { offer, extras }: Plan, more: Extras = {}): Step => ({
  ...base,
  does: offer.entry.key,
  x: codeOf({ ...extras, ...more }),
});

function choiceMenu(plan: Plan, step: Step, isLast: boolean): Menu[] {
  const choices = choicesOf(plan.offer.entry).map((label, index) => ({
    label,
    value: `c${index}`,
    picked: !isLast && index === (plan.extras.choice ?? 0),
  }));
  const action = controlFor(isLast ? PERFORM : ACT, { ...step, menu: MENUS.choice });
  return choices.length ? [{ action, placeholder: 'Which?', choices, several: false }] : [];
}

function extrasMenu({ context }: Situation, plan: Plan, step: Step): Menu[] {
  const choices = extraChoices(context.rules, plan.offer, plan.extras, plan);
  const topics = [choices[0]?.value.startsWith('l') && 'slot level', plan.rolls && 'advantage', 'extras'];
  const action = controlFor(ACT, { ...step, menu: MENUS.extras });
  const placeholder = `Optional, first: ${joined(topics)}`;
  return choices.length ? [{ action, placeholder, choices, several: true, optional: true }] : [];
}

interface Aiming {
  menus: Menu[];
  buttons: Button[];
  lines: Phrase[];
}

function targetMenus(situation: Situation, plan: Plan, probe: Probe, page?: number): Aiming {
  const { context, actor } = situation;
  const { members } = plan.offer;
  const all = plan.candidates(context);
  spend(10 * all.length);
  const isCharmed = members.some(({ applications }) => applications.length);
  const whyNot = (one: Creature): string | undefined =>
    isCharmed ? obstacleTo(context, members[0], { ...plan.action, spends: undefined }, [one])?.text : undefined;
  const candidates = all.filter((one) => members.length > 1 || !whyNot(one));
  const barred = all.filter((one) => !candidates.includes(one));
  const { placed, asksForAlly } = factsAsked(plan, candidates, probe);
  const crowds = crowdChoices(plan, candidates);
  // Each is worded only if its page is shown.
  const items = candidates.flatMap((one) =>
    (placed.has(one) ? [0, 1] : [0]).map(
      (index) => () => targetChoices(context, one, placed.has(one))[index] as Choice,
    ),
  );
  items.splice(
    items.length + crowds.length > MESSAGE_LIMITS.choices ? 0 : items.length,
    0,
    ...crowds.map((one) => () => one),
  );
  const step = stepOf(situation, plan);
  const {
    shown = [],
    label,
    rows,
  } = pageOf(inChunks(items, MESSAGE_LIMITS.choices), { page, command: ACT, options: filled(step) });
  const choices = shown.map((worded) => worded());
  const several = plan.mostTargets > 1;
  const menu = (placeholder: string, more: Extras, which = MENUS.targets): Menu => ({
    action: controlFor(PERFORM, {
      ...stepOf(situation, plan, more),
      menu: which,
      page: which === MENUS.keep ? page : undefined,
    }),
    placeholder: placeholder + label,
    choices,
    several,
    most: plan.mostTargets,
  });
  const noun = several ? 'targets' : 'target';
  const menus = asksForAlly
    ? [
        menu(`Pick ${noun} with an ally within 5 ft`, { allyNear: true }),
        menu(`Pick ${noun} with no ally near`, { noAllyNear: true }),
      ]
    : [menu(`Pick the ${noun}`, {})];
  if (several && label && !asksForAlly) menus.push(menu('Or pick some, and go on to the next page', {}, MENUS.keep));
  const kept = plan.extras.kept ? readPicks(context, plan, memoryOf(context, actor).kept ?? '')?.targets : undefined;
  const mayCatchNobody =
    plan.offer.entry.isUnknown || (plan.action.area && ofType(plan.action.effects, 'lasting').length);
  const go = kept?.length ? `Only those ${kept.length}` : mayCatchNobody && 'No target';
  return {
    menus: choices.length ? menus : [],
    buttons: [...(go ? [{ label: go, action: controlFor(PERFORM, { ...step, picks: NOBODY }) }] : []), ...rows.flat()],
    lines: [
      choices.length ? howToPick(plan, candidates.length) : '⛔ Nobody here can be its target.',
      kept?.length && `Picked so far: ${listed(kept.map(({ name }) => bold(name)))}.`,
      barred[0] &&
        `⛔ ${listed(
          barred.map(({ name }) => literal(name)),
          'and',
          4,
        )}: ${whyNot(barred[0])}`,
    ],
  };
}

export function targetScreen(situation: Situation, plan: Plan, probe: Probe, page?: number): Message {
  const { context, actor, base } = situation;
  const { entry, members } = plan.offer;
  const step = stepOf(situation, plan);
  const isAimed = takesTargets(entry);
  const isChosen = !isAimed && choicesOf(entry).length > 0;
  const go: Button = {
    label: entry.command === 'cast' ? 'Cast it' : 'Use it',
    action: controlFor(PERFORM, step),
    style: 'primary',
  };
  const { menus, buttons, lines } = isAimed
    ? targetMenus(situation, plan, probe, page)
    : { menus: [], buttons: isChosen ? [] : [go], lines: [] };
  const concentrating = plan.action.concentration && !plan.action.sustained && members[0].concentration?.on;
  const body = [
    !isChosen && literal(planNumbers(context, plan)),
    concentrating && `⚠️ It ends ${bold(concentrating)}.`,
    members.length < actor.members.length && `${plural(members.length, 'of them', 'of them')} can do it.`,
    ...lines,
  ];
  return {
    embed: {
      title: literal(`${actor.name}: ${isChosen ? entry.label : planLabel(plan)}`),
      body: joined(body, '\n') || 'Pick one.',
      colour: colourFor(actor),
    },
    rows: [
      ...choiceMenu(plan, step, isChosen),
      ...menus,
      ...extrasMenu(situation, plan, step),
      [{ label: 'Back', action: controlFor(ACT, base) }, ...buttons],
    ],
  };
}
