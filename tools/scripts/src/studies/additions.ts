// Gives one hero of a near-even fight one more spell, feature or potion, and lists the additions that
// lower the party's win rate. Each is played on for as long as it looks harmful.

import { parseArgs } from 'node:util'
import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { featuresOf } from '@encounter-lab/content/heroes/features.ts'
import type { HeroPlan } from '@encounter-lab/content/heroes/plan.ts'
import { classNameOf } from '@encounter-lab/content/heroes/plan.ts'
import { highestSpellLevel } from '@encounter-lab/content/heroes/slots.ts'
import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'

import { SPELLS } from '@encounter-lab/content/spells/book.ts'
import { meanAndError } from '@encounter-lab/tabletop/statistics.ts'
import { type Match, randomMatch, SeededRandom } from '@encounter-lab/testing/random-encounter.ts'
import { evenMatches, playerOf } from './even-matches.ts'
import { percent } from './figures.ts'

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '0' },
    matches: { type: 'string', default: '50' },
  },
})

const ADDITIONS_PER_MATCH = 4
const HARMFUL = -0.03
/** Up to so many pairs of runs, it goes on if the change so far is below this. */
const STAGES = [
  { runs: 40, below: Number.POSITIVE_INFINITY },
  { runs: 120, below: 0 },
  { runs: 400, below: HARMFUL / 2 },
  { runs: 1200, below: HARMFUL },
]

interface Addition {
  readonly name: string
  readonly before: HeroPlan
  readonly after: HeroPlan
}

function additionTo(hero: HeroPlan, random: SeededRandom): Addition {
  const taken = takenClassesOf(hero, BUILT_IN)
  const known = chosenSpells(hero, taken, BUILT_IN)
  const spell = random.pick(
    SPELLS.filter(
      ({ name, level, classes, inCombat }) =>
        inCombat &&
        classes.includes(classNameOf(hero)) &&
        level <= highestSpellLevel(taken) &&
        !known.includes(name),
    ),
  )
  const feature = random.pick(featuresOf(hero).filter((gained) => !gained.feature.noncombat)).name
  const roll = random.between(1, 10)
  if (roll === 1)
    return { name: 'a potion', before: { ...hero, potions: 0 }, after: { ...hero, potions: 1 } }
  return spell && roll > 3
    ? { name: spell.name, before: hero, after: { ...hero, spells: [...known, spell.name] } }
    : { name: feature, before: { ...hero, without: [feature] }, after: hero }
}

function changesBy(match: Match, at: number, { before, after }: Addition, seed: number): number[] {
  const playerWith = (hero: HeroPlan): ((run: number) => number) =>
    playerOf({ ...match, party: match.party.with(at, hero) }, seed)
  const [without, withIt] = [playerWith(before), playerWith(after)]
  const changes: number[] = []
  for (const { runs, below } of STAGES) {
    if (changes.length > 0 && meanAndError(changes).mean >= below) break
    while (changes.length < runs) changes.push(withIt(changes.length) - without(changes.length))
  }
  return changes
}

const isAgainstMonsters = ({ party, foes }: Match): boolean => party !== foes

let tried = 0
let harmful = 0
for (const seed of evenMatches(Number(values.first), Number(values.matches), isAgainstMonsters)) {
  const match = randomMatch(seed)
  const random = new SeededRandom(`additions ${seed}`)
  for (let nth = 0; nth < ADDITIONS_PER_MATCH; nth++, tried++) {
    const at = random.between(0, match.party.length - 1)
    const hero = match.party[at] as HeroPlan
    const addition = additionTo(hero, random)
    const changes = changesBy(match, at, addition, seed)
    const { mean, error } = meanAndError(changes)
    if (mean >= HARMFUL) continue
    harmful++
    console.log(
      `Match ${seed}, ${hero.class} ${hero.level} with ${addition.name}: ${percent(mean)} ± ${percent(error)} over ${changes.length} pairs of runs`,
    )
  }
}
console.log(
  `${harmful} of ${tried} additions lower the win rate by more than ${percent(-HARMFUL)}.`,
)
