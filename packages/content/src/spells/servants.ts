import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType, Size } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { ally, d, damage, effect, foe, heal, LEAVE, not, save, YOUR_NEXT_END } from '../builders.ts'
import { forEach, formula, onlyIf } from '../packs/placeholders.ts'
import { holding, liftOwn, underYour } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  each,
  partial,
  touch,
} from './spell.ts'
import { action, spiritSheet } from './summons.ts'

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count)

const WAITING = 'Awaiting a command'
const waiting = effect(WAITING, { ...CONCENTRATION, hindrances: ['idle'], rolls: DODGING.rolls })

/** Summons as many as the formula says. */
function objects(count: string, size: Size, hp: number, slam: Dice): Step[] {
  const sheet = spiritSheet({
    name: 'Animated Object',
    size,
    types: ['construct'],
    ac: 15,
    hp,
    speeds: { walk: 30 },
    scores: { str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1 },
    senses: { blindsight: 30 },
    immune: ['poison', 'psychic'],
    conditionImmune: ['charmed', 'exhaustion', 'frightened', 'paralyzed', 'poisoned'],
    abilities: [action('Slam', touch([damage(slam, 'force')]))],
  })
  const animated: EffectSpec = {
    name: '{name}',
    ...CONCENTRATION_FOR_A_MINUTE,
    after: [LEAVE],
    triggers: [{ on: 'sourceTurnStart', steps: [waiting] }],
  }
  const creature = `Animated Object/${size}/{level}/{bonus}/{modifier}/{casterLevel}`
  return forEach(
    'nth',
    upTo(9),
    onlyIf(`nth < ${count}`, {
      do: 'summon',
      creature,
      sheet,
      effect: animated,
      range: 120,
      unseen: true,
    }),
  )
}

/** Each mix of sizes that the caster's modifier allows. */
function animations(): CastingOption[] {
  const left = 'modifier - 3 * huge - 2 * large'
  const casting: CastingOption = {
    option: onlyIf('huge + large > 0', `{huge} Huge, {large} Large, {${left}} smaller`),
    target: { aim: 'creature', range: 120 },
    steps: [
      ...objects('huge', 'huge', 40, d('=2 + up', 12, '=3 + modifier')),
      ...objects('large', 'large', 20, d('=2 + up', 6, '=3 + modifier')),
      ...objects(left, 'medium', 10, d('=1 + up', 4, 3)),
    ],
    closing: [{ do: 'each', target: ANIMATED, steps: [waiting] }],
  }
  return forEach('huge', upTo(3), forEach('large', upTo(5), onlyIf(`${left} >= 0`, casting))).flat()
}

const ANIMATED = { aim: 'all', side: 'allies', when: [underYour('{name}')] } as const

const once = (name: string, parts: Partial<Ability>): Ability => ({
  name,
  cost: 'bonus',
  uses: { count: 1 },
  ...parts,
})

const STEEDS: Readonly<Record<string, readonly [DamageType, Ability]>> = {
  celestial: [
    'radiant',
    once('Healing Touch', { target: ally(5), steps: [heal(d(2, 8, '=level'))] }),
  ],
  fey: [
    'psychic',
    once('Fey Step', { steps: [{ do: 'move', gait: 'teleport', distance: 60, unseen: true }] }),
  ],
  fiend: [
    'necrotic',
    once('Fell Glare', {
      target: foe(60),
      steps: [
        save('wis', '=dc', [
          effect('Fell Glare', { conditions: ['frightened'], until: YOUR_NEXT_END }),
        ]),
      ],
    }),
  ],
}

function steed(type: string): CastingOption {
  const [damageType, gift] = STEEDS[type] as [DamageType, Ability]
  const sheet: Sheet = spiritSheet({
    name: 'Otherworldly Steed',
    types: [type],
    ac: formula('10 + level'),
    hp: formula('5 + 10 * level'),
    speeds: { walk: 60, fly: onlyIf('level >= 4', 60) },
    scores: { str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8 },
    abilities: [action('Otherworldly Slam', touch([damage(d(1, 8, '=level'), damageType)])), gift],
  })
  const bond: EffectSpec = { name: '{name}', needsSource: 'alive', after: [LEAVE] }
  return {
    target: { aim: 'creature', range: 30 },
    opening: [liftOwn('{name}', 'allies')],
    steps: [
      {
        do: 'summon',
        creature: `Steed/${type}/{level}/{dc}/{bonus}/{casterLevel}`,
        sheet,
        effect: bond,
        range: 30,
        unseen: true,
      },
    ],
  }
}

/** Spells that give their caster creatures to command. */
export const SERVANT_SPELLS: Recipes = {
  'Animate Objects': complete([
    ...animations(),
    {
      ...BONUS,
      later: 'command',
      when: [holding(WAITING)],
      target: ANIMATED,
      steps: [{ do: 'lift', name: WAITING }],
    },
  ]),
  'Find Familiar': partial(
    'The familiar is always an Owl, leaves when its master drops, and neither delivers spells nor lends its senses.',
    {
      // It was cast long before the fight.
      later: 'familiar',
      name: 'Familiar',
      cost: 'passive',
      on: 'fightStart',
      when: [not(holding('Familiar'))],
      steps: [
        {
          do: 'summon',
          creature: 'Owl',
          effect: {
            name: 'Familiar',
            needsSource: 'standing',
            hindrances: ['noAttacks'],
            after: [LEAVE],
          },
        },
      ],
    },
  ),
  'Find Steed': partial(
    'Nobody rides the steed, so it always acts by itself. It shares none of the caster’s healing.',
    each(Object.keys(STEEDS), steed),
  ),
}
