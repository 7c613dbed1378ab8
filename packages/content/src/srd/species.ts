import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterDamage,
  area,
  atMost,
  beam,
  cone,
  d,
  damage,
  effect,
  extra,
  flat,
  having,
  not,
  PRONE,
  saveForHalf,
  YOUR_NEXT_START,
} from '../builders.ts'
import {
  ANY_FAILURE,
  advantageAgainst,
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  dcBy,
  ending,
  feature,
  granting,
  noncombat,
  notPlayed,
  upToLevel,
} from '../feature-builders.ts'
import type { Changes } from '../packs/changes.ts'
import { byLevel, forEach, formula } from '../packs/placeholders.ts'
import type { Feature, Species, Templates } from '../packs/schema.ts'
import { heroicInspiration } from './common.ts'

export const darkvision = (feet: number): Feature =>
  changing(1, 'Darkvision', { senses: { darkvision: feet } })

const BREATH = [
  saveForHalf(
    'dex',
    dcBy('con'),
    damage(d(byLevel({ 1: 1, 5: 2, 11: 3, 17: 4 }), 10), formula<DamageType>('ancestry')),
  ),
]

const BREATH_WEAPON: Feature = {
  name: 'Breath Weapon',
  changes: { attackReplacements: ['Breath Weapon'] },
  ability: {
    cost: 'action',
    uses: BY_PROFICIENCY,
    magical: true,
    replacesAttack: true,
    variants: [
      { name: 'Breath Weapon (cone)', target: area(cone(15)), steps: BREATH },
      { name: 'Breath Weapon (line)', target: area(beam(30)), steps: BREATH },
    ],
  },
}

const ANCESTRIES = {
  Red: 'fire',
  Black: 'acid',
  Blue: 'lightning',
  Brass: 'fire',
  Bronze: 'lightning',
  Copper: 'acid',
  Gold: 'fire',
  Green: 'poison',
  Silver: 'cold',
  White: 'cold',
}

/** A lineage's cantrip, and its spells of levels 3 and 5. Each of those can be cast once without a slot. */
function lineageSpells(
  trait: string,
  cantrip: string,
  third: string,
  fifth: string,
  changes?: Changes,
): Templates {
  const spells = upToLevel({ 3: [third], 5: [fifth] })
  const pool = `${trait}: {spell}`
  return {
    changes: {
      ...changes,
      prepared: [cantrip, ...spells],
      freeCastings: forEach('spell', spells, { spell: '{spell}', pool }),
    },
    ability: { resources: forEach('spell', spells, { name: pool, count: 1 }) },
  }
}

function giant(kind: string, name: string, ability: Partial<Ability>): Feature {
  return {
    name,
    aliases: [`${kind} Goliath`, `${kind} Giant`, `${kind} Giant Ancestry`],
    ability: { uses: BY_PROFICIENCY, ...ability },
  }
}

const onHit = (...steps: Step[]): Partial<Ability> => ({
  cost: 'free',
  on: 'hits',
  when: [not({ is: 'immuneToAttack' })],
  steps,
})

const GIANT_ANCESTRIES: readonly Feature[] = [
  giant('Stone', "Stone's Endurance", {
    cost: 'reaction',
    on: 'threatened',
    steps: [{ do: 'soften', dice: d(1, 12, '=con') }],
  }),
  giant('Cloud', "Cloud's Jaunt", {
    ...bonusAction({ do: 'move', gait: 'teleport', distance: 30 }),
    magical: true,
  }),
  giant('Fire', "Fire's Burn", onHit(extra(d(1, 10), 'fire'))),
  giant(
    'Frost',
    "Frost's Chill",
    onHit(
      extra(d(1, 6), 'cold'),
      afterDamage(effect('Chilled', { speed: -10, until: YOUR_NEXT_START })),
    ),
  ),
  giant('Hill', "Hill's Tumble", {
    cost: 'free',
    on: 'wounds',
    when: [
      { is: 'attack' },
      atMost('large'),
      not({ is: 'dead' }),
      not({ is: 'condition', conditions: ['prone'] }),
    ],
    steps: [PRONE],
  }),
  giant('Storm', "Storm's Thunder", {
    cost: 'reaction',
    on: 'damaged',
    when: [{ is: 'within', feet: 60 }, not({ is: 'itself' }), not({ is: 'dead' })],
    steps: [damage(d(1, 8), 'thunder')],
  }),
]

/** What these give, it has gained by the time that it takes another form. */
const HUMAN: Species = {
  name: 'Human',
  aliases: ['Variant Human', 'Standard Human'],
  features: [
    feature(1, 'Resourceful', heroicInspiration(1)),
    changing(1, 'Skillful', { skills: { count: 1 } }),
    { name: 'Versatile', feat: 'Skilled' },
  ],
}

export const RELENTLESS_ENDURANCE = feature(1, 'Relentless Endurance', {
  uses: { count: 1 },
  grants: {
    triggers: [{ on: 'dropping', when: [not({ is: 'massive' })], steps: [{ do: 'survive' }] }],
  },
})

const OTHERS: readonly Species[] = [
  {
    name: 'Dragonborn',
    features: [
      darkvision(60),
      {
        name: 'Draconic Ancestry',
        choice: {
          options: Object.entries(ANCESTRIES).map(([colour, ancestry]) => ({
            name: `${colour} Dragonborn`,
            values: { ancestry },
          })),
        },
        features: [
          BREATH_WEAPON,
          granting(1, 'Damage Resistance', { resists: [formula<DamageType>('ancestry')] }),
        ],
      },
      feature(5, 'Draconic Flight', {
        ...bonusAction(effect('Spectral wings', { fly: 'speed', needsSource: 'able' })),
        uses: { count: 1 },
        variants: [ending('Draconic Flight', 'Spectral wings')],
      }),
    ],
  },
  {
    name: 'Dwarf',
    aliases: ['Hill Dwarf', 'Mountain Dwarf'],
    features: [
      darkvision(120),
      granting(1, 'Dwarven Resilience', {
        resists: ['poison'],
        rolls: [advantageAgainst('poisoned')],
      }),
      changing(1, 'Dwarven Toughness', { hp: formula('level') }),
      feature(1, 'Stonecunning', {
        ...bonusAction(effect('Feeling the stone', { senses: { tremorsense: 60 } })),
        uses: BY_PROFICIENCY,
        when: [
          { is: 'ground', kinds: ['stone', 'cave'] },
          not({ is: 'aloft', self: true }),
          not(having('Feeling the stone')),
        ],
      }),
    ],
  },
  {
    name: 'Elf',
    features: [
      darkvision(60),
      granting(1, 'Fey Ancestry', { rolls: [advantageAgainst('charmed')] }),
      {
        name: 'Elven Lineage',
        choice: {
          options: [
            {
              name: 'High Elf',
              ...lineageSpells('Elven Lineage', 'Prestidigitation', 'Detect Magic', 'Misty Step'),
            },
            {
              name: 'Drow',
              aliases: ['Dark Elf', 'Drow Elf'],
              ...lineageSpells('Elven Lineage', 'Dancing Lights', 'Faerie Fire', 'Darkness', {
                senses: { darkvision: 120 },
              }),
            },
            {
              name: 'Wood Elf',
              ...lineageSpells('Elven Lineage', 'Druidcraft', 'Longstrider', 'Pass without Trace', {
                walk: 35,
              }),
            },
          ],
        },
      },
      changing(1, 'Keen Senses', { skills: { count: 1, among: ['perception'] } }),
      granting(1, 'Trance', { benefits: ['sleepless'] }),
    ],
  },
  {
    name: 'Gnome',
    size: 'small',
    features: [
      darkvision(60),
      granting(1, 'Gnomish Cunning', {
        rolls: (['int', 'wis', 'cha'] as const).map((score) => advantageOn('save', { score })),
      }),
      {
        ...noncombat(1, 'Gnomish Lineage'),
        choice: { options: [noncombat(1, 'Rock Gnome'), noncombat(1, 'Forest Gnome')] },
      },
    ],
  },
  {
    name: 'Goliath',
    speed: 35,
    features: [
      {
        name: 'Giant Ancestry',
        choice: { options: GIANT_ANCESTRIES },
      },
      granting(1, 'Powerful Build', {
        rolls: (['athletics', 'acrobatics'] as const).map((skill) =>
          advantageOn('check', {
            skill,
            when: [{ is: 'condition', conditions: ['grappled'], self: true, mine: true }],
          }),
        ),
      }),
      feature(5, 'Large Form', {
        ...bonusAction(
          effect('Towering', {
            becomes: 'large',
            speed: 10,
            rolls: [advantageOn('check', { score: 'str' })],
          }),
        ),
        uses: { count: 1 },
        variants: [ending('Large Form', 'Towering')],
      }),
    ],
  },
  {
    name: 'Halfling',
    aliases: ['Lightfoot Halfling', 'Stout Halfling'],
    size: 'small',
    features: [
      granting(1, 'Brave', { rolls: [advantageAgainst('frightened')] }),
      granting(1, 'Halfling Nimbleness', { benefits: ['nimble'] }),
      feature(1, 'Luck', {
        grants: {
          triggers: ANY_FAILURE.map((on) => ({
            on,
            when: [{ is: 'fumble' }],
            steps: [{ do: 'reroll' }],
          })),
        },
        missing: ['It doesn’t reroll a 1 for initiative.'],
      }),
      notPlayed(1, 'Naturally Stealthy', 'It can’t hide behind creatures.'),
    ],
  },
  {
    name: 'Orc',
    features: [
      darkvision(120),
      feature(1, 'Adrenaline Rush', {
        ...bonusAction({ do: 'dash' }, { do: 'temporaryHp', dice: flat('=proficiency') }),
        uses: BY_PROFICIENCY,
      }),
      RELENTLESS_ENDURANCE,
    ],
  },
  {
    name: 'Tiefling',
    features: [
      darkvision(60),
      {
        name: 'Fiendish Legacy',
        choice: {
          options: [
            {
              name: 'Infernal Tiefling',
              values: { legacy: 'fire' },
              ...lineageSpells('Fiendish Legacy', 'Fire Bolt', 'Hellish Rebuke', 'Darkness'),
            },
            {
              name: 'Abyssal Tiefling',
              values: { legacy: 'poison' },
              ...lineageSpells('Fiendish Legacy', 'Poison Spray', 'Ray of Sickness', 'Hold Person'),
            },
            {
              name: 'Chthonic Tiefling',
              values: { legacy: 'necrotic' },
              ...lineageSpells(
                'Fiendish Legacy',
                'Chill Touch',
                'False Life',
                'Ray of Enfeeblement',
              ),
            },
          ],
        },
        features: [
          granting(1, 'Fiendish Resistance', { resists: [formula<DamageType>('legacy')] }),
        ],
      },
      noncombat(1, 'Otherworldly Presence'),
    ],
  },
]

export const SPECIES: readonly Species[] = [
  HUMAN,
  ...OTHERS.map((species): Species => ({ ...species, bodily: true })),
]
