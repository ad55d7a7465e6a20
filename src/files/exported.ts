// An export holds every field of the model but those that are named here.
import type * as z from 'zod';
import { CREATURE } from '../model/creature.ts';
import { FIGHT } from '../model/fight.ts';
import { SETTINGS } from '../model/table.ts';

/** The pace and the lock stay with their channel. */
export const EXPORTED_SETTINGS = SETTINGS.omit({ locked: true, remindAfter: true, passAfter: true, paused: true });

/** The file's `conditions` take the place of these. */
export const EXPORTED_FIGHT = FIGHT.omit({ rules: true, imported: true });

/** Whose a character is, and what it must carry, is settled where it arrives. */
export const EXPORTED_CREATURE = CREATURE.omit({ copy: true, unaccepted: true, carried: true });

/** The fields that the schema names. Nothing is validated, so that whatever is stored can be taken out. */
export const exportedFields = ({ shape }: z.ZodObject, value: object | undefined): object | undefined =>
  value && Object.fromEntries(Object.entries(value).filter(([field]) => field in shape));
