// An attack's line and its hit, with the other ways in which it can be made.

import { weaponIn } from '../../content/weapons.ts';
import { usualLongRange } from '../../engine/ranges/range.ts';
import { modifierOf } from '../../engine/rolls/bonuses.ts';
import { abilityOf } from '../../input/saved-attacks.ts';
import type { Action, Amount, EffectOf } from '../../model/action.ts';
import type { TargetTest } from '../../model/effect.ts';
import type { SavedAttack, Sheet } from '../../model/sheet.ts';
import { capitalised } from '../../text/words.ts';
import { labelled } from './heading.ts';
import { note } from './outcomes.ts';
import { Paragraph, type Rider, type Setting } from './paragraph.ts';
import {
  amountsIn,
  diceIn,
  type Groups,
  leading,
  numberOf,
  opening,
  typesIn,
  unlessUnreadable,
  whole,
} from './phrases.ts';
import { readSentences } from './rules.ts';
import { noteTexts, type Sentence, sentencesOf } from './sentences.ts';
import { needsIn } from './targets.ts';

export type NamedAction = Action & { name: string };

const TO_HIT = leading(
  '(?:(?<way>melee or ranged|melee|ranged)? ?(?<means>weapon|spell)? ?attack(?: roll)?[:.]? ?|(?=. ?\\d+ to hit))(?<sign>[+-]) ?(?<size>\\d{1,4})(?: to hit)?',
);
const REACH = whole(
  // Whoever is grappled is restrained, which gives that advantage.
  '(?: \\(\\+(?<other>[12]?\\d) to hit with shillelagh\\)| \\(with advantage if the target is grappled by SELF\\))?,?(?: reach FEET ft)?(?:,? or| and)?(?: ranged? FEET(?: ft)?(?:/FEET)?(?: ft)?)?,?(?: (?<only>one .+))?',
);
const HIT = leading('hit(?:: ?|\\.? (?=[\\d(]))');
const DAMAGE = opening('(?<damage>DAMAGE)');
const MORE = opening('(?:,? |-)plus (?<damage>DAMAGE)');
const CHOICE = opening(' plus (?<dice>DICE) (?<first>TYPE) or (?<second>TYPE) damage \\(WORDS choice\\)');
const INSTEAD = opening(
  '(?:,|-)? ?(?:in melee,? )?or (?<damage>DICE TYPE damage) (?:(?<hands>if (?:used|wielded) with two hands(?: to make a melee attack)?)|(?<ranged>at range)|while (?<state>enlarged)|with (?<spell>shillelagh)|in (?<form>SIZE or SIZE form)|(?<held>if the target is grappled by SELF(?=-|,|$))|(?<bloodied>if SELF (?:has half of its hit points or fewer|is bloodied)))',
);
const GRAPPLES_INSTEAD = whole('instead of dealing damage, SELF can grapple the target \\(escape dc (?<dc>DC)\\)');
const TWO_HANDED = whole('with two hands and no shillelagh, it deals (?<damage>DAMAGE)');
/** What follows stands by itself, so the damage before it is certain. */
const SEPARATE = /^(?:$|,? (?:and|plus|or) |-plus |, \d)/;

/** A group of `INSTEAD` that the bot can judge, with when the usual damage is dealt, and when the other. */
const OTHER_DAMAGE: [string, TargetTest, TargetTest][] = [
  ['bloodied', { actorBloodied: false }, { actorBloodied: true }],
  ['state', { actorLacks: ['Enlarged'] }, { actorHas: ['Enlarged'] }],
  ['held', { notFrom: ['grappled'] }, { from: ['grappled'] }],
];

interface Hit {
  amounts: Amount[];
  /** Another way to make the attack. */
  other?: Groups & { label?: string };
  otherAmounts: Amount[];
  /** What is left of its sentence. */
  rest?: Sentence;
}

const UNTYPED = whole('(?<dice>DICE)(?: [a-z]{3,12})? damage');

/** Damage with no type, or with one that these rules lack, is dealt as it is rolled. */
function untypedIn(body: string): Hit | undefined {
  const { dice } = UNTYPED(body) ?? {};
  return dice ? { amounts: [{ dice: diceIn(dice) }], otherAmounts: [] } : undefined;
}

function damageIn({ text, plain }: Sentence): Hit {
  const body = HIT(plain)?.rest ?? '';
  const all = { amounts: [], otherAmounts: [], rest: { text: text.replace(/^\W*hit\W*/i, ''), plain: body } };
  const first = DAMAGE(body);
  if (!first) return untypedIn(body) ?? all;
  const instead = INSTEAD(first.rest ?? '');
  const more = instead && MORE(instead.rest ?? '');
  const choice = CHOICE(first.rest ?? '');
  let { rest = '' } = more ?? instead ?? choice ?? first;
  const amounts = [...amountsIn(first.damage), ...amountsIn(more?.damage)];
  if (!SEPARATE.test(rest)) {
    // A proviso, such as "if the attack roll had advantage", is on the last amount.
    if (instead || choice || amounts.length < 2) return all;
    amounts.pop();
    rest = body.slice(Math.max(...[' plus ', ' and '].map((word) => (first.damage ?? '').lastIndexOf(word))));
  }
  const chosen = (type?: string): Amount[] => [...amounts, ...amountsIn(`${choice?.dice} ${typesIn(type)[0]} damage`)];
  const left = rest.replace(/^(?:,? and |[, -]+)/, '');
  const written = text.split(' ').slice(-left.split(' ').length).join(' ');
  const { hands, ranged, state, spell, form } = instead ?? {};
  return {
    amounts: choice ? chosen(choice.first) : amounts,
    other: choice
      ? { label: choice.second }
      : instead && { ...instead, label: hands ? 'two-handed' : ranged ? 'thrown' : (state ?? spell ?? form) },
    otherAmounts: choice ? chosen(choice.second) : [...amountsIn(instead?.damage), ...amountsIn(more?.damage)],
    rest: left ? { text: capitalised(written), plain: left } : undefined,
  };
}

/** Where the numbers fit both abilities or neither, the rules decide: Dexterity at range, else the better of the two. */
function abilityFor(sheet: Sheet, saved: SavedAttack, way?: string): SavedAttack['ability'] {
  const deft = way === 'ranged' || modifierOf(sheet, 'dex') > modifierOf(sheet, 'str');
  return abilityOf(sheet, saved) ?? (deft ? 'dex' : sheet.abilities?.str ? 'str' : undefined);
}

const HIT_IN_LINE = /^(.{1,200}? ft,?(?: one (?:target|creature))?)\.? (\d{1,4} ?(?:\(|[a-z]{4,11} damage).*)$/;

/** Some files leave out "Hit:", and run the damage on from the reach. */
function withHitApart(sentences: Sentence[]): Sentence[] {
  const at = sentences.findIndex(({ plain }) => TO_HIT(plain));
  const [line, next] = sentences.slice(at);
  if (at < 0 || !line || HIT(next?.plain ?? '')) return sentences;
  const [, aim, hit] = HIT_IN_LINE.exec(line.plain) ?? [];
  if (!aim || !hit) return sentences;
  const text = line.text.split(' ').slice(-hit.split(' ').length).join(' ');
  return sentences.toSpliced(at, 1, { ...line, plain: aim }, { text, plain: `hit: ${hit}` });
}

export interface ReadAttack {
  /** The usual way first. */
  actions: NamedAction[];
  saved: SavedAttack;
}

export function readAttack(name: string, written: Sentence[], sheet: Sheet, setting?: Setting): ReadAttack | undefined {
  const sentences = withHitApart(written);
  const start = sentences.findIndex(({ plain }) => TO_HIT(plain));
  const line = sentences[start];
  const { way, means, sign, size, rest: aim = '' } = TO_HIT(line?.plain ?? '') ?? {};
  if (!line || !size) return undefined;
  const [next, ...later] = sentences.slice(start + 1);
  const isHit = next && HIT(next.plain);
  const hit = (isHit && unlessUnreadable(() => damageIn(next))) || { amounts: [], otherAmounts: [], rest: next };
  const paragraph = new Paragraph(name, true, setting);
  const grapple = later.map(({ plain }) => GRAPPLES_INSTEAD(plain)).find(Boolean);
  const twoHanded = later.map(({ plain }) => TWO_HANDED(plain)).find(Boolean);
  const reach = REACH(aim);
  const needs = reach?.only && needsIn(reach.only);
  Object.assign(paragraph.terms, needs);
  readSentences(paragraph, [
    ...(hit.rest ? [hit.rest] : []),
    ...later.filter(({ plain }) => !GRAPPLES_INSTEAD(plain) && !TWO_HANDED(plain)),
  ]);
  const riders = paragraph.finish();
  const limits = Object.entries(paragraph.terms).filter(([key]) => ['needs', 'orWilling', 'asks'].includes(key));
  const only = reach?.only && !needs && sentencesOf(`It is made against ${reach.only}.`);
  const provisos = noteTexts([...sentences.slice(0, start), ...(reach ? only || [] : [line])]).map(note);
  const feet = (pattern: RegExp): number | undefined => numberOf(pattern.exec(aim)?.[1]);
  const saved: SavedAttack = {
    name,
    bonus: Number(`${sign}${size}`) + 0,
    damage: hit.amounts,
    spell: means === 'spell' || undefined,
    reach: feet(/reach (\d{1,4})/),
    distance: feet(/ranged? (\d{1,4})/),
  };
  const long = feet(/ranged? \d{1,4}(?: ft)?\/(\d{1,4})/);
  if (saved.distance && (long ?? saved.distance) !== (usualLongRange(name, saved.distance) ?? saved.distance))
    saved.longRange = long ?? saved.distance;
  if (!saved.spell) saved.ability = abilityFor(sheet, saved, way);
  const usual = saved.spell ? undefined : weaponIn(name)?.range;
  const range =
    saved.reach === undefined
      ? { ...usual, feet: saved.distance ?? usual?.feet, long: saved.longRange }
      : { reach: saved.reach, feet: saved.distance, long: saved.longRange };
  const made = (title: string, damage: Rider[], terms: Partial<Action> = {}, bonus = saved.bonus): NamedAction => {
    const attack: EffectOf<'attack'> = {
      type: 'attack',
      bonus,
      ability: saved.ability,
      ...paragraph.attack,
      hit: [...damage, ...riders],
    };
    const spell = saved.spell && {};
    return {
      name: title,
      kind: 'attack',
      cost: 'action',
      range,
      ...(spell && { spell }),
      effects: [attack, ...provisos],
      ...Object.fromEntries(limits),
      ...terms,
    };
  };
  const dealing = (amounts: Amount[], when?: TargetTest): Rider[] =>
    amounts.length ? [{ type: 'damage', amounts, ...(when && { when }) }] : [];
  const { other, amounts, otherAmounts } = hit as Hit;
  const terms = { escape: { dc: Number(grapple?.dc) } };
  const grappling = grapple ? [made(labelled(name, 'grapple'), [{ type: 'apply', condition: 'grappled', terms }])] : [];
  const [, usually, otherwise] = OTHER_DAMAGE.find(([group]) => other?.[group]) ?? [];
  if (otherwise)
    return {
      saved,
      actions: [made(name, [...dealing(amounts, usually), ...dealing(otherAmounts, otherwise)]), ...grappling],
    };
  if (!other?.label) return { saved, actions: [made(name, dealing(amounts)), ...grappling] };
  const [inHand, thrown] = [{ range: { reach: range.reach } }, { range: { feet: range.feet, long: range.long } }];
  const second = made(
    labelled(name, other.label),
    dealing(otherAmounts),
    other.hands ? inHand : other.ranged ? thrown : {},
    other.spell ? numberOf(reach?.other) : undefined,
  );
  const third = twoHanded ? [made(labelled(name, 'two-handed'), dealing(amountsIn(twoHanded.damage)))] : [];
  return { saved, actions: [made(name, dealing(amounts), other.ranged ? inHand : {}), second, ...third, ...grappling] };
}
