// The panel's second screen: a menu of targets, whose pick carries the action out, and the extras.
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
import { foresee, type Probe } from './foresight.ts';
import { memoryOf } from './memory.ts';
import { crowdChoices, NOBODY, readPicks, targetChoices } from './picks.ts';
import { choicesOf, type Plan, takesTargets } from './plan.ts';
import type { Situation } from './situation.ts';
import { ACT, controlFor, filled, MENUS, PERFORM, type Step } from './step.ts';
import { planLabel, planNumbers } from './words.ts';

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

function extrasMenu({ context }: Situation, plan: Plan, step: Step, asksForSun?: boolean): Menu[] {
  const { offer, extras, rolls, isShared } = plan;
  const choices = extraChoices(context.rules, offer, extras, { rolls, isShared, asksForSun });
  const topics = [choices[0]?.value.startsWith('l') && 'slot level', plan.rolls && 'advantage', 'extras'];
  const action = controlFor(ACT, { ...step, menu: MENUS.extras });
  const placeholder = `Optional, first: ${joined(topics)}`;
  return choices.length ? [{ action, placeholder, choices, several: true, optional: true }] : [];
}

interface Aiming {
  menus: Menu[];
  buttons: Button[];
  lines: Phrase[];
  asksForSun?: boolean;
}

function targetMenus(situation: Situation, plan: Plan, probe: Probe, page?: number): Aiming {
  const { context, actor } = situation;
  const { members } = plan.offer;
  const all = plan.candidates(context);
  spend(10 * all.length);
  const mayBeBarred = members[0].applications.length || plan.action.needs;
  const whyNot = (one: Creature): string | undefined =>
    mayBeBarred ? obstacleTo(context, members[0], { ...plan.action, spends: undefined }, [one])?.text : undefined;
  const candidates = all.filter((one) => members.length > 1 || !whyNot(one));
  const barred = all.filter((one) => !candidates.includes(one));
  const { placed, asksForAlly, asksForSun } = foresee(plan, candidates, probe);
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
  const shaded = asksForSun && !plan.extras.sunlit;
  const menu = (placeholder: string, more: Extras, which = MENUS.targets): Menu => ({
    action: controlFor(PERFORM, {
      ...stepOf(situation, plan, { ...more, shaded }),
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
    asksForSun,
    buttons: [...(go ? [{ label: go, action: controlFor(PERFORM, { ...step, picks: NOBODY }) }] : []), ...rows.flat()],
    lines: [
      choices.length ? howToPick(plan, candidates.length) : '⛔ Nobody here can be its target.',
      shaded && '☀️ This fight is **not in direct sunlight**, unless you pick that among the extras. I keep the answer.',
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

/** With no target to pick, the last step is the command's own question, such as what to summon, or else a button. */
function lastStep(plan: Plan, step: Step, probe: Probe, page?: number): Aiming {
  const asks = probe(plan, []);
  if (!asks) {
    const label = plan.offer.entry.command === 'cast' ? 'Cast it' : 'Use it';
    return { menus: [], buttons: [{ label, action: controlFor(PERFORM, step), style: 'primary' }], lines: [] };
  }
  const { text, fills, choices, several } = asks;
  const paging = { page, command: ACT, options: filled(step) };
  const { shown = [], label, rows } = pageOf(inChunks(choices, MESSAGE_LIMITS.choices), paging);
  const action = controlFor(PERFORM, { ...step, menu: MENUS.question, fills });
  return {
    menus: [{ action, placeholder: `Pick one${label}`, choices: shown, several }],
    buttons: rows.flat(),
    lines: [text],
  };
}

export function targetScreen(situation: Situation, plan: Plan, probe: Probe, page?: number): Message {
  const { context, actor, base } = situation;
  const { entry, members } = plan.offer;
  const step = stepOf(situation, plan);
  const isAimed = takesTargets(entry);
  const isChosen = !isAimed && choicesOf(entry).length > 0;
  const {
    menus = [],
    buttons = [],
    lines = [],
    asksForSun,
  } = isAimed ? targetMenus(situation, plan, probe, page) : isChosen ? {} : lastStep(plan, step, probe, page);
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
      ...extrasMenu(situation, plan, step, asksForSun),
      [{ label: 'Back', action: controlFor(ACT, base) }, ...buttons],
    ],
  };
}
