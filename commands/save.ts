import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { flag, internal, required, text } from '../src/app/options.ts';
import type { Save } from '../src/engine/abilities.ts';
import { LOWEST_DC, rollConcentrationSave } from '../src/engine/concentration.ts';
import type { Given } from '../src/engine/d20.ts';
import type { Creature } from '../src/engine/model.ts';
import { stemOf } from '../src/engine/names.ts';
import { rollEndingSave, rollSave, tagsAgainst } from '../src/engine/saves.ts';
import type { RollTag, Rulebook } from '../src/engine/vocabulary.ts';
import { memoised } from '../src/memoised.ts';
import { Lookup } from '../src/text/lookup.ts';
import { bold } from '../src/text/markdown.ts';
import { refuse } from '../src/text/refusal.ts';
import { fold } from '../src/text/typed.ts';
import { completeFrom, nameAndDc, SAVES } from './input/abilities.ts';
import { actor } from './input/actor.ts';
import { conditionsIn } from './input/conditions.ts';
import { TYPES } from './input/damage.ts';
import { BY, DC, givenIn, ROLL, rolling } from './input/rolls.ts';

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
function namesHidden({ visible }: Call, text: string): boolean {
  const plain = ` ${fold(text).replace(/'s\b/g, '')} `;
  const namesIn = (creatures: Creature[]): string[] =>
    creatures.map(({ name }) => fold(name)).flatMap((name) => [name, stemOf(name)]);
  const seen = new Set(namesIn(visible.filter(({ hidden }) => !hidden)));
  return namesIn(visible.filter(({ hidden }) => hidden)).some((name) => !seen.has(name) && plain.includes(` ${name} `));
}

/** Whatever is not a known damage type or condition, such as "the trap", is only a label. */
function threatNamed(call: Call, text: string): Threat {
  const threats = threatsIn(call.rules);
  if (!threats.exact(text) && namesHidden(call, text)) {
    call.secret = true;
    return { name: 'something unseen', tags: [] };
  }
  const [only, second] = threats.matches(text);
  return only && !second ? only.value : { name: text.slice(0, 60), tags: [] };
}

function keepConcentrating(
  call: Call,
  creature: Creature,
  dc: number | undefined,
  given: Given,
  onlyOwed?: boolean,
): void {
  const owed = creature.concentration?.owed.shift();
  if (onlyOwed && owed === undefined) refuse(`${bold(creature.name)} owes no concentration save now.`);
  if (owed !== undefined) call.settled = { owed: 'true' };
  rollConcentrationSave(call, creature, dc ?? owed ?? LOWEST_DC, given);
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
      (call, typed, others) => completeFrom(threatsIn(call.rules))(call, typed, others),
    ),
    ...ROLL,
    by: BY,
    owed: internal(flag('Only a save that is owed')),
  },
  change(call, input) {
    const { name, dc } = nameAndDc(input.kind, input.dc);
    const kind = KINDS.find(name);

    const threat = input.against ? threatNamed(call, input.against) : undefined;
    const creature = actor(call, input.by, 'Who rolls the save?');
    const given = givenIn(input);
    rolling(call, [creature], input, () => {
      if (kind === 'concentration') return keepConcentrating(call, creature, dc, given, input.owed);
      const ending = creature.applications.find(
        ({ condition, save }) =>
          condition === threat?.condition && save?.kind === kind.kind && (dc ?? save.dc) === save.dc,
      );
      if (!ending)
        return rollSave(call, creature, {
          ...kind,
          dc,
          given,
          against: threat?.tags,
          purpose: threat && `against ${threat.name}`,
        });
      if (ending.saveRolled && !call.viewer.isDm)
        refuse(`${bold(creature.name)} has rolled that save for this turn. The next comes with their next turn.`);
      return rollEndingSave(call, creature, ending, given);
    });
  },
});
