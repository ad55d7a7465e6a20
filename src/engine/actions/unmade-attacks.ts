// A run of attacks is paid for at once. Those that were not made, since their target dropped, are still there to make.
import type { Creature } from '../../model/creature.ts';
import { takeAction } from './economy.ts';

/** `before` is what it had spent before it paid for `planned` attacks. */
export function giveBackAttacks(creature: Creature, before: Creature['spent'], planned: number, unmade: number): void {
  const [paid, due] = [planned, planned - unmade].map((attacks) => {
    const trial = { ...creature, spent: before };
    takeAction(trial, attacks);
    return trial.spent;
  });
  const { attacks, extraActions = 0 } = creature.spent ?? {};
  if (!attacks || attacks !== paid?.attacks) return;
  const actions = extraActions + (due?.extraActions ?? 0) - (paid.extraActions ?? 0);
  creature.spent = { ...creature.spent, attacks: due?.attacks, extraActions: actions || undefined };
}
