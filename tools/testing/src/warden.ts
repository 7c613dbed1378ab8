// One creature as each format holds it, for tests of the readers.

const TEXTS = {
  resistance: 'If the warden fails a saving throw, it can choose to succeed instead.',
  multiattack: 'The warden makes two attacks: one with its bite and one with its cudgel.',
  bite: 'Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage.',
  cudgel:
    'Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 13 (2d8 + 4) bludgeoning damage.',
  belch:
    'The warden exhales gas in a 15-foot cone. Each creature in that area must make a DC 14 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.',
  swat: 'The warden makes one cudgel attack.',
}
const NONMAGICAL = 'bludgeoning, piercing, and slashing from nonmagical attacks'
const SCORES = {
  strength: 18,
  dexterity: 8,
  constitution: 16,
  intelligence: 6,
  wisdom: 12,
  charisma: 5,
}
const LEGENDARY_INTRO = 'The warden can take 3 legendary actions, choosing from the options below.'

export const WARDEN_TEXT = `Bog Warden
Large giant, neutral
Armor Class 15 (natural armor)
Hit Points 85 (10d10 + 30)
Speed 30 ft., swim 20 ft.
STR DEX CON INT WIS CHA
18 (+4) 8 (−1) 16 (+3) 6 (−2) 12 (+1) 5 (−3)
Saving Throws Con +6, Wis +4
Skills Perception +4
Damage Resistances cold; ${NONMAGICAL}
Damage Immunities poison
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 14
Languages Giant
Challenge 5 (1,800 XP)
Legendary Resistance (1/Day). ${TEXTS.resistance}
Actions
Multiattack. ${TEXTS.multiattack}
Bite. ${TEXTS.bite}
Cudgel. ${TEXTS.cudgel}
Belch (Recharge 5-6). ${TEXTS.belch}
Legendary Actions
${LEGENDARY_INTRO}
Swat (Costs 2 Actions). ${TEXTS.swat}
`

const named = (name: string): { name: string } => ({ name })
const basics = { name: 'Bog Warden', size: 'Large', type: 'giant', hit_points: 85 }
const attacks = [
  { name: 'Multiattack', desc: TEXTS.multiattack },
  { name: 'Bite', desc: TEXTS.bite, attack_bonus: 99 },
  { name: 'Cudgel', desc: TEXTS.cudgel },
]

function foundryItem(
  name: string,
  text: string,
  type: string,
  more: object = {},
  value = 1,
): object {
  const activities = { one: { type: 'utility', activation: { type, value } } }
  return {
    name,
    type: 'feat',
    system: { description: { value: `<p>${text}</p>` }, activities, ...more },
  }
}

export const WARDEN_RECORDS = {
  '5e-bits': {
    ...{ ...basics, ...SCORES, index: 'bog-warden', challenge_rating: 5 },
    armor_class: [
      { type: 'natural', value: 13 },
      { type: 'armor', value: 15 },
    ],
    speed: { walk: '30 ft.', swim: '20 ft.' },
    proficiencies: [
      { value: 6, proficiency: named('Saving Throw: CON') },
      { value: 4, proficiency: named('Saving Throw: WIS') },
      { value: 4, proficiency: named('Skill: Perception') },
    ],
    damage_resistances: ['cold', NONMAGICAL],
    damage_immunities: ['poison'],
    condition_immunities: [named('Poisoned')],
    senses: { darkvision: '60 ft.', passive_perception: 14 },
    special_abilities: [
      {
        name: 'Legendary Resistance',
        desc: TEXTS.resistance,
        usage: { type: 'per day', times: 1 },
      },
    ],
    actions: [
      ...attacks,
      { name: 'Belch', desc: TEXTS.belch, usage: { type: 'recharge on roll', min_value: 5 } },
    ],
    legendary_actions: [{ name: 'Swat (Costs 2 Actions)', desc: TEXTS.swat }],
  },
  'Open5e v1': {
    ...{ ...basics, ...SCORES, slug: 'bog-warden', armor_class: 15, challenge_rating: '5' },
    ...{
      constitution_save: 6,
      wisdom_save: 4,
      strength_save: null,
      reactions: '',
      bonus_actions: null,
    },
    speed: { walk: 30, swim: 20, hover: false },
    skills: { perception: 4 },
    damage_resistances: `cold; ${NONMAGICAL}`,
    damage_immunities: 'poison',
    condition_immunities: 'poisoned',
    senses: 'darkvision 60 ft., passive Perception 14',
    special_abilities: [{ name: 'Legendary Resistance (1/Day)', desc: TEXTS.resistance }],
    actions: [...attacks, { name: 'Belch (Recharge 5-6)', desc: TEXTS.belch }],
    legendary_desc: LEGENDARY_INTRO,
    legendary_actions: [{ name: 'Swat (Costs 2 Actions)', desc: TEXTS.swat }],
  },
  'Open5e v2': {
    ...{
      ...basics,
      size: named('Large'),
      type: named('Giant'),
      armor_class: 15,
      challenge_rating: 5,
    },
    ...{
      ability_scores: SCORES,
      initiative_bonus: 0,
      darkvision_range: 60,
      blindsight_range: null,
    },
    speed: { walk: 30, swim: 20, unit: 'feet' },
    saving_throws: { constitution: 6, wisdom: 4 },
    skill_bonuses: { perception: 4 },
    resistances_and_immunities: {
      damage_resistances_display: `cold; ${NONMAGICAL}`,
      damage_resistances: ['Cold', 'Bludgeoning', 'Piercing', 'Slashing'].map(named),
      damage_immunities: [named('Poison')],
      condition_immunities: [named('Poisoned')],
    },
    traits: [{ name: 'Legendary Resistance (1/Day)', desc: TEXTS.resistance }],
    actions: [
      { name: 'Swat', desc: TEXTS.swat, action_type: 'LEGENDARY_ACTION', legendary_action_cost: 2 },
      {
        name: 'Belch',
        desc: TEXTS.belch,
        action_type: 'ACTION',
        order_in_statblock: 3,
        usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 },
      },
      ...attacks.map((attack, at) => ({
        ...attack,
        action_type: 'ACTION',
        order_in_statblock: at,
      })),
    ],
  },
  'Improved Initiative': {
    ...{
      Name: 'Bog Warden',
      Type: 'Large giant, neutral',
      Challenge: '5',
      Player: '',
      InitiativeModifier: 0,
    },
    HP: { Value: 85, Notes: '(10d10+30)' },
    AC: { Value: 15, Notes: 'natural armor' },
    Speed: ['walk 30 ft.', 'swim 20 ft.'],
    Abilities: { Str: 18, Dex: 8, Con: 16, Int: 6, Wis: 12, Cha: 5 },
    Saves: [
      { Name: 'Con', Modifier: 6 },
      { Name: 'Wis', Modifier: 4 },
    ],
    Skills: [{ Name: 'Perception', Modifier: 4 }],
    DamageResistances: ['cold; bludgeoning', 'piercing', 'and slashing from nonmagical attacks'],
    DamageImmunities: ['poison'],
    ConditionImmunities: ['poisoned'],
    Senses: ['darkvision 60 ft.'],
    Traits: [{ Name: 'Legendary Resistance', Content: TEXTS.resistance, Usage: '1/Day' }],
    Actions: [...attacks, { name: 'Belch (Recharge 5-6)', desc: TEXTS.belch }].map(
      ({ name, desc }) => ({ Name: name, Content: desc }),
    ),
    LegendaryActions: [
      { Name: '', Content: LEGENDARY_INTRO },
      { Name: 'Swat (Costs 2 Actions)', Content: TEXTS.swat },
    ],
  },
  '5etools': {
    ...{ name: 'Bog Warden', size: ['L'], type: 'giant', cr: { cr: '5' } },
    ...{ str: 18, dex: 8, con: 16, int: 6, wis: 12, cha: 5 },
    ac: [{ ac: 15, from: ['natural armor'] }],
    hp: { average: 85, formula: '10d10 + 30' },
    speed: { walk: 30, swim: { number: 20 } },
    save: { con: '+6', wis: '+4' },
    skill: { perception: '+4' },
    resist: [
      'cold',
      { resist: ['bludgeoning', 'piercing', 'slashing'], note: 'from nonmagical attacks' },
    ],
    immune: ['poison'],
    conditionImmune: ['poisoned'],
    senses: ['{@sense darkvision} 60 ft.'],
    trait: [{ name: 'Legendary Resistance (1/Day)', entries: [TEXTS.resistance] }],
    action: [...attacks, { name: 'Belch {@recharge 5}', desc: TEXTS.belch }].map(
      ({ name, desc }) => ({
        name,
        entries: [
          desc
            .replace('Melee Weapon Attack: +7', '{@atk mw} {@hit 7}')
            .replace('Hit: ', '{@h}')
            .replace(/\dd\d( \+ 4)?/, '{@damage $&}')
            .replace('DC 14', '{@dc 14}'),
        ],
      }),
    ),
    legendary: [{ name: 'Swat (Costs 2 Actions)', entries: [TEXTS.swat] }],
  },
  Foundry: {
    name: 'Bog Warden',
    type: 'npc',
    system: {
      abilities: {
        str: { value: 18 },
        dex: { value: 8 },
        con: { value: 16, proficient: 1 },
        int: { value: 6 },
        wis: { value: 12, proficient: 1 },
        cha: { value: 5 },
      },
      attributes: {
        ac: { calc: 'default' },
        hp: { value: 3, max: 85 },
        movement: { walk: 30, swim: 20, fly: null },
        senses: { darkvision: 60 },
      },
      details: { cr: 5, type: { value: 'giant' } },
      skills: { prc: { value: 1 } },
      traits: {
        size: 'lg',
        dr: { value: ['cold', 'bludgeoning', 'piercing', 'slashing'], bypasses: ['mgc'] },
        di: { value: ['poison'] },
        ci: { value: ['poisoned'] },
      },
      resources: { legact: { max: 3 }, legres: { max: 1 } },
    },
    items: [
      {
        name: 'Scale Mail',
        type: 'equipment',
        system: { equipped: true, type: { value: 'medium' }, armor: { value: 14, dex: 2 } },
      },
      {
        name: 'Shield',
        type: 'equipment',
        system: { equipped: true, type: { value: 'shield' }, armor: { value: 2 } },
      },
      foundryItem('Legendary Resistance', TEXTS.resistance, 'special'),
      foundryItem('Multiattack', TEXTS.multiattack, 'action'),
      foundryItem(
        'Bite',
        '<em>Melee Weapon Attack:</em><b>+7 to hit,</b>, 5 ft., one target. Hit: 11 (2d6&nbsp;+ 4) piercing damage .',
        'action',
      ),
      {
        name: 'Cudgel',
        type: 'weapon',
        system: {
          description: { value: '<p>A stout branch.</p>' },
          range: { reach: 10 },
          damage: { base: { number: 2, denomination: 8, types: ['bludgeoning'] } },
          activities: {
            one: { type: 'attack', activation: { type: 'action' }, damage: { includeBase: true } },
          },
        },
      },
      foundryItem('Belch', TEXTS.belch, 'action', {
        uses: { max: '1', recovery: [{ period: 'recharge', formula: '5' }] },
      }),
      foundryItem('Legendary Actions', LEGENDARY_INTRO, ''),
      foundryItem('Swat', TEXTS.swat, 'legendary', {}, 2),
    ],
  },
}
