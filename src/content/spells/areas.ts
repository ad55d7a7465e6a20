// What a spell's area does on a map, beyond catching whoever is in it as it is cast.
import type { Area, Staying } from '../../model/area.ts';
import type { Edition } from '../../model/classes.ts';
import type { EndingTerms } from '../../model/effect.ts';
import { minutes, THROUGH_CASTERS_TURN } from './builders.ts';

export interface AreaTerms {
  /** Over the spell's own. */
  area?: Partial<Area>;
  /** The feet that each higher slot adds. */
  widens?: number;
  /** It makes up to so many at once. */
  count?: number;
  stays?: Staying;
  /** For a spell that gives its caster no lasting effect of its own. */
  lasts?: EndingTerms;
  /** It is a thing that attacks, and is put beside its target. */
  floats?: boolean;
  /** How the note begins that the map makes needless. */
  settles?: string;
  /** What is still the caster's to keep track of. */
  reminder?: string;
}

type Written = AreaTerms & { in2024?: AreaTerms };

const CHOSEN: AreaTerms = { area: { chosen: true } };
const DIFFICULT: Staying = { ground: 'difficult' };
const AT_START: Staying = { on: ['enter', 'turn-start'] };
const AT_END: Staying = { on: ['enter', 'turn-end'] };
const SWEEPING: Staying = { ...AT_END, sweeps: true };
const CLOUD: Staying = { obscures: true };
const DARK: Staying = { ...CLOUD, dark: true };
const DRAWN: AreaTerms = { stays: {} };
const SOLID: AreaTerms = { stays: { ground: 'solid' } };

const floating = (feet: number): AreaTerms => ({
  floats: true,
  area: { shape: 'square', feet: 5 },
  stays: { moves: { feet, cost: 'bonus-action' } },
});

const staying = (stays: Staying, in2024?: Staying): Written => ({
  stays,
  in2024: in2024 && { stays: { ...stays, ...in2024 } },
});

const TERMS: Record<string, Written> = {
  'Antilife Shell': DRAWN,
  'Antimagic Field': DRAWN,
  'Arcane Sword': { ...floating(20), in2024: floating(30) },
  'Black Tentacles': staying({ ...AT_START, ...DIFFICULT }, SWEEPING),
  'Blade Barrier': staying({ ...AT_START, ...DIFFICULT }, SWEEPING),
  Cloudkill: staying({ ...AT_START, ...CLOUD, drifts: 10 }, SWEEPING),
  Confusion: { widens: 5 },
  'Conjure Animals': { ...CHOSEN, stays: { ...SWEEPING, moves: { feet: 30 } } },
  'Conjure Celestial': { ...CHOSEN, stays: { moves: { feet: 30 } } },
  'Conjure Fey': { in2024: floating(30) },
  'Conjure Minor Elementals': { in2024: { ...CHOSEN, stays: DIFFICULT } },
  'Conjure Woodland Beings': { ...CHOSEN, stays: SWEEPING },
  Darkness: { stays: DARK, settles: 'Darkness that' },
  'Darkness Aura': {
    area: { shape: 'emanation', feet: 15 },
    stays: DARK,
    settles: 'A 15-foot radius of magical darkness',
  },
  Earthquake: { stays: DIFFICULT },
  Entangle: { stays: DIFFICULT, lasts: minutes(1) },
  'Fire Storm': { count: 10 },
  'Flaming Sphere': {
    area: { shape: 'square', feet: 5 },
    stays: { on: ['turn-end'], beyond: 5, moves: { feet: 30, cost: 'bonus-action' } },
  },
  'Fog Cloud': { stays: CLOUD, widens: 20, settles: 'Fog' },
  'Globe of Invulnerability': DRAWN,
  Grease: { stays: { ...AT_END, ...DIFFICULT } },
  'Guardian of Faith': {
    area: { shape: 'square', feet: 10, chosen: true },
    reminder: 'It vanishes once it has dealt 60 damage: /clear it then.',
    ...staying({ on: ['enter'], beyond: 10 }, AT_START),
  },
  'Gust of Wind': {
    area: { width: 10 },
    ...staying({ on: ['turn-start'], moves: { cost: 'bonus-action' } }, { on: ['turn-end'] }),
  },
  'Ice Storm': { stays: DIFFICULT, lasts: THROUGH_CASTERS_TURN, settles: 'Difficult terrain' },
  'Incendiary Cloud': staying({ ...AT_END, ...CLOUD, moves: { feet: 10 } }, SWEEPING),
  'Insect Plague': staying({ ...AT_END, ...DIFFICULT }, SWEEPING),
  "Land's Aid": CHOSEN,
  'Meteor Swarm': { count: 4 },
  Moonbeam: staying({ ...AT_START, moves: { feet: 60, cost: 'action' } }, SWEEPING),
  'Plant Growth': { stays: { ground: 'thick' }, lasts: { duration: 'open' }, settles: 'Thick growth' },
  Silence: { stays: { on: ['enter'], whileInside: 'Silenced' } },
  Sleep: { in2024: CHOSEN },
  'Sleet Storm': { stays: { ...AT_START, ...DIFFICULT, ...CLOUD } },
  'Spike Growth': { stays: { on: ['step'], ...DIFFICULT } },
  'Spirit Guardians': { ...CHOSEN, settles: 'Halved speed', ...staying({ ...AT_START, ground: 'slowing' }, SWEEPING) },
  'Spiritual Weapon': floating(20),
  'Stinking Cloud': { stays: { on: ['turn-start'], ...CLOUD } },
  'Wall of Fire': { stays: { ...AT_END, beyond: 10 } },
  'Wall of Force': SOLID,
  'Wall of Ice': SOLID,
  'Wall of Stone': SOLID,
  'Wall of Thorns': staying({ ...AT_END, ground: 'thick' }, SWEEPING),
  Web: { stays: { ...AT_START, ...DIFFICULT } },
  Weird: { in2024: CHOSEN },
  'Wind Wall': DRAWN,
  'Zone of Truth': { stays: AT_START },
};

/** No spell of the 2024 edition does. */
const ROUND_CORNERS = new Set([
  'Cloudkill',
  'Darkness',
  'Delayed Blast Fireball',
  'Fireball',
  'Fog Cloud',
  'Incendiary Cloud',
  'Insect Plague',
  'Meteor Swarm',
  'Stinking Cloud',
]);

/** The monsters' actions that do so. */
const FUMES = new Set(['Channel Negative Energy', 'Darkness Aura', 'Spores']);

export const spreadsRoundCorners = (name: string, edition: Edition): boolean =>
  FUMES.has(name) || (edition === '2014' && ROUND_CORNERS.has(name));

export function areaTermsOf(name: string, edition: Edition): AreaTerms {
  const { in2024, ...terms } = Object.hasOwn(TERMS, name) ? (TERMS[name] as Written) : {};
  return edition === '2024' ? { ...terms, ...in2024 } : terms;
}
