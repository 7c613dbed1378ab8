import { Board, Position } from '@encounter-lab/tabletop/board.ts'
import { Armor, Health, Hero, Initiative, Monster, Name } from '@encounter-lab/tabletop/creature.ts'
import { type Addable, Template, type World } from 'ecs-schedule'
import { spawnPoisoned } from './poison.ts'
import type { CreatureSheet, EncounterSheet } from './sheets.ts'
import { Attack, Intent, Look, PoisonStrike, Speed } from './traits.ts'

function traitsOf(sheet: CreatureSheet): Addable[] {
  return [
    Name({ name: sheet.name }),
    Look({ icon: sheet.icon }),
    Health({ hp: sheet.hp, max: sheet.hp }),
    Armor({ ac: sheet.ac }),
    Speed({ cells: sheet.speed }),
    Initiative({ bonus: sheet.initiative }),
    Attack(sheet.attack),
    Intent,
    ...(sheet.poisonStrike ? [PoisonStrike(sheet.poisonStrike)] : []),
  ]
}

/** Puts an encounter's board, creatures and effects into an empty world. */
export function populate(world: World, { board, party, foes }: EncounterSheet): void {
  world.add(Board(board))
  for (const hero of party) world.spawn(Hero, Position(hero.at), ...traitsOf(hero))
  for (const { monster, at } of foes) {
    const template = world.spawn(Template, Monster, ...traitsOf(monster))
    for (const [index, cell] of at.entries()) {
      world.instantiate(template, Name({ name: `${monster.name} ${index + 1}` }), Position(cell))
    }
  }
  spawnPoisoned(world)
}
