// The panel's second screen: the last step of an action, and what may be chosen first.
import { previewOnMap } from '../input/area-aim.ts';
import { bold, clip, literal } from '../text/markdown.ts';
import { MESSAGE_LIMITS, type Menu, type Message } from '../view/message.ts';
import { joined } from '../view/trait-words.ts';
import { colourFor } from './action-screen.ts';
import { extraChoices } from './extras.ts';
import type { Probe } from './foresight.ts';
import { choicesOf, type Plan, takesTargets } from './plan.ts';
import { type Situation, stepOf } from './situation.ts';
import { ACT, controlFor, MENUS, menuPage, PERFORM, type Step } from './step.ts';
import { type LastStep, targetMenus } from './target-menus.ts';
import { planLabel, planNumbers } from './words.ts';

/** With `isLast` its pick carries the action out. Otherwise the first is picked already. */
function choiceMenu({ offer, extras }: Plan, step: Step, isLast: boolean): Menu[] {
  const choices = choicesOf(offer.entry).map((label, index) => ({
    label,
    value: `c${index}`,
    picked: !isLast && index === (extras.choice ?? 0),
  }));
  const action = controlFor(isLast ? PERFORM : ACT, { ...step, menu: MENUS.choice });
  return choices.length ? [{ action, placeholder: 'Which?', choices, several: false }] : [];
}

function extrasMenu({ context }: Situation, plan: Plan, step: Step): Menu[] {
  const { offer, extras, rolls, isShared } = plan;
  const choices = extraChoices(context.rules, offer, extras, { rolls, isShared });
  const topics = [choices[0]?.value.startsWith('l') && 'slot level', rolls && 'advantage', 'extras'];
  const action = controlFor(ACT, { ...step, menu: MENUS.extras });
  const placeholder = `Before you pick: ${joined(topics)}`;
  return choices.length ? [{ action, placeholder, choices, several: true, optional: true }] : [];
}

/** With no target to pick, it is the command's own question, such as what to summon, or else a button. */
function untargeted(plan: Plan, step: Step, probe: Probe, page?: number, preview?: string): LastStep {
  const asks = probe(plan, []);
  if (!asks) {
    const label = plan.offer.entry.command === 'cast' ? 'Cast it' : 'Use it';
    return { menus: [], buttons: [{ label, action: controlFor(PERFORM, step), style: 'primary' }], lines: [preview] };
  }
  const { text, fills, choices, several } = asks;
  const { shown, label, pager } = menuPage(choices, step, page);
  const action = controlFor(PERFORM, { ...step, menu: MENUS.question, fills });
  return {
    menus: [{ action, placeholder: `Pick one${label}`, choices: shown, several }],
    buttons: pager,
    lines: [text],
  };
}

export function targetScreen(situation: Situation, plan: Plan, probe: Probe, page?: number): Message {
  const { context, actor, base } = situation;
  const { entry, members } = plan.offer;
  const step = stepOf(situation, plan);
  const preview = members.length > 1 ? undefined : previewOnMap(context, members[0], plan.action);
  const endsWithChoice = !preview && !takesTargets(entry) && choicesOf(entry).length > 0;
  const last: LastStep = endsWithChoice
    ? { menus: [], buttons: [], lines: ['Pick one.'] }
    : takesTargets(entry) && !preview
      ? targetMenus(situation, plan, probe, page)
      : untargeted(plan, step, probe, page, preview);
  const concentrating = plan.action.concentration && !plan.action.sustained && members[0].concentration?.on;
  const body = [
    !endsWithChoice && literal(planNumbers(context, plan)),
    concentrating && `⚠️ It ends ${bold(concentrating)}.`,
    members.length < actor.members.length && `${members.length} of them can do it.`,
    ...last.lines,
  ];
  const title = literal(`${actor.name}: ${endsWithChoice ? entry.label : planLabel(plan)}`);
  return {
    embed: {
      title: clip(title, MESSAGE_LIMITS.title),
      body: joined(body, '\n') || 'Pick a target.',
      colour: colourFor(actor),
    },
    rows: [
      ...choiceMenu(plan, step, endsWithChoice),
      ...last.menus,
      ...(last.menus.length || last.buttons.length || endsWithChoice ? extrasMenu(situation, plan, step) : []),
      [{ label: 'Back', action: controlFor(ACT, base) }, ...last.buttons],
    ],
  };
}
