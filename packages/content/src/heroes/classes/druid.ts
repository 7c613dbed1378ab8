import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { BESTIARY } from '../../bestiary.ts'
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
import type { ApplyFeature, HeroClass } from '../hero.ts'
import { byLevel, grants, ONCE_A_TURN, spend } from '../hero.ts'
import { alwaysPrepared, freeCasting, potentSpellcasting } from '../spellcasting.ts'

const WILD_SHAPE = 'Wild Shape'

/** The beast's own abilities, which work only in its shape. */
function borrowed(
  { abilities }: Sheet,
  inShape: Test,
): Pick<Ability, 'variants' | 'multiattacks' | 'grants'> {
  const rolls = abilities.flatMap(({ grants }) => grants?.rolls ?? [])
  return {
    variants: abilities
      .filter(({ steps }) => steps)
      .map(({ name, cost, steps }) => ({ name, cost, steps, when: [inShape] })),
    multiattacks: abilities.flatMap(({ multiattacks = [] }) =>
      multiattacks.map((multiattack) => ({ ...multiattack, when: [inShape] })),
    ),
    grants: { rolls: rolls.map((roll) => ({ ...roll, when: [...(roll.when ?? []), inShape] })) },
  }
}

const wildShape: ApplyFeature = ({ level, weaponChanges }) => {
  const beast = BESTIARY.find(
    ({ name }) => name === byLevel(level, { 2: 'Wolf', 4: 'Black Bear', 8: 'Brown Bear' }),
  ) as Sheet
  const {
    size,
    speeds,
    ac,
    saves: { str, dex, con },
  } = beast
  const name = `${beast.name} form`
  const shape = effect(name, {
    needsSource: 'able',
    hindrances: ['noSpells'],
    form: { size, speeds, ac, saves: { str, dex, con } },
  })
  const { variants = [], ...rest } = borrowed(beast, having(name))
  weaponChanges.push((wielded) => {
    wielded.when = [not(having(name))]
  })
  return {
    ...rest,
    cost: 'bonus',
    resources: [{ name: WILD_SHAPE, count: byLevel(level, { 2: 2, 6: 3 }) }],
    variants: [
      {
        name: `${WILD_SHAPE} (${beast.name})`,
        spends: spend(WILD_SHAPE),
        steps: [shape, { do: 'temporaryHp', dice: flat(level) }],
      },
      { name: 'Leave Wild Shape', when: [having(name)], steps: [{ do: 'lift', name }] },
      ...variants,
    ],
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

const wildResurgence: ApplyFeature = () => ({
  cost: 'free',
  variants: [
    {
      name: 'Wild Resurgence (shape)',
      uses: ONCE_A_TURN,
      spends: spend(slotPool(1)),
      steps: [{ do: 'regain', pool: WILD_SHAPE, amount: 1 }],
    },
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
    [2, WILD_SHAPE, wildShape],
    [
      3,
      'Circle of the Land Spells',
      alwaysPrepared({ 3: ['Blur', 'Burning Hands', 'Fire Bolt'], 5: ['Fireball'], 7: ['Blight'] }),
    ],
    [3, "Land's Aid", landsAid],
    [5, 'Wild Resurgence', wildResurgence],
    [6, 'Natural Recovery', (hero) => freeCasting(hero, 'Fireball', 'Natural Recovery')],
    [7, 'Potent Spellcasting', potentSpellcasting],
    [10, "Nature's Ward", grants({ resists: ['fire'], conditionImmune: ['poisoned'] })],
  ],
}
