import { BESTIARY } from '@encounter-lab/content/bestiary.ts'

export const dice = (count, sides = 5) => ({ count, sides, bonus: 0 })

/** Deals this much on average, which is a multiple of 3. */
export const blow = (mean) => ({ do: 'damage', parts: [{ dice: dice(mean / 3), type: 'fire' }] })

export const attack = (name, mean, more = {}) => ({
  name,
  cost: 'action',
  steps: [{ do: 'attack', bonus: 5, reach: 5, hit: [blow(mean)] }],
  ...more,
})

export const twice = (name) => ({
  name: 'Multiattack',
  cost: 'action',
  multiattacks: [{ parts: [{ count: 2, options: [name] }] }],
})

/** An ability of which nothing was understood. */
export const unread = (title, cost, text) => ({
  name: title.replace(/ \(.*/, ''),
  cost,
  missing: [`Not understood: “${text}”.`],
  source: { title, text },
})

export const creature = (abilities, more = {}) => ({
  ...BESTIARY.find(({ name }) => name === 'Ogre'),
  name: 'Kiln Brute',
  cr: 3,
  hp: 90,
  abilities,
  ...more,
})
