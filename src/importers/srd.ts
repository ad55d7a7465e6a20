// The monsters of the SRD. See NOTICE.md for their licence.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withoutBudget } from '../budget.ts';
import { RULES } from '../content/conditions/index.ts';
import { CORRECTIONS, MISPRINTS, MISSING, NOT_IN_THE_SRD, NOT_SRD_TEXT } from '../content/srd-corrections.ts';
import { readSrd } from '../content/srd-package.ts';
import { memoised } from '../memoised.ts';
import type { Monster } from '../model/monster.ts';
import { finish } from '../slices.ts';
import { type Entry, Lookup } from '../text/lookup.ts';
import { readFiveEMonster } from './five-e.ts';

import type { NamedAction } from './stat-text/action.ts';

const SECTIONS = ['special_abilities', 'actions', 'reactions', 'legendary_actions'] as const;

type Block = { name: string } & { [Section in (typeof SECTIONS)[number]]?: { name: string; desc: string }[] };

/** Only the words of each paragraph are taken, since they are in better order than its listed numbers. */
function corrected(block: Block, blocks: Block[]): object {
  const missing = MISSING[block.name];
  const sections = SECTIONS.map((section) => {
    const source = missing?.field === section ? blocks.find(({ name }) => name === missing.from) : block;
    const paragraphs = source?.[section]?.filter(({ name }) => !NOT_SRD_TEXT.test(name));
    const mended = (desc: string): string =>
      (MISPRINTS[block.name] ?? []).reduce((text, [wrong, right]) => text.replace(wrong, right), desc);
    return [section, paragraphs?.map(({ name, desc }) => ({ name, desc: mended(desc) }))];
  });
  return { ...block, ...Object.fromEntries(sections), ...CORRECTIONS[block.name] };
}

interface Read {
  monster: Monster;
  /** They stay out of the sheet, and so out of every row and before-image. */
  actions: NamedAction[];
}

/** Reading it is nobody's to pay for. */
function read(block: Block): Read {
  const monster = withoutBudget(() => finish(readFiveEMonster(RULES, corrected(block, srdBlocks()))));
  const { actions = [], ...sheet } = monster.sheet;
  return { monster: { ...monster, sheet: { ...sheet, srd: block.name } }, actions };
}

const fileOf = (block: Block): string => `srd-monsters/${srdBlocks().indexOf(block)}.json`;

/** For the build. The reader takes over 100 ms to compile, which no command should wait for. */
export function writeSrdMonsters(directory: string): void {
  mkdirSync(join(directory, 'srd-monsters'));
  for (const block of srdBlocks()) writeFileSync(join(directory, fileOf(block)), JSON.stringify(read(block)));
}

/** The source, run with no build, has no such files beside it. */
const readOnce = memoised((block: Block): Read => {
  const file = new URL(fileOf(block), import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : read(block);
});

let allBlocks: Block[] | undefined;

function srdBlocks(): Block[] {
  allBlocks ??= readSrd<Block>('monsters');
  return allBlocks;
}

/** The numbers at the head of each stat block, as the package has them. That takes no reading of its text. */
export const srdHeadings = (): object[] =>
  srdBlocks().flatMap((block) => (NOT_IN_THE_SRD.includes(block.name) ? [] : { ...block, ...CORRECTIONS[block.name] }));

let lookup: Lookup<() => Monster> | undefined;

/** The file is read at first need, and each monster when it is first asked for. Monsters are shared, so they must not be changed. */
export function srdMonsters(): Lookup<() => Monster> {
  if (!lookup) {
    const entries = srdBlocks()
      .filter(({ name }) => !NOT_IN_THE_SRD.includes(name))
      .map((block): Entry<() => Monster> => ({ name: block.name, value: () => readOnce(block).monster }));
    lookup = new Lookup('monster', entries);
    // Its index is made at the first search, which is nobody's to pay for.
    withoutBudget(() => lookup?.exact(''));
  }
  return lookup;
}

/** Of the built-in monster that a sheet names. They are shared, so they must not be changed. */
export function srdActions(name: string): NamedAction[] {
  const block = srdBlocks().find((one) => one.name === name);
  return block ? readOnce(block).actions : [];
}
