import type { EncounterSheet } from '../ecs/rules/sheets.ts'
import { goblin } from './monsters.ts'
import { party } from './party.ts'

export const goblinSkirmish: EncounterSheet = {
  name: 'Goblin skirmish',
  board: { width: 10, height: 8 },
  party,
  foes: [
    {
      monster: goblin,
      at: [
        { x: 8, y: 1 },
        { x: 7, y: 3 },
        { x: 9, y: 4 },
        { x: 8, y: 6 },
      ],
    },
  ],
}
