// Whom a sentence is about: "each creature in that area", "if the target is Large or smaller".
import { spend } from '../../budget.ts';
import type { Size } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import type { TargetTest } from '../../model/effect.ts';
import { conditionIn, type Groups, itemsIn, leading, numberOf, opening, type Pattern, whole } from './phrases.ts';

export interface Aim extends Pick<Action, 'targets' | 'range' | 'area'> {
  when?: TargetTest;
}

const MOST_PHRASES = 6;
const PHRASE_COST = 4;

const CHOSEN = /\b(?:choice|enemy|hostile)\b/;

const WHO = opening(
  '(?:(?<one>one(?! or more)|another)|one or more|each|every|any|an?|the|that)(?: of those)? (?:non-(?<not>KIND) |(?<living>living) |(?<size>SIZE) or smaller |(?<state>frightened|prone) |other )?(?:creatures?|targets?|enemy|(?<kinds>KIND(?: (?:or|and) KIND)?))',
);

const areaOf = ({ feet, shape, width }: Groups): Aim => ({
  area: {
    shape: (shape === 'radius' ? 'sphere' : shape) as 'cone',
    feet: Number(feet),
    ...(Number(width) > 5 && { width: Number(width) }),
  },
});

/** Whoever names the targets sees to sight, hearing and place. */
const PHRASES: [Pattern, (found: Groups, aim: Aim) => Aim][] = [
  [
    opening(
      '(?:that is )?within (?<feet>FEET) ft(?: of (?:(?<point>that point|the flash)|her|SELF(?= (?:and|that|who|can)\\b|$)))?',
    ),
    ({ feet, point }, { targets }) =>
      targets ? { range: { feet: Number(feet) } } : areaOf({ feet, shape: point ? 'sphere' : 'emanation' }),
  ],
  [
    opening(
      'in an? (?<feet>FEET)-foot(?:-long, (?<width>FEET)-foot[- ]wide|-radius)?[ -](?<shape>cone|line|cube|sphere|emanation|radius)(?: originating from SELF(?= that|$))?',
    ),
    areaOf,
  ],
  [
    opening('centered on a point(?: SELF can see)? within (?<feet>FEET) ft'),
    ({ feet }) => ({ range: { feet: Number(feet) } }),
  ],
  [
    opening("(?:and )?that isn't an? (?<kind>KIND|demon|devil|elf)"),
    ({ kind = '' }, { when }) => ({ when: { ...when, notType: [kind] } }),
  ],
  [opening('not grappled by SELF$'), (_, { when }) => ({ when: { ...when, notFrom: ['grappled'] } })],
  [
    opening('that (?:has the|is) (?<state>CONDITION|grappled)(?: condition)?$'),
    ({ state = '' }, { when }) => ({ when: { ...when, has: [conditionIn(state)] } }),
  ],
  [
    opening('(?:that is )?(?<state>grappled|charmed) by SELF(?= within|$)'),
    ({ state = '' }, { when }) => ({ when: { ...when, from: [state] } }),
  ],
  [
    opening(
      "in (?:that|the) (?:area|line|cone)|in OWN (?:destination )?space|that isn't currently affected by this breath|of OWN choice|(?:that )?SELF can see|and aware of it|hostile to SELF$|(?:that|and) can (?:see|hear) (?:it|(?:the|its) (?:magical )?[a-z]{1,12}(?:'s true form)?)",
    ),
    () => ({}),
  ],
];

/** Undefined unless all of the phrase is understood. */
export function aimIn(subject: string): Aim | undefined {
  if (/^(?:it|(?:the )?target)$/.test(subject)) return {};
  const { one, not, living, size, state, kinds, rest: after } = WHO(subject) ?? {};
  if (after === undefined) return undefined;
  const tests: TargetTest = {
    ...(kinds && { type: itemsIn(kinds) }),
    ...(not && { notType: [not] }),
    ...(living && { notType: ['undead', 'construct'] }),
    ...(size && { maxSize: size as Size }),
    ...(state && { has: [state] }),
  };
  let aim: Aim = { ...(one && { targets: 1 }), ...(Object.keys(tests).length > 0 && { when: tests }) };
  let rest = after.trim();
  for (let count = 0; rest && count < MOST_PHRASES; count++) {
    spend(PHRASE_COST);
    const known = PHRASES.find(([pattern]) => pattern(rest));
    const found = known?.[0](rest);
    if (!known || !found) return undefined;
    aim = { ...aim, ...known[1](found, aim) };
    rest = found.rest?.trim() ?? '';
  }
  if (aim.area && CHOSEN.test(subject)) aim.area.chosen = true;
  return rest ? undefined : aim;
}

const WILLING = whole('one willing creature, or a creature that is grappled by SELF, incapacitated, or restrained');

/** What an attack's line asks of its target: "one prone creature". Undefined unless all of it is understood. */
export function needsIn(phrase: string): Pick<Action, 'needs' | 'orWilling'> | undefined {
  if (WILLING(phrase))
    return { needs: [{ from: ['grappled'] }, { has: ['incapacitated', 'restrained'] }], orWilling: true };
  const aim = aimIn(phrase);
  return aim && (aim.when ? { needs: [aim.when] } : {});
}

const IF = leading('if (?<test>[^,]{1,120}), ');
const TESTS: [Pattern, (found: Groups) => Aim][] = [
  [whole('TARGET is a creature(?: or a flammable object)?|the attack hits'), () => ({})],
  [
    whole('TARGET is (?:an? )?(?<size>SIZE) or smaller(?: creature)?(?<held> grappled by SELF)?'),
    ({ size, held }) => ({ when: { maxSize: size as Size, ...(held && { from: ['grappled'] }) } }),
  ],
  [whole('TARGET is an? (?<kind>KIND)'), ({ kind = '' }) => ({ when: { type: [kind] } })],
  [
    whole(
      "TARGET is a creature (?:other than|that isn't) an? (?<elf>elf or )?(?<first>KIND)(?: or (?:an? )?(?:(?<second>KIND)|(?<orElf>elf)))?",
    ),
    ({ elf, orElf, first = '', second }) => ({
      when: { notType: [first, ...(second ? [second] : []), ...((elf ?? orElf) ? ['elf'] : [])] },
    }),
  ],
  [whole('TARGET can see SELF'), () => ({ when: { lacks: ['blinded'] } })],
  [
    whole('TARGET is a creature that has (?<hp>\\d{1,4}) hit points or fewer'),
    ({ hp }) => ({ when: { hpAtMost: numberOf(hp) } }),
  ],
  [
    whole('the save fails by (?<by>[1-9]) or more|the target fails the save by (?<short>[1-9]) or more'),
    ({ by, short }) => ({ when: { failedBy: numberOf(by ?? short) } }),
  ],
];

/** A sentence without its opening "If the target is …,", where the bot can judge that. */
export function gateIn(plain: string): Aim & { rest: string } {
  const { test, rest = '' } = IF(plain) ?? {};
  for (const [pattern, make] of test ? TESTS : []) {
    const found = pattern(test ?? '');
    if (found) return { ...make(found), rest };
  }
  return { rest: plain };
}
