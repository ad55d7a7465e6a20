import { maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Save, SaveKind } from '../../model/abilities.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { type RollTag, SAVED_CONDITIONS } from '../../model/terms.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { queueTriggers } from '../actions/triggers.ts';
import { heldBy } from '../conditions/held.ts';
import { emit, type Scene } from '../scene.ts';
import { modifiersOf } from '../traits/active.ts';
import { bearerOf } from '../traits/when.ts';
import { type Aura, aurasFor, strongestAuras } from './auras.ts';
import { saveBonus } from './bonuses.ts';
import { type OpenD20, type RollInput, reaches, rollD20 } from './d20.ts';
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
  /** The allies whose auras reach the creature, if anyone has said. */
  auras?: string[];
}

/** What a save against this condition counts as being against. */
export const tagsAgainst = ({ id, savedAs, ongoing }: Condition): RollTag[] =>
  [savedAs, ongoing?.type, SAVED_CONDITIONS.find((one) => one === id)].flatMap((tag) => tag ?? []);

export const saveTags = ({ kind, ability, against = [] }: SaveRequest): RollTag[] => [
  'save',
  kind,
  ...(ability ? [ability] : []),
  ...against,
];

/** Nobody was asked about an aura, and it might have turned this failure. */
function tellOfAura(scene: Scene, saver: Creature, auras: Aura[], shortfall: number): void {
  const aura = auras.find(({ modifier: { effect } }) =>
    typeof effect === 'string' ? effect === 'advantage' : maximum(parseDice(effect.dice)) >= shortfall,
  );
  if (!aura) return;
  const { from, name, modifier } = aura;
  const bonus = typeof modifier.effect === 'string' ? modifier.effect : `+${modifier.effect.dice}`;
  const text = `${name} (${bonus}) was not counted. It counts if ${saver.name} is within ${modifier.aura} ft of ${from.name}.`;
  emit(scene, saver, { type: 'note', text });
}

export function rollSave(scene: Scene, creature: Creature, request: SaveRequest): { roll: OpenD20; success?: boolean } {
  const { kind, dc, purpose, given, caster, auras: reaching } = request;
  const { table, rules } = scene;
  chooseDefaultTokens(scene, creature);
  const tags = saveTags(request);
  const facts = { table, other: caster && bearerOf(rules, caster) };
  const modifiers = modifiersOn(table, creature, heldBy(rules, creature), tags, facts);
  if (request.edge) modifiers[request.edge.effect].push(request.edge.cause);
  const auras = aurasFor(scene, creature, tags);
  for (const { modifier, name } of strongestAuras(creature, auras, reaching)) addModifier(modifiers, modifier, name);
  const roll = rollD20(scene, creature, { tags, bonus: saveBonus(creature.sheet, request), given, modifiers });
  const success = dc === undefined ? undefined : reaches(roll, dc);
  emit(scene, creature, { type: 'save', kind, dc, purpose, roll, success }, caster);
  if (dc === undefined || success) return { roll, success };
  if (!reaching && !roll.fails.length)
    tellOfAura(
      scene,
      creature,
      strongestAuras(
        creature,
        auras,
        auras.map(({ from }) => from.id),
      ),
      dc - roll.total,
    );
  queueTriggers(scene, 'failed-save', creature, facts);
  return { roll, success };
}

/** The name of the trait by which a save for half damage takes none on a success, and half on a failure. */
export const evasionOf = ({ table, rules }: Scene, creature: Creature, kind: SaveKind): string | undefined =>
  kind === 'reflex' ? modifiersOf('evasion', bearerOf(rules, creature), { table })[0]?.trait.name : undefined;
