import { readWeapon, wield } from '../content/classes/wielding.ts';
import type { Action } from '../model/action.ts';
import type { Sheet } from '../model/sheet.ts';
import { actionOf } from './saved-attacks.ts';

/** An SRD weapon in this creature's hands. Undefined for any other name; refuses if the sheet lacks the score for it. */
export function weaponAction(typed: string, sheet: Sheet): Action | undefined {
  const wielded = readWeapon(typed);
  return wielded && actionOf(sheet, wield(sheet, wielded));
}
