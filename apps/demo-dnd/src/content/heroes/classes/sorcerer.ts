import type { Usage, Variant } from '../../../rules/fifth/vocabulary/ability.ts'
import type { Step } from '../../../rules/fifth/vocabulary/steps.ts'
import { effect, flat, having, MINUTE, not, rewrite } from '../../craft.ts'
import type { Spell } from '../../spells/book.ts'
import { usagesOfSpell } from '../../spells/book.ts'
import { unarmoredDefense } from '../common.ts'
import type { Benefit, Feature, Hero, HeroClass } from '../hero.ts'
import { advantageOn, bonusAction, lacks, spend } from '../hero.ts'
import { addToDamage, alwaysPrepared, labelled, slotPool, slotsOf } from '../spellcasting.ts'

const POINTS = 'Sorcery Points'
const SLOT_PRICES = [2, 3, 5, 6, 7]

const INNATE: Step = effect('Innate magic', {
  until: MINUTE,
  rolls: [{ on: ['dc'], bonus: flat(1) }, advantageOn('attack', { when: [{ is: 'spell' }] })],
})

const fontOfMagic: Benefit = ({ level }) => {
  const levels = slotsOf(SORCERER.magic, level).map((_, at) => at + 1)
  return {
    cost: 'bonus',
    resources: [{ name: POINTS, count: level }],
    variants: levels.flatMap((slot): Variant[] => [
      {
        name: `Create a level ${slot} slot`,
        spends: spend(POINTS, SLOT_PRICES[slot - 1]),
        steps: [{ do: 'regain', pool: slotPool(slot), amount: 1 }],
      },
      {
        name: `Burn a level ${slot} slot`,
        cost: 'free',
        spends: spend(slotPool(slot)),
        steps: [{ do: 'regain', pool: POINTS, amount: slot }],
      },
    ]),
  }
}

type Shaping = (usage: Usage, spell: Spell, hero: Hero) => Partial<Usage> | false | undefined

/** A slot stays the last of what a spell spends. */
function metamagic(label: string, points: number, shape: Shaping): Feature {
  const benefit: Benefit = (hero) => {
    hero.spellOptions.push((usage, spell) => {
      const changes = shape(usage, spell, hero)
      const spends = [...spend(POINTS, points), ...(usage.spends ?? [])]
      return changes
        ? { ...usage, ...changes, name: labelled(usage.name, label), spends }
        : undefined
    })
    return { builtIn: `Its spells have a ${label} option, for ${points} of its ${POINTS}.` }
  }
  return [2, `${label} Spell`, benefit]
}

const forcesSave = ({ steps }: Usage): boolean => steps?.[0]?.do === 'save'

const METAMAGIC: readonly Feature[] = [
  // It leaves no room for another levelled spell in the turn, just as a slot does.
  metamagic(
    'Quickened',
    2,
    ({ cost, spell }) =>
      cost === 'action' && spell && { cost: 'bonus', spell: { ...spell, quickened: true } },
  ),
  metamagic('Careful', 1, (usage, _, { caster }) => {
    const { target } = usage
    return (
      target?.aim === 'area' &&
      !target.side &&
      forcesSave(usage) && { target: { ...target, spares: Math.max(1, caster.modifier) } }
    )
  }),
  metamagic('Heightened', 2, (usage) => {
    const isSingle = usage.target?.aim === 'creature' && (usage.target.count ?? 1) === 1
    const steps = rewrite(usage.steps, (step) =>
      step.do === 'save' ? { ...step, disadvantageWhen: [] } : step,
    )
    return isSingle && forcesSave(usage) && { steps }
  }),
  [
    2,
    'Seeking Spell',
    () => ({
      cost: 'free',
      on: 'misses',
      when: [{ is: 'spell' }],
      spends: spend(POINTS),
      steps: [{ do: 'reroll' }],
    }),
  ],
  metamagic('Twinned', 1, ({ target, spell: cast }, spell, { caster }) => {
    const higher = usagesOfSpell(spell, (cast?.level ?? 0) + 1, caster)[0]?.target
    const gainsTarget =
      target?.count && !target.repeats && !target.onward && (higher?.count ?? 0) > target.count
    return !!gainsTarget && { target: { ...target, count: higher?.count } }
  }),
  metamagic(
    'Distant',
    1,
    ({ target }) =>
      !!target?.range && {
        target: { ...target, range: target.range === 5 ? 30 : 2 * target.range },
      },
  ),
  metamagic(
    'Subtle',
    1,
    ({ spell }) => spell && { verbal: undefined, spell: { ...spell, subtle: true } },
  ),
  [2, 'Empowered Spell', lacks('No damage die is rolled again.')],
  [2, 'Extended Spell', lacks('It does nothing for concentration.')],
  [2, 'Transmuted Spell', lacks('No spell changes its damage type.')],
]

const draconicResilience: Benefit = (hero) => {
  hero.sheet.hp += hero.level
  unarmoredDefense('cha')(hero)
  return { builtIn: `${hero.level} more hit points, and without armour, Charisma in its AC.` }
}

const elementalAffinity: Benefit = ({ spellChanges, caster }) => {
  spellChanges.push((usage) => addToDamage(usage, caster.modifier, 'fire'))
  return {
    grants: { resists: ['fire'] },
    builtIn: `Adds ${caster.modifier} to the fire damage of its spells.`,
  }
}

/** Its affinity is with fire. */
export const SORCERER: HeroClass = {
  name: 'Sorcerer',
  hitDie: 6,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['con', 'cha'],
  skills: [],
  weapons: ['Dagger'],
  feats: [[1, 'Magic Initiate (Cleric)']],
  magic: {
    score: 'cha',
    pace: 'full',
    prepared: [2, 4, 6, 7, 9, 10, 11, 12, 14, 15],
    cantrips: ['Fire Bolt', 'Ray of Frost', 'Shocking Grasp'],
    spells: [
      ...[
        'Burning Hands',
        'Shield',
        'Magic Missile',
        'Sleep',
        'Scorching Ray',
        'Misty Step',
        'Shatter',
      ],
      ...[
        'Fireball',
        'Counterspell',
        'Haste',
        'Banishment',
        'Blight',
        'Cone of Cold',
        'Hold Monster',
        'Lightning Bolt',
      ],
    ],
  },
  options: { all: METAMAGIC, counts: [0, 2, 2, 2, 2, 2, 2, 2, 2, 4] },
  features: [
    [
      1,
      'Innate Sorcery',
      () => ({ ...bonusAction(INNATE), uses: { count: 2 }, when: [not(having('Innate magic'))] }),
    ],
    [2, 'Font of Magic', fontOfMagic],
    [3, 'Draconic Resilience', draconicResilience],
    [
      3,
      'Draconic Spells',
      alwaysPrepared({
        3: ['Chromatic Orb', 'Command', "Dragon's Breath"],
        5: ['Fear', 'Fly'],
        7: ['Charm Monster'],
        9: ['Summon Dragon'],
      }),
    ],
    [6, 'Elemental Affinity', elementalAffinity],
    [
      7,
      'Sorcery Incarnate',
      () => ({
        ...bonusAction(INNATE),
        spends: spend(POINTS, 2),
        when: [not(having('Innate magic'))],
        missing: ['A spell takes one Metamagic option at most.'],
      }),
    ],
  ],
}
