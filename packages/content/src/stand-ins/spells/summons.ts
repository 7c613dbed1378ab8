import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { d, damage, effect, ITS_NEXT_END, save } from '../../builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Spell } from '../../spells/book.ts'
import type { Recipes } from '../../spells/spell.ts'
import { each, partial, ranged, touch } from '../../spells/spell.ts'
import type { Spirit } from '../../spells/summons.ts'
import { action, call, multiattack } from '../../spells/summons.ts'
import { spell } from './stand-in.ts'

/** `ac` and the bonus of a blow come on top of the spell's level, and `hp` is at its own level and for each above. */
interface Variety extends Pick<Spirit, 'speeds'>, Partial<Omit<Spirit, 'hp' | 'speeds'>> {
  readonly ac: number
  readonly hp: readonly [number, number]
  readonly attack: Step
}

const blow = (sides: number, bonus: number, type: DamageType, count = 1): Step =>
  damage(d(count, sides, `=${bonus} + level`), type)

function summoning(
  name: string,
  type: string,
  [str, dex, con, int, wis, cha]: readonly [number, number, number, number, number, number],
  varieties: Readonly<Record<string, Variety>>,
): Recipes[string] {
  return partial(
    'The spirit has its attacks and defences, and few of its other traits.',
    each(Object.keys(varieties), (variety) => {
      const {
        ac,
        hp: [hp, more],
        attack,
        abilities = [],
        ...rest
      } = varieties[variety] as Variety
      return call(
        {
          name,
          types: [type],
          size: 'medium',
          ac: formula(`${ac} + level`),
          hp: formula(`${hp} + ${more} * up`),
          scores: { str, dex, con, int, wis, cha },
          senses: { darkvision: 60 },
          ...rest,
          abilities: [
            multiattack({ count: formula('floor(level / 2)'), options: ['Strike'] }),
            action('Strike', attack),
            ...abilities,
          ],
        },
        variety,
      )
    }),
  )
}

const PACK_TACTICS: Ability = {
  name: 'Pack Tactics',
  cost: 'passive',
  grants: { rolls: [{ on: ['attack'], edge: 'advantage', when: [{ is: 'flanked' }] }] },
}
const FLYBY: Ability = { name: 'Flyby', cost: 'passive', grants: { benefits: ['flyby'] } }
const MAGIC_RESISTANCE: Ability = {
  name: 'Magic Resistance',
  cost: 'passive',
  grants: { rolls: [{ on: ['save'], edge: 'advantage', when: [{ is: 'magical' }] }] },
}

const BEAST = { size: 'small', ac: 11, attack: touch([blow(8, 4, 'piercing')]) } as const
const UNLIVING = {
  immune: ['poison'],
  conditionImmune: ['exhaustion', 'paralyzed', 'poisoned'],
} as const
const UNDEAD = { ...UNLIVING, ac: 11, immune: ['necrotic', 'poison'] } as const
const ELEMENTAL = { ...UNLIVING, ac: 11, hp: [50, 10] } as const
const CELESTIAL = {
  size: 'large',
  hp: [40, 10],
  speeds: { walk: 30, fly: 40 },
  resistant: ['radiant'],
  conditionImmune: ['charmed', 'frightened'],
} as const
const FIEND = {
  size: 'large',
  ac: 12,
  resistant: ['fire'],
  immune: ['poison'],
  conditionImmune: ['poisoned'],
  abilities: [MAGIC_RESISTANCE],
} as const

const DREAD = save('wis', '=dc', [
  effect('Dread', { conditions: ['frightened'], until: ITS_NEXT_END }),
])

/** Spells that call one spirit, which grows with the slot. */
export const SUMMON_STAND_INS: readonly Spell[] = [
  spell(
    'Summon Aberration',
    [4, 'Conjuration', 'Warlock Wizard', 'VSM'],
    summoning('Aberrant Spirit', 'aberration', [16, 10, 15, 16, 10, 6], {
      'eye ray': {
        ac: 11,
        hp: [40, 10],
        speeds: { walk: 30, fly: 30, hover: true },
        immune: ['psychic'],
        attack: ranged(150, [blow(8, 3, 'psychic')]),
      },
      claws: {
        ac: 11,
        hp: [40, 10],
        speeds: { walk: 30 },
        immune: ['psychic'],
        attack: touch([blow(10, 3, 'slashing')]),
      },
    }),
  ),
  spell(
    'Summon Beast',
    [2, 'Conjuration', 'Druid Ranger', 'VSM'],
    summoning('Bestial Spirit', 'beast', [18, 11, 16, 4, 14, 5], {
      land: { ...BEAST, hp: [30, 5], speeds: { walk: 30, climb: 30 }, abilities: [PACK_TACTICS] },
      air: { ...BEAST, hp: [20, 5], speeds: { walk: 30, fly: 60 }, abilities: [FLYBY] },
    }),
  ),
  spell(
    'Summon Celestial',
    [5, 'Conjuration', 'Cleric Paladin', 'VSM'],
    summoning('Celestial Spirit', 'celestial', [16, 14, 16, 10, 14, 16], {
      avenger: { ...CELESTIAL, ac: 11, attack: ranged(600, [blow(6, 2, 'radiant', 2)]) },
      defender: { ...CELESTIAL, ac: 13, attack: touch([blow(10, 3, 'radiant')]) },
    }),
  ),
  spell(
    'Summon Construct',
    [4, 'Conjuration', 'Artificer Wizard', 'VSM'],
    summoning('Construct Spirit', 'construct', [18, 10, 18, 14, 11, 5], {
      stone: {
        ac: 13,
        hp: [40, 15],
        speeds: { walk: 30 },
        resistant: ['poison'],
        conditionImmune: ['charmed', 'exhaustion', 'frightened', 'paralyzed', 'poisoned'],
        attack: touch([blow(8, 4, 'bludgeoning')]),
      },
    }),
  ),
  spell(
    'Summon Elemental',
    [4, 'Conjuration', 'Druid Ranger Wizard', 'VSM'],
    summoning('Elemental Spirit', 'elemental', [18, 15, 17, 4, 10, 16], {
      earth: {
        ...ELEMENTAL,
        speeds: { walk: 40 },
        resistant: ['piercing', 'slashing'],
        attack: touch([blow(10, 4, 'bludgeoning')]),
      },
      air: {
        ...ELEMENTAL,
        speeds: { walk: 40, fly: 40, hover: true },
        resistant: ['lightning', 'thunder'],
        attack: touch([blow(10, 4, 'lightning')]),
      },
      fire: {
        ...ELEMENTAL,
        speeds: { walk: 40 },
        immune: ['fire', 'poison'],
        attack: touch([blow(10, 4, 'fire')]),
      },
      water: {
        ...ELEMENTAL,
        speeds: { walk: 40, swim: 40 },
        resistant: ['acid'],
        attack: touch([blow(10, 4, 'cold')]),
      },
    }),
  ),
  spell(
    'Summon Fey',
    [3, 'Conjuration', 'Druid Ranger Warlock Wizard', 'VSM'],
    summoning('Fey Spirit', 'fey', [13, 16, 14, 14, 11, 16], {
      fuming: {
        size: 'small',
        ac: 12,
        hp: [30, 10],
        speeds: { walk: 30, fly: 30 },
        conditionImmune: ['charmed'],
        attack: touch([blow(6, 3, 'force', 2)]),
      },
    }),
  ),
  spell(
    'Summon Fiend',
    [6, 'Conjuration', 'Warlock Wizard', 'VSM'],
    summoning('Fiendish Spirit', 'fiend', [13, 16, 15, 10, 10, 16], {
      demon: {
        ...FIEND,
        hp: [50, 15],
        speeds: { walk: 40, climb: 40 },
        attack: touch([blow(12, 3, 'necrotic')]),
      },
      devil: {
        ...FIEND,
        hp: [40, 15],
        speeds: { walk: 40, fly: 60 },
        attack: ranged(150, [blow(6, 3, 'fire', 2)]),
      },
    }),
  ),
  spell(
    'Summon Shadowspawn',
    [3, 'Conjuration', 'Warlock Wizard', 'VSM'],
    summoning('Shadow Spirit', 'monstrosity', [13, 16, 15, 4, 10, 16], {
      fury: {
        ac: 11,
        hp: [35, 15],
        speeds: { walk: 40 },
        resistant: ['necrotic'],
        conditionImmune: ['frightened'],
        attack: touch([blow(12, 3, 'cold')]),
      },
    }),
  ),
  spell(
    'Summon Undead',
    [3, 'Necromancy', 'Warlock Wizard', 'VSM'],
    summoning('Undead Spirit', 'undead', [12, 16, 15, 4, 10, 9], {
      skeletal: {
        ...UNDEAD,
        hp: [20, 10],
        speeds: { walk: 30 },
        attack: ranged(150, [blow(4, 3, 'necrotic', 2)]),
      },
      ghostly: {
        ...UNDEAD,
        hp: [30, 10],
        speeds: { walk: 30, fly: 40, hover: true },
        attack: touch([blow(8, 3, 'necrotic'), DREAD]),
      },
    }),
  ),
]
