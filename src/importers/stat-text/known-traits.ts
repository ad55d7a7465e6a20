// The sentences of monsters' traits that the bot applies. A trait is known by what it says, whatever its name.

import { ANY_SLOT } from '../../input/caster.ts';
import type { Sheet } from '../../model/sheet.ts';
import { ROLL_TAG, type RollTag } from '../../model/terms.ts';
import type { Trait, Trigger } from '../../model/trait.ts';
import type { When } from '../../model/when.ts';
import { fold } from '../../text/typed.ts';
import { commonChoices } from './actor-rules.ts';
import type { NamedAction } from './attack.ts';
import type { Heading } from './heading.ts';
import { note, type Outcome, rollTagsIn } from './outcomes.ts';
import { Paragraph } from './paragraph.ts';
import {
  amountsIn,
  conditionIn,
  diceIn,
  type Groups,
  itemsIn,
  type Pattern,
  typesIn,
  Unreadable,
  whole,
} from './phrases.ts';
import { understands } from './rules.ts';
import type { Sentence } from './sentences.ts';

export interface Gives extends Omit<Trait, 'name'> {
  actions?: NamedAction[];
  /** How many sentences it stands for, if more than one. */
  sentences?: number;
}

interface Setting extends Heading {
  sheet: Sheet;
  following: Sentence[];
}

type Give = (found: Groups, setting: Setting) => Gives;

const trait = (source: string, gives: Give = () => ({})): { says: Pattern; gives: Give } => ({
  says: whole(source),
  gives,
});

const advantage = (on: RollTag[][], when?: When): Gives => ({
  modifiers: [{ on, effect: 'advantage', ...(when && { when }) }],
});
const ATTACKS: RollTag[][] = [['attack']];
const MAGICAL: Gives = { modifiers: [{ changes: 'attacks', countAs: ['magical'] }] };
const DEVILS_SIGHT: Gives = { modifiers: [{ changes: 'devils-sight' }] };
const extra = (dice?: string): Outcome[] => [{ type: 'damage', amounts: [{ dice: diceIn(dice) }] }];

const AGAINST: Record<string, string> = { frightened: 'fear', poisoned: 'poison', spells: 'spell' };

/** "Blinded, charmed or knocked unconscious". */
function savesAgainst(list = ''): RollTag[][] {
  return itemsIn(list).map((item) => {
    const word = conditionIn(item.replace('knocked ', ''));
    const tag = ROLL_TAG.safeParse(Object.hasOwn(AGAINST, word) ? AGAINST[word] : word).data;
    if (!tag) throw new Unreadable();
    return ['save', tag];
  });
}

const FOLLOW_UP = whole(
  'if the target is prone, SELF can make (?:one|another) (?:WORDS attack|attack with its WORDS) against it as a bonus action',
);

function charge({ attack = '', outcome = '' }: Groups, { name, sheet, following }: Setting): Gives {
  const stem = (text: string): string =>
    fold(text)
      .replace(/ ?\(.*/, '')
      .replace(/s$/, '');
  const named = (sheet.attacks ?? []).map((one) => one.name).filter((one) => stem(one) === stem(attack));
  const paragraph = new Paragraph(name);
  if (!understands(paragraph, outcome)) throw new Unreadable();
  const read = following.findIndex(({ plain }) => !understands(paragraph, plain));
  const next = following[read];
  const followUp = next && FOLLOW_UP(next.plain) ? [{ ...note(next.text), when: { has: ['prone'] } }] : [];
  const effects = [...paragraph.finish(), ...followUp] as Trigger['effects'];
  return {
    triggers: [{ at: 'hit', when: { charged: true, named: named.length ? named : [attack] }, effects }],
    sentences: 1 + (next ? read : following.length) + followUp.length,
  };
}

const STOPPED_BY = whole(
  "if SELF takes (?<types>TYPES) damage(?<water> or damage from holy water)?, this trait doesn't function (?:at the start of|on) OWN next turn",
);
const DIES_LATE = whole("SELF dies only if it starts its turn with 0 hit points and doesn't regenerate");

function regeneration({ dice, alive, sun }: Groups, { following }: Setting): Gives {
  const stopped = STOPPED_BY(following[0]?.plain ?? '');
  const revives = !alive && DIES_LATE(following[stopped ? 1 : 0]?.plain ?? '');
  const sentences = 1 + Number(Boolean(stopped)) + Number(Boolean(revives));
  // Whatever else it says may be what stops it.
  if (following.length >= sentences) throw new Unreadable();
  const when = { hurt: true, ...(stopped && { notTaken: typesIn(stopped.types) }), ...(sun && { sunlight: false }) };
  const unseen = [...(sun ? ['in running water'] : []), ...(stopped?.water ? ['after holy water'] : [])];
  const effects: Outcome[] = [{ type: 'heal', dice: diceIn(dice) }];
  if (unseen.length) effects.push(note(`It does not regenerate ${unseen.join(' or ')}.`));
  return { triggers: [{ at: 'turn-start', when, ...(revives && { revives: true }), effects }], sentences };
}

const GROWS_WITH_SLOT = whole(
  'if SELF expends a spell slot of 2nd level or higher, the extra damage increases by (?<dice>DICE) for each level above 1st',
);
const SURVIVES = whole('on a success(?:ful save)?, SELF drops to 1 hit point instead');
const BY_SIGHT = '(?:wisdom \\(perception\\) checks that rely on sight)';
const ALLY_NEAR = "within 5 ft of an ally of SELF that isn't incapacitated";

function asBonusAction({ list }: Groups, { name }: Setting): Gives {
  const choices = commonChoices(list);
  return { actions: [{ name, kind: 'other', cost: 'bonus-action', targets: 'self', effects: [], choices }] };
}

export const KNOWN_TRAITS = [
  trait('SELF can take the (?<list>[a-z, ]{1,40}) action as a bonus action on each of its turns', asBonusAction),
  trait('on each of its turns, SELF can use a bonus action to take the (?<list>[a-z, ]{1,40}) action', asBonusAction),
  trait('(?:SELF has|you have) advantage on saves against (?:all other )?spells and (?:other )?magical effects', () =>
    advantage([['save', 'spell']]),
  ),
  trait('SELF has advantage on intelligence, wisdom, and (?:charisma|will) saves against magic', () =>
    advantage([['save', 'will', 'spell']]),
  ),
  trait(
    "(?:while it has more than one head, )?SELF has advantage on (?<alert>wisdom \\(perception\\) checks and on )?saves against being (?<list>[a-z, ]{1,120}?)(?<sleep>, and magic can't put SELF to sleep)?",
    ({ alert, list, sleep }) => ({
      ...advantage([...(alert ? [['check', 'perception'] as RollTag[]] : []), ...savesAgainst(list)]),
      ...(sleep && { triggers: [{ at: 'initiative', effects: [note("Magic can't put it to sleep.")] }] }),
    }),
  ),
  trait(
    'SELF has advantage on saves against poison, spells, and illusions, as well as to resist being (?<list>[a-z, ]{1,60})',
    ({ list }) => advantage(savesAgainst(`poison, spells, ${list}`)),
  ),
  trait(
    'SELF has advantage on strength and (?:dexterity|reflex) saves made against effects that would knock it prone',
    () => advantage(savesAgainst('prone')),
  ),
  trait('if SELF fails a save, it can choose to succeed instead', (_, { limit }) => {
    if (!limit) throw new Unreadable();
    const effects = [note(`It can succeed instead: press Reaction on the card, or \`/react use name:${limit.name}\`.`)];
    return { triggers: [{ at: 'failed-save', when: { hasUse: limit.id }, effects }] };
  }),
  trait(
    'OWN weapon attacks are magical(?: and deal an extra DAMAGE on a hit \\(included in the attacks\\))?',
    () => MAGICAL,
  ),
  trait('.+ \\(included in the attacks?\\)'),
  trait(
    "SELF has advantage on (?:an attack roll|attack rolls) against a creature if at least one of OWN allies is within 5 ft of the creature and the ally (?:isn't incapacitated|doesn't have the incapacitated condition)",
    () => advantage(ATTACKS, { allyNear: true }),
  ),
  trait(
    "SELF has advantage on (?<melee>melee )?attack rolls against any creature that doesn't have all its hit points",
    ({ melee }) => advantage(ATTACKS, { ...(melee && { melee: true }), other: { hurt: true } }),
  ),
  trait('while bloodied, SELF has advantage on (?<rolls>[a-z ]{1,40})', ({ rolls }) =>
    advantage(rollTagsIn(rolls), { bloodied: true }),
  ),
  trait('SELF has advantage on attack rolls against any creature it has surprised', () =>
    advantage(ATTACKS, { other: { has: ['surprised'] } }),
  ),
  trait('SELF has advantage on attack rolls against any creature grappled by it', () =>
    advantage(ATTACKS, { other: { marked: 'grappled' } }),
  ),
  trait("during its first turn, SELF has advantage on attack rolls against any creature that hasn't taken a turn", () =>
    advantage(ATTACKS, { other: { hasActed: false } }),
  ),
  trait('any hit SELF scores against a surprised creature is a critical hit', () => ({
    triggers: [
      {
        at: 'hit',
        when: { critical: false, other: { has: ['surprised'] } },
        effects: [note('A hit on a surprised creature is a critical hit: add the damage dice again.')],
      },
    ],
  })),
  trait(
    `while in sunlight, SELF has disadvantage on (?:(?<sight>attack rolls, as well as on ${BY_SIGHT})|(?<rolls>[a-z, ]{1,60}))`,
    ({ sight, rolls }) => ({
      modifiers: [
        {
          on: sight ? [['attack'], ['check', 'perception']] : rollTagsIn(rolls),
          effect: 'disadvantage',
          when: { sunlight: true },
        },
      ],
    }),
  ),
  trait(
    'at the start of its turn, SELF can gain advantage on all melee weapon attack rolls (?:it makes )?during that turn, but attack rolls against it have advantage until the start of its next turn',
    (_, { name }) => {
      const melee = advantage(ATTACKS, { melee: true, weapon: true });
      const effects: Outcome[] = [
        { type: 'lasting', effect: { name, ...melee }, terms: { duration: 'this-turn' } },
        {
          type: 'lasting',
          effect: { name: 'Open to attack', exposed: [{ effect: 'advantage' }] },
          terms: { duration: { edge: 'start' } },
        },
      ];
      return {
        actions: [{ name, kind: 'other', cost: 'free', targets: 'self', effects }],
        triggers: [
          {
            at: 'turn-start',
            effects: [note(`\`/use\` ${name} gives advantage on its melee attacks, and on attacks against it.`)],
          },
        ],
      };
    },
  ),
  trait(
    'if SELF moves at least FEET ft straight toward a (?:target|creature) and then hits it with (?:an? (?=WORDS attack)|its )(?<attack>WORDS)(?: attack)? on the same turn, (?<outcome>.+)',
    charge,
  ),
  trait(
    `once per turn, SELF can deal an extra (?<dice>DICE) damage to a creature it hits with a weapon attack if that creature is ${ALLY_NEAR}`,
    ({ dice }) => ({
      triggers: [{ at: 'hit', oncePerTurn: true, when: { weapon: true, allyNear: true }, effects: extra(dice) }],
    }),
  ),
  trait(
    `(?:once per turn, )?SELF deals an extra (?<dice>DICE) damage when it hits a target with a weapon attack and has advantage on the attack roll, or when the target is ${ALLY_NEAR} and SELF doesn't have disadvantage on the attack roll`,
    ({ dice }) => {
      const when = { weapon: true, any: [{ advantage: true }, { allyNear: true, disadvantage: false }] };
      return { triggers: [{ at: 'hit', oncePerTurn: true, when, effects: extra(dice) }] };
    },
  ),
  trait(
    'if SELF surprises a creature and hits it with an attack during the first round of combat, the target takes an extra (?<dice>DICE) damage from the attack',
    ({ dice }) => ({ triggers: [{ at: 'hit', when: { other: { has: ['surprised'] } }, effects: extra(dice) }] }),
  ),
  trait(
    'a creature that touches SELF or hits it with a melee attack while within 5 ft of it takes (?<damage>DAMAGE)',
    ({ damage }) => ({
      triggers: [
        { at: 'hit-by', when: { melee: true, near: true }, effects: [{ type: 'damage', amounts: amountsIn(damage) }] },
      ],
    }),
  ),
  trait(
    "SELF regains (?<dice>DICE) hit points at the start of (?:its turn|each of its turns)(?<alive> if it has at least 1 hit point)?(?<sun> and isn't in sunlight or running water)?",
    regeneration,
  ),
  trait(
    'if damage reduces SELF to 0 hit points, it (?:must make|makes) a (?:constitution|fortitude) save (?:with a dc of 5 ?\\+ ?the damage taken|\\(dc 5 plus the damage taken\\)),? unless the damage is radiant or from a critical hit',
    (_, { following }) => {
      if (!SURVIVES(following[0]?.plain ?? '')) throw new Unreadable();
      const save = { kind: 'fortitude', ability: 'con', dc: 5, plusDamage: true } as const;
      return {
        triggers: [
          { at: 'dropped', when: { critical: false, notDamage: ['radiant'] }, survives: { save }, effects: [] },
        ],
        sentences: 2,
      };
    },
  ),
  trait(
    'if SELF takes (?<most>[1-9]\\d{0,2}) damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead',
    ({ most }, { limit }) => ({
      triggers: [{ at: 'dropped', spends: limit?.id, survives: { upTo: Number(most) }, effects: [] }],
    }),
  ),
  trait(
    'whenever SELF is subjected to (?<type>TYPE) damage, it (?:takes no damage and (?:instead )?)?regains a number of hit points equal to the TYPE damage dealt',
    ({ type }) => ({ triggers: [{ at: 'damaged', when: { damage: typesIn(type) }, absorbs: true, effects: [] }] }),
  ),
  trait(
    'if SELF takes (?<type>TYPE) damage, (?:it partially freezes; )?(?<outcome>it has disadvantage .+|its speed .+)',
    ({ type, outcome }, { name }) => ({
      triggers: [{ at: 'damaged', when: { damage: typesIn(type) }, effects: new Paragraph(name).outcomes(outcome) }],
    }),
  ),
  trait(
    'if SELF is subjected to an effect that allows it to make a (?:dexterity|reflex) save to take only half damage, SELF instead takes no damage if it succeeds on the save,? and only half damage if it fails',
    () => ({ modifiers: [{ changes: 'evasion' }] }),
  ),
  trait("SELF can't regain hit points or gain temporary hit points", () => ({
    modifiers: [{ changes: 'healing', effect: 'none' }],
    triggers: [{ at: 'initiative', effects: [note("It can't gain temporary hit points.")] }],
  })),
  trait(
    'as a bonus action, SELF can expend a spell slot to cause its melee weapon attacks to magically deal an extra (?<damage>DICE TYPE damage) to a target on a hit',
    ({ damage }, { name, following: [lasts, grows] }) => {
      const more = GROWS_WITH_SLOT(grows?.plain ?? '')?.dice;
      if (lasts?.plain !== 'this benefit lasts until the end of the turn' || !more) throw new Unreadable();
      const hit: Trigger = {
        at: 'hit',
        when: { melee: true, weapon: true },
        effects: [{ type: 'damage', amounts: amountsIn(damage) }],
      };
      const action: NamedAction = {
        name,
        kind: 'other',
        cost: 'bonus-action',
        targets: 'self',
        spends: ANY_SLOT,
        scaling: { dice: diceIn(more) },
        effects: [{ type: 'lasting', effect: { name, triggers: [hit] }, terms: { duration: 'this-turn' } }],
      };
      return { actions: [action], sentences: 3 };
    },
  ),
  trait("magical darkness doesn't impede [a-z' -]{1,40} darkvision", () => DEVILS_SIGHT),
  trait(
    '(?:SELF|you) can see normally in [a-z ]{0,20}darkness,? ?-?both magical and nonmagical.{0,60}',
    () => DEVILS_SIGHT,
  ),
  trait('SELF can move through a space as narrow as 1 inch(?: wide)? without squeezing', () => ({
    modifiers: [{ changes: 'amorphous' }],
  })),
  trait('SELF is invisible', () => ({
    modifiers: [
      { on: ATTACKS, effect: 'advantage' },
      { changes: 'attacks-against', effect: 'disadvantage' },
    ],
  })),
];

/** Senses, travel and disguise, which stay in the stat block. */
export const OUTSIDE_A_FIGHT =
  /checks (?:that rely on|made to|made while)|indistinguishable|without squeezing|can (?:occupy|enter) an?(?:other| hostile) creature's space|damage to objects|telepath|antimagic field|can eat through|sense its emotions|senses magic|detect magic spell|can burrow/;

/** When the DM is reminded of a sentence that is not applied: the first that fits. One that fits none changes no fight. */
export const MOMENT_WORDS: { words: RegExp; terms: Omit<Trigger, 'effects'> }[] = [
  { words: /^(?:if|when) [a-z' -]{1,40} (?:dies|drops to 0)|a destroyed |that dies/, terms: { at: 'death' } },
  {
    words: /advantage on saves|can't be (?:frightened|affected)|immune to any spell|targeted by dispel magic/,
    terms: { at: 'failed-save' },
  },
  { words: /reduces a creature to 0/, terms: { at: 'kill' } },
  { words: /creature that starts its turn|creature [a-z' ]{0,40}starts its turn/, terms: { at: 'foe-turn-start' } },
  { words: /that hits (?:it|the)|or hits it|anything that touches it/, terms: { at: 'hit-by' } },
  {
    words: /takes only half|takes \d+ or more damage|is subjected to \w+ (?:or \w+ )?damage/,
    terms: { at: 'damaged' },
  },
  {
    words:
      /\b(?:(?:dis)?advantage|damage|attacks?|saves?|hit points|turn|reactions?|spells?|immune|frightened|grappled|ac|speed)\b/,
    terms: { at: 'turn-start' },
  },
];
