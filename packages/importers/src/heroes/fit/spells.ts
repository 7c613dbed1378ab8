import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/build.ts'
import { chosenSpells, slotsOf } from '@encounter-lab/content/heroes/spellcasting.ts'
import { type Spell, spellNamed } from '@encounter-lab/content/spells/book.ts'
import { MOST_SPELLS } from '@encounter-lab/lab/encounter/schema.ts'
import type { HeroFacts } from '../facts.ts'
import type { Career, HeroDraft } from './draft.ts'

/** About as many slots as a second class or a subclass that casts brings. */
const BORROWED_SLOTS = 3

/** The SRD drops the name of a spell's inventor, or puts "Arcane" in its place. */
export function spellLike(given: string): Spell | undefined {
  const name = given
    .replace(/\(.*\)|\[.*\]|^(?:\d\w* level|level \d|cantrips?|\d\w*):/gi, '')
    .trim()
  const unowned = name.replace(/^\S+['’]s /, '')
  return spellNamed(name) ?? spellNamed(unowned) ?? spellNamed(`Arcane ${unowned}`)
}

/** How many spells it may cast once each, for the slots that the class standing in lacks. */
function sparesOf({ callings }: HeroFacts, { heroClass, level }: Career): number {
  if (!heroClass.magic || callings.length > 1) return BORROWED_SLOTS
  return Math.max(0, Math.ceil((level - HIGHEST_LEVEL) / 2))
}

export function fitSpells(draft: HeroDraft, facts: HeroFacts, career: Career): void {
  const { spells: given = [] } = facts
  if (given.length === 0) return
  const { name, magic } = career.heroClass
  const level = Math.min(career.level, HIGHEST_LEVEL)
  const unknown = given.filter((one) => !spellLike(one))
  const known = [...new Set(given.flatMap((one) => spellLike(one) ?? []))]
  const namesOf = (spells: readonly Spell[]): string[] => spells.map((spell) => spell.name)
  const highest = slotsOf(magic, level).length
  const castable = known.filter((spell) => spell.level <= highest)
  const beyond = known.filter((spell) => spell.level > highest && spell.inCombat)
  const spares = sparesOf(facts, career)
  draft.leaveOut('Spells that aren’t in the SRD are', unknown)
  draft.leaveOut('Spells that it has no slot for are', namesOf(beyond.slice(spares)))
  for (const [at, spell] of namesOf(beyond.slice(0, spares)).entries()) {
    const title = `Spare slot ${at + 1}`
    draft.extras.push({ name: title, spell, charges: 1 })
    draft.note(`It has no slot for ${spell} here, and casts it once without one.`, title)
  }

  const usual = chosenSpells({ class: name, level }, magic).flatMap((one) => spellNamed(one) ?? [])
  const cantrips = usual.filter((spell) => spell.level === 0)
  const lacksAttack = unknown.length > 0 && !cantrips.some((spell) => castable.includes(spell))
  const added = [
    ...(lacksAttack ? cantrips.slice(0, 1) : []),
    ...(castable.some((spell) => spell.level > 0) ? [] : usual.filter(({ level }) => level > 0)),
  ]
  if (added[0]) {
    const text = `Some of the ${name}’s usual spells fill the gaps in its list: ${namesOf(added).join(', ')}.`
    draft.note(text, added[0].name)
  }
  const all = [...castable, ...added].sort((one, other) => +other.inCombat - +one.inCombat)
  draft.leaveOut(`Spells past the first ${MOST_SPELLS} are`, namesOf(all.slice(MOST_SPELLS)))
  if (all.length > 0) draft.listed.spells = namesOf(all.slice(0, MOST_SPELLS))
}
