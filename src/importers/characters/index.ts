// Another tool's character, as a sheet.
import { OverBudget } from '../../budget.ts';
import type { Sliced } from '../../slices.ts';
import { refuse } from '../../text/refusal.ts';
import { readBeyond } from './beyond/character.ts';
import { finished, type Imported } from './finish.ts';
import { readFoundry } from './foundry/character.ts';
import type { OutsideSheet } from './shape.ts';

export function* readCharacter({ tool, character }: OutsideSheet): Sliced<Imported> {
  try {
    return yield* finished(yield* (tool === 'Foundry' ? readFoundry : readBeyond)(character));
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    return refuse('That character has more items, features and effects than I can work through. Nothing was imported.');
  }
}
