// What any creature can do, with no spell list or stat block.
import { WAYS } from '../engine/actions/remedies.ts';
import { modifierOf, proficiencyOf } from '../engine/rolls/bonuses.ts';
import type { Action, Declaration, DesperateAction, Effect, EffectOf } from '../model/action.ts';
import type { Edition } from '../model/classes.ts';
import { PRONE } from '../model/condition.ts';
import type { Cost } from '../model/cost.ts';
import type { Creature } from '../model/creature.ts';
import type { Sheet } from '../model/sheet.ts';
import type { Remedy } from '../model/terms.ts';

const DECLARED_COSTS: Record<Declaration, Cost | undefined> = {
  move: 'move',
  'move-over-half': 'move',
  'move-full': 'move',
  'warm-up': undefined,
  stand: 'move',
  action: 'action',
  'bonus-action': 'bonus-action',
  reaction: 'reaction',
  'legendary-action': 'legendary-action',
};

export const declaration = (what: Declaration): Action => ({
  kind: 'other',
  cost: DECLARED_COSTS[what],
  targets: 'self',
  effects: [{ type: 'declare', what }, ...(what === 'stand' ? [{ type: 'remove' as const, condition: PRONE }] : [])],
});

export const desperateAction = (action: DesperateAction): Action => ({
  kind: 'other',
  cost: 'desperate-action',
  targets: 'self',
  effects: [{ type: 'desperate', action }],
});

const REMEDY_SPELLS: Partial<Record<Remedy, Action['spell']>> = {
  'spare-the-dying': { level: 0, somatic: true },
  'lesser-restoration': { level: 2, somatic: true },
  'greater-restoration': { level: 5, somatic: true },
};

export interface RemedyChoices {
  /** The one condition to end, for a remedy that ends one at a time. */
  chosen?: string;
  /** Medicine may be used for this. Some other remedies always are. */
  stabilizes?: boolean;
}

export function remedyAction(remedy: Remedy, { chosen, stabilizes }: RemedyChoices = {}): Action {
  const pass: EffectOf<'check'>['pass'] = [{ type: 'cure', remedy, chosen }];
  if (stabilizes || remedy === 'stabilize' || remedy === 'spare-the-dying') pass.unshift({ type: 'stabilize' });
  const { check } = WAYS[remedy];
  return {
    kind: 'other',
    cost: 'action',
    targets: 1,
    spell: REMEDY_SPELLS[remedy],
    effects: check ? [{ type: 'check', ...check, pass }] : pass,
  };
}

type Named = Action & { name: string };
type Lasts = Pick<EffectOf<'lasting'>, 'terms'> & Omit<EffectOf<'lasting'>['effect'], 'name'>;

const lasting = (name: string, { terms, ...effect }: Lasts): Effect => ({
  type: 'lasting',
  effect: { name, ...effect },
  terms,
});

const onSelf = (name: string, ...effects: Effect[]): Named => ({
  name,
  kind: 'other',
  cost: 'action',
  targets: 'self',
  effects,
});

export const DODGE = onSelf(
  'Dodge',
  lasting('Dodging', {
    modifiers: [
      {
        changes: 'attacks-against',
        effect: 'disadvantage',
        when: { lacks: ['blinded', 'immobilized'], other: { lacks: ['invisible'] } },
      },
      { on: [['reflex']], effect: 'advantage', when: { lacks: ['immobilized'] } },
    ],
    terms: { duration: { edge: 'start' }, endsOn: ['incapacitated'] },
  }),
);

export const DASH = onSelf(
  'Dash',
  lasting('Dashing', {
    dashes: true,
    reminder: 'May move as far again as their speed.',
    terms: { duration: 'this-turn' },
  }),
);

export const DISENGAGE = onSelf(
  'Disengage',
  lasting('Disengaged', {
    unprovoking: true,
    reminder: 'Moving provokes no opportunity attacks.',
    terms: { duration: 'this-turn' },
  }),
);

export function hide(edition: Edition): Named {
  const check = { ability: 'dex', skill: 'stealth' } as const;
  const [dc, text] =
    edition === '2024'
      ? [15, 'On a success, and with cover, they are Invisible until they are found, attack or make a noise.']
      : [undefined, 'Who notices them: it is this check against passive Perception.'];
  return onSelf('Hide', { type: 'check', check, dc, pass: [] }, { type: 'note', text });
}

export const LEGENDARY_RESISTANCE: Named = {
  name: 'Legendary Resistance',
  kind: 'other',
  spends: 'legendary-resistance',
  targets: 'self',
  effects: [{ type: 'note', text: 'Taking back what the failed save did, with /clear and /edit.' }],
};

const UNTIL_HELPERS_TURN = { duration: { edge: 'start', whose: 'actor' } } as const;

/** Help is for an ally, or against a foe, and the target tells which. */
export const helpChoice = (user: Creature, target: Creature): string =>
  target.side === user.side ? 'An ally' : 'Against a foe';

const HELP: Named = {
  name: 'Help',
  kind: 'other',
  cost: 'action',
  targets: 1,
  effects: [],
  choices: [
    {
      name: 'An ally',
      effects: [
        lasting('Helped', {
          modifiers: [{ on: [['attack'], ['check']], effect: 'advantage', usedUp: true }],
          terms: UNTIL_HELPERS_TURN,
        }),
      ],
    },
    {
      name: 'Against a foe',
      effects: [
        lasting('Feinted', {
          modifiers: [{ changes: 'attacks-against', effect: 'advantage', usedUp: true }],
          terms: UNTIL_HELPERS_TURN,
        }),
      ],
    },
  ],
};

const ATHLETICS = { ability: 'str', skill: 'athletics' } as const;
const DC_BASE = 8;

/** A grapple and a shove each take the place of one attack: a contest in 2014, and a save in 2024. */
function wrestling(sheet: Sheet, edition: Edition): Named[] {
  const dc = DC_BASE + modifierOf(sheet, 'str') + proficiencyOf(sheet);
  const when = { biggerBy: 1 };
  const attempt = (outcome: EffectOf<'contest'>['win'][number]): Effect[] => [
    edition === '2024'
      ? { type: 'save', when, save: { kind: 'fortitude', ability: 'str' }, or: { kind: 'reflex' }, dc, fail: [outcome] }
      : {
          type: 'contest',
          when,
          check: ATHLETICS,
          against: [ATHLETICS, { ability: 'dex', skill: 'acrobatics' }],
          win: [outcome],
        },
  ];
  const common = { kind: 'attack', cost: 'action', range: { reach: 5 }, targets: 1 } as const;
  const grip = { escape: edition === '2024' ? { dc } : {} };
  const choices = [
    { name: 'Prone', effects: attempt({ type: 'apply', condition: PRONE }) },
    { name: 'Push away', effects: attempt({ type: 'move', how: 'push', far: 5 }) },
  ];
  return [
    { name: 'Grapple', ...common, effects: attempt({ type: 'apply', condition: 'grappled', terms: grip }) },
    { name: 'Shove', ...common, effects: [], choices },
  ];
}

const POTIONS = {
  Healing: '2d4+2',
  'Greater Healing': '4d4+4',
  'Superior Healing': '8d4+8',
  'Supreme Healing': '10d4+20',
};

const potions = (edition: Edition): Named[] =>
  Object.entries(POTIONS).map(([kind, dice]) => ({
    name: `Potion of ${kind}`,
    kind: 'other',
    cost: edition === '2024' ? 'bonus-action' : 'action',
    targets: 1,
    gentle: true,
    effects: [{ type: 'heal', dice, magical: true, item: true }],
  }));

export const commonActions = (sheet: Sheet, edition: Edition): Named[] => [
  DODGE,
  DASH,
  DISENGAGE,
  hide(edition),
  HELP,
  ...wrestling(sheet, edition),
  onSelf('Escape', { type: 'escape' }),
  ...potions(edition),
];
