// Small sheets in the shapes that D&D Beyond and Foundry export. All that is in them is made up here.

export const dice = (diceCount, diceValue, fixedValue = null) => ({ diceCount, diceValue, fixedValue });
export const modifier = (type, subType, value = null, rest = {}) => ({
  type,
  subType,
  value,
  restriction: '',
  ...rest,
});
export const proficient = (...subTypes) => subTypes.map((subType) => modifier('proficiency', subType));

export const BOOK_TEXT = 'Words of a book, which are not to be kept.';

export function beyondClass(name, level, { hitDice = 10, ability, divisor, features = [], subclass, ...rest } = {}) {
  const own = features.map(([id, name, requiredLevel = 1]) => ({ id, name, requiredLevel, description: BOOK_TEXT }));
  return {
    id: hitDice + level,
    level,
    isStartingClass: true,
    definition: {
      name,
      hitDice,
      canCastSpells: Boolean(ability),
      spellCastingAbilityId: ability,
      spellRules: { multiClassSpellSlotDivisor: divisor, multiClassSpellSlotRounding: name === 'Artificer' ? 2 : 1 },
      classFeatures: own,
    },
    subclassDefinition: subclass,
    classFeatures: own.map((definition) => ({ definition })),
    ...rest,
  };
}

export const beyondItem = (id, definition, rest = {}) => ({
  id,
  equipped: true,
  definition: { id, description: BOOK_TEXT, grantedModifiers: [], ...definition },
  ...rest,
});

export const beyondSword = (id, definition = {}, rest = {}) =>
  beyondItem(
    id,
    {
      name: 'Longsword',
      type: 'Longsword',
      filterType: 'Weapon',
      attackType: 1,
      categoryId: 2,
      range: 5,
      damage: dice(1, 8),
      damageType: 'Slashing',
      properties: [],
      ...definition,
    },
    rest,
  );

export const beyondSpell = (name, level, definition = {}, rest = {}) => ({
  usesSpellSlot: level > 0,
  definition: { name, level, activation: { activationType: 1 }, description: BOOK_TEXT, ...definition },
  ...rest,
});

export const RIME_WHIP = beyondSpell('Rime Whip', 1, {
  range: { origin: 'Ranged', rangeValue: 30 },
  requiresSavingThrow: true,
  saveDcAbilityId: 2,
  scaleType: 'spellscale',
  description: `${BOOK_TEXT} It takes half as much damage on a success.`,
  conditions: [{ type: 1, conditionId: 12 }],
  modifiers: [
    modifier('damage', 'cold', null, {
      die: dice(2, 6),
      atHigherLevels: { higherLevelDefinitions: [{ level: 1, dice: dice(1, 6) }] },
    }),
  ],
});

/** A fighter 5 with 16 14 14 12 10 8, in chain mail, with a longsword. */
export const beyond = ({ modifiers = {}, ...rest } = {}) => ({
  name: 'Ada',
  username: 'a-user-name',
  notes: { backstory: 'A private note.' },
  baseHitPoints: 34,
  stats: [16, 14, 14, 12, 10, 8].map((value, index) => ({ id: index + 1, value })),
  race: { fullName: 'Human', sizeId: 4, weightSpeeds: { normal: { walk: 30 } }, racialTraits: [] },
  classes: [beyondClass('Fighter', 5)],
  inventory: [
    beyondItem(1, { name: 'Chain Mail', armorClass: 16, armorTypeId: 3, strengthRequirement: 13 }),
    beyondSword(2),
  ],
  modifiers: {
    class: proficient('strength-saving-throws', 'constitution-saving-throws', 'martial-weapons', 'athletics'),
    ...modifiers,
  },
  ...rest,
});

/** A wizard 3 with a feat, an item that casts, a breath, and a spell from outside the SRD. */
export const beyondWizard = (level = 3) =>
  beyond({
    stats: [8, 14, 14, 16, 10, 12].map((value, index) => ({ id: index + 1, value })),
    baseHitPoints: 2 + 4 * level,
    classes: [beyondClass('Wizard', level, { id: 7, hitDice: 6, ability: 4, divisor: 1 })],
    feats: [{ definition: { id: 5, name: 'Gift of Embers' } }, { definition: { id: 6, name: 'Knack for Knots' } }],
    inventory: [
      beyondItem(3, { name: 'Wand of Darts', magic: true }, { limitedUse: { maxUses: 3, resetType: 'Dawn' } }),
    ],
    modifiers: { class: proficient('intelligence-saving-throws', 'wisdom-saving-throws') },
    classSpells: [
      {
        characterClassId: 7,
        spells: [beyondSpell('Fire Bolt', 0), beyondSpell("Tasha's Hideous Laughter", 1), RIME_WHIP],
      },
    ],
    spells: {
      feat: [
        beyondSpell(
          'Burning Hands',
          1,
          {},
          { componentId: 5, usesSpellSlot: false, spellCastingAbilityId: 6, limitedUse: { maxUses: 1, resetType: 2 } },
        ),
      ],
      item: [beyondSpell('Magic Missile', 1, {}, { componentId: 3, limitedUse: { minNumberConsumed: 1 } })],
    },
    actions: {
      feat: [
        {
          componentId: 5,
          name: 'Ember Breath',
          activation: { activationType: 1 },
          abilityModifierStatId: 3,
          saveStatId: 2,
          dice: dice(2, 6),
          damageTypeId: 7,
          range: { aoeType: 1, aoeSize: 15 },
          limitedUse: { useProficiencyBonus: true, resetType: 1 },
        },
      ],
    },
  });

export const item = (type, name, system = {}, rest = {}) => ({
  _id: name.replace(/\W/g, ''),
  name,
  type,
  system: { description: { value: BOOK_TEXT }, ...system },
  ...rest,
});

export const effect = (changes, rest = {}) => ({
  transfer: true,
  changes: Object.entries(changes).map(([key, value]) => ({ key, mode: 2, value })),
  ...rest,
});

const scores = (values, saves) =>
  Object.fromEntries(
    ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key, index) => [
      key,
      { value: values[index], proficient: Number(saves.includes(key)) },
    ]),
  );

export const activity = (type, rest = {}) => ({ one: { _id: 'one', type, activation: { type: 'action' }, ...rest } });

/** System 5: a paladin 6 of 2024 with 18 10 14 8 10 16, in enchanted plate. */
export const foundry = (items = [], system = {}) => ({
  name: 'Bea',
  type: 'character',
  system: {
    abilities: scores([18, 10, 14, 8, 10, 16], ['wis', 'cha']),
    attributes: { ac: { calc: 'default' }, hp: { max: null }, spellcasting: 'cha' },
    skills: { ath: { value: 2 } },
    tools: { thief: { value: 1 } },
    traits: { size: 'med', weaponProf: { value: ['sim', 'mar'] } },
    details: { biography: { value: 'A private note.' } },
    ...system,
  },
  items: [
    item('class', 'Paladin', {
      identifier: 'paladin',
      levels: 6,
      hd: { denomination: 'd10' },
      source: { rules: '2024' },
      spellcasting: { progression: 'half', ability: 'cha' },
      advancement: [
        { type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 9, 4: 1, 5: 'avg', 6: 'avg' } },
        {
          type: 'ScaleValue',
          configuration: {
            identifier: 'zeal',
            scale: { 1: { faces: 6 }, 5: { number: 2, faces: 8 }, 9: { faces: 20 } },
          },
        },
      ],
    }),
    item('race', 'Wood Elf', { movement: { walk: 35 } }),
    item(
      'equipment',
      'Plate Armor',
      { equipped: true, type: { value: 'heavy' }, armor: { value: 18 } },
      { effects: [effect({ 'system.armor.magicalBonus': '1' }, { type: 'enchantment' })] },
    ),
    item(
      'feat',
      'Aura of Protection',
      {},
      { effects: [effect({ 'system.bonuses.abilities.save': '@abilities.cha.mod' })] },
    ),
    item('weapon', 'Maul', {
      equipped: true,
      magicalBonus: 1,
      type: { value: 'martialM', baseItem: 'maul' },
      properties: ['two', 'hvy', 'mgc'],
      damage: { base: { number: 2, denomination: 6, types: ['bludgeoning'] } },
      activities: activity('attack'),
    }),
    item('feat', 'Zealous Roar', {
      type: { value: 'feat' },
      uses: { max: 'max(1, @abilities.cha.mod - 1)', recovery: [{ period: 'sr' }] },
      activities: activity('save', {
        consumption: { targets: [{ type: 'itemUses', value: '1' }] },
        save: { ability: ['con'], dc: { calculation: 'str' } },
        damage: {
          onSave: 'half',
          parts: [{ custom: { enabled: true, formula: '@scale.paladin.zeal + @prof' }, types: ['thunder'] }],
        },
      }),
    }),
    item('spell', 'Bless', { level: 1, method: 'spell', prepared: 1 }),
    item('spell', 'Command', { level: 1, method: 'spell', prepared: 0 }),
    ...items,
  ],
});

/** System 1.5: a cleric 3 with 14 12 14 10 16 8, in scale mail. */
export const oldFoundry = () => ({
  name: 'Cy',
  type: 'character',
  data: {
    abilities: scores([14, 12, 14, 10, 16, 8], ['wis', 'cha']),
    attributes: { ac: { calc: 'default' }, hp: { value: 20, max: 25 }, movement: { walk: 25 }, spellcasting: 'wis' },
    traits: { dr: { value: ['physical', 'cold'] } },
  },
  effects: [effect({ 'data.attributes.ac.bonus': '1' }, { origin: 'Actor.x.Item.Charm', transfer: false })],
  items: [
    item('class', 'Cleric', {
      levels: 3,
      hitDice: 'd8',
      subclass: 'Life Domain',
      spellcasting: { progression: 'full', ability: 'wis' },
    }),
    item('equipment', 'Scale Mail', { equipped: true, armor: { value: 14, type: 'medium', dex: 2 } }),
    item(
      'equipment',
      'Charm',
      { equipped: true, attunement: 2 },
      { effects: [effect({ 'data.attributes.ac.bonus': '1' })] },
    ),
    item('weapon', 'Mace +1', {
      equipped: true,
      proficient: true,
      actionType: 'mwak',
      attackBonus: 1,
      weaponType: 'simpleM',
      damage: { parts: [['1d6 + @mod + 1', 'bludgeoning']] },
    }),
    item('spell', 'Knell', {
      level: 0,
      activation: { type: 'action' },
      actionType: 'save',
      range: { value: 60, units: 'ft' },
      save: { ability: 'wis', scaling: 'spell' },
      damage: { parts: [['1d8', 'necrotic']] },
      scaling: { mode: 'cantrip' },
    }),
  ].map(({ system, ...rest }) => ({ ...rest, data: system })),
});

/** With so many bytes of gear and spells, each with its text, as a real sheet has them. */
export function large(sheet, bytes) {
  const filler = (index) => {
    const fields = Object.fromEntries(Array.from({ length: 60 }, (_, key) => [`field${key}`, key % 3 ? null : key]));
    const description = BOOK_TEXT.repeat(Math.ceil(bytes / 400 / BOOK_TEXT.length) - 25);
    return sheet.items
      ? item('loot', `Trinket ${index}`, { ...fields, description })
      : beyondItem(100 + index, { name: `Trinket ${index}`, ...fields, description });
  };
  const field = sheet.items ? 'items' : 'inventory';
  return JSON.stringify({
    ...sheet,
    [field]: [...sheet[field], ...Array.from({ length: 400 }, (_, index) => filler(index))],
  });
}
