// The words that a text must hold to match a pattern. Looking for them costs far less than compiling the pattern.

/** One of the alternatives must have all of its parts. */
export type Keywords = (string | Keywords)[][];

const TOKENS =
  /\((?:\?(?:<\w+>|:|<?[=!]))?|(?:[a-z ,']+(?![?*{])|\\k<\w+>|\\.|\[[^\]]*\]|[A-Z]+|.)(?:(?:[?*+]|\{[\d,]+\})\??)?/g;
const IS_WORDS = /^[a-z ,']{2,}$/;
const IS_OPTIONAL = /^\)(?:[?*]|\{0)/;

export function keywordsOf(source: string): Keywords {
  const open: { group: Keywords; isLook: boolean }[] = [];
  let group: Keywords = [[]];
  for (const token of source.match(TOKENS) ?? []) {
    if (token === '|') group.push([]);
    else if (token.startsWith('(')) {
      open.push({ group, isLook: /[=!]$/.test(token) });
      group = [[]];
    } else if (token.startsWith(')')) {
      const [inner, outer] = [group, open.pop()];
      group = outer?.group ?? [[]];
      if (!outer?.isLook && !IS_OPTIONAL.test(token)) group.at(-1)?.push(inner);
    } else if (IS_WORDS.test(token)) group.at(-1)?.push(token);
  }
  return group;
}

export const holdsKeywords = (text: string, keywords: Keywords): boolean =>
  keywords.some((parts) =>
    parts.every((part) => (typeof part === 'string' ? text.includes(part) : holdsKeywords(text, part))),
  );
