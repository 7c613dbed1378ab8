import type { Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Condition, Size } from '@encounter-lab/rules-5e/schema/terms.ts'
import { area, beam, cone, d, damage, effect, flat, having, not, saveForHalf } from '../builders.ts'
import { spellNamed } from '../spells/book.ts'
import { ANY_FAILURE, heroicInspiration, proficiencies } from './common.ts'
import type { ApplyFeature, Feature, Hero } from './hero.ts'
import { advantageOn, bonusAction, byLevel, dcFrom, grants, noncombat, notPlayed } from './hero.ts'
import { freeCasting } from './spellcasting.ts'

export interface Species {
  readonly name: string
  readonly size?: Size
  readonly speed?: number
  readonly darkvision?: number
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
    variants: [
      { name: 'Breath Weapon (cone)', target: area(cone(15)), steps },
      { name: 'Breath Weapon (line)', target: area(beam(30)), steps },
    ],
  }
}

/** Unless the hero lists its own feats, the second one is Skilled. */
const versatile: ApplyFeature = (hero) =>
  hero.plan.feats
    ? { builtIn: 'Its second origin feat is among its feats.' }
    : proficiencies(3)(hero)

const stonecunning: ApplyFeature = (hero) => ({
  ...bonusAction(effect('Sensing the stone', { senses: { tremorsense: 60 } })),
  uses: eachProficiency(hero),
  when: [
    { is: 'ground', kinds: ['stone', 'cave'] },
    not({ is: 'aloft', self: true }),
    not(having('Sensing the stone')),
  ],
})

const toughness: ApplyFeature = ({ sheet, level }) => {
  sheet.hp += level
  return { builtIn: `Adds ${level} to its hit points.` }
}

function legacy(name: string, lists: Readonly<Record<number, string>>): ApplyFeature {
  return (hero) => {
    const spells = Object.entries(lists).flatMap(([from, spell]) =>
      Number(from) <= hero.level ? [spell] : [],
    )
    hero.otherSpells.push(...spells)
    const resources = spells.flatMap((spell) => {
      if (!spellNamed(spell)?.inCombat) return []
      if (spellNamed(spell)?.level !== 0)
        return freeCasting(hero, spell, `${name}: ${spell}`).resources ?? []
      hero.prepared.push(spell)
      return []
    })
    return spells.some((spell) => spellNamed(spell)?.inCombat)
      ? { resources, builtIn: `Knows ${spells.join(', ')}.` }
      : {}
  }
}

/** Each has one of its lineages: red, high, rock, stone and infernal. */
export const SPECIES: readonly Species[] = [
  {
    name: 'Human',
    features: [
      [1, 'Resourceful', (hero) => heroicInspiration(hero, 1)],
      [1, 'Skillful', proficiencies(1)],
      [1, 'Versatile', versatile],
    ],
  },
  {
    name: 'Dragonborn',
    darkvision: 60,
    features: [
      [1, 'Breath Weapon', breathWeapon],
      [1, 'Damage Resistance', grants({ resists: ['fire'] })],
      [
        5,
        'Draconic Flight',
        () => ({
          ...bonusAction(effect('Spectral wings', { fly: 30, needsSource: 'able' })),
          uses: { count: 1 },
        }),
      ],
    ],
  },
  {
    name: 'Dwarf',
    darkvision: 120,
    features: [
      [1, 'Dwarven Resilience', grants({ resists: ['poison'], rolls: [against('poisoned')] })],
      [1, 'Dwarven Toughness', toughness],
      [1, 'Stonecunning', stonecunning],
    ],
  },
  {
    name: 'Elf',
    darkvision: 60,
    features: [
      [1, 'Fey Ancestry', grants({ rolls: [against('charmed')] })],
      [1, 'Keen Senses', proficiencies(1, ['perception'])],
      [1, 'Trance', grants({ benefits: ['sleepless'] })],
      [
        1,
        'Elven Lineage',
        legacy('Elven Lineage', { 1: 'Prestidigitation', 3: 'Detect Magic', 5: 'Misty Step' }),
      ],
    ],
  },
  {
    name: 'Gnome',
    size: 'small',
    darkvision: 60,
    features: [
      [1, 'Gnomish Lineage', noncombat],
      [
        1,
        'Gnomish Cunning',
        grants({
          rolls: (['int', 'wis', 'cha'] as const).map((score) => advantageOn('save', { score })),
        }),
      ],
    ],
  },
  {
    name: 'Goliath',
    speed: 35,
    features: [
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
      [
        1,
        'Powerful Build',
        grants({
          rolls: [
            advantageOn('check', {
              when: [{ is: 'condition', conditions: ['grappled'], self: true }],
            }),
          ],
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
        grants({
          triggers: ANY_FAILURE.map((on) => ({
            on,
            when: [{ is: 'fumble' }],
            steps: [{ do: 'reroll' }],
          })),
        }),
      ],
      [1, 'Naturally Stealthy', notPlayed('It can’t hide behind creatures.')],
    ],
  },
  {
    name: 'Orc',
    darkvision: 120,
    features: [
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
    darkvision: 60,
    features: [
      [1, 'Otherworldly Presence', noncombat],
      [1, 'Fiendish Resistance', grants({ resists: ['fire'] })],
      [
        1,
        'Fiendish Legacy',
        legacy('Fiendish Legacy', { 1: 'Fire Bolt', 3: 'Hellish Rebuke', 5: 'Darkness' }),
      ],
    ],
  },
]
