// A homebrew definition's card and form.
import { createHash } from 'node:crypto';
import type { Rulebook } from '../model/condition.ts';
import type { Homebrew, HomebrewKind } from '../model/homebrew.ts';
import type { HomebrewKey } from '../store/homebrew.ts';
import { clip, literal } from '../text/markdown.ts';
import { keyOf } from '../text/typed.ts';
import { actionLines, traitLines, usesLine } from './action-lines.ts';
import { actionId, type Button, COLOURS, type Field, type Form, MESSAGE_LIMITS, type Message } from './message.ts';

type Saved = Homebrew & { key: HomebrewKey };

/** A control's id has no room for a name. */
export const homebrewHandle = ({ name, key }: Pick<Saved, 'name' | 'key'>): string =>
  `#${createHash('sha256')
    .update(`${key.ownerId} ${keyOf(name)}`)
    .digest('hex')
    .slice(0, 16)}`;

export const isHomebrewHandle = (text: string): boolean => /^#[\da-f]{16}$/.test(text);

export const whoseHomebrew = ({ ownerId }: HomebrewKey): string =>
  ownerId ? 'your own homebrew' : "this server's homebrew";

export function homebrewPage(rules: Rulebook, saved: Saved, content: string, mayEdit: boolean): Message {
  const { name, kind, key, written, action, trait, resource } = saved;
  const handle = homebrewHandle(saved);
  const lines = [
    '**What I understood**',
    ...(action && kind !== 'counter' ? actionLines(action, rules) : []),
    ...(trait ? ['A passive trait', ...traitLines(trait, rules)] : []),
    ...(resource ? [usesLine(resource)] : []),
    ...(written.effect ? ['', '**As written**', literal(written.effect)] : []),
  ];
  const buttons: Button[] = [
    { label: 'Put on a sheet', action: actionId('homebrew give', { name: handle }), style: 'primary' },
    ...(mayEdit ? [{ label: 'Edit', action: actionId('homebrew save', { name: handle, shared: !key.ownerId }) }] : []),
  ];
  return {
    content,
    embed: {
      title: `${literal(name)} · ${kind}`,
      body: clip(lines.join('\n'), MESSAGE_LIMITS.embed),
      colour: COLOURS.party,
    },
    rows: [buttons],
  };
}

const EFFECT_HINTS = {
  spell: 'Range 60 ft; Dexterity save, 8d6 fire, half on a success; +1d6 a level',
  feature: 'Bonus action; self; heals 1d10+5. Or a trait: advantage on saves against fear',
};

export function homebrewForm(kind: HomebrewKind, shared: boolean, name?: string, old?: Homebrew): Form {
  const { effect, level, uses } = old?.written ?? {};
  const fields: (Field | false)[] = [
    { name: 'name', label: 'Name', value: name, required: true },
    kind === 'spell' && { name: 'level', label: 'Level', hint: '1 to 9, or cantrip', value: level, required: true },
    kind !== 'counter' && {
      name: 'effect',
      label: 'What it does',
      hint: EFFECT_HINTS[kind],
      value: effect,
      long: true,
      required: true,
    },
    {
      name: 'uses',
      label: { spell: 'Uses, if it takes no slot', feature: 'Uses, if they are limited', counter: 'Uses' }[kind],
      hint: '3/long rest, 1/short rest, recharge 5-6',
      value: uses,
      required: kind === 'counter',
    },
  ];
  return {
    action: actionId('homebrew save', { kind, shared, filled: true }),
    title: `A ${kind} of ${shared ? "the server's" : 'your own'}`,
    fields: fields.filter((field) => field !== false),
  };
}
