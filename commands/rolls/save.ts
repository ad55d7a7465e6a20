import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, required, text } from '../../src/app/options.ts';
import { stemOf } from '../../src/engine/creatures/names.ts';
import { LOWEST_DC, rollConcentrationSave } from '../../src/engine/rolls/concentration-saves.ts';
import type { RollInput } from '../../src/engine/rolls/d20.ts';
import { rollEndingSave, rollSave, tagsAgainst } from '../../src/engine/rolls/saves.ts';
import { completeFrom, nameAndDc, SAVES } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { conditionsIn } from '../../src/input/conditions.ts';
import { TYPES } from '../../src/input/damage.ts';
import { BY, DC, givenIn, ROLL, rolling } from '../../src/input/rolls.ts';
import { memoised } from '../../src/memoised.ts';
import type { Save } from '../../src/model/abilities.ts';
import type { RollTag, Rulebook } from '../../src/model/condition.ts';
import type { Creature } from '../../src/model/creature.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { fold } from '../../src/text/typed.ts';

interface Threat {
  name: string;
  tags: RollTag[];
  condition?: string;
}

const KINDS = new Lookup<Save | 'concentration'>('save', [
  ...SAVES.entries,
  { name: 'concentration', value: 'concentration' },
]);

const threatsIn = memoised((rules: Rulebook): Lookup<Threat> => {
  const tags = [
    ...TYPES.entries,
    { name: 'fear', value: 'fear' as const },
    { name: 'spell', aliases: ['magic'], value: 'spell' as const },
  ];
  return new Lookup<Threat>('threat', [
    ...tags.map((entry) => ({ ...entry, value: { name: entry.name, tags: [entry.value] } })),
    ...conditionsIn(rules).entries.map((entry) => ({
      ...entry,
      value: { name: entry.name, tags: tagsAgainst(entry.value[0]), condition: entry.value[0].id },
    })),
  ]);
});

/** Whether the text names a hidden creature, and none in sight that has the same name. */
function namesHidden({ visible }: Context, text: string): boolean {
  const plain = ` ${fold(text).replace(/'s\b/g, '')} `;
  const namesIn = (creatures: Creature[]): string[] =>
    creatures.map(({ name }) => fold(name)).flatMap((name) => [name, stemOf(name)]);
  const seen = new Set(namesIn(visible.filter(({ hidden }) => !hidden)));
  return namesIn(visible.filter(({ hidden }) => hidden)).some((name) => !seen.has(name) && plain.includes(` ${name} `));
}

/** Whatever is not a known damage type or condition, such as "the trap", is only a label. */
function threatNamed(context: Context, text: string): Threat {
  const threats = threatsIn(context.rules);
  if (!threats.exact(text) && namesHidden(context, text)) {
    context.secret = true;
    return { name: 'something unseen', tags: [] };
  }
  const [only, second] = threats.matches(text);
  return only && !second ? only.value : { name: text.slice(0, 60), tags: [] };
}

function keepConcentrating(
  context: Context,
  creature: Creature,
  dc: number | undefined,
  given: RollInput,
  onlyOwed?: boolean,
): void {
  const owed = creature.concentration?.owed.shift();
  if (onlyOwed && owed === undefined) refuse(`${bold(creature.name)} owes no concentration save now.`);
  if (owed !== undefined) context.settled = { owed: 'true' };
  rollConcentrationSave(context, creature, dc ?? owed ?? LOWEST_DC, given);
}

export const save = command({
  name: 'save',
  description: 'Roll a saving throw with every condition applied, or one that is owed',
  examples: ['/save reflex 14', '/save kind:will against:fear', '/save concentration'],
  who: 'table',
  needs: 'party',
  options: {
    kind: required(text('fortitude, reflex, will, an ability, or concentration', completeFrom(KINDS))),
    dc: DC,
    against: text(
      'Fear, a damage type or a condition. Naming one that a save ends rolls that save',
      (context, typed, others) => completeFrom(threatsIn(context.rules))(context, typed, others),
    ),
    ...ROLL,
    by: BY,
    owed: internal(flag('Only a save that is owed')),
  },
  change(context, input) {
    const { name, dc } = nameAndDc(input.kind, input.dc);
    const kind = KINDS.find(name);

    const threat = input.against ? threatNamed(context, input.against) : undefined;
    const creature = actor(context, input.by, 'Who rolls the save?');
    const given = givenIn(input);
    rolling(context, [creature], input, () => {
      if (kind === 'concentration') return keepConcentrating(context, creature, dc, given, input.owed);
      const ending = creature.applications.find(
        ({ condition, save }) =>
          condition === threat?.condition && save?.kind === kind.kind && (dc ?? save.dc) === save.dc,
      );
      if (!ending)
        return rollSave(context, creature, {
          ...kind,
          dc,
          given,
          against: threat?.tags,
          purpose: threat && `against ${threat.name}`,
        });
      if (ending.saveRolled && !context.viewer.isDm)
        refuse(`${bold(creature.name)} has rolled that save for this turn. The next comes with their next turn.`);
      return rollEndingSave(context, creature, ending, given);
    });
  },
});
