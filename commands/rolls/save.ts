import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, required, text } from '../../src/app/options.ts';
import { stemOf } from '../../src/engine/creatures/names.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { saveTags, tagsAgainst } from '../../src/engine/rolls/saves.ts';
import { completeFrom, nameAndDc, SAVES } from '../../src/input/abilities.ts';
import { AURAS, aurasReaching } from '../../src/input/aura-facts.ts';
import { conditionsIn } from '../../src/input/conditions.ts';
import { namedOneByOne } from '../../src/input/creatures.ts';
import { TYPES } from '../../src/input/damage.ts';
import { ROLLERS, rollers } from '../../src/input/rollers.ts';
import { DC, enteredIn, ROLL, rolling } from '../../src/input/rolls.ts';
import { memoised } from '../../src/memoised.ts';
import type { Save } from '../../src/model/abilities.ts';
import type { Rulebook } from '../../src/model/condition.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move } from '../../src/model/move.ts';
import type { RollTag } from '../../src/model/terms.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { fold } from '../../src/text/typed.ts';

interface Threat {
  name: string;
  tags: RollTag[];
  condition?: string;
}

const UNSEEN: Threat = { name: 'something unseen', tags: [] };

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
  if (!threats.exact(text) && namesHidden(context, text)) return UNSEEN;
  const [only, second] = threats.matches(text);
  return only && !second ? only.value : { name: text.slice(0, 60), tags: [] };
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
    by: ROLLERS,
    owed: internal(flag('Only a save that is owed')),
    auras: AURAS,
  },
  change(context, input) {
    const { name, dc } = nameAndDc(input.kind, input.dc);
    const kind = KINDS.find(name);

    const threat = input.against ? threatNamed(context, input.against) : undefined;
    const creatures = rollers(context, input.by, 'Who rolls the save?', input);
    const tags: RollTag[] =
      kind === 'concentration' ? ['save', 'fortitude', 'con', kind] : saveTags({ ...kind, against: threat?.tags });
    const given = { ...enteredIn(input), auras: aurasReaching(context, creatures, tags, input.auras) };
    const owing = creatures.map(({ id, concentration }) => ({
      id,
      owed: input.owed || Boolean(concentration?.owed.length),
    }));
    const move: Move =
      kind === 'concentration'
        ? { type: 'concentration-save', creatures: owing, dc, given }
        : {
            type: 'save',
            creatures: idsOfCreatures(creatures),
            save: kind,
            dc,
            threat,
            again: context.viewer.isDm,
            given,
          };
    return rolling(
      context,
      creatures,
      input,
      move,
      threat !== UNSEEN && (!input.by || namedOneByOne(context, input.by)),
    );
  },
});
