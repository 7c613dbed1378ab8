import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { playChecked } from '@encounter-lab/testing/invariants.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { sparringSetup } from '@encounter-lab/testing/sparring.ts'
import { expect, test } from 'vitest'
import { BESTIARY } from './bestiary.ts'

test('leaving spells aside, all but these of the 330 are fully automated', () => {
  const short = BESTIARY.filter(({ abilities }) =>
    abilities.some(({ casting, missing }) => missing && !casting),
  )
  expect(BESTIARY).toHaveLength(330)

  expect(short.map(({ name }) => name)).toEqual([
    'Ankheg',
    'Dryad',
    'Mimic',
    'Purple Worm',
    'Shield Guardian',
    'Sphinx of Wonder',
    'Treant',
  ])
})

test('whatever takes effect has a description, and whatever is lacking has a note', () => {
  for (const ability of BESTIARY.flatMap(({ abilities }) => abilities)) {
    const { level, note } = supportOf(ability)
    if (level === 'automated' || level === 'approximated')
      expect(describeAbility(ability).join(' ')).toMatch(/^(?!.*undefined).+/)
    expect(note !== undefined).toBe(level === 'approximated' || level === 'ignored')
  }
})

test.each(BESTIARY.map((sheet, at) => [sheet.name, sheet, at]))(
  '%s fights by the rules',
  (_, sheet, seed) => {
    for (const tactic of [undefined, randomTactic(seed)]) {
      const world = prepareFight(sparringSetup(sheet, seed))
      if (tactic) provideTactics(world, { smart: tactic })
      startFight(world, seed)
      playChecked(world)
      if (!tactic) expect(world.read(Encounter, 'status')).not.toBe('draw')
    }
  },
)
