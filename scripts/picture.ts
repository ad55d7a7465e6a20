// Draws messages as Discord does, at the width of a phone. Needs Chromium on PATH, or named by CHROMIUM.
// Usage: npm run picture [-- script.txt picture.png]. Of a script, it draws the answers to the lines that end in "!", side by side.
// Beside commands it takes "ann: press Act" and "ann: pick Orc; Goblin 1". After "!!" the first menu is drawn open.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parse } from 'discord-markdown-parser';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { seededRoller } from '../src/dice/rollers.ts';
import { SAMPLE_FIGHT } from '../src/terminal/sample.ts';
import { Pictures } from '../src/view/map/picture.ts';
import type { Button, Menu, Message } from '../src/view/message.ts';
import { PanelTable } from '../test/panel/panel.ts';
import type { Said } from '../test/support/table.ts';

interface Node {
  type: string;
  content?: string | Node[];
  name?: string;
}

const PHONE_WIDTH = 390;
const CHOICES_DRAWN = 4;
const README_TURN = [
  ...SAMPLE_FIGHT,
  '/map new 14x9',
  '/map wall H1 H4 O4',
  '/map door K4 L4',
  '/map terrain E7:G9 kind:difficult',
  '/map terrain M7 kind:fire',
  '/map place Bob at:F5',
  '/map place Cleo at:B3',
  '/map place Orc at:K6',
  '/map place goblins at:L8',
  '/next',
  '/next',
  '/move Bob',
  '/attack target:Bob total:19 damage:1d12+3 slashing',
  '/next',
  '/next!',
  'cy: press Act!!',
  'pick Fireball',
  'pick At K7: 3 foes!',
];
const TAGS: Record<string, string> = {
  strong: 'b',
  em: 'i',
  strikethrough: 's',
  inlineCode: 'code',
  blockQuote: 'blockquote',
};
const BUTTON_TYPES = { primary: 'primary', success: 'success', danger: 'destructive', plain: 'secondary' };
const STYLE = `body { margin: 0; display: flex; align-items: start; background: #36393e } discord-messages { width: ${PHONE_WIDTH}px; flex: none; border: 0 !important }
  blockquote { margin: 0; padding-left: 10px; border-left: 4px solid #4e5058 }
  code { background: #1e1f22; padding: 1px 3px; border-radius: 3px; font-size: 85% }
  discord-message { padding-right: 12px !important } discord-action-row { flex-wrap: wrap } discord-button { flex: none }
  .map { display: block; width: 100%; margin-top: 12px; border-radius: 4px }
  .menu { width: 100%; box-sizing: border-box; margin: 4px 0; border-radius: 4px; background: #1e1f22; font-size: 14px }
  .menu div { padding: 7px 10px } .menu div + div { border-top: 1px solid #313338; color: #f2f3f5 }
  .menu small { display: block; color: #949ba4; line-height: 1.3 }`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function html({ type, content = '', name = '' }: Node): string {
  if (type === 'br' || type === 'newline') return '<br>';
  const inner = typeof content === 'string' ? escaped(content || name) : content.map(html).join('');
  return TAGS[type] ? `<${TAGS[type]}>${inner}</${TAGS[type]}>` : inner;
}

const markdown = (text = ''): string =>
  parse(text.replace(/^- /gm, '• '))
    .map(html)
    .join('')
    .replace(/&#60;@(\w+)&#62;/g, '<discord-mention>$1</discord-mention>');

function menu({ placeholder, choices }: Menu, isOpen: boolean): string {
  const picked = choices.flatMap(({ label, picked }) => (picked ? label : [])).join(', ');
  const items = (isOpen ? choices.slice(0, CHOICES_DRAWN) : []).map(
    ({ label, detail = '' }) => `<div>${escaped(label)}<small>${escaped(detail)}</small></div>`,
  );
  return `<div class="menu"><div>${escaped(picked || placeholder)} ▾</div>${items.join('')}</div>`;
}

function controls(row: Button[] | Menu, isOpen: boolean): string {
  if (!Array.isArray(row)) return menu(row, isOpen);
  const drawn = row.map(
    ({ label, style }) => `<discord-button type="${BUTTON_TYPES[style ?? 'plain']}">${escaped(label)}</discord-button>`,
  );
  return `<discord-action-row>${drawn.join('')}</discord-action-row>`;
}

async function drawn(
  { content, embed, map, rows = [] }: Message,
  isPrivate = false,
  opensMenu = false,
): Promise<string> {
  const picture = map && (await new Pictures((id) => table.app.services.store.maps.bytes(id)).draw(map));
  const image = picture ? `<img class="map" src="data:image;base64,${picture.bytes.toString('base64')}">` : '';
  const colour = `#${embed?.colour.toString(16).padStart(6, '0')}`;
  const card = embed
    ? `<discord-embed slot="embeds" color="${colour}" embed-title="${markdown(embed.title)}">
        <discord-embed-description slot="description">${markdown(embed.body)}${image}</discord-embed-description></discord-embed>`
    : '';
  return `<discord-message author="Turniquet" bot avatar="${AVATAR}" timestamp="Today" ${isPrivate ? 'ephemeral' : ''}>${markdown(content)}${card}
    <discord-attachments slot="components">${rows.map((row) => controls(row, opensMenu && row === rows.find((one) => !Array.isArray(one)))).join('')}</discord-attachments></discord-message>`;
}

const AVATAR = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#a32"/><path d="M2 2h5v1.4H5.2V7.500H3.800V3.400H2z" fill="#fff"/></svg>')}`;

const [script, picture = 'docs/card.png'] = process.argv.slice(2);
const table = new PanelTable({ fallback: seededRoller('card'), srd: true });
let last: Said;

function play(line: string): Said {
  const [, user = 'dm', verb, label = ''] = /^(?:(\w+): )?(press|pick) (.+)$/.exec(line) ?? [];
  if (verb === 'pick') return table.tap(last, label.split('; '));
  if (!verb) return table.try(line);
  const isOnLast = JSON.stringify([last.reply?.rows, last.posted?.rows]).includes(`"${label}`);
  return table.press(user, new RegExp(`^${label}`), isOnLast ? last : table.card);
}

const screens: string[] = [];
for (const line of script ? readFileSync(script, 'utf8').trim().split('\n') : README_TURN) {
  last = play(line.replace(/!+$/, ''));
  const { reply, posted } = last;
  if (!line.endsWith('!')) continue;
  const own = reply && reply !== posted ? await drawn(reply, true, line.endsWith('!!')) : '';
  screens.push(`<discord-messages>${own}${posted ? await drawn(posted) : ''}</discord-messages>`);
}

const components = buildSync({
  stdin: { contents: "import '@skyra/discord-components-core'", resolveDir: '.' },
  bundle: true,
  write: false,
});
const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({
  viewport: { width: PHONE_WIDTH * screens.length, height: 100 },
  deviceScaleFactor: 1.5,
  offline: true,
});
await page.setContent(`<style>${STYLE}</style>${screens.join('')}`);
await page.addScriptTag({ content: components.outputFiles[0]?.text });
await page.screenshot({ path: picture, fullPage: true });
await browser.close();
