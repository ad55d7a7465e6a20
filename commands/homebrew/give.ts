import { command } from '../../src/app/command.ts';
import { required } from '../../src/app/options.ts';
import { findHomebrew, HOMEBREW_NAME } from '../../src/input/homebrew.ts';
import { withHomebrew, withNotesTold } from '../../src/input/homebrew-on-sheet.ts';
import type { Homebrew } from '../../src/model/homebrew.ts';
import { bold } from '../../src/text/markdown.ts';
import { BEARER, bearerNamed, changeSheet, withTargetInLine } from './bearer.ts';

function howToUse({ kind, action }: Homebrew): string {
  if (kind === 'counter') return '`/use` spends one, and `/resource` corrects the count.';
  if (!action) return 'It applies by itself.';
  return kind === 'spell' ? '`/cast` finds it.' : '`/use` finds it.';
}

export const homebrewGive = command({
  name: 'homebrew give',
  description: 'Put a feature, a counter or a spell on a sheet, in place of any of that name',
  who: 'anyone',
  options: { name: required(HOMEBREW_NAME), target: BEARER },
  change(context, typed) {
    const input = withTargetInLine(context, typed);
    const found = findHomebrew(context, input.name);
    const bearer = bearerNamed(context, input.target);
    const { name, sheet, owner } = bearer.creature;
    const told = `${bold(name)} has ${bold(found.name)}. ${howToUse(found)}`;
    return changeSheet(context, bearer, withHomebrew(sheet, withNotesTold(found, owner ? 'table' : 'dm')), told);
  },
});
