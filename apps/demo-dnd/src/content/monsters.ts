import type { CreatureSheet } from '../ecs/rules/sheets.ts'

export const goblin: CreatureSheet = {
  name: 'Goblin',
  icon: 'goblin',
  hp: 16,
  ac: 15,
  speed: 4,
  initiative: 2,
  attack: { name: 'Scimitar', range: 1, bonus: 4, damage: { count: 1, sides: 6, bonus: 2 } },
}
