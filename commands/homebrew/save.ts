import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { choice, flag, internal, parsed, text } from '../../src/app/options.ts';
import { OpenForm, Pause, Question } from '../../src/app/question.ts';
import { editableHomebrew, findHomebrew, SHARED } from '../../src/input/homebrew.ts';
import { readHomebrew } from '../../src/input/homebrew-definition.ts';
import { parseName } from '../../src/input/name.ts';
import { HOMEBREW_KINDS, HOMEBREW_LIMITS, type Homebrew, type HomebrewKind } from '../../src/model/homebrew.ts';
import type { HomebrewKey } from '../../src/store/homebrew.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { capitalised } from '../../src/text/words.ts';
import { homebrewForm, homebrewPage, isHomebrewHandle, whoseHomebrew } from '../../src/view/homebrew.ts';
import { actionId } from '../../src/view/message.ts';

function offerForms(shared: boolean): never {
  const buttons = HOMEBREW_KINDS.map((kind) => ({
    label: capitalised(kind),
    action: actionId('homebrew save', { kind, shared }),
  }));
  throw new Pause({
    content: 'What would you like to make? A feature is an action or a passive trait, and a counter only counts uses.',
    rows: [buttons],
  });
}

function askKind(): never {
  const choices = ['spell', 'feature'].map((value) => ({ label: capitalised(value), value }));
  throw new Question({ text: 'Is it a spell or a feature?', fills: 'kind', choices, several: false });
}

function savedAs(context: Context, key: HomebrewKey, name: string): Homebrew | undefined {
  return isHomebrewHandle(name) ? findHomebrew(context, name, [key]) : context.services.store.homebrew.get(key, name);
}

function nextStep({ name, kind, resource }: Homebrew, replaces: boolean): string {
  const stale = replaces ? ' A sheet that has the earlier one keeps it until this one is put there.' : '';
  if (kind === 'spell' && !resource) return `\`/cast\` finds ${bold(name)} by its name.${stale}`;
  return `It works once it is on a sheet: use the button, or \`/homebrew give\`.${stale}`;
}

export const homebrewSave = command({
  name: 'homebrew save',
  description: 'Make or change a spell, a feature or a counter. With no effect or uses given, a form opens',
  examples: [
    '/homebrew save name:Frost Lance level:1 effect:ranged spell attack, 2d8 cold; +1d8 a level',
    '/homebrew save name:Luck uses:3/long rest',
  ],
  who: 'anyone',
  opensForm: true,
  options: {
    name: parsed('Its name', parseName),
    kind: choice('A feature is an action or a passive trait', HOMEBREW_KINDS),
    effect: text('What it does: "DC 15 Dexterity save, 8d6 fire, half on a success"'),
    level: text('A spell\'s level: 1 to 9, or "cantrip"'),
    uses: text('"3/long rest", "1/short rest", "recharge 5-6" or "none"'),
    shared: SHARED,
    filled: internal(flag('The form has been filled in')),
  },
  change(context, { name: typed, kind: chosen, shared = false, filled, ...given }) {
    const key = editableHomebrew(context, shared);
    const old = typed ? savedAs(context, key, typed) : undefined;
    const name = typed && isHomebrewHandle(typed) ? old?.name : typed;
    const implied: HomebrewKind | undefined = given.level
      ? 'spell'
      : given.uses && !given.effect
        ? 'counter'
        : undefined;
    const known = chosen ?? old?.kind ?? implied;
    if (!filled && !Object.keys(given).length)
      throw new OpenForm(homebrewForm(known ?? offerForms(shared), shared, name, old));
    if (!name) refuse('Give it a `name`.');

    const kind = known ?? askKind();
    // A form shows all that was written, so only typed options leave the rest as it was.
    const written = filled || old?.kind !== kind ? given : { ...old.written, ...given };
    const { homebrew } = context.services.store;
    if (!old && homebrew.list(key).length >= HOMEBREW_LIMITS.saved)
      refuse(
        `There can be at most ${HOMEBREW_LIMITS.saved} definitions in ${whoseHomebrew(key)}. \`/homebrew delete\` one first.`,
      );
    const rules = serverRules(context);
    const made = readHomebrew(context, name, kind, written);
    homebrew.save(key, made);
    const told = `Saved to ${whoseHomebrew(key)}${old ? `, in place of the ${old.kind} of that name` : ''}.`;
    return { reply: homebrewPage(rules, { ...made, key }, `${told} ${nextStep(made, Boolean(old))}`, true) };
  },
});
