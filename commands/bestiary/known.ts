// The monsters that a server knows: its own, then the SRD's.
import type { Call } from '../../src/app/call.ts';
import type { Completer } from '../../src/app/options.ts';
import { LIMITS } from '../../src/engine/model.ts';
import type { Monster } from '../../src/engine/monster.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { refuse } from '../../src/text/refusal.ts';
import { isEditor } from '../input/editor.ts';

export const ownMonsters = ({ services, caller }: Call): Lookup<string> =>
  new Lookup(
    "monster of this server's",
    services.store.bestiary.names(caller.guildId).map((name) => ({ name, value: name })),
    'See them with `/bestiary show`.',
  );

export const monsterNamed = ({ services, caller }: Call, name: string): Monster | undefined =>
  services.store.bestiary.get(caller.guildId, name) ?? services.monsters().exact(name)?.();

/** A stat block is a monster's sheet, which players do not see. */
export const mayReadBestiary = (call: Call): boolean => call.viewer.isDm || isEditor(call);

export const allMonsters = (call: Call): Lookup<string> =>
  new Lookup(
    'monster',
    [...ownMonsters(call).entries, ...call.services.monsters().entries.map(({ name }) => ({ name, value: name }))],
    'Autocomplete offers them all.',
  );

/** What was typed is offered too, since any name will do. */
export const completeMonster: Completer = (call, typed) => {
  if (!mayReadBestiary(call)) return [];
  const found = [...ownMonsters(call).suggest(typed), ...call.services.monsters().suggest(typed)]
    .slice(0, 24)
    .map(({ name }) => name);
  return typed && !found.some((name) => name.toLowerCase() === typed.toLowerCase()) ? [...found, typed] : found;
};

export function saveMonsters(call: Call, monsters: Monster[]): void {
  const { bestiary } = call.services.store;
  for (const monster of monsters) bestiary.save(call.caller.guildId, monster);
  if (bestiary.names(call.caller.guildId).length > LIMITS.monsters)
    refuse(`A bestiary holds at most ${LIMITS.monsters} monsters. \`/bestiary delete\` some first.`);
  call.undoable = false;
}
