import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { required, text } from '../../src/app/options.ts';
import { namesOnSheet, withHomebrew } from '../../src/input/homebrew-on-sheet.ts';
import type { Creature } from '../../src/model/creature.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { bold } from '../../src/text/markdown.ts';
import { BEARER, bearerNamed, changeSheet, withTargetInLine } from './bearer.ts';

function namesOn(creatures: Creature[]): Lookup<string> {
  const names = new Set(creatures.flatMap(({ sheet }) => namesOnSheet(sheet)));
  return new Lookup(
    'feature, counter or spell on that sheet',
    [...names].map((name) => ({ name, value: name })),
  );
}

const completeName = (context: Context, typed: string): string[] =>
  namesOn(context.visible.filter((one) => context.controls(one))).suggestNames(typed);

export const homebrewTake = command({
  name: 'homebrew take',
  description: 'Take a feature, a counter or a spell off a sheet',
  who: 'anyone',
  options: { name: required(text('What to take off', completeName)), target: BEARER },
  change(context, typed) {
    const input = withTargetInLine(context, typed);
    const bearer = bearerNamed(context, input.target);
    const { creature } = bearer;
    const name = namesOn([creature]).find(input.name);
    const told = `${bold(creature.name)} no longer has ${bold(name)}.`;
    return changeSheet(context, bearer, withHomebrew(creature.sheet, { name }), told);
  },
});
