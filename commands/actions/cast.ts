import { requireDm } from '../../src/app/access.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import { byIn, leadingName, readClauses } from '../../src/input/action-line.ts';
import { actor } from '../../src/input/actor.ts';
import { caught, useOn } from '../../src/input/aiming.ts';
import type { NamedAction } from '../../src/input/known-actions.ts';
import { actionsFor, lookupOf } from '../../src/input/known-actions.ts';
import { readSpellLine } from '../../src/input/spell-line.ts';
import { SpellNames } from '../../src/input/spell-names.ts';
import { describesEffects } from '../../src/input/spell-options.ts';
import { takeTwists } from '../../src/input/twists.ts';
import type { Casting } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import { refuse } from '../../src/text/refusal.ts';
import { CASTING, castKnown, castWith, unknownSpell } from './casting.ts';
import { useAction } from './use.ts';

/** How many commands back a spell can still be given another target. */
const LATE_WITHIN = 50;

function addLateTargets(context: Context, input: InputOf<typeof CASTING>): Outcome {
  requireDm(context, 'add a target with `late`');
  let pool: Pick<Casting, 'shares'> | undefined;
  for (const { events, replay } of standingEntries(context, LATE_WITHIN)) {
    if (events.some((one) => one.type === 'countered' && one.stopped)) break;
    pool ??= events.find((one) => one.type === 'pooled')?.sheet;
    const event = events.find((one) => one.type === 'cast');
    if (!event || event.quiet) continue;
    const caster = creatureById(context.table, event.who.id);
    const move = replay && 'move' in replay ? replay.move : undefined;
    if (!event.sheet || !caster || move?.type !== 'action') break;
    const creatures = caught(context, caster, { ...move.action, targets: undefined }, input.target);
    return useOn(context, caster, move.action, creatures, input, { ...event.sheet, ...pool });
  }
  return refuse('I find no recent `/cast` whose caster is still here. Use `/damage` or `/apply`.');
}

/** A feature that is no spell in this edition, as with Divine Smite, is used all the same. */
function featureIn(
  context: Context,
  caster: Creature,
  input: InputOf<typeof CASTING>,
): { found: NamedAction; rest: string } | undefined {
  if (!input.name || describesEffects(input)) return undefined;
  const features = lookupOf(
    'action',
    actionsFor(caster).filter(({ kind }) => kind === 'other'),
  );
  const feature = leadingName(input.name, (text) => features.exact(text));
  const spells = feature && new SpellNames(context, caster);
  return spells && !leadingName(input.name, (text) => spells.exact(text)) ? feature : undefined;
}

export const cast = command({
  name: 'cast',
  description: "Cast a spell by name, or give its save, damage and condition. Every target's roll is made",
  examples: [
    '/cast fireball on goblins at level 4 dc:15',
    '/cast magic missile Orc',
    '/cast target:Goblin save:reflex dc:14 damage:3d6 fire',
    '/cast target:party condition:blessed duration:1 minute concentration:true',
  ],
  who: 'table',
  needs: 'party',
  options: CASTING,
  change(context, given) {
    if (given.late) return addLateTargets(context, { ...given, target: given.target ?? given.name });
    const caster = actor(context, given.by ?? byIn(context, given.name ?? ''), 'Who casts?');
    const { rest, found } = takeTwists(context, caster, given.name ?? '');
    const typed = found.length ? { ...given, name: rest, metamagic: found.join(', ') } : given;
    const feature = featureIn(context, caster, typed);
    if (feature) {
      const { head, ...clauses } = readClauses(context, feature.found.name, feature.rest, typed);
      return useAction(context, caster, feature.found, head, { ...typed, ...clauses });
    }
    const { known, name, head, ...clauses } = readSpellLine(context, caster, typed);
    const input = { ...typed, ...clauses };
    if (known) return castKnown(context, caster, known, head, input);
    return castWith(context, caster, unknownSpell(caster, name, input), input);
  },
});
