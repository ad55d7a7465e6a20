// A spell as it is written down, and as it stands in one edition.
import { allEffects } from '../../engine/actions/effect-tree.ts';
import type { Action, Effect } from '../../model/action.ts';
import type { Edition } from '../../model/classes.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Duration } from '../../model/terms.ts';

type School =
  | 'abjuration'
  | 'conjuration'
  | 'divination'
  | 'enchantment'
  | 'evocation'
  | 'illusion'
  | 'necromancy'
  | 'transmutation';

const ROUNDS_IN = { round: 1, minute: 10, hour: 600, day: 14_400 };
type Time = `${number} ${keyof typeof ROUNDS_IN}${'' | 's'}`;

/** "Up to" is concentration. */
type SpellDuration = 'instant' | 'special' | 'until dispelled' | Time | `up to ${Time}`;

/** A number is in feet. */
type SpellRange = number | 'self' | 'touch' | 'sight' | 'special' | 'unlimited' | `${number} miles`;

interface Heading {
  name: string;
  school: School;
  range: SpellRange;
  duration: SpellDuration;
  summary: string;
}

export interface Details
  extends Partial<Pick<Action, 'afterHit' | 'area' | 'choices' | 'effects' | 'scaling' | 'targets'>> {
  aliases?: string[];
  /** Left out, an action. */
  casting?: 'action' | 'bonus-action' | 'reaction' | Time;
  somatic?: false;
  verbal?: false;
  /** Its attack is a melee one, though made at a distance. */
  melee?: true;
}

export interface WrittenSpell extends Heading, Details {
  only?: Edition;
  /** What the 2024 rules changed. The rest is as in 2014. */
  in2024?: Partial<Heading & Details>;
}

export interface Spell extends Heading {
  level: number;
  aliases: string[];
  /** The caster's DC, attack bonus and modifier are filled in as it is cast. */
  action: Action & { name: string };
}

/** Stand-ins that an effect's builder writes, for what only the whole spell knows. */
export const ITS_NAME = '{name}';
export const ITS_LEVEL = -1;
export const ITS_DURATION = { rounds: -1 };

/** The choice that is taken, with no question, when the caster names none. */
export const USUAL_CHOICE = 'Usual';

export const spell = (
  name: string,
  school: School,
  range: SpellRange,
  duration: SpellDuration,
  summary: string,
  details?: Omit<WrittenSpell, keyof Heading>,
): WrittenSpell => ({ name, school, range, duration, summary, ...details });

/** What outlasts the longest duration that is counted lasts until it is removed. */
function counted(duration: SpellDuration): Duration {
  const [, count, unit] = /(\d+) (round|minute|hour|day)/.exec(duration) ?? [];
  const rounds = Number(count) * ROUNDS_IN[unit as keyof typeof ROUNDS_IN];
  return rounds <= LIMITS.rounds ? { rounds } : 'open';
}

const KEPT_UP: Effect['type'][] = ['apply', 'lasting', 'summon', 'transform'];

/** Concentration ends with the last thing that it keeps up, so a spell that gives nothing gives its caster this. */
function withDuration(action: Action): Action {
  const { concentration, effects, choices = [], spell, scaling } = action;
  const all = concentration ? allEffects([...effects, ...choices.flatMap((one) => one.effects)]) : undefined;
  if (!all || all.some(({ type }) => KEPT_UP.includes(type))) return action;
  const running: Effect = {
    type: 'lasting',
    self: true,
    atLevel: scaling?.noConcentrationFrom ? [spell?.level ?? 1, scaling.noConcentrationFrom - 1] : undefined,
    effect: { name: ITS_NAME },
    terms: { duration: ITS_DURATION },
  };
  return { ...action, effects: [...effects, running] };
}

function actionOf(written: WrittenSpell, level: number): Spell['action'] {
  const { name, range, duration, casting = 'action', area, choices } = written;
  const inATurn = casting === 'action' || casting === 'bonus-action' || casting === 'reaction';
  const feet = typeof range === 'number' ? { [written.melee ? 'reach' : 'feet']: range } : undefined;
  const action: Action = {
    name,
    kind: 'spell',
    cost: inATurn ? casting : 'action',
    castingTime: inATurn ? undefined : casting,
    range: range === 'touch' ? { reach: 5 } : (feet ?? (written.melee && { reach: 5 })),
    area,
    targets: written.targets ?? (range === 'self' && !area ? 'self' : undefined),
    spell: { level, somatic: written.somatic ?? true, verbal: written.verbal ?? true },
    concentration: duration.startsWith('up to') || undefined,
    scaling: written.scaling,
    afterHit: written.afterHit,
    choices,
    effects: written.effects ?? (choices ? [] : [{ type: 'note', text: written.summary }]),
  };
  const filled = (key: string, value: unknown): unknown => {
    if (value === ITS_DURATION) return counted(duration);
    if (key === 'level' && value === ITS_LEVEL) return level;
    return typeof value === 'string' ? value.replaceAll(ITS_NAME, name) : value;
  };
  return JSON.parse(JSON.stringify(withDuration(action), filled));
}

/** A renamed spell answers to both of its names, in both editions. */
export function inEdition(both: WrittenSpell, level: number, edition: Edition): Spell {
  const written = edition === '2024' ? { ...both, ...both.in2024 } : both;
  const { name, school, range, duration, summary } = written;
  const aliases = [both.name, both.in2024?.name ?? name, ...(both.aliases ?? [])].filter((other) => other !== name);
  return { name, level, school, range, duration, summary, aliases, action: actionOf(written, level) };
}
