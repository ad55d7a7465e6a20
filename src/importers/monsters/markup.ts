// A stat block's words without their HTML or Markdown.
import { createRequire } from 'node:module';
import type { compile } from 'html-to-text';
import { spend } from '../../budget.ts';

export const LONGEST_TEXT = 20_000;
const HTML = /<\/?[a-z][a-z\d]*(?: [^<>]*)?\/?>|&(?:[a-z]{2,8}|#\w{1,6});/i;

let htmlToText: ReturnType<typeof compile> | undefined;

function withoutHtml(html: string): string {
  htmlToText ??= (createRequire(import.meta.url)('html-to-text') as { compile: typeof compile }).compile({
    wordwrap: false,
    preserveNewlines: true,
    limits: { maxDepth: 30 },
    selectors: [
      { selector: 'a', format: 'inline' },
      { selector: 'img', format: 'skip' },
      { selector: 'hr', format: 'block' },
      { selector: 'blockquote', format: 'block' },
      { selector: 'ul', options: { itemPrefix: '- ' } },
      { selector: 'tr', format: 'block' },
      ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: 'block' })),
    ],
  });
  spend(50 + html.length / 2);
  return htmlToText(html);
}

/** Its lines are kept. A lone asterisk stays, since it marks a footnote to a list of spells. */
export function plainText(marked: string): string {
  const text = marked.slice(0, LONGEST_TEXT);
  spend(text.length / 20);
  return (HTML.test(text) ? withoutHtml(text) : text)
    .replace(/\[([^[\]\n]{1,80})\]\([^()\s]{1,300}\)/g, '$1')
    .replace(/\*{2,}|(?<![A-Za-z\d])_+|_(?![A-Za-z\d])/g, '')
    .replace(/(?<![\w*])\*(?=\w)([^*\n]{1,200})\*/g, '$1')
    .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' '))
    .replace(/(?<=[a-z]{3})\.(?=[A-Z][a-z]{1,12} )/g, '. ')
    .replace(/^[•●] ?/gm, '- ')
    .trim();
}
