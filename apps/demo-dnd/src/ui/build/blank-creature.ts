import { xpOf } from '@encounter-lab/content/budget.ts'
import { rereadAbilities } from '@encounter-lab/importers/stat-block/reread.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { TEMPLATES } from './ability-templates.ts'

export function blankCreature(): Sheet {
  const each = (value: number): Sheet['scores'] => ({
    str: value,
    dex: value,
    con: value,
    int: value,
    wis: value,
    cha: value,
  })
  const numbers = {
    cr: 1,
    xp: xpOf(1),
    proficiency: 2,
    ac: 13,
    hp: 30,
    initiative: 0,
    speeds: { walk: 30 },
    scores: each(10),
    saves: each(0),
  }
  return rereadAbilities({
    name: 'New creature',
    size: 'medium',
    types: ['monstrosity'],
    ...numbers,
    abilities: [TEMPLATES['Melee attack']([])],
  })
}
