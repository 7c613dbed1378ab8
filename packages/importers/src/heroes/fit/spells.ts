import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { highestSpellLevel } from '@encounter-lab/content/heroes/slots.ts'
import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { spellIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Feature } from '@encounter-lab/content/packs/schema.ts'
import type { Spell } from '@encounter-lab/content/spells/book.ts'
import { reportingPackErrors } from '@encounter-lab/lab/encounter/packs.ts'
import { MOST_SPELLS } from '@encounter-lab/lab/encounter/schema.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { HeroFacts } from '../facts.ts'
import { asName } from '../names.ts'
import type { HeroDraft } from './draft.ts'

/** What a species or a feat lets a hero cast without a slot is of at most this level, and this many. */
const INNATE = { level: 2, count: 3 }
const ONCE_A_DAY = 'Its source doesn’t say how it casts this, so it is taken to be once a day.'

const namesOf = (spells: readonly Spell[]): string[] => spells.map(({ name }) => name)

/** The SRD drops the name of a spell's inventor, or puts "Arcane" in its place. */
export function matchSpell(content: Content, given: string): Spell | undefined {
  const name = given
    .replace(/\(.*\)|\[.*\]|^(?:\d\w* level|level \d|cantrips?|\d\w*):/gi, '')
    .trim()
  const withoutInventor = name.replace(/^\S+['’]s /, '')
  const spellings = withoutInventor === name ? [] : [withoutInventor, `Arcane ${withoutInventor}`]
  return [name, ...spellings].map((spelling) => spellIn(content, spelling)).find(Boolean)
}

function freeCasting(name: string, { name: spell }: Spell, missing?: string[]): Feature {
  return {
    name,
    changes: { prepared: [spell], freeCastings: [{ spell, pool: name }] },
    ability: { resources: [{ name, count: 1 }], missing },
  }
}

function isOfNoClass({ classes }: HeroDraft, spell: Spell): boolean {
  return !classes.some(({ name, magic }) => spell.classes.includes(magic?.list ?? name))
}

/** A pack's Magic Initiate comes with spells, and this hero has picked its own. */
export function addOwnInitiate(draft: HeroDraft, { spells = [], featSpells }: HeroFacts): void {
  const name = 'Magic Initiate'
  if (draft.listed.features?.some((one) => one.name === name)) return
  const all = (featSpells?.length ? featSpells : spells)
    .flatMap((given) => matchSpell(draft.content, given) ?? [])
    .filter(({ level }) => level === 1)
  const spell = all.find((one) => isOfNoClass(draft, one)) ?? all[0]
  const plain = { name, ability: { builtIn: 'Its cantrips are among its spells.' } }
  draft.addFeature(spell ? freeCasting(name, spell) : plain)
  if (spell && !featSpells?.length)
    draft.remarks.push(`The spell of its ${name} is taken to be ${spell.name}.`)
}

/** Returns those of the spells past its slots that the hero can't cast in any other way. */
function uncastable(draft: HeroDraft, all: readonly Spell[]): Spell[] {
  const { listed, content, classes } = draft
  const tooHigh = all.filter(
    ({ level, castings }) => castings && level > highestSpellLevel(classes),
  )
  if (tooHigh.length === 0) return []
  const { abilities } = reportingPackErrors(() =>
    buildHero({ ...listed, spells: namesOf(all) }, content),
  )
  const rest = tooHigh.filter(
    (spell) => !abilities.some(({ name, variants }) => name === spell.name && variants),
  )
  const innate = rest
    .filter((spell) => spell.level <= INNATE.level && isOfNoClass(draft, spell))
    .slice(0, INNATE.count)
  for (const spell of innate)
    draft.addFeature(freeCasting(asName(`${spell.name} without a slot`), spell, [ONCE_A_DAY]))
  return rest.filter((spell) => !innate.includes(spell))
}

/** A list with no cantrip, or with nothing for its slots, is more likely unfinished than true. */
function usualSpellsBeside(draft: HeroDraft, own: readonly Spell[], lacksSome: boolean): Spell[] {
  const { content, classes } = draft
  const usual = chosenSpells({}, classes, content).flatMap((name) => spellIn(content, name) ?? [])
  const cantrips = usual.filter(({ level }) => level === 0)
  const ownCantrips = own.filter(({ level }) => level === 0)
  const lacksAttack = lacksSome && !ownCantrips.some(({ castings }) => castings)
  return [
    ...(ownCantrips.length === 0 ? cantrips : lacksAttack ? cantrips.slice(0, 1) : []),
    ...(own.length > 0 && own.length === ownCantrips.length
      ? usual.filter(({ level }) => level > 0)
      : []),
  ].filter((spell) => !own.includes(spell))
}

export function fitSpells(draft: HeroDraft, { spells: given }: HeroFacts): void {
  if (!given) return
  const known = new Map<Spell, string>()
  const unknown: string[] = []
  for (const name of given) {
    const spell = matchSpell(draft.content, name)
    if (spell) known.set(spell, name)
    else unknown.push(name)
  }
  const all = [...known.keys()].sort((one, other) => +other.inCombat - +one.inCombat)
  const tooHigh = uncastable(draft, all)
  const castable = all.filter((spell) => !tooHigh.includes(spell))
  const added = usualSpellsBeside(draft, castable, unknown.length > 0)
  const room = MOST_SPELLS - added.length
  draft.leaveOut('Spells that no pack has are', unknown)
  draft.leaveOut('Spells that it has no slot for are', namesOf(tooHigh))
  draft.leaveOut(`Spells past the first ${room} are`, namesOf(castable.slice(room)))
  for (const name of unknown) draft.miss('spell', name)
  const kept = castable.slice(0, room)
  for (const [spell, name] of known) {
    if (!spell.inCombat) continue
    if (kept.includes(spell)) draft.missUnlessPlayed('spell', name, spell.name)
    else draft.miss('spell', name)
  }
  if (added[0])
    draft.note(
      `Usual spells fill the gaps in its list: ${listText(namesOf(added))}.`,
      added[0].name,
    )
  draft.listed.spells = namesOf([...kept, ...added])
}
