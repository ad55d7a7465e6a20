// What a spreadsheet's heading or a JSON field means, by any of the names that tools and people give it.
import { memoised } from '../../memoised.ts';
import { ABILITIES, SKILLS } from '../../model/abilities.ts';
import { fold, tidy } from '../../text/typed.ts';

const LONGEST_HEADING = 100;

/** Each column with its other names, in lower-case letters alone. */
const COLUMNS: Record<string, string> = {
  name: 'monster creature monstername creaturename npc',
  hp: 'hitpoints maxhp hpmax health avghp averagehp hpavg hpaverage maxhitpoints hitpointsmax',
  ac: 'armorclass armourclass',
  armor: 'armour',
  cr: 'challenge challengerating challengeratingdecimal challengeratingtext numericcr',
  initiative: 'bonus init initiativebonus initbonus initiativemodifier initiativemod initmod',
  speed: 'speeds movement speedjson',
  walk: 'walkspeed walkingspeed speedwalk',
  fly: 'flyspeed flyingspeed speedfly',
  swim: 'swimspeed swimmingspeed speedswim',
  climb: 'climbspeed climbingspeed speedclimb',
  burrow: 'burrowspeed speedburrow',
  size: '',
  type: 'monstertype creaturetype race meta',
  subtype: 'tags tag',
  level: '',
  abilities: 'abilityscores stats scores',
  skills: 'skill skillsjson skillbonuses',
  saves: 'savingthrows save',
  proficiencies: '',
  fortitude: 'fort fortsave fortitudesave',
  reflex: 'ref refsave reflexsave',
  will: 'willsave',
  deathsaves: '',
  spelldc: 'spellsavedc',
  attacks: 'attack attackname weapon weapons',
  tohit: 'attackbonus hitbonus attacktohit',
  damage: 'dmg damagedice attackdamage',
  damagetype: 'attackdamagetype',
  resist: 'resists resistance resistances damageresistance damageresistances',
  vulnerable: 'vulnerability vulnerabilities damagevulnerability damagevulnerabilities weaknesses',
  immune: 'immunity immunities damageimmunity damageimmunities',
  conditionimmune: 'conditionimmunity conditionimmunities',
  trait: 'traits specialabilities specialabilitiesjson specialtraits features additionalabilities',
  action: 'actions actionsjson',
  bonusaction: 'bonusactions bonusactionsjson',
  reaction: 'reactions reactionsjson',
  legendaryaction: 'legendaryactions legendaryactionsjson',
  mythicaction: 'mythicactions',
  lairaction: 'lairactions',
  legendaryuses: 'legendarydesc legendaryactionsdescription legendaryactionsperround',
  spellcasting: 'innatespellcasting',
  spells: 'spellsjson spelllist',
  notes: 'note',
  senses: 'darkvision darkvisionrange blindsight blindsightrange tremorsense tremorsenserange truesight truesightrange',
  // Worth showing, with nothing to apply.
  detail: 'languages alignment gear hover passiveperception',
  description: 'desc',
  // Follows from the rest, or has no bearing on a fight.
  aside: `id index key slug url image imageurl img imgurl imgmain illustration source page pageno version path group
    category subcategory environment environments environmentsjson habitat treasure xp experiencepoints
    proficiencybonus hitdice hitpointsroll armordesc armordetail forms updatedat createdat route vconvertedpath
    document documentslug documenttitle documentlicenseurl documenturl`,
  ...Object.fromEntries(
    Object.entries(ABILITIES).flatMap(([short, long]) => {
      const named = (...patterns: string[]): string =>
        patterns.flatMap((one) => [short, long.toLowerCase()].map((name) => one.replace('*', name))).join(' ');
      return [
        [short, named('*', '*score', 'abilityscore*')],
        [`${short}mod`, named('*mod', '*modifier')],
        [`${short}save`, named('*save', 'save*', '*savingthrow', 'savingthrow*', '*savebonus', '*sav')],
      ];
    }),
  ),
  ...Object.fromEntries(
    Object.keys(SKILLS).map((skill) => [skill, `* skill* skillbonus*`.replaceAll('*', skill.replaceAll('-', ''))]),
  ),
};

const byName = memoised(
  (columns: typeof COLUMNS) =>
    new Map(
      Object.entries(columns).flatMap(
        ([column, names]) => `${column} ${names}`.match(/\S+/g)?.map((name): [string, string] => [name, column]) ?? [],
      ),
    ),
);

export const columnOf = (heading: string): string | undefined =>
  heading.length > LONGEST_HEADING ? undefined : byName(COLUMNS).get(fold(tidy(heading)).replace(/\(.*\)|[^a-z]/g, ''));
