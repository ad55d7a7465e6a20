// What befalls a target: "takes 7 (2d6) fire damage and is knocked prone", "be poisoned for 1 minute".
import { spend } from '../../budget.ts';
import type { EffectOf } from '../../model/action.ts';
import type { EndingTerms } from '../../model/effect.ts';
import { LIMITS } from '../../model/limits.ts';
import type { RollTag } from '../../model/terms.ts';
import { clip } from '../../text/markdown.ts';
import { capitalised } from '../../text/words.ts';
import {
  abilityIn,
  amountsIn,
  conditionIn,
  diceIn,
  type Groups,
  itemsIn,
  leading,
  numberOf,
  opening,
  typesIn,
  Unreadable,
  whole,
} from './phrases.ts';

export type Outcome = Exclude<EffectOf<'save'>['fail'][number], { type: 'save' | 'summon' | 'transform' }>;
export type Held = Extract<Outcome, { type: 'apply' | 'lasting' }>;
type Lasting = Extract<Outcome, { type: 'lasting' }>['effect'];

const CLAUSE_COST = 8;
const ROUNDS: Record<string, number> = { round: 1, minute: 10, hour: 600, day: 14_400 };

export const note = (text: string): Extract<Outcome, { type: 'note' }> => ({
  type: 'note',
  text: clip(text, LIMITS.note),
  dmOnly: true,
});

/** Prone lasts until the creature stands, whatever else the sentence says. */
export const heldIn = (outcomes: { type: string }[]): Held[] =>
  (outcomes as Outcome[]).filter(
    (one): one is Held => one.type === 'lasting' || (one.type === 'apply' && one.condition !== 'prone'),
  );

export const nameOf = (held: Held): string => (held.type === 'apply' ? held.condition : held.effect.name);

export function addTerms(held: Held[], terms: EndingTerms): void {
  for (const one of held) one.terms = { ...one.terms, ...terms };
}

export function roundsIn({ count, unit = '' }: Groups): EndingTerms {
  const rounds = Number(count) * (ROUNDS[unit] ?? 0);
  if (!rounds || rounds > LIMITS.rounds) throw new Unreadable();
  return { duration: { rounds } };
}

const ROLLS = [
  whole('(?:all )?(?:(?<ability>ABILITY)(?:-based)? )?(?<kind>attack roll|check|save)s'),
  whole('(?:all )?ability (?<kind>check)s'),
];

/** "Strength checks and Strength saves". */
export function rollTagsIn(list = ''): RollTag[][] {
  return itemsIn(list).map((item) => {
    const { ability, kind } = ROLLS.map((pattern) => pattern(item)).find(Boolean) ?? {};
    if (!kind) throw new Unreadable();
    return [kind.replace(' roll', '') as RollTag, ...(ability ? [abilityIn(ability)] : [])];
  });
}

/** The outcomes of one sentence, as they are read. */
class Draft {
  readonly outcomes: Outcome[] = [];
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  add(...outcomes: Outcome[]): void {
    this.outcomes.push(...outcomes);
  }

  /** All that has no condition of its own is gathered in one lasting effect, with the action's name. */
  lasting({ modifiers = [], forbids = [], reminder, ...terms }: Partial<Lasting>): void {
    const known = this.outcomes.find((one) => one.type === 'lasting');
    const effect: Lasting = Object.assign(known?.effect ?? { name: this.#name }, terms);
    if (modifiers.length) effect.modifiers = [...(effect.modifiers ?? []), ...modifiers];
    if (forbids.length) effect.forbids = [...(effect.forbids ?? []), ...forbids];
    if (reminder) effect.reminder = [effect.reminder, reminder].filter(Boolean).join('; ');
    if (!known) this.add({ type: 'lasting', effect });
  }

  /** For all that has been given and has no end yet. */
  lasts(terms: EndingTerms): void {
    const open = heldIn(this.outcomes).filter(
      (one) => !one.terms?.duration && !one.terms?.while && nameOf(one) !== terms.while,
    );
    if (!open.length && terms.while !== 'grappled') throw new Unreadable();
    addTerms(open, terms);
  }
}

/** It outlasts any rest. */
export const afflicted = (name: string, affliction: 'curse' | 'disease'): Lasting => ({
  name,
  affliction,
  persistent: true,
  remedies: affliction === 'curse' ? { 'greater-restoration': 'all' } : { 'lesser-restoration': 'one' },
});

const MOVES = { pushed: 'push', pulled: 'pull', flung: 'throw', thrown: 'throw' } as const;

const BECOMES =
  '(?:(?:is|be|are|becomes?|falls?|has the|have the|gains? the) )?(?:(?:also|magically|instantly|knocked) ){0,2}';
const EACH_TURN = "at the (?<edge>start|end) of each of (?:(?<own>its|the target's|their)|OWN) turns";
const ROLL_LIST = '(?<rolls>(?:[a-z-]{2,18},? ){0,9}(?:rolls|checks|saves))';

function ongoing({ dice, type, edge, own }: Groups, draft: Draft): void {
  if (!own && edge === 'end') throw new Unreadable();
  const [amount, [damageType]] = [diceIn(dice), typesIn(type)];
  const when = own ? (`turn-${edge}` as 'turn-start' | 'turn-end') : 'source-turn-start';
  draft.lasting({ ongoing: { amount, type: damageType, when } });
}

const CLAUSES: [ReturnType<typeof opening>, (found: Groups, draft: Draft) => void][] = [
  [opening(`takes? (?<dice>DICE) (?<type>TYPE) damage ${EACH_TURN}`), ongoing],
  [
    opening('(?:takes? |suffers? )?(?:an extra )?(?<damage>DAMAGE)'),
    ({ damage }, draft) => draft.add({ type: 'damage', amounts: amountsIn(damage) }),
  ],
  [
    opening('takes? an extra (?<dice>DICE) damage'),
    ({ dice }, draft) => draft.add({ type: 'damage', amounts: [{ dice: diceIn(dice) }] }),
  ],
  [
    opening(`${BECOMES}grappled(?: condition)?(?: by SELF)? \\(escape dc (?<dc>DC)\\)`),
    ({ dc }, draft) => draft.add({ type: 'apply', condition: 'grappled', terms: { escape: { dc: Number(dc) } } }),
  ],
  [
    opening(
      `${BECOMES}(?:begins to turn to stone and is )?(?<condition>CONDITION)(?: conditions?| by webbing| by SELF(?=,| and | until | for |$))?`,
    ),
    ({ condition }, draft) => draft.add({ type: 'apply', condition: conditionIn(condition) }),
  ],
  [
    opening(
      `${BECOMES}(?<state>swallowed|engulfed|diseased|cursed)(?: by SELF(?=,| and |$)| with (?<curse>[a-z]{1,20} [a-z]{1,20}))?`,
    ),
    ({ state = '', curse }, draft) => {
      const name = capitalised(curse ?? state);
      if (state === 'cursed' || state === 'diseased')
        draft.add({ type: 'lasting', effect: afflicted(name, state === 'cursed' ? 'curse' : 'disease') });
      else draft.add({ type: 'lasting', effect: { name }, terms: { endsOn: ['source-dead'] } });
    },
  ],
  [opening('contracts? a disease'), (_, draft) => draft.lasting(afflicted('Diseased', 'disease'))],
  [
    opening("(?:(?:the|this) grapple|the grappled condition) ends|isn't grappled but"),
    (_, draft) => draft.add({ type: 'release' }),
  ],
  [
    opening(
      `${BECOMES}(?<how>pushed|pulled|flung|thrown) (?<upTo>up to |up )?(?<feet>FEET) ft(?: straight)?(?: away)?(?: (?:from|toward) SELF(?=,| and | in a |$))?(?: in a random direction)?`,
    ),
    ({ how, upTo, feet }, draft) =>
      draft.add({ type: 'move', how: MOVES[how as 'pushed'], far: Number(feet), ...(upTo && { upTo: true }) }),
  ],
  [
    opening("(?:its|the target's) (?<ability>ABILITY) score (?:is reduced|decreases) by (?<dice>DICE)"),
    ({ ability, dice }, draft) => draft.add({ type: 'lower-score', ability: abilityIn(ability), dice: diceIn(dice) }),
  ],
  [
    opening('loses? (?<dice>DICE) hit points at the start of each of its turns due to an (?<wound>infernal wound)'),
    ({ dice, wound = '' }, draft) =>
      draft.lasting({ name: capitalised(wound), ongoing: { amount: diceIn(dice), when: 'turn-start' } }),
  ],
  [opening('dies?'), (_, draft) => draft.add({ type: 'kill' })],
  [opening('drops? to 0 hit points'), (_, draft) => draft.add({ type: 'apply', condition: 'downed' })],
  [
    opening(
      "(?:have its|its|the target's) hit point maximum (?:is reduced|reduced|decreases) by an amount equal to the (?:(?<type>TYPE) )?damage taken",
    ),
    ({ type }, draft) => draft.add({ type: 'lower-max-hp', of: typesIn(type)[0] }),
  ],
  [
    opening('SELF regains hit points equal to (?:that amount|the damage (?:the creature takes|dealt))'),
    (_, draft) => draft.add({ type: 'drain', of: draft.outcomes.find((one) => one.type === 'lower-max-hp')?.of }),
  ],
  [
    opening('(?:magically )?regains (?<dice>DICE) hit points'),
    ({ dice }, draft) => draft.add({ type: 'heal', dice: diceIn(dice), magical: true }),
  ],
  [
    opening('gains (?<dice>DICE) temporary hit points'),
    ({ dice }, draft) => draft.add({ type: 'temporary-hp', dice: diceIn(dice) }),
  ],
  [
    opening('is freed from any curse, disease, poison, blindness, or deafness'),
    (_, draft) =>
      draft.add(...['poisoned', 'blinded', 'deafened'].map((condition): Outcome => ({ type: 'remove', condition })), {
        type: 'lift',
        kinds: ['curse', 'disease'],
      }),
  ],
  [
    opening("can't regain hit points"),
    (_, draft) => draft.lasting({ modifiers: [{ changes: 'healing', effect: 'none' }] }),
  ],
  [opening("can't (?:take|use) reactions"), (_, draft) => draft.lasting({ forbids: ['reaction'] })],
  [
    opening("(?:its|the target's) speed is (?:halved|(?<none>0))"),
    ({ none }, draft) => draft.lasting({ speed: { factor: none ? 0 : 0.5 } }),
  ],
  [
    opening("(?:its|the target's) speed (?:is reduced|decreases) by (?<feet>[1-9]\\d?) ft"),
    ({ feet }, draft) => draft.lasting({ speed: { feet: -Number(feet) } }),
  ],
  [
    opening('(?:magically )?gains a \\+(?<by>[1-9]) bonus to (?:its )?ac'),
    ({ by }, draft) => draft.lasting({ ac: numberOf(by) }),
  ],
  [
    opening('has disadvantage on (?<ability>ABILITY)-based d20 tests?'),
    ({ ability }, draft) => draft.lasting({ modifiers: [{ on: [[abilityIn(ability)]], effect: 'disadvantage' }] }),
  ],
  [
    opening('has disadvantage on saves to maintain concentration'),
    (_, draft) => draft.lasting({ modifiers: [{ on: [['concentration']], effect: 'disadvantage' }] }),
  ],
  [
    opening('subtracts (?<dice>DICE) from its damage rolls'),
    ({ dice }, draft) => draft.lasting({ modifiers: [{ changes: 'damage', dice: diceIn(`0-${diceIn(dice)}`) }] }),
  ],
  [
    opening(
      'SELF (?:pulls the target (?=.+ toward)|(?<away>pushes) the target )(?<upTo>up to )?(?<feet>FEET) ft (?:straight )?(?:toward itself|away(?: from it(?:self)?)?)',
    ),
    ({ feet, away, upTo }, draft) =>
      draft.add({ type: 'move', how: away ? 'push' : 'pull', far: Number(feet), ...(upTo && { upTo: true }) }),
  ],
  [
    opening(`ha(?:s|ve) (?<effect>advantage|disadvantage) on ${ROLL_LIST}`),
    ({ effect, rolls }, draft) =>
      draft.lasting({ modifiers: [{ on: rollTagsIn(rolls), effect: effect as 'advantage' | 'disadvantage' }] }),
  ],
  [opening("can't make more than one attack on its turn"), (_, draft) => draft.lasting({ oneAttack: true })],
  [
    opening('can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both'),
    (_, draft) => draft.lasting({ actionOrBonus: true }),
  ],
  [
    opening('has total cover against attacks and other effects outside SELF(?=,|$)'),
    (_, draft) => draft.lasting({ swallowed: {} }),
  ],
  [
    opening('(?:is )?(?<limit>(?:unable to breathe|suffocating) unless it can breathe water)'),
    ({ limit }, draft) => draft.lasting({ reminder: limit }),
  ],
  [
    opening("(?:is )?(?:can't breathe|unable to breathe|(?:at risk of )?suffocating)"),
    (_, draft) => draft.lasting({ breathless: true }),
  ],
  [
    opening("if SELF isn't already [a-z]{1,12} a creature"),
    (_, { outcomes }) => {
      const grapple = heldIn(outcomes).find((one) => nameOf(one) === 'grappled');
      if (!grapple) throw new Unreadable();
      grapple.when = { holding: { under: 1, besides: true } };
    },
  ],
  [opening('for (?<count>\\d{1,4}) (?<unit>round|minute|hour|day)s?'), (found, draft) => draft.lasts(roundsIn(found))],
  [
    opening("until the (?<edge>start|end) of (?:(?<own>its|the (?:target|creature)'s)|OWN) next turn"),
    ({ edge, own }, draft) => {
      const at = edge as 'start' | 'end';
      draft.lasts({ duration: own ? { edge: at } : { edge: at, whose: 'actor' } });
    },
  ],
  [opening('until (?:this|the) grapple ends'), (_, draft) => draft.lasts({ while: 'grappled' })],
  [
    opening('until the disease is cured'),
    (_, draft) => {
      const implies = heldIn(draft.outcomes.splice(0)).map(nameOf);
      draft.lasting({ ...afflicted('Diseased', 'disease'), implies });
    },
  ],
  [opening('until the song ends'), (_, draft) => draft.lasts({ endsOn: ['source-incapacitated'] })],
  [
    opening('until SELF dies or (?:until it )?is on a different plane of existence from the target'),
    (_, draft) => draft.lasts({ endsOn: ['source-dead'] }),
  ],
  // That spell ends Blinded already.
  [opening('until magic such as the lesser restoration spell removes the blindness'), (_, draft) => draft.lasts({})],
  [
    opening('(?<end>until (?:freed by WORDS magic|magic such as WORDS removes the [a-z]{1,12}))'),
    ({ end }, draft) => draft.add(note(`It lasts ${end}.`)),
  ],
];

const LEAD = leading('(?:[,;]? and |[,;] | )?(?:(?:(?:the|a|that) (?:target|creature)|it|they) )?(?:also |then )?');
const MOST_CLAUSES = 10;

/** Undefined unless every clause is understood. `name` is for a lasting effect that the text does not name. */
export function outcomesIn(text: string, name: string): Outcome[] | undefined {
  const draft = new Draft(name);
  let rest = text;
  for (let count = 0; rest && count < MOST_CLAUSES; count++) {
    spend(CLAUSE_COST);
    const clause = LEAD(rest)?.rest ?? '';
    const known = CLAUSES.find(([pattern]) => pattern(clause));
    const found = known?.[0](clause);
    if (!known || !found) return undefined;
    known[1](found, draft);
    rest = found.rest ?? '';
  }
  return rest || !draft.outcomes.length ? undefined : draft.outcomes;
}
