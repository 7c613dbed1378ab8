import { slotsOf } from '@encounter-lab/content/heroes/slots.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { HeroFacts } from '../facts.ts'
import type { HeroDraft } from './draft.ts'

function spentSlotsOf({ classes }: HeroDraft, facts: HeroFacts): [string, number][] {
  const { slotsLeft, pactSlotsLeft, slotsSpent } = facts
  const pact = slotsOf(classes.filter(({ magic }) => magic?.progression === 'pact'))
  return slotsOf(classes).map((count, at) => {
    const [level, ofPact = 0] = [at + 1, pact[at]]
    const left = (slotsLeft?.[level] ?? count - ofPact) + (ofPact && (pactSlotsLeft ?? ofPact))
    return [slotPool(level), slotsSpent?.[level] ?? count - left]
  })
}

function spentOf(draft: HeroDraft, facts: HeroFacts, sheet: Sheet): [string, number][] {
  // Spells take most of the time to compile.
  const abilities = sheet.abilities.filter(
    ({ variants, resources, uses }) => resources || uses || !variants?.some(({ spell }) => spell),
  )
  const { pools } = new CompiledCreature({ ...sheet, abilities }, [])
  const slots = spentSlotsOf(draft, facts)
  const given = new Map(
    [...Object.entries(facts.spent ?? {}), ...slots].map(([name, count]) => [keyOf(name), count]),
  )
  return pools.flatMap(({ name, count, perTurn }): [string, number][] => {
    const used = Math.min(count, Math.floor(given.get(keyOf(name)) ?? 0))
    return used > 0 && !perTurn ? [[name, used]] : []
  })
}

/**
 * Lost hit points and spent resources. Each gets a remark, since they are easy to import by
 * accident.
 */
export function fitStartingState(draft: HeroDraft, facts: HeroFacts, sheet: Sheet): void {
  const { listed } = draft
  const { hpLeft = Number.POSITIVE_INFINITY, temporaryHp } = facts
  const most = listed.overrides?.hp ?? sheet.hp
  const spent = spentOf(draft, facts, sheet)
  if (temporaryHp) listed.temporaryHp = temporaryHp
  if (hpLeft < most) {
    listed.hp = hpLeft
    draft.remarks.push(`It starts with ${hpLeft} of its ${most} hit points.`)
  }
  if (spent.length > 0) {
    listed.spent = Object.fromEntries(spent)
    const uses = spent.map(([name, count]) => `${name} (${count})`)
    draft.remarks.push(`It starts with some spent: ${listText(uses)}.`)
  }
}
