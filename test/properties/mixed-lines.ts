// What the DM and three players might type in a fight that has some of everything. Many lines are refused.

import { CHOICES, CLASSES } from '../../src/content/classes/basics.ts';
import { seededRoller } from '../../src/dice/rollers.ts';
import { srdMonsters } from '../../src/importers/srd.ts';
import { CLASS_NAMES } from '../../src/model/classes.ts';
import type { Creature } from '../../src/model/creature.ts';

export const HEROES = { ann: 'Mira', cy: 'Cleo', bo: 'Grok' };
export const PLAYERS = Object.keys(HEROES);

/** They swallow, hold, possess, split, change shape, summon or react. */
const AWKWARD = [
  ...['Giant Toad', 'Behir', 'Purple Worm', 'Gelatinous Cube', 'Ghost', 'Ochre Jelly', 'Werewolf', 'Vampire', 'Roper'],
  ...['Mage', 'Archmage', 'Druid', 'Knight', 'Adult Silver Dragon', 'Dust Mephit', 'Stirge', 'Roc', 'Wraith', 'Medusa'],
];
const SPELLS = [
  ...['conjure animals 2 wolves', 'conjure animals giant toad', 'conjure elemental', 'find familiar owl', 'find steed'],
  ...['animate dead', 'animate objects', 'summon dragon', 'giant insect', 'shapechange', 'misty step', 'moonbeam'],
  ...['polymorph on $ into frog', 'polymorph on $ into giant ape', 'true polymorph on $ into ogre', 'web on $'],
  ...['spirit guardians', 'spike growth on $', 'fireball on $', 'thunderwave on $', 'magic missile on $', 'fly on $'],
  ...['hold person on $', 'dominate monster on $', 'banishment on $', 'dispel magic on $', 'enlarge/reduce on $'],
  ...['haste on $', 'warding bond on $', 'mirror image', 'sanctuary on $', 'revivify on $', 'aid on $', 'sleep on $'],
  ...["hunter's mark on $", 'spiritual weapon on $', 'invisibility on $', 'death ward on $', 'disintegrate on $'],
];
const REACTIONS = ['Shield', 'Counterspell', 'Hellish Rebuke', 'Uncanny Dodge', 'Cutting Words', 'Indomitable'];
const KNOWN = 'Shield, Counterspell, Hellish Rebuke, Fire Bolt, Polymorph, Conjure Animals, Web, Fireball, Bless';
const CONDITIONS = ['prone', 'grappled', 'burning', 'dazed', 'invisible', 'bleeding', 'frightened', 'unconscious'];

export class Script {
  readonly roll;

  constructor(seed: string) {
    this.roll = seededRoller(`script ${seed}`);
  }

  one<T>(items: readonly T[]): T {
    return items[this.roll(items.length) - 1];
  }

  oneIn(odds: number): boolean {
    return this.roll(odds) === 1;
  }

  square(): string {
    return `${this.one([...'ABCDEFGHIJKL'])}${this.roll(10)}`;
  }

  monster(): string {
    return this.oneIn(3) ? this.one(srdMonsters().entries).name : this.one(AWKWARD);
  }

  #hero(user: string, name: string): string {
    const subclass = CLASSES[name].subclass[0];
    const classes = `${name} ${4 + this.roll(13)} ${subclass} ${CHOICES[name]?.[0] ?? ''}`;
    return `${user}: /join name:${HEROES[user]} class:${classes} abilities:16 16 16 16 16 16 attacks:Longsword; Shortbow spells:${KNOWN}`;
  }

  map(): string[] {
    return [
      `/map new 12x10 dark:${!this.oneIn(3)}`,
      ...['/map wall G1 G8', '/map door G3 G4', '/map terrain B6:D7 kind:difficult', '/map place party at:C3'],
      ...['/map place enemies at:E6', '/map place Troll at:I3', '/map place Lurker at:B6'],
    ];
  }

  setup(): string[] {
    const lurker = this.one(AWKWARD);
    return [
      '/combat start',
      `/combat settings edition:${this.one(['2014', '2024'])} order:${this.one(['individual', 'individual', 'blocks'])}`,
      this.#hero('ann', 'druid'),
      this.#hero('cy', this.one(['wizard', 'sorcerer', 'bard', 'warlock', 'cleric'])),
      this.#hero('bo', this.one(CLASS_NAMES)),
      `/add name:${lurker} hidden:true hp:44777`,
      `/edit target:${lurker} name:Lurker`,
      `/add name:${this.monster()}`,
      `/add name:${this.monster()} count:2`,
      '/add name:Troll hp:84317 speed:555',
      ...(this.oneIn(4) ? [] : this.map()),
      '/next',
    ];
  }

  /** `$` stands for anyone whom the speaker can see. */
  #filled(line: string, creatures: Creature[]): string {
    const seen = /^\w+: /.test(line) ? creatures.filter(({ hidden }) => !hidden) : creatures;
    return line.replaceAll('$', () => this.one(seen.length ? seen : [{ name: 'Troll' }]).name);
  }

  /** By whoever is up, or by the DM for anyone. */
  deed(creatures: Creature[], up?: Creature): string {
    const [speaker, by] = up?.owner && !this.oneIn(3) ? [`${up.owner}: `, `by:${up.name}`] : ['', 'by:$ force:true'];
    const lines = [
      `/cast ${this.one(SPELLS)} ${by}`,
      `/cast ${this.one(SPELLS)} ${by}`,
      `/attack $ ${by}`,
      `/attack $ ${by}`,
      `/move ${this.one([this.square(), 'toward $', 'away from $', 'up 10'])} ${by}`,
      `/move ${this.one(['toward $', 'away from $'])} ${by}`,
      `/use ${this.one(['wild shape', 'wild shape brown bear', 'revert', 'grapple on $', 'shove on $', 'dash'])} ${by}`,
      `${this.one(PLAYERS)}: /use ${this.one(['wild shape', 'wild shape dire wolf', 'revert'])}`,
      `/use ${this.one(['swallow', 'bite', 'possession', 'engulf', 'change shape', 'charm'])} on $ by:$ force:true`,
      `${speaker}/summon ${this.one(['wolf', '2 giant rats', 'giant toad', 'mage', 'ghost'])} by:${up?.name ?? '$'}`,
    ];
    const line = this.one(lines);
    return this.#filled(line.startsWith('/') ? speaker + line : line, creatures);
  }

  /** Whatever else goes on between turns. */
  aside(creatures: Creature[]): string {
    const user = this.one(PLAYERS);
    const lines = [
      `${user}: /react use ${this.one(REACTIONS)}`,
      `${user}: /react order ${this.one([...REACTIONS, 'none'])}`,
      `/react order ${this.one(['Shield; Counterspell', 'Parry', 'Legendary Resistance'])} by:$`,
      '/reaction',
      `${user}: /attack $`,
      `${user}: /${this.one(['status $', 'catchup', 'myturns', 'combat log', 'map show', 'map door', 'dismiss'])}`,
      `${user}: /join ${HEROES[user]}`,
      `${user}: /join ${HEROES[user]}`,
      `/damage ${this.one([5, 20, 70])} ${this.one(['fire', 'slashing'])} to $`,
      '/heal 40 to party',
      `/${this.one(['apply', 'clear'])} ${this.one(CONDITIONS)} on $`,
      `/map place $ at:${this.square()}`,
      `/map ${this.one(['fog hide', 'fog reveal', 'darkness 20', 'door G3', `wall ${this.square()} ${this.square()}`])}`,
      this.one(['/undo', `${user}: /undo`, '/redo']),
    ];
    return this.#filled(this.one(lines), creatures);
  }

  upheaval(creatures: Creature[]): string {
    const user = this.one(PLAYERS);
    const lines = [
      `${user}: /leave`,
      `${user}: /character recall ${HEROES[user]}`,
      `${user}: /away until:2 days proxy:${this.one(PLAYERS)}`,
      `${user}: /class ${this.one(CLASS_NAMES)} 6`,
      '/remove $',
      `/add name:${this.monster()}`,
      `/edit target:$ ${this.one(['initiative:7', 'size:huge', 'side:party', 'hp:1', 'group:Pack'])}`,
      `/combat settings ${this.one(['edition:2014', 'edition:2024', 'order:sides', 'order:individual'])}`,
      this.one(['/map off', '/map new 8x8', '/pace deadline:2 hours', '/pace deadline:2 hours']),
    ];
    return this.#filled(this.one(lines), creatures);
  }
}
