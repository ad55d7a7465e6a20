import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { resourcesOf, usesLeft } from '../../src/engine/actions/resources.ts';
import { likelyActor } from '../../src/input/actor.ts';
import { completeCreatures } from '../../src/input/creatures.ts';
import { sheetHolder } from '../../src/input/sheet-holder.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Resource } from '../../src/model/resource.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { bold, literal, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { fold, numberIn } from '../../src/text/typed.ts';
import { ordinal } from '../../src/text/words.ts';

function aliasesOf({ id }: Resource): string[] {
  const level = /^slot-(\d)$/.exec(id)?.[1];
  if (!level) return [id];
  const nth = ordinal(Number(level));
  return [id, level, nth, `slots ${level}`, `${nth} level slots`, `spell slot ${level}`];
}

const resourceNames = ({ sheet }: Creature): Lookup<Resource> =>
  new Lookup(
    'resource',
    resourcesOf(sheet).map((value) => ({ name: value.name, aliases: aliasesOf(value), value })),
  );

function parseLeft(typed: string, creature: Creature, resource: Resource): number {
  if (/^(all|full|max)$/i.test(typed)) return resource.max;
  const now = usesLeft(creature, resource);
  const left = numberIn(typed) + (/^[+-]/.test(fold(typed)) ? now : 0);
  return left >= 0 && left <= resource.max
    ? left
    : refuse(
        `${literal(resource.name)} is at ${now} of ${resource.max}. \`left\` takes a number from 0 to ${resource.max}, a change such as \`-1\`, or \`all\`, not ${quoted(typed)}.`,
      );
}

export const resource = command({
  name: 'resource',
  description: 'Correct how many slots, rages or other counted uses are left',
  who: 'table',
  needs: 'party',
  options: {
    name: required(
      text('Which: rage, ki, slot 3', (context, typed, { target }) => {
        const creature = (!target && context.own[0]) || likelyActor(context, target);
        return creature ? resourceNames(creature).suggestNames(typed) : [];
      }),
    ),
    left: required(text('How many are left: 2, +1, -1 or all')),
    target: text('Whose, if not your only character here', completeCreatures),
  },
  change(context, { name, left, target }) {
    const creature = sheetHolder(context, target);
    const names = resourceNames(creature);
    if (!names.entries.length)
      refuse(`${bold(creature.name)} counts nothing. \`/class\` gives a character its slots and uses.`);
    const found = names.find(name);
    return {
      move: { type: 'set-resource', creature: creature.id, resource: found.id, left: parseLeft(left, creature, found) },
      holdsNoSecret: Boolean(creature.owner),
    };
  },
});
