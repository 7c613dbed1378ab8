import type { Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Condition, Size } from '@encounter-lab/rules-5e/schema/terms.ts'
import { area, beam, cone, d, damage, effect, flat, having, not, saveForHalf } from '../builders.ts'
import { spellNamed } from '../spells/book.ts'
import { ANY_FAILURE, heroicInspiration } from './common.ts'
import type { ApplyFeature, Feature } from './feature.ts'
import { builtIn, grants, heading, listOf, NONCOMBAT, notPlayed } from './feature.ts'
import type { Hero, HeroClass } from './hero.ts'
import { advantageOn, bonusAction, byLevel, dcFrom, ending } from './hero.ts'
import { proficiencies } from './skills.ts'
import type { SpellsByLevel } from './spellcasting.ts'
import { spellsUpTo } from './spellcasting.ts'

export interface Species {
  readonly name: string
  readonly size?: Size
  readonly speed?: number
  readonly feats?: HeroClass['feats']
  readonly features: readonly Feature[]
}

const against = (condition: Condition): RollModifier =>
  advantageOn('save', { when: [{ is: 'inflicts', conditions: [condition] }] })
const eachProficiency = ({ proficiency }: Hero): Uses => ({ count: proficiency })

const breathWeapon: ApplyFeature = (hero) => {
  const steps = [
    saveForHalf(
      'dex',
      dcFrom(hero, 'con'),
      damage(d(byLevel(hero.level, { 1: 1, 5: 2 }), 10), 'fire'),
    ),
  ]
  hero.attackReplacements.push('Breath Weapon')
  return {
    cost: 'action',
    uses: eachProficiency(hero),
    magical: true,
    replacesAttack: true,
    variants: [
      { name: 'Breath Weapon (cone)', target: area(cone(15)), steps },
      { name: 'Breath Weapon (line)', target: area(beam(30)), steps },
    ],
  }
}

const toughness: ApplyFeature = ({ sheet, level }) => {
  sheet.hp += level
  return { builtIn: `Adds ${level} to its hit points.` }
}

/** A lineage's spells. Each that is no cantrip can be cast once without a slot. */
function lineage(name: string, choice: string, lists: SpellsByLevel): Feature {
  const apply: ApplyFeature = ({ level, innate, freeCastings }) => {
    const spells = spellsUpTo(level, lists)
    const castings = spells
      .filter((spell) => spellNamed(spell)?.level !== 0)
      .map((spell) => ({ spell, pool: `${name}: ${spell}` }))
    innate.push(...spells)
    freeCastings.push(...castings)
    return {
      resources: castings.map(({ pool }) => ({ name: pool, count: 1 })),
      builtIn: `Knows ${listOf(spells)}, ${choice}.`,
    }
  }
  return [1, name, apply]
}

function darkvision(feet: number): Feature {
  const apply: ApplyFeature = ({ sheet }) => {
    sheet.senses = { darkvision: feet }
    return { builtIn: `Can see ${feet} feet in the dark.` }
  }
  return [1, 'Darkvision', apply]
}

const stonecunning: ApplyFeature = (hero) => ({
  ...bonusAction(effect('Feeling the stone', { senses: { tremorsense: 60 } })),
  uses: eachProficiency(hero),
  when: [
    { is: 'ground', kinds: ['stone', 'cave'] },
    not({ is: 'aloft', self: true }),
    not(having('Feeling the stone')),
  ],
})

/** Another form takes these away. */
function bodily(features: readonly Feature[]): Feature[] {
  return features.map(([level, name, apply, parent]) => [
    level,
    name,
    apply === NONCOMBAT ? apply : (hero) => ({ ...apply(hero), bodily: true }),
    parent,
  ])
}

/** What these give, it has gained by the time that it takes another form. */
const HUMAN: Species = {
  name: 'Human',
  feats: [[1, 'Skilled', 'Versatile']],
  features: [
    [1, 'Resourceful', heroicInspiration],
    [1, 'Skillful', proficiencies(1)],
    ...heading(1, 'Versatile'),
  ],
}

const OTHERS: readonly Species[] = [
  {
    name: 'Dragonborn',
    features: [
      darkvision(60),
      [1, 'Draconic Ancestry', builtIn('Its ancestor is a red dragon.')],
      [1, 'Breath Weapon', breathWeapon, 'Draconic Ancestry'],
      [1, 'Damage Resistance', grants({ resists: ['fire'] }), 'Draconic Ancestry'],
      [
        5,
        'Draconic Flight',
        () => ({
          ...bonusAction(effect('Spectral wings', { fly: 'speed', needsSource: 'able' })),
          uses: { count: 1 },
          variants: [ending('Draconic Flight', 'Spectral wings')],
        }),
      ],
    ],
  },
  {
    name: 'Dwarf',
    features: [
      darkvision(120),
      [1, 'Dwarven Resilience', grants({ resists: ['poison'], rolls: [against('poisoned')] })],
      [1, 'Dwarven Toughness', toughness],
      [1, 'Stonecunning', stonecunning],
    ],
  },
  {
    name: 'Elf',
    features: [
      darkvision(60),
      [1, 'Fey Ancestry', grants({ rolls: [against('charmed')] })],
      lineage('Elven Lineage', 'as a High Elf', {
        1: ['Prestidigitation'],
        3: ['Detect Magic'],
        5: ['Misty Step'],
      }),
      [1, 'Keen Senses', proficiencies(1, ['perception'])],
      [1, 'Trance', grants({ benefits: ['sleepless'] })],
    ],
  },
  {
    name: 'Gnome',
    size: 'small',
    features: [
      darkvision(60),
      [
        1,
        'Gnomish Cunning',
        grants({
          rolls: (['int', 'wis', 'cha'] as const).map((score) => advantageOn('save', { score })),
        }),
      ],
      [1, 'Gnomish Lineage', NONCOMBAT],
    ],
  },
  {
    name: 'Goliath',
    speed: 35,
    features: [
      ...heading(1, 'Giant Ancestry', [
        [
          1,
          "Stone's Endurance",
          (hero) => ({
            cost: 'reaction',
            uses: eachProficiency(hero),
            on: 'threatened',
            steps: [{ do: 'soften', dice: d(1, 12, hero.modifiers.con) }],
          }),
        ],
      ]),
      [
        1,
        'Powerful Build',
        grants({
          rolls: (['athletics', 'acrobatics'] as const).map((skill) =>
            advantageOn('check', {
              skill,
              when: [{ is: 'condition', conditions: ['grappled'], self: true, mine: true }],
            }),
          ),
        }),
      ],
      [
        5,
        'Large Form',
        () => ({
          ...bonusAction(
            effect('Towering', {
              grow: 1,
              speed: 10,
              rolls: [advantageOn('check', { score: 'str' })],
            }),
          ),
          uses: { count: 1 },
          variants: [ending('Large Form', 'Towering')],
        }),
      ],
    ],
  },
  {
    name: 'Halfling',
    size: 'small',
    features: [
      [1, 'Brave', grants({ rolls: [against('frightened')] })],
      [1, 'Halfling Nimbleness', grants({ benefits: ['nimble'] })],
      [
        1,
        'Luck',
        () => ({
          grants: {
            triggers: ANY_FAILURE.map((on) => ({
              on,
              when: [{ is: 'fumble' }],
              steps: [{ do: 'reroll' }],
            })),
          },
          missing: ['It doesn’t reroll a 1 for initiative.'],
        }),
      ],
      [1, 'Naturally Stealthy', notPlayed('It can’t hide behind creatures.')],
    ],
  },
  {
    name: 'Orc',
    features: [
      darkvision(120),
      [
        1,
        'Adrenaline Rush',
        (hero) => ({
          ...bonusAction({ do: 'dash' }, { do: 'temporaryHp', dice: flat(hero.proficiency) }),
          uses: eachProficiency(hero),
        }),
      ],
      [
        1,
        'Relentless Endurance',
        () => ({
          uses: { count: 1 },
          grants: {
            triggers: [
              { on: 'dropping', when: [not({ is: 'massive' })], steps: [{ do: 'survive' }] },
            ],
          },
        }),
      ],
    ],
  },
  {
    name: 'Tiefling',
    features: [
      darkvision(60),
      lineage('Fiendish Legacy', 'by its infernal legacy', {
        1: ['Fire Bolt'],
        3: ['Hellish Rebuke'],
        5: ['Darkness'],
      }),
      [1, 'Fiendish Resistance', grants({ resists: ['fire'] }), 'Fiendish Legacy'],
      [1, 'Otherworldly Presence', NONCOMBAT],
    ],
  },
]

/** Each has one of its lineages: red, high, rock, stone and infernal. */
export const SPECIES: readonly Species[] = [
  HUMAN,
  ...OTHERS.map((species) => ({ ...species, features: bodily(species.features) })),
]
