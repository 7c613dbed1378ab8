import type { HeroSheet } from '../ecs/rules/sheets.ts'

export const party: readonly HeroSheet[] = [
  {
    name: 'Fighter',
    icon: 'helm',
    hp: 26,
    ac: 17,
    speed: 4,
    initiative: 1,
    attack: { name: 'Longsword', range: 1, bonus: 5, damage: { count: 1, sides: 8, bonus: 3 } },
    at: { x: 2, y: 3 },
  },
  {
    name: 'Rogue',
    icon: 'hood',
    hp: 20,
    ac: 15,
    speed: 5,
    initiative: 4,
    attack: { name: 'Dagger', range: 1, bonus: 5, damage: { count: 1, sides: 4, bonus: 3 } },
    poisonStrike: { range: 1, turns: 3, damage: 2 },
    at: { x: 1, y: 6 },
  },
  {
    name: 'Wizard',
    icon: 'pointy-hat',
    hp: 16,
    ac: 13,
    speed: 4,
    initiative: 2,
    attack: { name: 'Fire Bolt', range: 5, bonus: 5, damage: { count: 2, sides: 6, bonus: 0 } },
    at: { x: 0, y: 4 },
  },
]
