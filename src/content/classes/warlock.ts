import { slotId } from '../../engine/actions/resources.ts';
import type { Build, Feature } from './feature.ts';
import { counted, leftToTable, modifier, note, ofSubclass, onSelf, perLongRest, perShortRest } from './parts.ts';
import { pactSlots } from './slots.ts';

function invocations(build: Build): Feature[] {
  const { is2024 } = build;
  const when = { named: ['Eldritch Blast'] };
  return [
    {
      name: 'Agonizing Blast',
      from: 2,
      needs: ['cha'],
      trait: { modifiers: [{ changes: 'damage', dice: String(modifier(build, 'cha')), when }] },
    },
    leftToTable('Repelling Blast', 2, 'The push, which each hit tells.', {
      trait: { triggers: [{ at: 'hit', when, effects: [note('The target may be pushed up to 10 ft.')] }] },
    }),
    { name: 'Eldritch Mind', from: 1, trait: { modifiers: [{ on: [['concentration']], effect: 'advantage' }] } },
    { name: 'Thirsting Blade', from: 5, attacksPerAction: 2 },
    { name: 'Devouring Blade', from: is2024 && 12, attacksPerAction: 3 },
    leftToTable('Lifedrinker', is2024 ? 9 : 12, "The pact weapon's extra damage."),
  ];
}

export function warlock(build: Build): Feature[] {
  const { level, is2024 } = build;
  const pact = pactSlots(level);
  const charisma = modifier(build, 'cha');
  const regaining = (amount: number): Feature['actions'] => [
    onSelf(undefined, [{ type: 'regain', resource: slotId(pact.level), amount }], { castingTime: '1 minute' }),
  ];
  return [
    ...invocations(build).map((feature) => ({ ...feature, chosen: true })),
    {
      name: 'Magical Cunning',
      from: is2024 && 2,
      uses: perLongRest(1),
      actions: regaining(level < 20 ? Math.ceil(pact.count / 2) : pact.count),
    },
    { name: 'Mystic Arcanum', from: 11, builtIn: true },
    { name: 'Eldritch Master', from: !is2024 && 20, uses: perLongRest(1), actions: regaining(pact.count) },
    ...ofSubclass([
      {
        name: "Dark One's Blessing",
        from: is2024 ? 3 : 1,
        needs: ['cha'],
        trait: {
          triggers: [{ at: 'kill', effects: [{ type: 'temporary-hp', dice: String(Math.max(1, charisma + level)) }] }],
        },
        left: is2024 ? 'The same when someone else drops a foe within 10 ft.' : undefined,
      },
      counted(
        "Dark One's Own Luck",
        6,
        is2024 ? perLongRest(charisma) : perShortRest(1),
        undefined,
        'Adding 1d10 to the check or the save.',
        {
          needs: is2024 ? ['cha'] : [],
        },
      ),
      leftToTable('Fiendish Resilience', 10, 'The chosen resistance, with /edit.'),
      counted('Hurl Through Hell', 14, perLongRest(1), undefined, 'The banishment and its psychic damage.'),
    ]),
  ];
}
