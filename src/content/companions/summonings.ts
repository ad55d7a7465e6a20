// What each summoning spell brings.
import { TOP_SLOT } from '../../model/classes.ts';
import type { Summon, SummonedKind } from '../../model/companion-terms.ts';
import { capitalised } from '../../text/words.ts';
import { lasting, note, onCaster } from '../spells/builders.ts';
import { type Details, ITS_DURATION } from '../spells/spell.ts';
import { BREATHS } from './spirits.ts';

const summon = (kinds: SummonedKind[], terms?: Partial<Summon>): Summon => ({
  type: 'summon',
  self: true,
  kinds,
  ...terms,
});

const FOR_THE_SPELL = { terms: { duration: ITS_DURATION } };

/** The kinds for the spell's own level, and then for each higher slot. */
const bySlot = (level: number, kindsAt: (slot: number) => SummonedKind[]): SummonedKind[] =>
  Array.from({ length: TOP_SLOT - level + 1 }, (_, step) =>
    kindsAt(level + step).map((kind) => ({ ...kind, slot: step ? level + step : undefined })),
  ).flat();

const named = (count: number, ...names: string[]): SummonedKind => ({ names, count: String(count) });

/** One of CR 2, or twice as many for each step down. Each of the higher `slots` brings that many again. */
function pack(type: string, ...slots: number[]): Summon {
  const kinds = [undefined, ...slots].flatMap((slot, more) =>
    [2, 1, 0.5, 0.25].map((maxCr) => ({ types: [type], maxCr, slot, count: String(((more + 1) * 2) / maxCr) })),
  );
  return summon(kinds, FOR_THE_SPELL);
}

const unruly = (level: number, ...types: string[]): Summon =>
  summon(
    bySlot(level, (maxCr) => [{ types, maxCr }]),
    { ...FOR_THE_SPELL, turnsHostile: true },
  );

const undead = (kinds: SummonedKind[]): Details['effects'] => [
  summon(kinds, { upTo: true, stays: true }),
  note('They obey for 24 hours, unless the spell is cast on them again.'),
];

const FAMILIARS =
  'Owl, Bat, Cat, Crab, Frog, Hawk, Lizard, Octopus, Poisonous Snake, Quipper, Rat, Raven, Sea Horse, Spider, Weasel';

const familiar = (kind: SummonedKind): Summon =>
  summon([kind], { role: 'familiar', stays: true, becomes: { type: 'fey' } });

export const FAMILIAR_OF_2014 = familiar({ names: FAMILIARS.split(', ') });
export const FAMILIAR_OF_2024 = familiar({ types: ['beast'], maxCr: 0 });

const STEED = { role: 'steed', stays: true } as const;

export const STEED_OF_2014 = summon([named(1, 'Warhorse', 'Pony', 'Camel', 'Elk', 'Mastiff')], {
  ...STEED,
  becomes: { type: 'celestial' },
});
export const STEED_OF_2024 = summon(
  [named(1, ...['celestial', 'fey', 'fiend'].map((type) => `Otherworldly Steed (${type})`))],
  STEED,
);

export const PHANTOM_STEED = summon([named(1, 'Riding Horse')], {
  becomes: { name: 'Phantom Steed', speed: 100 },
  terms: { duration: ITS_DURATION, endsOn: ['damage'] },
});

export const ANIMATED_DEAD = undead(bySlot(3, (slot) => [named(2 * slot - 5, 'Skeleton', 'Zombie')]));

export const CREATED_UNDEAD = undead(
  bySlot(6, (slot) => [
    named(slot - 3, 'Ghoul'),
    ...(slot > 7 ? [named(slot - 6, 'Ghast', 'Wight')] : []),
    ...(slot > 8 ? [named(2, 'Mummy')] : []),
  ]),
);

export const CONJURED_ANIMALS = pack('beast', 5, 7, 9);
export const MINOR_ELEMENTALS = pack('elemental', 6, 8);
export const WOODLAND_BEINGS = pack('fey', 6, 8);
export const CONJURED_ELEMENTAL = unruly(5, 'elemental');
export const CONJURED_FEY = unruly(6, 'fey', 'beast');
export const CONJURED_CELESTIAL = summon(
  [
    { types: ['celestial'], maxCr: 4 },
    { types: ['celestial'], maxCr: 5, slot: 9 },
  ],
  FOR_THE_SPELL,
);

export const INSECTS_OF_2014 = summon(
  [named(10, 'Giant Centipede'), named(5, 'Giant Wasp'), named(3, 'Giant Spider'), named(1, 'Giant Scorpion')],
  { ...FOR_THE_SPELL, upTo: true },
);
export const INSECT_OF_2024 = summon(
  [named(1, ...['centipede', 'spider', 'wasp'].map((kind) => `Giant Insect (${kind})`))],
  FOR_THE_SPELL,
);

export const OBJECTS_OF_2014 = summon(
  bySlot(5, (slot) => [
    named(2 * slot, 'Tiny Object', 'Small Object'),
    named(slot, 'Medium Object'),
    named(Math.floor(slot / 2), 'Large Object'),
    named(Math.floor(slot / 4), 'Huge Object'),
  ]),
  { ...FOR_THE_SPELL, upTo: true },
);
export const OBJECTS_OF_2024 = summon(
  ['medium or smaller', 'large', 'huge'].map((size, index) => ({
    names: [`Animated Object (${size})`],
    perModifier: index + 1,
  })),
  { ...FOR_THE_SPELL, upTo: true },
);

export const DRAGON_SPIRITS: Details['choices'] = BREATHS.map((breath) => ({
  name: capitalised(breath),
  effects: [summon([named(1, `Draconic Spirit (${breath})`)], FOR_THE_SPELL), onCaster(lasting({ resist: [breath] }))],
}));
