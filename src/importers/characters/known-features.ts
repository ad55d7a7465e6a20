// The features of species, feats and items that are known by name, since files keep their rules as text.
import { resourceId } from '../../engine/actions/resources.ts';
import type { Resource } from '../../model/resource.ts';
import type { DamageType, RollTag } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import { fold } from '../../text/typed.ts';
import { entryOf } from '../loose.ts';
import { withoutBrackets } from './classes.ts';

interface Known {
  trait?: Omit<Trait, 'name'>;
  resource?: Resource;
  resists?: DamageType;
  /** It does more than its trait. */
  isPartial?: boolean;
}

const advantage = (...on: RollTag[][]): Known => ({ trait: { modifiers: [{ on, effect: 'advantage' }] } });

const ENDURANCE = 'Relentless Endurance';

const KNOWN: Record<string, Known> = {
  brave: advantage(['save', 'fear']),
  'dwarven resilience': { ...advantage(['save', 'poison']), resists: 'poison' },
  'fey ancestry': advantage(['save', 'charmed']),
  'gnome cunning': advantage(['save', 'will', 'spell']),
  'gnomish cunning': advantage(['save', 'will']),
  'magic resistance': advantage(['save', 'spell']),
  'mantle of spell resistance': advantage(['save', 'spell']),
  'war caster': { ...advantage(['save', 'concentration']), isPartial: true },
  'savage attacks': {
    trait: { modifiers: [{ changes: 'critical', extraDice: 1, when: { weapon: true, melee: true } }] },
  },
  'relentless endurance': {
    trait: {
      triggers: [{ at: 'dropped', spends: resourceId(ENDURANCE), survives: { unlessMassive: true }, effects: [] }],
    },
    resource: { id: resourceId(ENDURANCE), name: ENDURANCE, max: 1, returns: 'long-rest' },
  },
};

/** Headings, and what is wholly in the numbers or bears on no fight. */
const SETTLED = new RegExp(
  [
    '^(age|alignment|size|speed|creature type|skills?|feat|versatile|skillful|skilled|equipment|hit points|trance|expertise)$',
    '^(tough|resilient|dwarven toughness|keen senses|menacing|skill versatility|fleet of foot|extra attack|stonecunning)$',
    '^(spellcasting|pact magic|cantrip|magic initiate|otherworldly presence|powerful build|defense|weapon mastery|natural armor)$',
    '^(alert|protector|warden|dragon ancestor|draconic resistance|thirsting blade|superior critical|additional fighting style)$|^\\w+ savant$|^(careful|distant|empowered|extended|heightened|quickened|seeking|subtle|transmuted|twinned) spell$|^background: ',
    '^(damage|hellish|celestial) resistance$|^(cloak|ring) of protection$|^(amulet of health|bracers of defense)$',
    '^(gauntlets of ogre power|headband of intellect|belt of \\w+ giant strength|wand of the war mage.*|bag of holding)$',
    '^(human|dragonborn|tiefling|lightfoot|halfling|(\\w+[ -])?(elf|dwarf|gnome|orc))$|^ring of resistance$',
    'ability score|^increase |darkvision|language|proficienc|training$|lineage|legacy|ancestry$| spells$|spell list$|^core .* traits$',
  ].join('|'),
);

export function knownFeature(name: string): Known | undefined {
  const key = fold(withoutBrackets(name));
  return entryOf(KNOWN, key) ?? (SETTLED.test(key.replace(/^(\d+|fighting style): /, '')) ? {} : undefined);
}
