// What a weapon is, and how it is wielded, for the defences and the traits that go by that.
import type { Context } from '../app/context.ts';
import { choice } from '../app/options.ts';
import { weaponNamed } from '../content/weapons.ts';
import { differs, openCases } from '../engine/actions/attack-facts.ts';
import { damageTypesOf, qualitiesIn, qualitiesOf, type Strike } from '../engine/actions/attack-roll.ts';
import type { Damage } from '../engine/health/damage.ts';
import { SPELL_QUALITIES, tellsApart } from '../engine/health/defences.ts';
import { asksAbout, traitsOn } from '../engine/traits/active.ts';
import { type Bearer, bearerOf, type Facts } from '../engine/traits/when.ts';
import { ABILITIES, type Ability } from '../model/abilities.ts';
import type { Creature } from '../model/creature.ts';
import type { DamageType, Quality } from '../model/terms.ts';
import { bold } from '../text/markdown.ts';
import { ask, askYesOrNo } from './ask.ts';

const KINDS = {
  plain: { label: 'A plain weapon', qualities: [] },
  magical: { label: 'A magical weapon', qualities: ['magical'] },
  silvered: { label: 'A silvered weapon', qualities: ['silvered'] },
  adamantine: { label: 'An adamantine weapon', qualities: ['adamantine'] },
  spell: { label: 'A spell', qualities: SPELL_QUALITIES },
  none: { label: 'No attack: a fall or the like', qualities: undefined },
} satisfies Record<string, { label: string; qualities?: Quality[] }>;
export type WeaponKind = keyof typeof KINDS;

const OF_WEAPONS: WeaponKind[] = ['plain', 'magical', 'silvered', 'adamantine'];
const OF_DAMAGE: WeaponKind[] = [...OF_WEAPONS, 'spell', 'none'];

export const WEAPON = choice('What the weapon is, for a werewolf and the like. If it matters, I ask', OF_WEAPONS);
export const DAMAGE_SOURCE = choice('What deals it, for a werewolf and the like. If it matters, I ask', OF_DAMAGE);

/** From the option, or from words such as "9 magical slashing". Undefined if neither tells. */
export function qualitiesGiven(kind: WeaponKind | undefined, typed = ''): Quality[] | undefined {
  if (!kind && !typed) return undefined;
  const named = qualitiesIn(typed);
  if (kind) return KINDS[kind].qualities && [...new Set([...KINDS[kind].qualities, ...named])];
  return named.length || /\b(non[- ]?magic(al)?|mundane)\b/i.test(typed) ? named : undefined;
}

const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\b(silver(ed)?|adamantine)\b|\(.*\)/g, '')
    .trim();

/** A monster's own attack and an SRD weapon are plain unless they say otherwise. Any other might be magical. */
function isKnownWeapon({ action: { name, spell }, attack, attacker }: Strike): boolean {
  if (spell || attack.qualities) return true;
  if (!name) return false;
  const { owner, sheet } = attacker.creature;
  return !owner || Boolean(sheet.srd) || weaponNamed(plainName(name)) !== undefined;
}

/** Asks only if some answer would meet other defences than a weapon with just the `known` qualities. */
function askWeapon(targets: Bearer[], types: DamageType[], known: Quality[], kinds = OF_WEAPONS): void {
  const qualitiesAs = (kind: WeaponKind): Quality[] | undefined =>
    KINDS[kind].qualities && [...known, ...KINDS[kind].qualities];
  const target = targets.find((one) => kinds.some((kind) => tellsApart(one, types, known, qualitiesAs(kind))));
  if (!target) return;
  const choices = kinds.map((value) => ({ label: KINDS[value].label, value }));
  ask(`What is it that strikes ${bold(target.creature.name)}? It matters to the damage.`, 'weapon', choices);
}

export function askWhatStrikes(strike: Strike): void {
  const { target, attack } = strike;
  if ((target.creature.sheet.defences || traitsOn(target).length) && !isKnownWeapon(strike))
    askWeapon([target], damageTypesOf(attack), qualitiesOf(strike));
}

const WIELDING: Ability[] = ['str', 'dex'];
const BY_ABILITY: Facts[] = WIELDING.map((ability) => ({ ability }));
const BY_FINESSE: Facts[] = [{ properties: [] }, { properties: ['finesse'] }];
const BY_DISTANCE: Facts[] = [{}, { near: true, melee: true }];

const combined = (...lists: Facts[][]): Facts[] =>
  lists.reduce((all, list) => all.flatMap((one) => list.map((other) => ({ ...one, ...other }))), [{}]);

/** What a typed or saved attack does not say of itself, and a trait goes by. */
export function askHowWielded(context: Context, strike: Strike): void {
  const { attacker, attack, action, facts } = strike;
  const lacksAbility = !attack.ability && asksAbout(attacker, 'ability');
  const lacksProperties = !attack.properties && asksAbout(attacker, 'property');
  if (action.spell || !(lacksAbility || lacksProperties)) return;
  const cases = combined(facts.near === undefined ? BY_DISTANCE : [{}], openCases(context, strike));
  const who = bold(attacker.creature.name);
  if (lacksAbility && differs(context, strike, BY_ABILITY, combined(cases, lacksProperties ? BY_FINESSE : [{}])))
    ask(
      `Which ability does ${who} attack with?`,
      'wielded',
      WIELDING.map((value) => ({ label: ABILITIES[value], value })),
    );
  if (lacksProperties && differs(context, strike, BY_FINESSE, cases))
    askYesOrNo(`Does ${who} attack with a finesse weapon?`, 'finesse');
}

export function qualitiesOfDamage(
  { rules }: Context,
  victims: Creature[],
  damage: Damage[],
  kind: WeaponKind | undefined,
  typed: string,
): Quality[] | undefined {
  const given = qualitiesGiven(kind, typed);
  if (given || kind) return given;
  const types = damage.flatMap(({ type }) => type ?? []);
  if (!types.length) return undefined;
  const guarded = victims.filter(({ sheet, applications }) => sheet.defences || sheet.traits || applications.length);
  askWeapon(
    guarded.map((one) => bearerOf(rules, one)),
    types,
    [],
    OF_DAMAGE,
  );
  return undefined;
}
