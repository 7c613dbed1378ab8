import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { expect, test } from 'vitest'
import { ownFeatureOf } from './own-feature.ts'

function abilityOf(text, more = {}) {
  const { feature } = ownFeatureOf({ name: 'Knack', text, ...more })
  const { abilities } = sheetOf({ class: 'Fighter', level: 1, features: [feature] })
  return abilities.find(({ name }) => name === feature.name)
}

test.each([
  ['You have resistance to fire damage.', { grants: { resists: ['fire'] } }],
  ['Starting at 6th level, you gain resistance to cold damage.', { grants: { resists: ['cold'] } }],
  [
    'You have advantage on saving throws against being frightened.',
    { grants: { rolls: [{ on: ['save'], edge: 'advantage' }] } },
  ],
  [
    'As a bonus action, you can teleport up to 30 feet to an unoccupied space you can see. Once you use this trait, you can’t do so again until you finish a long rest.',
    { cost: 'bonus', uses: { count: 1 }, steps: [{ do: 'move' }] },
  ],
  [
    'You have Advantage on saving throws you make to avoid or end the Stunned condition.',
    { grants: { rolls: [{ when: [{ conditions: ['stunned'] }] }] } },
  ],
  [
    'As a Bonus Action, you magically teleport up to 30 feet to an unoccupied space you can see. You can use this trait a number of times equal to your Proficiency Bonus, and you regain all expended uses when you finish a Long Rest.',
    { cost: 'bonus', uses: { count: 2 } },
  ],
  [
    'Once per turn, when you hit a creature with a weapon attack, you can deal an extra 1d8 fire damage.',
    {
      uses: { count: 1, perTurn: true },
      grants: {
        triggers: [
          { on: 'hits', steps: [{ do: 'extra', type: 'fire', dice: { count: 1, sides: 8 } }] },
        ],
      },
    },
  ],
  [
    'At level 7, you can attack twice, instead of once, whenever you take the Attack action on your turn.',
    { builtIn: 'Attacks twice in the Attack action.' },
  ],
  ['You have Darkvision with a range of 90 feet.', { builtIn: 'Has darkvision to 90 feet.' }],
  [
    'You gain proficiency in Wisdom saving throws.',
    { builtIn: 'Adds its Proficiency Bonus to Wisdom saves.' },
  ],
])('%j is read', (text, wanted) => {
  const ability = abilityOf(text)
  expect(ability).toMatchObject({ ...wanted, source: { title: 'Knack', text } })
  expect(supportOf(ability).level).toBe('automated')
})

test('an attack in a stat block’s words keeps its cost and its uses', () => {
  const text =
    'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage.'
  expect(abilityOf(text, { cost: 'action', uses: 2 })).toMatchObject({
    ...{ cost: 'action', uses: { count: 2 } },
    steps: [{ do: 'attack', bonus: 5 }],
  })
})

test.each([
  ['Your scales glitter. You have resistance to fire damage.', 'approximated'],
  ['While the moon is full, you have resistance to fire damage.', 'ignored'],
  ['You have resistance to fire damage. This works only at night.', 'ignored'],
  ['You have resistance to fire damage. This lasts for 1 minute.', 'ignored'],
  ['You add {{proficiency}} to your attack rolls.', 'ignored'],
  ['When you hit with a melee weapon, the weapon deals an extra 1d8 fire damage.', 'ignored'],
  ['You have resistance to fire damage. You can use this feature twice.', 'ignored'],
  ['You have resistance to fire damage. At 14th level, you are immune to fire damage.', 'ignored'],
  ['Your Strength is 19 while you wear this.', 'ignored'],
  ['=level', 'ignored'],
  ['Du kannst zweimal zuschlagen.', 'ignored'],
  ['', 'ignored'],
  ['You can read and write Gnomish.', 'noncombat'],
])('%j is %s', (text, level) => {
  expect(supportOf(abilityOf(text)).level).toBe(level)
})

test('braces in a name or a text are never worked out', () => {
  const ability = abilityOf('Your {odd} scales glitter. You have resistance to fire damage.', {
    name: '={level}',
  })
  expect(ability.missing.join()).toContain('(odd) scales')
})

test('a wider range of critical hits goes to its weapons', () => {
  const { feature } = ownFeatureOf({
    name: 'Knack',
    text: 'Your weapon attacks score a critical hit on a roll of 18-20.',
  })
  const { abilities } = sheetOf({ class: 'Fighter', level: 1, features: [feature] })
  expect(abilities[0].steps[0].critical).toBe(18)
})

test('bonuses from the source’s data go to the right weapons', () => {
  const { feature, isPlayed } = ownFeatureOf({ name: 'Knack', bonuses: { rangedAttack: 2 } })
  const plain = { class: 'Fighter', level: 1, weapons: ['Mace', 'Sling'] }
  const toHit = (listed) =>
    sheetOf(listed)
      .abilities.slice(0, 2)
      .map(({ steps }) => steps[0].bonus)
  const [mace, sling] = toHit(plain)
  expect([toHit({ ...plain, features: [feature] }), isPlayed]).toEqual([[mace, sling + 2], true])
})
