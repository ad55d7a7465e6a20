import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, required, text, whole } from '../../src/app/options.ts';
import { readDice } from '../../src/dice/parse.ts';
import { roll } from '../../src/dice/roll.ts';
import { forbidding, heldBy } from '../../src/engine/conditions/held.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { actor } from '../../src/input/actor.ts';
import { askYesOrNo } from '../../src/input/ask.ts';
import { blockOf, namesIn, summonable } from '../../src/input/chosen-block.ts';
import { completeCreature } from '../../src/input/creatures.ts';
import { countedIn } from '../../src/input/newcomers.ts';
import { spellsOf } from '../../src/input/spells.ts';
import type { Action } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import { LIMITS } from '../../src/model/limits.ts';
import type { Monster } from '../../src/model/monster.ts';
import { bold, literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { wholeNumber } from '../../src/text/typed.ts';

const SUMMONING = /^(conjure|summon|animate|giant insect)/i;

/** "Wolf", "3 wolves" or "1d4 wolves". */
function readSummons(context: Context, typed: string, given?: number): { monster: Monster; count: number } {
  const known = summonable(context);
  const counted = known.exact(typed) ? undefined : countedIn(typed);
  const name = counted?.name ?? typed;
  const exact = namesIn(name)
    .map((one) => known.exact(one))
    .find(Boolean);
  const { monster } =
    exact ?? known.find(name, "`/summon` takes the SRD's monsters, and those that you have imported.");
  if (!counted) return { monster, count: given ?? 1 };
  const total = roll(readDice(counted.number), context.roller).total;
  if (given && given !== total) refuse('The number is given twice. Give it in `name` or in `count`.');
  return { monster, count: wholeNumber(String(total), 'The number to summon', 1, LIMITS.count) };
}

/** The spell tells, unless it is one that the bot does not know. */
function dependsOnSpell({ table, rules }: Context, { name, sheet, concentration }: Creature): boolean {
  if (!concentration) return false;
  const { on } = concentration;
  if (SUMMONING.test(on)) return true;
  const isKnown =
    spellsOf(editionOf(table.settings, sheet)).exact(on) || [...rules.values()].some((one) => one.name === on);
  return (
    !isKnown && askYesOrNo(`Do they go when ${bold(name)} stops concentrating on ${literal(on)}?`, 'concentration')
  );
}

export const summon = command({
  name: 'summon',
  description: 'Call SRD monsters that you control, and that share your turn. It spends no action or slot',
  examples: ['/summon name:Wolf', '/summon 2 giant rats'],
  who: 'table',
  needs: 'party',
  options: {
    name: required(
      text('The monster, or a line such as 2 wolves', (context, typed) => summonable(context).suggest(typed)),
    ),
    count: whole('How many', 1, LIMITS.count),
    concentration: flag('They go when your concentration ends. Left out, if you are concentrating on a summoning'),
    stays: flag('They stay with you after the fight, as a pet or a mount does'),
    by: text('Who summons: your character, or for the DM whoever is up', completeCreature),
  },
  change(context, { name, count: given, concentration, stays, by }) {
    const summoner = actor(context, by, 'Who summons?');
    const cause = !context.viewer.isDm && forbidding(heldBy(context.rules, summoner), 'action');
    if (cause) refuse(`${bold(summoner.name)} can't summon while ${literal(cause)}. The DM can do it for them.`);
    const { monster, count } = readSummons(context, name, given);
    if (stays && concentration) refuse('What takes concentration goes with the fight. Leave `stays` out.');
    const isKeptUp = concentration ?? (!stays && dependsOnSpell(context, summoner));
    const spell = summoner.concentration?.on;
    const keptUp = spell ? { name: spell, sustained: true } : { name: 'Summoning', concentration: true };
    const action: Action = {
      kind: 'other',
      ...(isKeptUp && keptUp),
      effects: [{ type: 'summon', self: true, kinds: [{}], stays }],
    };
    const block = { ...blockOf(monster), count: String(count) };
    return {
      move: { type: 'action', actor: summoner.id, action, targets: [], block },
      holdsNoSecret: Boolean(summoner.owner),
    };
  },
});
