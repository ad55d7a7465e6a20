import type { CardFacts } from './card.ts';
import { actionId, type Button, handleOf } from './message.ts';
import { concentrationButton, fullReceiptButton } from './receipt.ts';
import type { TableView } from './table-view.ts';

const ROW = 5;

/** End turn and the rolls that are owed; before round 1, Join. */
export function playerButtons({ round, turnId: turn = '', combatants, current, dmIsUp }: TableView): Button[] {
  if (!round) return [{ label: 'Join', action: actionId('join', { form: 1 }), style: 'success' }];
  if (!current.length && !dmIsUp) return [];
  const buttons: Button[] = [{ label: 'End turn', action: actionId('next', { turn, mine: true }), style: 'success' }];
  for (const creature of combatants) {
    if (creature.deathSaves.owed) {
      const label = current.length > 1 ? `Death save: ${creature.name}` : 'Death save';
      buttons.push({ label, action: actionId('deathsave', { target: handleOf(creature), turn }), style: 'danger' });
    }
    if (creature.up && creature.owesConcentration) buttons.push(concentrationButton(creature));
  }
  return buttons;
}

export function dmButtons({ turnId: turn = '' }: TableView, undoable = 0): Button[] {
  return [
    { label: 'Next', action: actionId('next', { turn }), style: 'primary' },
    { label: 'Undo', action: actionId('undo', { entry: undoable }) },
    { label: 'Apply', action: actionId('apply', { form: 1 }) },
    { label: 'Damage', action: actionId('health', { form: 1 }) },
    { label: 'Reaction', action: actionId('reaction') },
  ];
}

export function inRows(buttons: Button[], most: number): Button[][] {
  const rows: Button[][] = [];
  for (let start = 0; start < buttons.length && rows.length < most; start += ROW)
    rows.push(buttons.slice(start, start + ROW));
  return rows;
}

export function cardButtons({ view, entry, undoable }: CardFacts, receiptIsCut: boolean): Button[][] {
  const looks = [
    ...(receiptIsCut ? [fullReceiptButton(entry)] : []),
    { label: 'DM view', action: actionId('dmview', { entry }) },
  ];
  return [...inRows([...playerButtons(view).slice(0, 2 * ROW - looks.length), ...looks], 2), dmButtons(view, undoable)];
}
