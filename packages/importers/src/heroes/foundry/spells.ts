import type { HeroFacts } from '../facts.ts'
import { nameAt, numberAt, valueAt } from '../fields.ts'
import type { Actor } from './actor.ts'
import { type FoundryHeroItem, kindOf } from './item.ts'

const SLOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9]

/** Since version 5.1, `method` and `prepared` stand in place of `preparation`. */
function isCastable({ system }: FoundryHeroItem): boolean {
  const method = nameAt(system, 'method') || nameAt(system, 'preparation.mode')
  const isPrepared = !!(valueAt(system, 'prepared') ?? valueAt(system, 'preparation.prepared'))
  return (
    isPrepared ||
    numberAt(system, 'level') === 0 ||
    ['always', 'pact', 'atwill', 'innate'].includes(method)
  )
}

export function spellsOf(
  actor: Actor,
): Pick<HeroFacts, 'spells' | 'featSpells' | 'slotsLeft' | 'pactSlotsLeft'> {
  // The actor also holds a copy of each spell that one of its items casts.
  const all = actor.ofType('spell').filter(({ flags }) => !valueAt(flags, 'cachedFor'))
  // Casters with a fixed list of known spells often mark none as prepared, so then all count.
  const hasPrepared = all.some(
    (spell) => isCastable(spell) && numberAt(spell.system, 'level') !== 0,
  )
  const left = (key: string): number | undefined => numberAt(actor.system, `spells.${key}.value`)
  const feats = actor.ofType('feat').filter((item) => kindOf(item) === 'feat')
  const isOfFeat = ({ flags }: FoundryHeroItem): boolean =>
    feats.some(({ id }) => nameAt(flags, 'advancementOrigin').startsWith(`${id}.`))
  return {
    featSpells: all.filter(isOfFeat).map(({ name }) => name),
    spells:
      all.length > 0
        ? (hasPrepared ? all.filter(isCastable) : all).map(({ name }) => name)
        : undefined,
    slotsLeft: Object.fromEntries(
      SLOT_LEVELS.flatMap((level) => {
        const count = left(`spell${level}`)
        return count === undefined ? [] : [[level, count]]
      }),
    ),
    pactSlotsLeft: left('pact'),
  }
}
