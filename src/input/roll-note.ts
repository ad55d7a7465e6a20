// The words among the dice of /roll: advantage, disadvantage and a note.
import { refuseNumberWords } from '../dice/labels.ts';
import { holdsDice } from '../dice/parse.ts';
import type { Label } from '../dice/terms.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { ABILITY_NAMES, SAVES, SKILL_NAMES } from './abilities.ts';
import { checkStuck, TYPES } from './damage.ts';

const EDGE = /(?<![^ ])(?:(?:with|at) )?(?:(dis(?:-?adv(?:antaged?)?)?)|adv(?:antaged?)?)(?![^ ])/g;
const MISSPELT_EDGE = /\b(?:di?s?)?(?:a?dv(?!anc|ent(?!a)|ers|[io])|avd)\w*|\bdis?s?(?:ad|av(?!o))\w*|\bdis\b/;
/** "dis advantage" may be one word or two. */
const QUALIFIED_EDGE = /\b(?:no|not|without|super) (?:dis|(?:dis)?adv(?:antage)?)\b|\belven acc\w*|\bdis advantage/;
const NAMES_A_BONUS =
  /^(prof|proficiency|pb|expertise|mod|modifier|bonus|damage|dmg|bless|bane|guidance|adv|dis|(dis)?advantage)$/;
const NAMES_A_ROLL = /^(attack|check|save|init|initiative|hand|handling)$/;
const WAY_OUT = ' A note may say anything after `#`.';

/** In "d20 goblin-2" and "d20 to hit, 1d8 damage" the number may be a part of the note. */
function checkNumberAfter({ text, form, rest }: Label): void {
  if (form === 'bracketed' || /^(?: ?[)[(]|$| \p{L}(?!nd |lus |[ \d(]))/u.test(rest)) return;
  const last = text.replace(/.* /, '');
  if (TYPES.exact(last) || ABILITY_NAMES.exact(last) || NAMES_A_BONUS.test(last)) return;
  const [, sign, term = ''] = /^( [+-] | ?[+-])([^ +-]*)/.exec(rest) ?? [];
  const namesRoll = SKILL_NAMES.exact(last) || SAVES.exact(last) || NAMES_A_ROLL.test(last);
  if (sign === ' + ' || (sign?.includes('+') && namesRoll) || (sign && holdsDice(term))) return;
  refuse(
    `I can't tell whether ${quoted(rest.trim())} is a part of the roll or of the note. Put the note last, after \`#\`.`,
  );
}

export function readNote(labels: Label[]): { advantage: boolean; disadvantage: boolean; note: string } {
  const read = { advantage: false, disadvantage: false };
  const notes = [...new Set(labels)].map((label) => {
    checkStuck(label);
    checkNumberAfter(label);
    const text = label.text.replace(EDGE, (_, dis?: string) => {
      read[dis ? 'disadvantage' : 'advantage'] = true;
      return '';
    });
    const [unclear] = MISSPELT_EDGE.exec(text) ?? QUALIFIED_EDGE.exec(label.text) ?? [];
    if (unclear)
      refuse(`I can't tell what ${quoted(unclear)} asks for. Write \`adv\` or \`dis\`, or leave it out.${WAY_OUT}`);
    refuseNumberWords(label, WAY_OUT);
    return text;
  });
  return { ...read, note: notes.join(' ').replace(/ +/g, ' ').trim() };
}
