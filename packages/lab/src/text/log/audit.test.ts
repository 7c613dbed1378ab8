import { d } from '@encounter-lab/content/builders.ts'
import { modifierOf, SKILL_SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { auditFight } from '@encounter-lab/testing/log-audit.ts'
import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { sparringSetup } from '@encounter-lab/testing/sparring.ts'
import { beforeAll, expect, test } from 'vitest'
import { encounterOf } from '../../encounter/read.ts'
import { sumOf } from '../log-line.ts'

const target = { aim: 'creature', range: 60 }
const action = (name, ...steps) => ({ name, cost: 'action', target, steps })
const answer = (name, on, step) => ({ name, cost: 'free', on, steps: [step] })
const effect = (name, fields) => ({
  do: 'effect',
  effect: { name, until: { edge: 'end', of: 'bearer', turns: 2 }, ...fields },
})
const hit = [
  { do: 'damage', parts: [{ dice: d(2, 4, -3), type: 'fire', least: 2, explodes: 2, rerolls: 1 }] },
]

/** Rolls in each way that random encounters seldom do. */
const GAMBLER = {
  ...DUMMY,
  name: 'Gambler',
  abilities: [
    action('Burst', { do: 'attack', bonus: 2, reach: 60, hit }),
    action(
      'Sap',
      effect('Weak', { rolls: [{ on: ['damage', 'attack', 'save'], penalty: d(2, 12, 1) }] }),
    ),
    action('Tire', effect('Tired', { conditions: ['exhaustion'] })),
    action('Daze', effect('Dazed', { hindrances: ['wandering', 'noHealing'] })),
    action('Madden', effect('Mad', { hindrances: ['lashing'] })),
    action('Cut', { do: 'bleed', dice: d(1, 6) }, { do: 'temporaryHp', dice: d(1, 4, -2) }),
    {
      ...action('Net', effect('Net', { conditions: ['restrained'], bond: { ac: 5, hp: 5 } }), {
        do: 'chance',
        sides: 6,
        atLeast: 3,
        steps: [{ do: 'dispel', level: 0, bonus: 1 }],
      }),
      spell: { name: 'Net', level: 1 },
    },
    answer('Duck', 'hit', { do: 'guard', by: 1, dice: d(1, 4) }),
    answer('Brace', 'threatened', { do: 'soften', dice: d(1, 6) }),
    answer('Try', 'failsSave', { do: 'boost', by: 1, dice: d(1, 4) }),
    answer('Retry', 'failsSave', { do: 'reroll', bonus: 1, advantage: true }),
  ],
}

const bonusesIn = memoized((compiled) =>
  compiled.powers.flatMap(stepsOf).flatMap(({ bonus }) => bonus ?? []),
)

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed)
let audits

// Each audit throws if its log hides a die, invents one, or has a sum that is wrong.
beforeAll(() => {
  audits = [
    ...seeds(30).map((seed) =>
      auditFight(
        encounterOf(randomEncounter(seed, 'high')).setup,
        seed,
        seed % 2 ? randomTactic(seed) : undefined,
      ),
    ),
    ...seeds(24).map((seed) => auditFight(sparringSetup(GAMBLER, seed), seed, randomTactic(seed))),
  ]
})

test.each([
  /rolls initiative: d20 \[\d+, \d+\]/,
  /gains \d+ HP .* · \dd\d+ \[/,
  /gains \d+ temporary HP .* · \dd\d+ \[/,
  /loses \d+ HP .* · \dd\d+ \[/,
  /has no effect .* · \dd\d+ \[/,
  /\+ 1d4 \[\d\] \(Bless\)/,
  /− 2d12 \[.*\] − 1 \(Weak\)/,
  /no less than 0/,
  /raised to \d rerolled to/,
  /added for a highest face/,
  /Savage Attacker discards/,
  /same roll/,
  /reduces the damage/,
  /to the AC against/,
  /to the roll/,
  /rolled again .*added before/,
  /rolls for a direction/,
  /rolls for a target/,
  /to dispel/,
  /The Net on .* · \dd\d+ \[/,
  /recharge/,
  /fails a death save/,
])('the fights whose dice and sums were all accounted for include %s', (pattern) => {
  expect(audits.some(({ lines }) => lines.some((line) => pattern.test(line)))).toBe(true)
})

test('no line has a gap in it', () => {
  expect(
    audits.flatMap(({ lines }) => lines).filter((line) => /undefined|NaN|Infinity|\(\)/.test(line)),
  ).toEqual([])
})

test('a bonus or an AC that has no name is the one on the sheet', () => {
  const kinds = new Set()
  for (const { world } of audits) {
    const creatures = new Map(fightOf(world).creatures.map((one) => [one.entity.id(), one]))
    // A form has another sheet.
    if (
      [...creatures.values()].some(({ trueCompiled }) =>
        trueCompiled.powers.some((power) => power.changesForm),
      )
    )
      continue
    for (const entry of allEntries(world.get(CombatLog))) {
      const { kind, actor, target, roll, adjustments = roll?.adjustments } = entry
      if (!adjustments || kind === 'reroll') continue
      const { sheet, compiled } = creatures.get(actor.id)
      const onSheet = {
        initiative: () => [sheet.initiative],
        save: () => [sheet.saves[entry.score]],
        check: () => [
          sheet.skills?.[entry.skill] ?? modifierOf(sheet.scores[SKILL_SCORES[entry.skill]]),
        ],
        deathSave: () => [0],
        strike: () => bonusesIn(compiled),
        dispel: () => bonusesIn(compiled),
      }
      kinds.add(kind)
      expect(onSheet[kind]()).toContain((roll ?? entry).bonus - sumOf(adjustments))
      if (kind !== 'strike' || entry.bond) continue
      const victim = creatures.get(target.id)
      expect(roll.ac - sumOf(entry.acAdjustments)).toBe(victim.sheet.ac + victim.compiled.acBonus)
    }
  }
  expect(kinds.size).toBe(6)
})
