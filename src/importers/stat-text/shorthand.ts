// Other publishers' short or loose wordings, put into the SRD's before a paragraph is read.
import { DAMAGE_TYPES } from '../../model/terms.ts';

const TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
const DICE = '\\d{1,4} ?\\(\\d{1,3}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?\\)';
const WHO = '(?:one|1) (?:target|creature|tgt)';

/** The first of each is a word that the paragraph must hold, which spares compiling the rest. */
const REWRITES: [string, string, string][] = [
  ['|x', '\\b\\w{1,20}(?: \\[[\\w ]{1,30}\\])?\\|X[A-Z]{2,3}\\|', ''],
  ['tgt', '\\b1 tgt\\b', 'one target'],
  ["' ", "(?<=\\d)'(?= )", ' ft.'],
  ['to hit. r', '(?<=to hit)\\.(?= r(?:each|ange))', ','],
  ['melee', '(?<=^Melee[a-z ]{0,20} Attack: ?[+-]\\d{1,2} to hit),? (?=\\d{1,3} ft)', ', reach '],
  ['ranged', '(?<=^Ranged[a-z ]{0,10} Attack: ?[+-]\\d{1,2} to hit),? (?=\\d{1,4}(?:/\\d{1,4})? ft)', ', range '],
  ['to hit', `(?<=ft\\.?,? ${WHO}),?(?: in the swarm's space)?[,.]{0,2} (?=${DICE})`, '. Hit: '],
  [' + ', `(?<=(?:damage|${TYPE})) \\+ (?=${DICE})`, ' plus '],
  [
    'hit',
    `(?<=(?:Hit:|plus|and) (?:${DICE}|\\d{1,2}d\\d{1,2}(?:[+-]\\d{1,2})?) ${TYPE})(?=\\.|$| (?:plus|and) )`,
    ' damage',
  ],
  [', and, if', ', and, if ', '. If '],
  [' target', '(?<=\\b(?:and|if) |\\. |^)target (?=is|must|can|dies)', 'the target '],
  ['make dc', 'make DC', 'make a DC'],
  ['med or', '\\bMed(?= or)', 'Medium'],
  [
    'can re-save',
    'can re-save at end of each of its turns,? success ends effect on itself',
    'can repeat the save at the end of each of its turns, ending the effect on itself on a success',
  ],
  ['end of its turns', '(?<=at the end of )its turns', 'each of its turns'],
  [' ending the', '(?<=its turns|takes damage) (?=ending the effect)', ', '],
  [' taking ', '(?<=saving throw|save) (?=taking \\d)', ', '],
  ['on a ', '(?<=\\bOn a (?:failure|success)) (?=the|it|a )', ', '],
  ['if the target is', '(?<=If the target is an? [a-z ]{1,30}(?:creature|humanoid)?) (?=it (?:is|makes|must))', ', '],
  ['forcing it', ',? forcing it to make ', '. The target must make '],
  [
    ' is grappled',
    '(?<=^|\\. )The target is (grappled \\(escape DC \\d{1,2}\\)) if it is (an? \\w{4,10} or smaller creature)(?=\\.)',
    'If the target is $2, it is $1',
  ],
];

const patterns = new Map<string, RegExp>();

export function inSrdWording(paragraph: string): string {
  let text = paragraph;
  const lower = paragraph.toLowerCase();
  for (const [word, source, replacement] of REWRITES) {
    if (!lower.includes(word)) continue;
    if (!patterns.has(source)) patterns.set(source, new RegExp(source, 'gi'));
    text = text.replace(patterns.get(source) as RegExp, replacement);
  }
  return text;
}
