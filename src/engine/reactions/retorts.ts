// What strikes back at whoever attacked or dealt damage, once that has run its course.

import { withClassBonuses } from '../../content/classes/actions.ts';
import { spellbook } from '../../content/spells/index.ts';
import { runEffects } from '../actions/effects.ts';
import { runQueuedTriggers } from '../actions/run-triggers.ts';
import { scaled } from '../actions/scaling.ts';
import { heldBy } from '../conditions/held.ts';
import { partsOf, sumOf } from '../creatures/stats.ts';
import { creatureById, type Scene } from '../scene.ts';
import { editionOf } from '../settings.ts';
import type { Of } from './openings.ts';
import { redirectOf } from './redirects.ts';
import { offerReactions, type Taken, takeReactions, withdrawOffers } from './take.ts';

function castBack(scene: Scene, { reactor, reaction, slot = 1, told }: Taken): void {
  const { sheet } = reactor;
  const spell = spellbook(editionOf(scene.table.settings, sheet)).find(({ name }) => name === reaction.name);
  const target = creatureById(scene.table, told.other?.id);
  if (!spell || !target) return;
  const action = withClassBonuses(scaled(spell.action, slot - spell.level), sheet);
  const dc = reaction.spell?.dc;
  const effects = action.effects.map((effect) => (effect.type === 'save' ? { ...effect, dc } : effect));
  const dcChange = sumOf(
    0,
    partsOf(heldBy(scene.rules, reactor), ({ spellDc }) => spellDc),
  );
  runEffects(scene, { actor: reactor, action, dcChange }, effects, { creature: target });
  runQueuedTriggers(scene);
}

function redirect(scene: Scene, { reactor, reaction: { name, change }, told }: Taken, deflected: Of<'attacked'>): void {
  const target = creatureById(scene.table, told.other?.id);
  if (change.type !== 'redirect' || !target) return;
  deflected.deflected = undefined;
  withdrawOffers(scene, reactor, (offered) => offered === name);
  const action = redirectOf(name, change, deflected);
  runEffects(scene, { actor: reactor, action }, action.effects, { creature: target });
  runQueuedTriggers(scene);
}

/** For the damage that has been dealt since this was last called. */
export function answerDamage(scene: Scene): void {
  while (scene.damageAnswered < scene.events.length) {
    const event = scene.events[scene.damageAnswered++];
    if (event?.type === 'attacked' && event.deflected)
      takeReactions(scene, event, ['redirect'], (taken) => redirect(scene, taken, event));
    if (event?.type !== 'damaged' || !event.other) continue;
    takeReactions(scene, event, ['retort'], (taken) => castBack(scene, taken));
    offerReactions(scene, event);
  }
}
