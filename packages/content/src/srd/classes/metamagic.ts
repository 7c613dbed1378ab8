import type { Metamagic } from '@encounter-lab/rules-5e/schema/ability.ts'
import { TRANSMUTABLE } from '@encounter-lab/rules-5e/schema/metamagic.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { having } from '../../builders.ts'
import { feature, ON_OWN_TURN, ONCE_A_TURN, spend } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature } from '../../packs/schema.ts'

export const POINTS = 'Sorcery Points'
export const INNATE = 'Innate magic'
const APOTHEOSIS = 'Arcane Apotheosis'

/** Arcane Apotheosis pays for one option in each of its turns. */
const IS_FREE: Test[] = [ON_OWN_TURN, having(INNATE)]

function metamagic(option: Metamagic['option'], points: number, ...missing: string[]): Feature {
  const name = option.charAt(0).toUpperCase() + option.slice(1)
  const own = { option, spends: spend(POINTS, points), count: formula('max(1, cha)') }
  return {
    name: `${name} Spell`,
    changes: {
      metamagic:
        option === 'transmuted'
          ? TRANSMUTABLE.map((type) => ({ ...own, name: `${name} to ${type}`, type }))
          : [{ ...own, name }],
    },
    ability: {
      builtIn: `Can spend ${points} of its ${POINTS} to make a spell ${name}.`,
      ...(missing.length > 0 && { missing }),
    },
  }
}

const LASTING = 'It doesn’t change what a lasting area deals later.'

export const METAMAGIC: readonly Feature[] = [
  metamagic(
    'quickened',
    2,
    'A levelled spell that takes no slot can still be cast in the same turn.',
  ),
  metamagic(
    'careful',
    1,
    'It spares allies only from an area as it appears, and from all of its effects.',
  ),
  metamagic('heightened', 2, 'It works only on a spell with a single target.'),
  feature(2, 'Seeking Spell', {
    cost: 'free',
    on: 'misses',
    when: [{ is: 'spell' }],
    spends: spend(POINTS),
    steps: [{ do: 'reroll' }],
    variants: onlyIf(`has('${APOTHEOSIS}')`, [
      {
        name: `Seeking Spell (${APOTHEOSIS})`,
        when: [{ is: 'spell' }, ...IS_FREE],
        spends: spend(APOTHEOSIS),
        steps: [{ do: 'reroll' }],
      },
    ]),
  }),
  metamagic('twinned', 1),
  metamagic(
    'distant',
    1,
    'It doesn’t lengthen a spell attack, and takes any range of 5 feet for touch.',
  ),
  metamagic('subtle', 1),
  metamagic(
    'empowered',
    1,
    'It is paid for before the roll, and doesn’t combine with another option.',
    LASTING,
  ),
  metamagic('extended', 1, 'It works only on a spell that needs concentration.'),
  metamagic('transmuted', 1, LASTING),
]

const OPTIONS = METAMAGIC.flatMap(({ changes }) => changes?.metamagic ?? [])

export const ARCANE_APOTHEOSIS = feature(20, APOTHEOSIS, {
  resources: [{ name: APOTHEOSIS, ...ONCE_A_TURN }],
  variants: [1, 2].map((amount) => ({
    name: APOTHEOSIS,
    on: 'casts',
    when: [
      ...IS_FREE,
      {
        is: 'by',
        names: OPTIONS.filter(({ spends }) => spends[0]?.amount === amount).map(({ name }) => name),
      },
    ],
    spends: spend(APOTHEOSIS),
    steps: [{ do: 'regain', pool: POINTS, amount }],
  })),
  missing: ['It must have the Sorcery Points, which it gets back as it casts.'],
})
