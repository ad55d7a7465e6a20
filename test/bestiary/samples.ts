// One invented monster, as each tool would save it.
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';

export const NAME = 'Glühwurm';
const SCORES = { strength: 18, dexterity: 14, constitution: 16, intelligence: 6, wisdom: 12, charisma: 8 };
const renamed = (name: (long: string) => string) =>
  Object.fromEntries(Object.entries(SCORES).map(([long, score]) => [name(long), score]));
const PROVISO = 'bludgeoning, piercing, and slashing from nonmagical attacks';
const WARD = 'The worm has advantage on saving throws against spells and other magical effects.';
const TWICE = 'The worm makes two bite attacks.';
const BITE =
  'Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 11 (2d6 + 4) piercing damage plus 3 (1d6) fire damage. If the target is a creature, it must succeed on a DC 15 Strength saving throw or be knocked prone.';
const BREATH =
  'The worm exhales embers in a 30-foot cone. Each creature in that area must make a DC 14 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.';
const LUNGE = 'The worm makes one bite attack.';

const paragraphs = (name: string, text: string) => ({
  traits: [{ [name]: 'Magic Resistance', [text]: WARD }],
  actions: [
    { [name]: 'Multiattack', [text]: TWICE },
    { [name]: 'Bite', [text]: BITE },
    { [name]: 'Ember Breath (Recharge 5-6)', [text]: BREATH },
  ],
  legendary: [{ [name]: 'Lunge (Costs 2 Actions)', [text]: LUNGE }],
});

const usual = paragraphs('name', 'desc');
const OPEN5E = {
  name: NAME,
  size: 'Large',
  type: 'Monstrosity',
  armor_class: 16,
  hit_points: 85,
  speed: '30 ft., burrow 40 ft.',
  ...SCORES,
  strength_save: null,
  dexterity_save: 5,
  wisdom_save: 4,
  stealth: 5,
  damage_resistances: `cold; ${PROVISO}`,
  damage_immunities: 'fire',
  condition_immunities: 'prone',
  challenge_rating: '5',
  special_abilities: usual.traits,
  actions: usual.actions,
  legendary_actions: usual.legendary,
};

const V2_ACTIONS = [
  { name: 'Ember Breath', desc: BREATH, order_in_statblock: 2, usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 } },
  { name: 'Bite', desc: BITE, order_in_statblock: 1, attacks: [{ to_hit_mod: 99, damage_type: { key: 'thunder' } }] },
  { name: 'Multiattack', desc: TWICE, order_in_statblock: 0, action_type: 'ACTION' },
  { name: 'Lunge', desc: LUNGE, action_type: 'LEGENDARY_ACTION', legendary_action_cost: 2 },
];

const foundryActor = (data: string, items: object[], traits: object) => ({
  name: NAME,
  type: 'npc',
  [data]: {
    abilities: Object.fromEntries(
      Object.entries(renamed((long) => long.slice(0, 3))).map(([key, value]) => [
        key,
        { value, proficient: Number(key === 'dex' || key === 'wis') },
      ]),
    ),
    attributes: { ac: { calc: 'default' }, hp: { value: 3, max: 85 }, movement: { walk: 9, burrow: 12, units: 'm' } },
    details: { cr: 5, type: { value: 'monstrosity' } },
    skills: { ste: { value: 1 } },
    traits: { size: 'lg', di: { value: ['fire'] }, ci: { value: ['prone'] }, ...traits },
  },
  items: [
    { name: 'Scales', type: 'equipment', [data]: { equipped: true, armor: { type: 'medium', value: 14, dex: 2 } } },
    ...items.map(({ name, type = 'feat', html, ...fields }) => ({
      _id: name.replace(' ', ''),
      name,
      type,
      [data]: { description: { value: html }, ...fields },
    })),
  ],
});
const doing = (type: string, fields = {}) => ({ _id: type, type, activation: { type: 'action' }, ...fields });
const dice = (number: number, type: string) => ({ number, denomination: 6, types: [type] });

const critter = paragraphs('name', 'description');
const initiative = paragraphs('Name', 'Content');

export const JSON_SAMPLES = {
  'Open5e 1': [OPEN5E],
  '5e-database': [
    {
      ...OPEN5E,
      dexterity_save: null,
      wisdom_save: null,
      stealth: null,
      armor_class: [
        { type: 'natural', value: 14 },
        { type: 'armor', value: 16 },
      ],
      speed: { walk: '30 ft.', burrow: '40 ft.' },
      proficiencies: Object.entries({ 'Saving Throw: DEX': 5, 'Saving Throw: WIS': 4, 'Skill: Stealth': 5 }).map(
        ([name, value]) => ({ value, proficiency: { name } }),
      ),
      damage_resistances: ['cold', 'bludgeoning', 'piercing', 'and slashing from nonmagical attacks'],
      condition_immunities: [{ name: 'Prone' }],
    },
  ],
  'Open5e 2': {
    count: 1,
    results: [
      {
        key: 'worm',
        name: NAME,
        size: { key: 'large', name: 'Large' },
        type: { key: 'monstrosity', name: 'Monstrosity' },
        armor_class: 16,
        hit_points: 85,
        challenge_rating: 5,
        speed: { unit: 'feet', walk: 30, burrow: 40 },
        ability_scores: SCORES,
        saving_throws: { dexterity: 5, wisdom: 4 },
        saving_throws_all: {},
        skill_bonuses: { stealth: 5 },
        resistances_and_immunities: {
          damage_resistances: [{ name: 'Cold' }, { name: 'Piercing' }],
          damage_resistances_display: `cold; ${PROVISO}`,
          damage_immunities: [{ name: 'Fire' }],
          condition_immunities_display: 'prone',
        },
        traits: usual.traits,
        actions: V2_ACTIONS,
      },
    ],
  },
  'Improved Initiative': {
    'PersistentCharacters.a1': { Name: 'Hero', HP: { Value: 9 } },
    'Creatures.b2': JSON.stringify({
      Name: NAME,
      Type: 'Large monstrosity, unaligned',
      HP: { Value: 85, Notes: '(10d10+30)' },
      AC: { Value: 16, Notes: '(natural armor)' },
      InitiativeModifier: 0,
      Speed: ['30 ft.', 'burrow 40 ft.'],
      Abilities: renamed((long) => long[0].toUpperCase() + long.slice(1, 3)),
      Saves: [
        { Name: 'Dex', Modifier: 5 },
        { Name: 'Wis', Modifier: 4 },
      ],
      Skills: [{ Name: 'Stealth', Modifier: 5 }],
      DamageResistances: ['cold', 'nonmagical B/P/S'],
      DamageImmunities: ['fire'],
      ConditionImmunities: ['prone'],
      Challenge: '5',
      Traits: initiative.traits,
      Actions: initiative.actions,
      LegendaryActions: initiative.legendary,
    }),
  },
  CritterDB: {
    name: 'My bestiary',
    creatures: [
      {
        name: NAME,
        stats: {
          size: 'Large',
          race: 'Monstrosity',
          armorClass: 16,
          numHitDie: 10,
          speed: '30 ft., burrow 40 ft.',
          abilityScores: SCORES,
          proficiencyBonus: 3,
          savingThrows: [
            { ability: 'dexterity', proficient: true },
            { ability: 'wisdom', proficient: false, value: 4 },
          ],
          skills: [{ name: 'Stealth', proficient: true }],
          damageResistances: ['Cold', PROVISO],
          damageImmunities: ['Fire'],
          conditionImmunities: ['Prone'],
          challengeRating: 5,
          additionalAbilities: [{ name: '', description: '' }, ...critter.traits],
          actions: critter.actions.map((one) => ({
            ...one,
            description: one.description.replace(/Melee Weapon Attack:|Hit:/g, '<i>$&</i>'),
          })),
          legendaryActions: critter.legendary,
        },
      },
    ],
  },
  '5etools': {
    _meta: {},
    monster: [
      {
        name: NAME,
        size: ['L'],
        type: 'monstrosity',
        ac: [{ ac: 16, from: ['natural armor'] }],
        hp: { average: 85, formula: '10d10 + 30' },
        speed: { walk: 30, burrow: { number: 40, condition: '(in 100 ft. of ash)' } },
        ...renamed((long) => long.slice(0, 3)),
        save: { dex: '+5', wis: '+4' },
        skill: { stealth: '+5' },
        resist: ['cold', { resist: ['bludgeoning', 'piercing', 'slashing'], note: 'from nonmagical attacks' }],
        immune: ['fire'],
        conditionImmune: ['prone'],
        cr: { cr: '5', lair: '6' },
        trait: [{ name: 'Magic Resistance', entries: [WARD] }],
        action: [
          { name: 'Multiattack', entries: [TWICE] },
          {
            name: 'Bite',
            entries: [
              '{@atk mw} {@hit 7} to hit, reach 10 ft., one target. {@h}11 ({@damage 2d6 + 4}) piercing damage plus 3 ({@damage 1d6}) fire damage.',
              'If the target is a creature, it must succeed on a {@dc 15} Strength saving throw or be knocked {@i {@condition prone|XPHB}}.',
            ],
          },
          { name: 'Ember Breath {@recharge 5}', entries: [BREATH] },
        ],
        legendary: [{ name: 'Lunge (Costs 2 Actions)', entries: [LUNGE] }],
        damageTags: ['F'],
      },
    ],
  },
  'Foundry 1': foundryActor(
    'data',
    [
      { name: 'Magic Resistance', html: `<p>${WARD}</p>` },
      { name: 'Multiattack', html: TWICE, activation: { type: 'action' } },
      {
        name: 'Bite',
        type: 'weapon',
        html: `<section class="secret"><p>${BITE.replace(': +7 to hit, reach', ':<b>+7 to hit,</b>,')}</p></section><p>It bites!</p>`,
        activation: { type: 'action' },
        actionType: 'mwak',
      },
      {
        name: 'Ember Breath',
        activation: { type: 'action' },
        actionType: 'save',
        recharge: { value: 5 },
        target: { type: 'cone', value: 30 },
        save: { ability: 'dex', dc: 14, scaling: 'flat' },
        damage: { parts: [['6d6', 'fire']] },
      },
      { name: 'Lunge', html: LUNGE, activation: { type: 'legendary', cost: 2 } },
    ],
    { dr: { value: ['cold', 'physical'] } },
  ),
  'Foundry 5': foundryActor(
    'system',
    [
      { name: 'Magic Resistance', html: `<p>${WARD}</p>`, activities: {} },
      {
        name: 'Multiattack',
        html: 'The [[lookup @name lowercase]]{monster} makes two [[/item .Bite]] attacks.',
        activities: { a: doing('utility') },
      },
      {
        name: 'Bite',
        type: 'weapon',
        html: '<p>[[/attack extended]]. [[/damage extended]].</p><p>If the target is a creature, it must succeed on a [[/save format=long]] or be knocked &amp;Reference[prone apply=false].</p>',
        range: { reach: 10 },
        damage: { base: dice(2, 'piercing') },
        activities: {
          a: doing('attack', { damage: { parts: [dice(1, 'fire')] } }),
          b: doing('save', { save: { ability: ['str'], dc: { calculation: 'str' } } }),
        },
      },
      {
        name: 'Ember Breath',
        html: '<p>Dexterity Saving Throw: DC [[lookup @save.dc.value activity=save]], each creature in a [[lookup @target.template.size activity=save]]-foot Cone.</p><p>Failure: [[/damage average]] damage.</p><p>Success: Half damage.</p>',
        uses: { max: '1', recovery: [{ period: 'recharge', formula: '5' }] },
        activities: {
          a: doing('save', {
            save: { ability: ['dex'], dc: { calculation: 'con' } },
            target: { template: { type: 'cone', size: '30' } },
            damage: { parts: [dice(6, 'fire')] },
          }),
        },
      },
      {
        name: 'Lunge',
        html: LUNGE,
        activities: { a: doing('utility', { activation: { type: 'legendary', value: 2 } }) },
      },
    ],
    { dr: { value: ['cold', 'bludgeoning', 'piercing', 'slashing'], bypasses: ['mgc'] } },
  ),
};

const inWords = (entries: Record<string, string>[]) => entries.map(({ name, desc }) => `${name}. ${desc}`).join('\n');

export const BLOCK_2014 = `${NAME}
Large monstrosity, unaligned
Armor Class 16 (natural armor)
Hit Points 85 (10d10 + 30)
Speed 30 ft., burrow 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 14 (+2) 16 (+3) 6 (−2) 12 (+1) 8 (−1)
Saving Throws Dex +5, Wis +4
Skills Stealth +5
Damage Resistances cold; ${PROVISO}
Damage Immunities fire
Condition Immunities prone
Senses darkvision 60 ft., passive Perception 11
Languages —
Challenge 5 (1,800 XP)
${inWords(usual.traits)}
Actions
${inWords(usual.actions)}
Legendary Actions
The worm can take 3 legendary actions, choosing from the options below.
${inWords(usual.legendary)}`;

export const BLOCK_2024 = `${NAME}
Large Monstrosity, Unaligned
AC 16 Initiative +2 (12)
HP 85 (10d10 + 30)
Speed 30 ft., Burrow 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 14 +2 +5 Con 16 +3 +3
Int 6 −2 −2 Wis 12 +1 +4 Cha 8 −1 −1
Skills Stealth +5
Resistances Cold; ${PROVISO}
Immunities Fire; Prone
Senses Darkvision 60 ft.; Passive Perception 11
Languages None
CR 5 (XP 1,800; PB +3)
Traits
Magic Resistance. ${WARD}
Actions
Multiattack. The worm makes two Bite attacks.
Bite. Melee Attack Roll: +7, reach 10 ft. Hit: 11 (2d6 + 4) Piercing damage plus 3 (1d6) Fire damage. If the target is a creature, it must succeed on a DC 15 Strength saving throw or have the Prone condition.
Ember Breath (Recharge 5–6). Dexterity Saving Throw: DC 14, each creature in a 30-foot Cone. Failure: 21 (6d6) Fire damage. Success: Half damage.
Legendary Actions
Legendary Action Uses: 3 (4 in Lair). Immediately after another creature's turn, the worm can expend a use.
Lunge (Costs 2 Actions). The worm makes one Bite attack.`;

const ROW = {
  Name: NAME,
  Size: 'Large',
  Type: 'Monstrosity',
  AC: 16,
  HP: 85,
  Speed: 30,
  Burrow: 40,
  Fly: 0,
  ...SCORES,
  str_save: 0,
  dex_save: 5,
  wis_save: 4,
  Skills: 'Stealth +5',
  Resistances: `cold; ${PROVISO}`,
  Immunities: 'fire, prone',
  CR: 5,
  Traits: inWords(usual.traits),
  Actions: inWords(usual.actions),
  'Legendary Actions': inWords(usual.legendary),
};
export const ROWS = [Object.keys(ROW), Object.values(ROW)];
export const CSV = Papa.unparse(ROWS);

/** The most that a bestiary holds, with all their actions, for the benchmark. */
export function fullBooks() {
  const names = Array.from({ length: 2000 }, (_, index) => `${NAME} ${index}`);
  const rows = [ROWS[0], ...names.map((name) => [name, ...ROWS[1].slice(1)])];
  return {
    JSON: JSON.stringify(names.map((name) => ({ ...OPEN5E, name }))),
    CSV: Papa.unparse(rows),
    '.xlsx': workbook({ Monsters: rows }),
  };
}

const xml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const columnName = (index: number): string =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

function sheetXml(rows: unknown[][]) {
  const cell = (value: unknown, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${xml(String(value))}</t></is></c>`;
  const body = rows.map(
    (row, at) =>
      `<row r="${at + 1}">${row.map((value, index) => cell(value, columnName(index) + (at + 1))).join('')}</row>`,
  );
  return `<worksheet><sheetData>${body.join('')}</sheetData></worksheet>`;
}

/** The least that makes an .xlsx file. A sheet is its rows, or its XML. */
export function workbook(sheets: Record<string, unknown[][] | string>): Uint8Array {
  const names = Object.keys(sheets);
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${kind}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${kind}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/${at}.xml`,
        typeof rows === 'string' ? rows : sheetXml(rows),
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), { level: 1 });
}
