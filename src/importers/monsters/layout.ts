// A pasted stat block without what its page, PDF or Markdown put into it.
import { tidy } from '../../text/typed.ts';
import { plainText } from './markup.ts';

/** At the end of a line, or where one was. In "one- or two-handed" the gap is meant. */
const BROKEN_WORD = /(?<![\p{L}\d])([\p{L}\d]{1,30})-(?:\n(?=\p{L})| (?!(?:and|or|to) )(?=\p{Ll}))/gu;
/** The first halves of a stat block's compounds: "30-foot-wide", "two-handed", "half-orc". */
const COMPOUND = /\d|^(foot|feet|inch|mile|one|two|three|four|half|non|self|well)$/i;
const SOLID = /^(nonmagic|halfling)/i;

function withWordsJoined(text: string): string {
  return text.replace(BROKEN_WORD, (broken, half: string, index: number) => {
    const rest = text.slice(index + broken.length, index + broken.length + 5);
    return (COMPOUND.test(half) && !SOLID.test(half + rest)) || /^\p{Lu}/u.test(rest) ? `${half}-` : half;
  });
}

/** A PDF has ligatures, soft hyphens, and hyphens of its own. */
const inPlainLetters = (text: string): string =>
  text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/-?\u00ad?[\u2010\u2011]/g, '-')
    .replace(/\u00ad(\r?\n)?/g, '')
    .split(/[\r\n]+/)
    .map(tidy)
    .join('\n');

/** What a site shows below the stat block. A lair's sections may follow its lore. */
const LORE = /\n(?:Description\n|Monster Tags:).*?(?=\n(?:Lair Actions|Regional Effects)\n|$)/gs;

export const withoutLayout = (text: string): string =>
  withWordsJoined(
    plainText(
      plainText(inPlainLetters(text))
        .replace(/\{\{[\w,]*|\}\}|::|\||:?-{3,}:?|:-+:/g, ' ')
        .replace(/(?<=^|\s)(?:>+|(?:#+|:)(?=[\s#-]|$))/g, ' ')
        .replace(/[−–](?=\d)/g, '-')
        // 5etools writes "1/Day Each" so in its Markdown.
        .replace(/(?<=\d)e(?=\/Day)/g, ''),
    ),
  ).replace(LORE, '');
