import * as z from 'zod';
import { APPLICATIONS } from './application.ts';
import { BOND } from './companion-terms.ts';
import { CONDITION, STRENGTH } from './condition.ts';
import { COST } from './cost.ts';
import { cappedHp, FLAG, int, LONG_NAME, NAME, ROUND, words } from './fields.ts';
import { MOST_OPEN_HITS, OPEN_HIT } from './follow-up.ts';
import { CONDITION_ID, CREATURE_ID, OFFER_ID, USER_ID } from './ids.ts';
import { LIMITS, MOST_OWED } from './limits.ts';
import { some, someByKey } from './lists.ts';
import { MOVEMENT, POSITION } from './map.ts';
import { ORDERS } from './reaction.ts';
import { SEAT } from './seat.ts';
import { SHEET } from './sheet.ts';
import { RECENT } from './when.ts';

export const BASE_DEATH_DC = 10;
export const PARTY = 'party';

export const LIFE = z.enum(['up', 'dying', 'stable', 'dead']);
export type Life = z.infer<typeof LIFE>;

export const DEATH_SAVES = z.object({ successes: int(0, 2), failures: int(0, 3), dc: int(0, 20), owed: FLAG });
export type DeathSaves = z.infer<typeof DEATH_SAVES>;

/** A token that an attacker has earned and has yet to choose. */
const OFFER = z.object({ id: OFFER_ID, target: CREATURE_ID, choices: some(CONDITION_ID, 4, 2) });
export type Offer = z.infer<typeof OFFER>;

const CONCENTRATION = z.object({
  on: NAME,
  /** The DC of each save not yet made. */
  owed: some(z.int().min(1), MOST_OWED),
  /** Without this, it ends with the last condition that it keeps up. */
  open: FLAG,
  /** What it kept up on characters that have left the fight. It is `open` while they are away. */
  away: z.object({ wasOpen: FLAG, applications: someByKey(CREATURE_ID, APPLICATIONS, 10_000) }).optional(),
});
export type Concentration = z.infer<typeof CONCENTRATION>;

/** For the summing-up of a fight. */
export const TALLY = z.object({ damage: z.int().min(0), downs: ROUND });

/** How much of each resource is gone, by its id. */
const USED = someByKey(LONG_NAME, int(1, 999), 250);

const COMPANION = z.object({
  /** Its summoner, whose turn it shares. That is never a companion itself. */
  of: CREATURE_ID,
  /** The lasting effect that keeps it here. */
  heldBy: CONDITION_ID.optional(),
  ...BOND,
});
export type Companion = z.infer<typeof COMPANION>;

const FORM = z.object({
  /** Of the stat block. */
  name: NAME,
  /** The lasting effect that keeps the creature in it. */
  heldBy: CONDITION_ID,
  /** What the creature returns to. With no `hp`, it has kept its own. */
  own: z.object({ sheet: SHEET, hp: int(1, LIMITS.hp).optional(), used: USED.optional() }),
  /** Its temporary HP came with the form, and go with it. */
  lentHp: FLAG,
  casts: FLAG,
  /** A condition that ends it. */
  until: CONDITION_ID.optional(),
});
export type Form = z.infer<typeof FORM>;

export const CREATURE = z.object({
  id: CREATURE_ID,
  name: NAME,
  /** The player. A creature with one is a character, which outlives the fight, or a character's `companion`. */
  owner: USER_ID.optional(),
  hidden: FLAG,
  side: LONG_NAME,
  group: NAME.optional(),
  /** While it is hidden: its name as the DM gave it or the players last saw it, before any numbering. */
  givenName: NAME.optional(),
  /** Players may not know that it is in its group. */
  secretGroup: FLAG,
  /** Rises with each creature added to the table. */
  arrival: int(0, 1e9),
  /** Held by everyone in a fight, and by nobody outside one. */
  seat: SEAT.omit({ id: true }).optional(),
  /** The latest initiative that the bot rolled for it, which a late surprise can lower. */
  initiativeRoll: z.object({ natural: int(1, 20), total: z.int(), edge: int(-1, 1) }).optional(),
  /** Its place on the fight's map. */
  at: POSITION.optional(),
  /** It was summoned. A player's is a `copy` too. */
  companion: COMPANION.optional(),
  /** While it is transformed, `sheet` is that of the form. */
  form: FORM.optional(),
  sheet: SHEET,
  hp: int(0, LIMITS.hp),
  tempHp: cappedHp(0),
  life: LIFE,
  deathSaves: DEATH_SAVES.optional(),
  track: STRENGTH,
  applications: APPLICATIONS,
  /** Of a character: the conditions that it has and that its server does not know, with all such that those name. */
  carried: z.array(CONDITION).optional(),
  concentration: CONCENTRATION.optional(),
  /** Since its turn last started. `choice` is the one thing that a dazed creature does. */
  spent: z
    .object({
      action: FLAG,
      /** Made with its action. */
      attacks: ROUND.optional(),
      /** Granted in this turn, as by Action Surge. Each brings the Attack action's attacks too. */
      extraActions: int(0, 99).optional(),
      /** The action that Haste gives. */
      hasted: FLAG,
      /** It has cast more than a cantrip of one action: perhaps with a slot, or `quick`, with a bonus action. */
      spells: z.object({ slot: FLAG, quick: FLAG }).optional(),
      bonusAction: FLAG,
      reaction: FLAG,
      choice: COST.optional(),
      movement: MOVEMENT.optional(),
      desperate: FLAG,
      deathSave: FLAG,
      hits: some(OPEN_HIT, MOST_OPEN_HITS).optional(),
    })
    .optional(),
  used: USED.optional(),
  recent: RECENT.optional(),
  /** Of one with a trait of `heads`, once it is hurt. `damage` is of this turn, and the rest since its own last ended. */
  heads: z
    .object({ count: int(1, LIMITS.count), severed: int(0, LIMITS.count), damage: int(0, 99), isSeared: FLAG })
    .optional(),
  /** The round in which exertion last opened its wounds. */
  exertedIn: ROUND.optional(),
  /** Since its turn last ended. */
  warmed: FLAG,
  /** Since it last went down. */
  desperateActions: ROUND.optional(),
  /** `used` once it has turned a critical hit. */
  braced: z.enum(['ready', 'used']).optional(),
  offers: some(OFFER, 5).optional(),
  /** A reaction that the DM has offered. */
  reactionOffer: OFFER_ID.optional(),
  /** Free text, such as "40 ft up". Whoever sees the creature sees these. */
  notes: some(words(LIMITS.creatureNote), LIMITS.creatureNotes).optional(),
  /** For the DM's eyes, when it is attacked. */
  standingOrder: words(LIMITS.note).optional(),
  /** The reactions that it names, if the bot understood all of it. They are taken unasked. */
  orders: ORDERS.optional(),
  /** It plays at this table only: it is not among its player's characters, and is not kept once it leaves. */
  copy: FLAG,
  /** A copy that someone else made for its player, who may accept it. Any other copy ends with its fight. */
  unaccepted: FLAG,
  tally: TALLY.optional(),
});
export type Creature = z.infer<typeof CREATURE>;
