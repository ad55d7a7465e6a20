// A newcomer's long line is not thrown away for one item in a list. The rest is taken, and that item is named.

import type { Command } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import type { RawOptions } from '../app/request.ts';
import { spend } from '../budget.ts';
import { fullSheet } from '../engine/creatures/derived.ts';
import { editionOf } from '../engine/settings.ts';
import type { Sheet } from '../model/sheet.ts';
import { creatureIn } from '../store/tables.ts';
import { attempt, orRefusal } from '../text/attempt.ts';
import { clip, quoted } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import { PARTS, type Part } from '../view/character-forms.ts';
import { actionId, handleOf, MESSAGE_LIMITS, type Message } from '../view/message.ts';
import { charactersOf } from './characters.ts';
import { splitList } from './lists.ts';
import { SHEET, sheetFrom } from './sheet.ts';
import { parseAbilities } from './sheet-lists.ts';
import { attackItems } from './typed-attacks.ts';

const ITEM_COST = 150;
const MOST_TOLD = 6;

const numbered = (text: string): string[] =>
  splitList(text).flatMap((item) => (/^\+|^-/.test(item) ? item : item.split(/(?<=\d) (?=\p{L})/u)));

/** How each list comes apart, and the form in which it is put right. */
const LISTS = {
  attacks: { items: attackItems, part: 'combat' },
  skills: { items: numbered, part: 'abilities' },
  saves: { items: numbered, part: 'abilities' },
  resist: { items: splitList, part: 'combat' },
  immune: { items: splitList, part: 'combat' },
  vulnerable: { items: splitList, part: 'combat' },
  spells: { items: splitList, part: 'class' },
} satisfies Record<string, { items: (text: string) => string[]; part: Part }>;
type List = keyof typeof LISTS;

/** Refuses as the command would. A weapon that is given by name needs its wielder's scores. */
function read(context: Context, raw: RawOptions, list: List, text: string): void {
  spend(ITEM_COST);
  const [row] = raw.name ? charactersOf(context).matches(raw.name) : [];
  const known = row && creatureIn(row.value);
  const input = {
    [list]: list === 'spells' ? text : SHEET[list].schema.parse(text),
    edition: raw.edition as Sheet['edition'],
  };
  const { attacks } = sheetFrom(context, list === 'spells' ? { spells: text } : input, known);
  const abilities = { ...known?.sheet.abilities, ...attempt(() => parseAbilities(raw.abilities ?? 'none')) };
  if (attacks) fullSheet({ abilities, attacks }, editionOf(context.table.settings));
}

interface LeftOut {
  list: List;
  item: string;
  why: string;
}

function salvaged(context: Context, raw: RawOptions): { kept: RawOptions; leftOut: LeftOut[] } {
  const kept = { ...raw };
  const leftOut: LeftOut[] = [];
  for (const list of Object.keys(LISTS) as List[]) {
    const text = raw[list];
    const faultIn = (part: string): unknown => orRefusal(() => read(context, raw, list, part));
    if (!text || !faultIn(text)) continue;
    const sound = LISTS[list].items(text).filter((item) => {
      const fault = faultIn(item);
      if (fault instanceof Refusal) leftOut.push({ list, item, why: fault.message });
      return !fault;
    });
    if (sound.length) kept[list] = sound.join('; ');
    else delete kept[list];
  }
  return { kept, leftOut };
}

function told(leftOut: LeftOut[], id: string): Message {
  const lines = leftOut.slice(0, MOST_TOLD).map(({ list, item, why }) => `- ${quoted(item)} in \`${list}\`. ${why}`);
  if (leftOut.length > MOST_TOLD) lines.push(`- ${leftOut.length - MOST_TOLD} more.`);
  const parts = [...new Set(leftOut.map(({ list }) => LISTS[list].part))];
  return {
    content: clip(['They are in the fight, but I left out:', ...lines].join('\n'), MESSAGE_LIMITS.content),
    rows: [
      parts.map((part) => ({
        label: `Edit ${PARTS[part].toLowerCase()}`,
        action: actionId('character edit', { name: handleOf({ id }), part }),
      })),
    ],
  };
}

/** For a command that brings a character into the fight. */
export function salvaging(command: Command): Command {
  if (!('change' in command)) return command;
  return {
    ...command,
    change(context, raw) {
      const { kept, leftOut } = salvaged(context, raw);
      const outcome = command.change(context, leftOut.length ? kept : raw);
      if (!leftOut.length || !('move' in outcome)) return outcome;
      const { move } = outcome;
      const id = move.type === 'join' ? move.character.id : move.type === 'get-ready' ? move.creature : '';
      return { ...outcome, reply: () => told(leftOut, id) };
    },
  };
}
