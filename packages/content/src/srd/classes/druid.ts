import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import {
  area,
  d,
  damage,
  effect,
  having,
  heal,
  not,
  onSelf,
  provided,
  saveForHalf,
  sphere,
  THIS_TURN,
} from '../../builders.ts'
import { spellNamed } from '../../spells/book.ts'
import { battleOrder } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { grants, heading, NONCOMBAT, notPlayed } from '../feature.ts'
import type { HeroClass } from '../hero.ts'
import { byLevel, hasLeft, ONCE_A_TURN, spend } from '../hero.ts'
import {
  alwaysPrepared,
  potentSpellcasting,
  slotLevelsOf,
  spellcasting,
  spellsUpTo,
} from '../spellcasting.ts'
import { WILD_SHAPE, wildShape } from './wild-shape.ts'

const ARID_SPELLS = {
  3: ['Blur', 'Burning Hands', 'Fire Bolt'],
  5: ['Fireball'],
  7: ['Blight'],
  9: ['Wall of Stone'],
}

const landsAid: ApplyFeature = ({ level, caster }) => {
  const dice = d(byLevel(level, { 3: 2, 10: 3 }), 6)
  const soothed = 'Land’s Aid given'
  const soothe = provided(
    [{ is: 'hurt' }, not(having(soothed))],
    [heal(dice), onSelf(effect(soothed, { quiet: true, until: THIS_TURN }))],
  )
  return {
    cost: 'action',
    magical: true,
    spends: spend(WILD_SHAPE),
    target: area(sphere(10), 60, { count: 100 }),
    steps: [
      provided(
        [{ is: 'foe' }],
        [saveForHalf('con', caster.dc, damage(dice, 'necrotic'))],
        [soothe],
      ),
    ],
    missing: ['It always heals the most wounded ally in the area.'],
  }
}

const naturalRecovery: ApplyFeature = ({ level, freeCastings }) => {
  const pool = 'Natural Recovery'
  const spells = spellsUpTo(level, ARID_SPELLS).filter((spell) => spellNamed(spell)?.level)
  freeCastings.push(...spells.map((spell) => ({ spell, pool })))
  return {
    resources: [{ name: pool, count: 1 }],
    builtIn: 'Casts one of its Circle’s spells without a slot.',
  }
}

const RESURGENCE = 'Wild Resurgence (shape)'

const wildResurgence: ApplyFeature = (hero) => ({
  cost: 'free',
  resources: [{ name: RESURGENCE, ...ONCE_A_TURN }],
  variants: [
    ...slotLevelsOf(hero).map(
      (slot): Variant => ({
        name: `Wild Resurgence (shape, level ${slot} slot)`,
        when: [not(hasLeft(WILD_SHAPE))],
        spends: [...spend(RESURGENCE), ...spend(slotPool(slot))],
        steps: [{ do: 'regain', pool: WILD_SHAPE, amount: 1 }],
      }),
    ),
    {
      name: 'Wild Resurgence (slot)',
      uses: { count: 1 },
      spends: spend(WILD_SHAPE),
      steps: [{ do: 'regain', pool: slotPool(1), amount: 1 }],
    },
  ],
})

export const DRUID: HeroClass = {
  name: 'Druid',
  hitDie: 8,
  priorities: ['wis', 'dex', 'con', 'int', 'cha', 'str'],
  saves: ['int', 'wis'],
  skills: ['medicine', 'perception'],
  armor: 'medium',
  shield: true,
  armorTraining: ['light', 'shield'],
  weapons: ['Quarterstaff'],
  feats: [[1, 'Magic Initiate (Wizard)']],
  magic: {
    score: 'wis',
    progression: 'full',
    cantrips: ['Starry Wisp', 'Shillelagh'],
    spells: [
      ...[
        'Healing Word',
        'Entangle',
        'Thunderwave',
        'Ice Knife',
        'Cure Wounds',
        'Moonbeam',
        'Spike Growth',
      ],
      ...[
        'Call Lightning',
        'Conjure Animals',
        'Revivify',
        'Conjure Woodland Beings',
        'Giant Insect',
        'Cone of Cold',
        'Mass Cure Wounds',
        'Ice Storm',
      ],
    ],
  },
  features: [
    [1, 'Spellcasting', spellcasting],
    [1, 'Druidic', NONCOMBAT],
    [1, 'Primal Order', battleOrder('Warden', 'medium')],
    [2, 'Wild Companion', notPlayed('No familiar comes.')],
    [2, WILD_SHAPE, wildShape],
    [5, 'Wild Resurgence', wildResurgence],
    ...heading(7, 'Elemental Fury', [[7, 'Potent Spellcasting', potentSpellcasting]]),
    ...heading(3, 'Circle of the Land', [
      [3, 'Circle of the Land Spells', alwaysPrepared(ARID_SPELLS, 'as its land is arid')],
      [3, "Land's Aid", landsAid],
      [6, 'Natural Recovery', naturalRecovery],
      [
        10,
        "Nature's Ward",
        grants({ resists: ['fire'], conditionImmune: ['poisoned'] }, 'Its land is arid.'),
      ],
    ]),
  ],
}
