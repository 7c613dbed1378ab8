import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { slotsOf } from '@encounter-lab/content/heroes/slots.ts'
import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { type Spell, spellNamed } from '@encounter-lab/content/spells/book.ts'
import { MOST_SPELLS } from '@encounter-lab/lab/encounter/schema.ts'
import type { HeroFacts } from '../facts.ts'
import type { ClassFit, HeroDraft } from './draft.ts'

/** About as many slots as a second class or a subclass that casts brings. */
const MULTICLASS_SLOTS = 3

/** The SRD drops the name of a spell's inventor, or puts "Arcane" in its place. */
export function matchSpell(given: string): Spell | undefined {
  const name = given
    .replace(/\(.*\)|\[.*\]|^(?:\d\w* level|level \d|cantrips?|\d\w*):/gi, '')
    .trim()
  const withoutInventor = name.replace(/^\S+['’]s /, '')
  return spellNamed(name) ?? spellNamed(withoutInventor) ?? spellNamed(`Arcane ${withoutInventor}`)
}

/**
 * How many spells it may cast once without a slot, to make up for slots that its class here lacks.
 */
function freeCastsOf({ classes }: HeroFacts, { heroClass, level }: ClassFit): number {
  if (!heroClass.magic || classes.length > 1) return MULTICLASS_SLOTS
  return Math.max(0, Math.ceil((level - HIGHEST_LEVEL) / 2))
}

export function fitSpells(draft: HeroDraft, facts: HeroFacts, classFit: ClassFit): void {
  const { spells: given = [] } = facts
  if (given.length === 0) return
  const { name, magic } = classFit.heroClass
  const level = Math.min(classFit.level, HIGHEST_LEVEL)
  const unknown = given.filter((one) => !matchSpell(one))
  const known = [...new Set(given.flatMap((one) => matchSpell(one) ?? []))]
  const namesOf = (spells: readonly Spell[]): string[] => spells.map((spell) => spell.name)
  const highest = slotsOf([{ magic, level }]).length
  const castable = known.filter((spell) => spell.level <= highest)
  const tooHigh = known.filter((spell) => spell.level > highest && spell.inCombat)
  const freeCasts = freeCastsOf(facts, classFit)
  draft.leaveOut('Spells that aren’t in the SRD are', unknown)
  draft.leaveOut('Spells that it has no slot for are', namesOf(tooHigh.slice(freeCasts)))
  for (const [at, spell] of namesOf(tooHigh.slice(0, freeCasts)).entries()) {
    const title = `Spare slot ${at + 1}`
    draft.extras.push({ name: title, spell, charges: 1 })
    draft.note(`It has no slot for ${spell} here, and casts it once without one.`, title)
  }

  const usual = chosenSpells(
    {},
    takenClassesOf({ class: name, level }, BUILT_IN),
    BUILT_IN,
  ).flatMap((one) => spellNamed(one) ?? [])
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
