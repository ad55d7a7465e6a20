// An export holds every field of the model but those that are named here.
import { CREATURE } from '../model/creature.ts';
import { FIGHT } from '../model/fight.ts';
import { SETTINGS } from '../model/table.ts';

/** The pace and the lock stay with their channel. */
export const EXPORTED_SETTINGS = SETTINGS.omit({ locked: true, remindAfter: true, passAfter: true, paused: true });

/** The file's `conditions` take the place of these. */
export const EXPORTED_FIGHT = FIGHT.omit({ rules: true, imported: true });

/** Whose a character is, and what it must carry, is settled where it arrives. */
export const EXPORTED_CREATURE = CREATURE.omit({ copy: true, unaccepted: true, carried: true });
