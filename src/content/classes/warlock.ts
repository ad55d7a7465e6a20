import { slotId } from '../../engine/actions/resources.ts';
import type { EffectOf } from '../../model/action.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import type { Trigger } from '../../model/trait.ts';
import { capitalised } from '../../text/words.ts';
import type { Build, Feature } from './feature.ts';
import {
  afterHit,
  apply,
  damage,
  dcOf,
  extraDamage,
  lasting,
  modifier,
  ofSubclass,
  onSelf,
  perLongRest,
  perShortRest,
  pushed,
  save,
  THROUGH_OWN_TURN,
} from './parts.ts';
import { secondChance } from './second-chances.ts';
import { pactSlots } from './slots.ts';

const WITH_PACT_WEAPON = { weapon: true, melee: true };

const RESISTANCES = DAMAGE_TYPES.filter((type) => type !== 'force').map((type) => ({
  name: capitalised(type),
  effects: [lasting({ name: 'Fiendish Resilience', resist: [type] }, {})],
}));

/** In 2014 there is no save, and the damage comes as the target returns. */
function hurlThroughHell(build: Build): Feature {
  const { is2024 } = build;
  const horror = { ...damage(is2024 ? '8d10' : '10d10', 'psychic'), when: { notType: ['fiend'] } };
  const away = (triggers?: Trigger[]): EffectOf<'lasting'> =>
    lasting({ name: 'Hurl Through Hell', ethereal: true, triggers }, THROUGH_OWN_TURN);
  const hurl = is2024
    ? save('cha', dcOf(build, 'cha'), [horror, apply('incapacitated', THROUGH_OWN_TURN), away()], { magical: true })
    : away([{ at: 'ended', effects: [horror] }]);
  return {
    name: 'Hurl Through Hell',
    from: 14,
    needs: is2024 ? ['cha'] : [],
    uses: perLongRest(1),
    actions: [afterHit({ oncePerTurn: true }, [hurl])],
  };
}

function invocations(build: Build): Feature[] {
  const { is2024 } = build;
  const pact = pactSlots(build.level);
  const when = { named: ['Eldritch Blast'] };
  return [
    {
      name: 'Agonizing Blast',
      from: 2,
      needs: ['cha'],
      trait: { modifiers: [{ changes: 'damage', dice: String(modifier(build, 'cha')), when }] },
    },
    {
      name: 'Repelling Blast',
      from: 2,
      trait: {
        triggers: [{ at: 'hit', when, effects: [{ ...pushed(10), when: is2024 ? { maxSize: 'large' } : undefined }] }],
      },
    },
    { name: 'Eldritch Mind', from: 1, trait: { modifiers: [{ on: [['concentration']], effect: 'advantage' }] } },
    { name: 'Thirsting Blade', from: 5, attacksPerAction: 2 },
    { name: 'Devouring Blade', from: is2024 && 12, attacksPerAction: 3 },
    { name: 'Pact of the Blade', from: is2024 ? 1 : 3, builtIn: true },
    is2024
      ? {
          name: 'Lifedrinker',
          from: 9,
          trait: extraDamage('1d6', WITH_PACT_WEAPON, 'necrotic'),
          left: 'Spending a hit die to heal.',
        }
      : {
          name: 'Lifedrinker',
          from: 12,
          needs: ['cha'],
          trait: {
            modifiers: [
              {
                changes: 'damage',
                dice: String(Math.max(1, modifier(build, 'cha'))),
                type: 'necrotic',
                when: WITH_PACT_WEAPON,
              },
            ],
          },
        },
    {
      name: 'Eldritch Smite',
      from: is2024 && 5,
      actions: [
        afterHit(
          { ...WITH_PACT_WEAPON, oncePerTurn: true },
          [damage(`${1 + pact.level}d8`, 'force'), { ...apply('prone'), when: { maxSize: 'huge' } }],
          { spends: slotId(pact.level) },
        ),
      ],
    },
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
      {
        name: "Dark One's Own Luck",
        from: 6,
        needs: is2024 ? ['cha'] : [],
        uses: is2024 ? perLongRest(charisma) : perShortRest(1),
        actions: [secondChance({ type: 'boost', dice: '1d10', on: ['save', 'check'] })],
      },
      { name: 'Fiendish Resilience', from: 10, actions: [onSelf(undefined, [], { choices: RESISTANCES })] },
      hurlThroughHell(build),
    ]),
  ];
}
