import { ABILITIES, ABILITY, type Ability } from '../../model/abilities.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import { DAMAGE_TYPES, type DamageType } from '../../model/terms.ts';
import type { When } from '../../model/when.ts';
import { STEED_OF_2014, STEED_OF_2024 } from '../companions/summonings.ts';
import {
  advantage,
  afterwards,
  again,
  atLevels,
  attack,
  attackersHave,
  bonus,
  CHARMABLE,
  choicesOf,
  cone,
  cube,
  cylinder,
  damage,
  disadvantage,
  END,
  emanation,
  floating,
  forHalf,
  gain,
  granted,
  HUMANOID,
  harderFor,
  heal,
  IN_REACH,
  immuneTo,
  inAFight,
  LIVING,
  lasting,
  lifts,
  line,
  minutes,
  modified,
  note,
  ONE_OR_MORE,
  onCaster,
  once,
  only,
  PLUS_MODIFIER,
  pushed,
  readied,
  reminded,
  remove,
  repeated,
  SMITE,
  save,
  sphere,
  suggestion,
  TILL_BROKEN_FREE,
  TILL_CASTERS_TURN,
  TILL_DAMAGED,
  teleports,
  trigger,
  unlessWilling,
  untilSaved,
  zone,
  zoneAtOnce,
  zoneAtTurnStart,
} from './builders.ts';
import { type Details, spell, USUAL_CHOICE, type WrittenSpell } from './spell.ts';

const scalded = (reminder?: string): EffectOf<'lasting'> =>
  lasting({ name: 'Scalded', modifiers: [disadvantage('attack', 'check')], reminder }, TILL_CASTERS_TURN);

function heat(name: string, ...pain: Effect[]): { name: string; effects: Effect[] } {
  const effects = [damage('2d8', 'fire'), ...pain];
  return { name, effects: [...effects, again('bonus-action', effects, { targets: 1 })] };
}

const resized = (name: string, grows: 1 | -1, edge: typeof advantage, dice: string): EffectOf<'lasting'> =>
  lasting({
    name,
    grows,
    modifiers: [edge(['check', 'str'], ['save', 'str']), { changes: 'damage', dice, when: { weapon: true } }],
  });

const enhanced = (abilities: Ability[]): Details['choices'] =>
  abilities.map((ability) => ({
    name: ABILITIES[ability],
    effects: [
      modified(advantage(['check', ability])),
      ...(ability === 'con' ? [{ type: 'temporary-hp' as const, dice: '2d6' }] : []),
    ],
  }));

const enchanted = (plus: string): Effect =>
  modified(
    { ...bonus(plus, 'attack'), when: { weapon: true } },
    { changes: 'damage', dice: plus, when: { weapon: true } },
    { changes: 'attacks', countAs: ['magical'] },
  );

const magicWeapon = (plusTwoAt: number): Effect[] => [
  atLevels(2, plusTwoAt - 1, enchanted('1')),
  atLevels(plusTwoAt, 5, enchanted('2')),
  atLevels(6, 9, enchanted('3')),
];

const gust = (): Effect => save('str', pushed(15));

const HEADWIND = note('The double cost of moving into the wind.');

const TRUE_FORM = only({ type: ['shapechanger'] }, note('It takes its true form.'));

const FOOLED: When = { other: { seesThrough: false } };

const doubles = (rule: 'draws' | 'blocks'): Effect =>
  modified({ changes: 'doubles', count: 3, rule, when: { other: { ...FOOLED.other, lacks: ['blinded'] } } });

const AILMENTS = ['paralyzed', 'blinded', 'poisoned', 'deafened'] as const;

const FIRST_AILMENT: Effect = { type: 'remove', condition: AILMENTS[0], or: AILMENTS.slice(1) };
const A_DISEASE: Effect = { ...lifts('disease'), one: true };

const restorations = (...usual: Effect[]): NonNullable<Details['choices']> => [
  { name: USUAL_CHOICE, effects: usual },
  ...choicesOf(AILMENTS, remove),
];

const SILENCED = lasting({
  name: 'Silenced',
  implies: ['deafened'],
  modifiers: [{ changes: 'defences', immune: ['thunder'] }],
  prevents: ['verbal-spell'],
  reminder: 'Without a map, the DM ends this as it leaves the area.',
});

export const level2 = (): WrittenSpell[] => [
  spell('Acid Arrow', 'evocation', 90, 'instant', 'An arrow of acid goes on burning.', {
    aliases: ["Melf's Acid Arrow"],
    targets: 1,
    scaling: { dice: '1d4' },
    effects: [{ ...attack(damage('4d4', 'acid'), afterwards(damage('2d4', 'acid'))), half: true }],
  }),
  spell('Aid', 'abjuration', 30, '8 hours', 'The targets grow tougher.', {
    targets: 3,
    scaling: { dice: '5' },
    effects: [{ type: 'raise-max-hp', dice: '5', terms: minutes(8 * 60) }],
  }),
  spell(
    'Alter Self',
    'transmutation',
    'self',
    'up to 1 hour',
    'The caster grows gills, a new face or natural weapons of 1d6.',
  ),
  spell('Animal Messenger', 'enchantment', 30, '24 hours', 'A Tiny beast carries a message of 25 words.', {
    in2024: { targets: 1, effects: [save('cha', note('It carries the message, if its CR is 0.'))] },
  }),
  spell('Arcane Lock', 'abjuration', 'touch', 'until dispelled', 'Locks a door or a chest to all but those chosen.'),
  spell(
    'Arcane Vigor',
    'abjuration',
    'self',
    'instant',
    'The caster heals by spending hit dice: as many as are needed, up to the level of the slot.',
    {
      only: '2024',
      casting: 'bonus-action',
      effects: [{ ...heal('0', PLUS_MODIFIER), hitDice: true }],
    },
  ),
  spell(
    "Arcanist's Magic Aura",
    'illusion',
    'touch',
    '24 hours',
    'Divinations learn something false about a creature or an object.',
    { aliases: ["Nystul's Magic Aura"] },
  ),
  spell(
    'Augury',
    'divination',
    'self',
    'instant',
    'An omen tells whether a plan for the next half hour will go well.',
    { casting: '1 minute' },
  ),
  spell('Barkskin', 'transmutation', 'touch', 'up to 1 hour', "The target's skin hardens.", {
    targets: 1,
    effects: [modified({ changes: 'ac', least: 16 })],
    in2024: { casting: 'bonus-action', duration: '1 hour', effects: [modified({ changes: 'ac', least: 17 })] },
  }),
  spell('Blindness/Deafness', 'necromancy', 30, '1 minute', "Takes the target's sight or hearing.", {
    aliases: ['Blindness', 'Deafness'],
    somatic: false,
    ...ONE_OR_MORE,
    choices: choicesOf(['blinded', 'deafened'], (condition) => [repeated('con', gain(condition))]),
    in2024: { school: 'transmutation', range: 120 },
  }),
  spell('Blur', 'illusion', 'self', 'up to 1 minute', 'The caster is hard to make out.', {
    somatic: false,
    effects: [modified(attackersHave('disadvantage', FOOLED))],
  }),
  spell(
    'Branding Smite',
    'evocation',
    'self',
    'up to 1 minute',
    "The caster's next weapon hit leaves its target glowing.",
    {
      casting: 'bonus-action',
      somatic: false,
      scaling: { dice: '1d6' },
      effects: [
        lasting({
          triggers: [
            trigger(
              'hit',
              [
                damage('2d6', 'radiant'),
                ...remove('invisible'),
                lasting({ name: 'Branded', modifiers: [immuneTo('invisible')] }),
              ],
              { when: { weapon: true }, usedUp: true },
            ),
          ],
        }),
      ],
      in2024: {
        name: 'Shining Smite',
        school: 'transmutation',
        summary: 'A melee hit leaves its target glowing.',
        ...SMITE,
        effects: [damage('2d6', 'radiant'), modified(attackersHave('advantage'), immuneTo('invisible'))],
      },
    },
  ),
  spell('Calm Emotions', 'enchantment', 60, 'up to 1 minute', 'Humanoids lose their fear and charms, or their anger.', {
    area: sphere(20),
    choices: [
      { name: 'Soothe', effects: [only(HUMANOID, save('cha', modified(immuneTo('charmed', 'frightened'))))] },
      {
        name: 'Indifferent',
        effects: [
          only(HUMANOID, save('cha', reminded('Is indifferent, until it or a friend is harmed.', TILL_DAMAGED))),
        ],
      },
    ],
  }),
  spell('Continual Flame', 'evocation', 'touch', 'until dispelled', 'A cold flame gives the light of a torch.'),
  spell(
    'Darkness',
    'evocation',
    60,
    'up to 10 minutes',
    'Darkness that neither darkvision nor common light can pierce.',
    { somatic: false, area: sphere(15) },
  ),
  spell('Darkvision', 'transmutation', 'touch', '8 hours', 'The target sees 60 ft in the dark.', {
    targets: 1,
    in2024: { summary: 'The target sees 150 ft in the dark.' },
  }),
  spell(
    'Detect Thoughts',
    'divination',
    'self',
    'up to 1 minute',
    'Reads surface thoughts within 30 ft, and can probe deeper.',
    {
      effects: [
        again(
          'action',
          [
            {
              ...save('wis', note('The caster learns its reasons, its mood and what weighs on it.')),
              success: [onCaster(END)],
            },
          ],
          { range: { feet: 30 }, targets: 1 },
        ),
        note('What the caster reads.'),
      ],
    },
  ),
  spell("Dragon's Breath", 'transmutation', 'touch', 'up to 1 minute', 'The target can breathe an element.', {
    only: '2024',
    casting: 'bonus-action',
    targets: 1,
    scaling: { dice: '1d6' },
    choices: choicesOf<DamageType>(['acid', 'cold', 'fire', 'lightning', 'poison'], (type) => [
      lasting({ actions: [granted([forHalf('dex', damage('3d6', type))], { cost: 'action', area: cone(15) })] }),
    ]),
  }),
  spell('Enhance Ability', 'transmutation', 'touch', 'up to 1 hour', 'The target excels with one ability.', {
    ...ONE_OR_MORE,
    choices: enhanced(ABILITY.options),
    in2024: { choices: enhanced(ABILITY.options.filter((ability) => ability !== 'con')) },
  }),
  spell(
    'Enlarge/Reduce',
    'transmutation',
    30,
    'up to 1 minute',
    'A willing creature grows by one size, or an unwilling one shrinks.',
    {
      aliases: ['Enlarge', 'Reduce'],
      targets: 1,
      choices: [
        { name: 'Enlarge', effects: [resized('Enlarged', 1, advantage, '1d4')] },
        { name: 'Reduce', effects: [save('con', resized('Reduced', -1, disadvantage, '-1d4'))] },
      ],
    },
  ),
  spell(
    'Enthrall',
    'enchantment',
    60,
    '1 minute',
    'Listeners notice little but the caster. Outside a fight, their saves have no advantage.',
    {
      effects: [only(CHARMABLE, inAFight(save('wis', modified(disadvantage('perception')))))],
      in2024: {
        duration: 'up to 1 minute',
        summary: 'Listeners who are not fighting the caster notice little else.',
        effects: [
          save('wis', modified(bonus('-10', 'perception'))),
          note('−10 to passive Perception. Whoever is fighting the caster is unaffected.'),
        ],
      },
    },
  ),
  spell('Find Steed', 'conjuration', 30, 'instant', 'Calls a loyal spirit as a mount.', {
    casting: '10 minutes',
    effects: [STEED_OF_2014],
    in2024: { casting: 'action', effects: [STEED_OF_2024] },
  }),
  spell('Find Traps', 'divination', 120, 'instant', 'Tells whether a trap is in sight, but not where.'),
  spell('Flame Blade', 'evocation', 'self', 'up to 10 minutes', 'The caster holds a sword of fire.', {
    casting: 'bonus-action',
    scaling: { dice: '1d6', every: 2 },
    effects: [readied(attack(damage('3d6', 'fire')), IN_REACH)],
    in2024: {
      scaling: { dice: '1d6' },
      effects: [readied(attack(damage('3d6', 'fire', PLUS_MODIFIER)), IN_REACH)],
    },
  }),
  spell(
    'Flaming Sphere',
    'conjuration',
    60,
    'up to 1 minute',
    'A ball of fire scorches those beside it, and can be rolled 30 ft into a creature.',
    {
      scaling: { dice: '1d6' },
      effects: [
        zone(
          'ends a turn within 5 ft of it',
          forHalf('dex', damage('2d6', 'fire')),
          granted([forHalf('dex', damage('2d6', 'fire'))], {
            name: 'Ram with Sphere',
            cost: 'bonus-action',
            targets: 1,
          }),
        ),
      ],
    },
  ),
  spell(
    'Gentle Repose',
    'necromancy',
    'touch',
    '10 days',
    'A corpse neither decays nor rises, and its time to be raised stands still.',
  ),
  spell(
    'Gust of Wind',
    'evocation',
    'self',
    'up to 1 minute',
    'A wind drives creatures back, and doubles the cost of moving towards the caster.',
    {
      area: line(60),
      effects: zoneAtTurnStart(gust(), HEADWIND),
      in2024: { effects: [gust(), zone('ends a turn in the line', gust()), HEADWIND] },
    },
  ),
  spell(
    'Heat Metal',
    'transmutation',
    60,
    'up to 1 minute',
    'A metal weapon or armour burns whoever has it. Say which: armor or weapon.',
    {
      targets: 1,
      scaling: { dice: '1d8' },
      choices: [
        heat(
          USUAL_CHOICE,
          save('con', note('It drops the object, if it can.')),
          scalded('The DM ends this if it has dropped the object.'),
        ),
        heat('Armor', scalded()),
        heat('Weapon', { ...save('con', { ...note('It drops the weapon.'), applied: true }), success: [scalded()] }),
      ],
    },
  ),
  spell('Hold Person', 'enchantment', 60, 'up to 1 minute', 'Freezes a humanoid in place.', {
    ...ONE_OR_MORE,
    effects: [only(HUMANOID, repeated('wis', gain('paralyzed')))],
  }),
  spell('Invisibility', 'illusion', 'touch', 'up to 1 hour', 'The target vanishes until it attacks or casts.', {
    ...ONE_OR_MORE,
    effects: [gain('invisible', { endsOn: ['attack', 'spell'] })],
  }),
  spell('Knock', 'transmutation', 60, 'instant', 'Opens one lock, with a noise that carries 300 ft.', {
    somatic: false,
  }),
  spell('Lesser Restoration', 'abjuration', 'touch', 'instant', 'Cures an ailment, and closes two wounds.', {
    targets: 1,
    choices: [
      ...restorations(only({ lacks: ['paralyzed', 'blinded', 'deafened'] }, A_DISEASE), FIRST_AILMENT),
      { name: 'Disease', effects: [A_DISEASE] },
    ],
    effects: [...remove('dazed'), { type: 'remove', condition: 'wounded', stacks: 2 }],
    in2024: { casting: 'bonus-action', choices: restorations(FIRST_AILMENT) },
  }),
  spell('Levitate', 'transmutation', 60, 'up to 10 minutes', 'Lifts up to 500 lb by 20 ft a turn.', {
    targets: 1,
    choices: unlessWilling('con', reminded('Hangs in the air, and moves only by pushing off things.')),
  }),
  spell(
    'Locate Animals or Plants',
    'divination',
    'self',
    'instant',
    'Finds the nearest beast or plant of a kind within 5 miles.',
  ),
  spell('Locate Object', 'divination', 'self', 'up to 10 minutes', 'Points to an object within 1,000 ft.'),
  spell('Magic Mouth', 'illusion', 30, 'until dispelled', 'An object speaks a message when something sets it off.', {
    casting: '1 minute',
  }),
  spell(
    'Magic Weapon',
    'transmutation',
    'touch',
    'up to 1 hour',
    'A plain weapon turns magical. Its wielder is the target, and the bonus counts for any weapon that they use.',
    {
      casting: 'bonus-action',
      targets: 1,
      effects: magicWeapon(4),
      in2024: { duration: '1 hour', effects: magicWeapon(3) },
    },
  ),
  spell(
    'Mind Spike',
    'divination',
    120,
    'up to 1 hour',
    'A psychic stab, after which the target cannot hide from the caster.',
    {
      verbal: false,
      only: '2024',
      targets: 1,
      scaling: { dice: '1d8' },
      effects: [
        forHalf(
          'wis',
          damage('3d8', 'psychic'),
          lasting({ seenBySource: true, reminder: 'The caster knows where it is, even if it is hidden.' }),
        ),
      ],
    },
  ),
  spell('Mirror Image', 'illusion', 'self', '1 minute', 'Three doubles draw attacks.', {
    effects: [doubles('draws')],
    in2024: { effects: [doubles('blocks')] },
  }),
  spell('Misty Step', 'conjuration', 'self', 'instant', 'The caster teleports up to 30 ft, to a spot in sight.', {
    casting: 'bonus-action',
    somatic: false,
    effects: [onCaster(teleports(30))],
  }),
  spell('Moonbeam', 'evocation', 120, 'up to 1 minute', 'A pale beam sears, and an action moves it 60 ft.', {
    area: cylinder(5),
    scaling: { dice: '1d10' },
    effects: zoneAtTurnStart(harderFor(['shapechanger'], forHalf('con', damage('2d10', 'radiant'), TRUE_FORM))),
    in2024: {
      effects: zoneAtOnce(forHalf('con', damage('2d10', 'radiant'), TRUE_FORM)),
    },
  }),
  spell(
    'Pass without Trace',
    'abjuration',
    'self',
    'up to 1 hour',
    'Those who keep near the caster go unseen, and leave no tracks.',
    { area: emanation(30), effects: [modified(bonus('10', 'stealth'))] },
  ),
  spell(
    'Phantasmal Force',
    'illusion',
    60,
    'up to 1 minute',
    'The target believes in something that is not there, and can be hurt by it.',
    {
      only: '2024',
      targets: 1,
      effects: [
        save(
          'int',
          lasting(
            { reminder: '/use Escape to study the phantasm, and see through it.' },
            { escape: { dc: 'spell', ability: 'int', skill: 'investigation' } },
          ),
          onCaster(lasting({ name: 'Phantasm', actions: [granted([damage('2d8', 'psychic')], { targets: 1 })] })),
        ),
      ],
    },
  ),
  spell('Prayer of Healing', 'evocation', 30, 'instant', 'A long prayer heals the company.', {
    casting: '10 minutes',
    somatic: false,
    targets: 6,
    scaling: { dice: '1d8' },
    effects: [only(LIVING, heal('2d8', PLUS_MODIFIER))],
    in2024: {
      school: 'abjuration',
      targets: 5,
      effects: [
        heal('2d8'),
        note('The targets gain a short rest too, with /rest. Each can benefit once between long rests.'),
      ],
    },
  }),
  spell('Protection from Poison', 'abjuration', 'touch', '1 hour', 'Purges poison, and guards against more.', {
    targets: 1,
    effects: [...remove('poisoned'), lasting({ resist: ['poison'], modifiers: [advantage(['save', 'poison'])] })],
  }),
  spell('Ray of Enfeeblement', 'necromancy', 60, 'up to 1 minute', "A black ray saps the target's strength.", {
    targets: 1,
    effects: [attack(untilSaved('con', gain('weakened')))],
    in2024: {
      effects: [
        {
          ...repeated('con', modified(disadvantage('str'), { changes: 'damage', dice: '-1d8' })),
          success: [lasting({ modifiers: [once(disadvantage('attack'))] }, TILL_CASTERS_TURN)],
        },
      ],
    },
  }),
  spell('Rope Trick', 'transmutation', 'touch', '1 hour', 'A rope leads up to a hidden space with room for eight.'),
  spell('Scorching Ray', 'evocation', 120, 'instant', 'Rays of fire, each with its own attack.', {
    scaling: { times: 1 },
    effects: [{ type: 'use', times: 3, effects: [attack(damage('2d6', 'fire'))] }],
  }),
  spell('See Invisibility', 'divination', 'self', '1 hour', 'The caster sees what is invisible or ethereal.', {
    effects: [modified({ changes: 'senses', sense: 'see-invisible' })],
  }),
  spell('Shatter', 'evocation', 60, 'instant', 'A ringing blast, which also breaks loose objects.', {
    area: sphere(10),
    scaling: { dice: '1d8' },
    effects: [harderFor(['construct'], forHalf('con', damage('3d8', 'thunder')))],
  }),
  spell('Silence', 'illusion', 120, 'up to 10 minutes', 'No sound can be made or heard in the area.', {
    area: sphere(20),
    effects: [SILENCED, zone('is wholly inside the area', SILENCED)],
  }),
  spell('Spider Climb', 'transmutation', 'touch', 'up to 1 hour', 'The target walks on walls and ceilings.', {
    targets: 1,
    in2024: { scaling: { targets: 1 } },
  }),
  spell(
    'Spike Growth',
    'transmutation',
    150,
    'up to 10 minutes',
    'Hidden thorns make difficult terrain, and cut whoever crosses it.',
    { area: sphere(20), effects: [zone('moves in the area, once for each 5 ft', damage('2d4', 'piercing'))] },
  ),
  spell(
    'Spiritual Weapon',
    'evocation',
    60,
    '1 minute',
    'A floating weapon strikes, and moves 20 ft to strike again.',
    {
      casting: 'bonus-action',
      melee: true,
      targets: 1,
      scaling: { dice: '1d8', every: 2 },
      effects: floating(20, attack(damage('1d8', 'force', PLUS_MODIFIER))),
      in2024: { duration: 'up to 1 minute', scaling: { dice: '1d8' } },
    },
  ),
  spell('Suggestion', 'enchantment', 30, 'up to 8 hours', 'The target follows a suggestion that sounds reasonable.', {
    somatic: false,
    targets: 1,
    ...suggestion(),
    in2024: suggestion(gain('charmed', TILL_DAMAGED)),
  }),
  spell(
    'Warding Bond',
    'abjuration',
    'touch',
    '1 hour',
    "The caster guards the target, and shares the target's pain.",
    {
      targets: 1,
      effects: [
        lasting({
          ac: 1,
          resist: [...DAMAGE_TYPES],
          modifiers: [bonus('1', 'save'), { changes: 'bond' }],
          tether: 60,
          reminder: 'Without a map, the DM ends it if the caster is more than 60 ft away.',
        }),
      ],
    },
  ),
  spell(
    'Web',
    'conjuration',
    60,
    'up to 1 hour',
    'Sticky webs make difficult terrain. They burn away for 2d4 fire damage.',
    { area: cube(20), effects: zoneAtTurnStart(save('dex', gain('restrained', TILL_BROKEN_FREE))) },
  ),
  spell('Zone of Truth', 'enchantment', 60, '10 minutes', 'Those in the area cannot lie.', {
    area: sphere(15),
    effects: zoneAtTurnStart(save('cha', lasting({ name: 'Truthful', reminder: "Can't lie while in the area." }))),
  }),
];
