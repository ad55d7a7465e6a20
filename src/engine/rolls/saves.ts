import { flat } from '../../dice/dice.ts';
import { extended } from '../../extended.ts';
import type { Save, SaveKind } from '../../model/abilities.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import { type RollTag, SAVED_CONDITIONS } from '../../model/terms.ts';
import type { Imposed } from '../../model/when.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { mayTrigger, queueTriggers } from '../actions/triggers.ts';
import { heldBy } from '../conditions/held.ts';
import { emitRoll, type Scene } from '../scene.ts';
import { modifiersOf } from '../traits/active.ts';
import { bearerOf } from '../traits/when.ts';
import { aurasFor, strongestAuras, uncountedAura } from './auras.ts';
import { saveBonus } from './bonuses.ts';
import { type OpenD20, type RollInput, type RollRequest, reaches, rollD20 } from './d20.ts';
import { addModifier, modifiersOn } from './modifiers.ts';

export interface SaveRequest extends Save {
  dc?: number;
  /** What is at stake, to follow the word "save": "to end Poisoned". */
  purpose?: string;
  against?: RollTag[];
  given?: RollInput;
  /** What the action itself gives to the save. */
  edge?: { effect: 'advantage' | 'disadvantage'; cause: string };
  /** Whose spell it is against. */
  caster?: Creature;
  /** The name of the action that forces it. */
  forcedBy?: string;
  /** The allies whose auras reach the creature, if anyone has said. */
  auras?: string[];
  imposed?: Imposed;
  cover?: Part;
}

/** What a save against this condition counts as being against. */
export const tagsAgainst = ({ id, savedAs, ongoing }: Condition): RollTag[] =>
  [savedAs, ongoing?.type, SAVED_CONDITIONS.find((one) => one === id)].filter((tag) => tag !== undefined);

export const saveTags = ({ kind, ability, against = [] }: SaveRequest): RollTag[] => [
  'save',
  kind,
  ...(ability ? [ability] : []),
  ...against,
];

/** The d20 of any save, with the auras of allies. */
export function rollSaveDie(
  scene: Scene,
  creature: Creature,
  request: Pick<RollRequest, 'tags' | 'bonus'> &
    Pick<SaveRequest, 'dc' | 'given' | 'caster' | 'forcedBy' | 'auras' | 'edge' | 'imposed' | 'cover'>,
): OpenD20 {
  const { tags, bonus, dc, given, caster } = request;
  const reaching = request.auras ?? given?.auras?.flatMap(({ saver, from }) => (saver === creature.id ? from : []));
  const { table, rules } = scene;
  chooseDefaultTokens(scene, creature);
  const facts = { table, name: request.forcedBy, other: caster && bearerOf(rules, caster) };
  const modifiers = modifiersOn(table, creature, heldBy(rules, creature), tags, facts);
  if (request.edge) modifiers[request.edge.effect].push(request.edge.cause);
  if (request.imposed?.effect === 'disadvantage') modifiers.disadvantage.push(request.imposed.cause);
  if (request.cover) modifiers.dice.push({ cause: request.cover.cause, dice: flat(request.cover.value) });
  const auras = aurasFor(scene, creature, tags);
  const counted = auras.filter(({ from, isSure }) => isSure || reaching?.includes(from.id));
  if (counted.length) for (const { modifier, name } of strongestAuras(counted)) addModifier(modifiers, modifier, name);
  const roll = rollD20(scene, creature, { tags, bonus, given, modifiers, needed: dc });
  if (auras.length && !reaching && dc !== undefined && !roll.fails.length)
    roll.uncounted = uncountedAura(
      auras.filter(({ isSure }) => !isSure),
      dc - roll.total,
    );
  return roll;
}

export function rollSave(scene: Scene, creature: Creature, request: SaveRequest): { roll: OpenD20; success?: boolean } {
  const { kind, dc, caster, imposed } = request;
  const isSure = imposed?.effect === 'success';
  const purpose = isSure ? `(sure to succeed, by ${imposed.cause})` : request.purpose;
  const terms = extended(request, { tags: saveTags(request), bonus: saveBonus(creature.sheet, request) });
  const first = rollSaveDie(scene, creature, terms);
  const { roll, success } = emitRoll(
    scene,
    creature,
    {
      type: 'save',
      kind,
      dc,
      purpose,
      roll: first,
      success: dc === undefined ? undefined : isSure || reaches(first, dc),
    },
    caster,
    () => rollSaveDie(scene, creature, { ...terms, given: { ...terms.given, natural: undefined, total: undefined } }),
  );
  if (success === false && mayTrigger(scene.rules, creature, 'failed-save'))
    queueTriggers(scene, 'failed-save', creature, { other: caster && bearerOf(scene.rules, caster) });
  return { roll, success };
}

/** The name of the trait by which a save for half damage takes none on a success, and half on a failure. */
export const evasionOf = ({ table, rules }: Scene, creature: Creature, kind: SaveKind): string | undefined =>
  kind === 'reflex' ? modifiersOf('evasion', bearerOf(rules, creature), { table })[0]?.trait.name : undefined;
