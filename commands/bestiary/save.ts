import { bestiaryWords, chosenBestiary, PRIVATE, saveMonsters } from '../../src/app/bestiaries.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import { internal, text } from '../../src/app/options.ts';
import { OpenForm } from '../../src/app/question.ts';
import { flat } from '../../src/dice/dice.ts';
import { mergedSheet } from '../../src/engine/creatures/edit.ts';
import { type ReadMonster, readMonster } from '../../src/importers/monsters/monster.ts';
import { isStatBlock, pastedFields } from '../../src/importers/monsters/pasted.ts';
import { cellsOf } from '../../src/importers/monsters/reading.ts';
import { STAT_BLOCK, statBlockFrom } from '../../src/input/stat-block.ts';
import type { Rulebook } from '../../src/model/condition.ts';
import { finish } from '../../src/slices.ts';
import { rowOf } from '../../src/store/bestiary.ts';
import { literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { someLines } from '../../src/view/import-report.ts';
import { actionId, type Form } from '../../src/view/message.ts';
import { statBlockPage } from '../../src/view/stat-block.ts';

const OPTIONS = {
  ...STAT_BLOCK,
  name: { ...STAT_BLOCK.name, required: false },
  hp: { ...STAT_BLOCK.hp, required: false },
  text: {
    ...text('A whole stat block, pasted. With no options at all, a form asks for one'),
    isIn: isStatBlock,
    asPasted: true,
  },
  more: { ...internal(text('The rest of a long stat block')), asPasted: true },
  private: PRIVATE,
};
type Input = InputOf<typeof OPTIONS>;

const pastingForm = (isPrivate: boolean, name?: string): Form => ({
  action: actionId('bestiary save', { private: isPrivate }),
  title: 'Paste a stat block',
  fields: [
    { name: 'text', label: 'Stat block', hint: 'From its name down, of either edition', long: true, required: true },
    { name: 'more', label: 'The rest, if it did not fit', long: true },
    { name: 'name', label: 'Another name for it', value: name },
  ],
});

/** Whatever else was typed goes over the stat block. */
function pasted(rules: Rulebook, input: Input): ReadMonster {
  const fields = pastedFields(`${input.text}\n${input.more ?? ''}`);
  const cells = [...cellsOf({ name: input.name }), ...fields.cells];
  const read = finish(readMonster(rules, { ...fields, cells }));
  const { name, sheet } = read.monster;
  const typed = statBlockFrom(rules, { ...input, name, hp: input.hp ?? { max: flat(sheet.maxHp ?? 1) } }).sheet;
  return { ...read, monster: { ...read.monster, sheet: mergedSheet(sheet, typed) } };
}

function typedIn(rules: Rulebook, { name, hp, ...input }: Input): ReadMonster {
  if (!name || !hp)
    refuse(`A monster needs \`${name ? 'hp' : 'name'}\`. Or give no options, and paste its stat block.`);
  return { monster: statBlockFrom(rules, { ...input, name, hp }), actions: [], unread: [] };
}

export const bestiarySave = command({
  name: 'bestiary save',
  description: "Type or paste a monster, in place of any of that name: your own, or an editor's for the server",
  examples: ['/bestiary save name:Bog hag hp:52 ac:15 attacks:Claws +5 2d6+3 slashing'],
  who: 'anyone',
  opensForm: true,
  options: OPTIONS,
  change(context, input) {
    const bestiaryKey = chosenBestiary(context, input.private);
    if (Object.keys(input).every((option) => option === 'name' || option === 'private'))
      throw new OpenForm(pastingForm(Boolean(bestiaryKey.ownerId), input.name));
    const { monster, unread } = (input.text ? pasted : typedIn)(context.rules, input);
    saveMonsters(context, bestiaryKey, [rowOf(monster)]);
    const lines = [
      `Saved to ${bestiaryWords(bestiaryKey)}. \`/add\` finds it by its name.`,
      ...(unread.length ? ['📝 Kept as notes for the DM, and not applied:', ...someLines(unread.map(literal))] : []),
    ];
    return { reply: statBlockPage(monster, 1, lines.join('\n')) };
  },
});
