import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  area,
  d,
  damage,
  effect,
  flat,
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
import { STAT_BLOCKS } from '../../stat-blocks.ts'
import { hasLeft, withAnySlot } from '../common.ts'
import type { ApplyFeature, Hero, HeroClass } from '../hero.ts'
import { builtIn, byLevel, grants, noncombat, notPlayed, ONCE_A_TURN, spend } from '../hero.ts'
import { alwaysPrepared, potentSpellcasting } from '../spellcasting.ts'

const WILD_SHAPE = 'Wild Shape'

/** The Beasts that it has chosen, as far as its level allows them, or else one that fights well. */
function knownForms({ level, plan }: Hero): Sheet[] {
  const mostCr = byLevel(level, { 2: 0.25, 4: 0.5, 8: 1 })
  const allowed = STAT_BLOCKS.filter(
    ({ name, cr, speeds }) =>
      plan.forms?.includes(name) && cr <= mostCr && (level >= 8 || !speeds.fly),
  )
  const usual = byLevel(level, { 2: 'Wolf', 4: 'Black Bear', 8: 'Brown Bear' })
  return allowed.length > 0
    ? allowed.slice(0, byLevel(level, { 2: 4, 4: 6, 8: 8 }))
    : STAT_BLOCKS.filter(({ name }) => name === usual)
}

const wildShape: ApplyFeature = (hero) => ({
  cost: 'bonus',
  resources: [{ name: WILD_SHAPE, count: byLevel(hero.level, { 2: 2, 6: 3 }) }],
  variants: [
    ...knownForms(hero).map(
      ({ name }): Variant => ({
        name: `${WILD_SHAPE} (${name})`,
        spends: spend(WILD_SHAPE),
        steps: [
          effect(`${name} form`, { needsSource: 'able', form: { creature: name, keeps: 'mind' } }),
          { do: 'temporaryHp', dice: flat(hero.level) },
        ],
      }),
    ),
    {
      name: 'Leave Wild Shape',
      when: [{ is: 'shapeShifted', self: true }],
      steps: [{ do: 'unshape' }],
    },
  ],
})

const CIRCLE_SPELLS = {
  3: ['Blur', 'Burning Hands', 'Fire Bolt'],
  5: ['Fireball'],
  7: ['Blight'],
  9: ['Wall of Stone'],
}

const naturalRecovery: ApplyFeature = ({ level, freeCastings }) => {
  const pool = 'Natural Recovery'
  const spells = Object.entries(CIRCLE_SPELLS).flatMap(([from, names]) =>
    Number(from) <= level ? names : [],
  )
  freeCastings.push(
    ...spells.filter((spell) => spellNamed(spell)?.level !== 0).map((spell) => ({ spell, pool })),
  )
  return {
    resources: [{ name: pool, count: 1 }],
    builtIn: 'Casts one of its circle’s spells without a slot.',
  }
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
  }
}

const wildResurgence: ApplyFeature = (hero) => ({
  cost: 'free',
  variants: [
    ...withAnySlot(hero, 'Wild Resurgence (shape)', {
      uses: ONCE_A_TURN,
      when: [not(hasLeft(WILD_SHAPE))],
      steps: [{ do: 'regain', pool: WILD_SHAPE, amount: 1 }],
    }),
    {
      name: 'Wild Resurgence (slot)',
      uses: { count: 1 },
      spends: spend(WILD_SHAPE),
      steps: [{ do: 'regain', pool: slotPool(1), amount: 1 }],
    },
  ],
})

/** Its land is arid. */
export const DRUID: HeroClass = {
  name: 'Druid',
  hitDie: 8,
  priorities: ['wis', 'dex', 'con', 'int', 'cha', 'str'],
  saves: ['int', 'wis'],
  skills: ['medicine', 'perception'],
  armor: 'medium',
  shield: true,
  weapons: ['Scimitar'],
  martial: () => true,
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
    [1, 'Druidic', noncombat],
    [1, 'Primal Order', builtIn('A Warden, trained with martial weapons and medium armour.')],
    [2, WILD_SHAPE, wildShape],
    [2, 'Wild Companion', notPlayed('There are no familiars.')],
    [3, 'Circle of the Land Spells', alwaysPrepared(CIRCLE_SPELLS)],
    [3, "Land's Aid", landsAid],
    [5, 'Wild Resurgence', wildResurgence],
    [6, 'Natural Recovery', naturalRecovery],
    [7, 'Potent Spellcasting', potentSpellcasting],
    [10, "Nature's Ward", grants({ resists: ['fire'], conditionImmune: ['poisoned'] })],
  ],
}
