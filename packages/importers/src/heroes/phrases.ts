import type { Content } from '@encounter-lab/content/packs/content.ts'
import { namesOf, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { feetOfMetres } from '../metres.ts'
import type { ClassLevel, HeroFacts } from './facts.ts'
import { findArmor } from './fit/armor.ts'
import { speciesFinderOf } from './fit/species.ts'
import { asName, finderOf, itemsIn } from './names.ts'

// What people write in a spreadsheet's cells and in Improved Initiative's free fields.

export const classFinderOf = memoized(({ classes }: Content) => finderOf(classes.flatMap(namesOf)))

const LEVEL =
  /(?:\b(?:level|lvl|lv|l)\.? ?|(?<=[a-z])-)?(\d+(?:\.\d+)?)(?:st|nd|rd|th)?(?:[ -]?(?:level|lvl)\b)?/i

const withoutPunctuation = (words: string): string =>
  asName(words.replace(/[()[\]:]|(?<!\S)[-–—](?!\S)/g, ' '))

/** "Fighter 3 Rogue 2" has no separator between its classes. */
function splitClasses(part: string, content: Content): string[] {
  const findClass = classFinderOf(content)
  const found = findClass(part)
  if (!found || !findClass(`${found.before} ${found.after}`)) return [part]
  return part.split(/^\d/.test(part) ? / (?=\d)/ : /\d/.test(part) ? /(?<=\d\)?) / : /[ -]/)
}

/** "Fighter 3 / Rogue 2", "Level 5 Wood Elf Ranger" or "Cleric (Life) 4". */
export function classesIn(
  text: string,
  content: Content,
): { classes: ClassLevel[]; species?: string } {
  const [findClass, findSpecies] = [classFinderOf(content), speciesFinderOf(content)]
  const plain = text.replace(/\b(?:5(?:\.5)?e|2014|2024|revised|ua)\b/gi, '')
  const parts = (plain.match(/(?:\([^()]*\)|[^/,;&+\n])+/g) ?? [])
    .map(asName)
    .flatMap((part) => splitClasses(part, content))
  const classes: ClassLevel[] = []
  let species: string | undefined
  for (const part of parts.flatMap((one) => one.split(/ and /i))) {
    const digits = LEVEL.exec(part)?.[1]
    const level = digits === undefined ? undefined : Number(digits)
    const title = part.replace(LEVEL, ' ')
    const named = findClass(title)
    const isSubclass = named && subclassIn(content, named.name, `${named.before} ${named.after}`)
    const speciesMatch = isSubclass ? undefined : findSpecies(title)
    const isFirst = speciesMatch && !findClass(speciesMatch.before)
    if (speciesMatch)
      species ??= isFirst
        ? withoutPunctuation(speciesMatch.before + speciesMatch.name)
        : speciesMatch.name
    const words = speciesMatch ? (isFirst ? '' : speciesMatch.before) + speciesMatch.after : title
    const found = findClass(words)
    const rest = withoutPunctuation(found ? `${found.before} ${found.after}` : words) || undefined
    const last = classes.at(-1)
    if (found) classes.push({ name: found.name, level, subclass: rest })
    else if (rest && (!last || level !== undefined)) classes.push({ name: rest, level })
    else if (last) {
      const subclass = [last.subclass, rest].filter(Boolean).join(' ') || undefined
      classes.splice(-1, 1, { ...last, level: last.level ?? level, subclass })
    }
  }
  return { classes, species }
}

/** At the game's own rate, by which 1.5 metres are 5 feet. */
const SPEED =
  /^(?:(walk|fly|swim|climb|burrow)[a-z]*(?: speed)?:? ?)?(\d+(?:\.\d+)?) ?(ft\.?|feet|['’′]|m|met(?:er|re)s|sq\.?|squares)?(?: \(?(walk|fly|swim|climb|burrow)[a-z]*\)?)?( \(hover\))?$/i

/** "30 ft., fly 60 ft." or "9 m". Undefined unless all of it is understood. */
export function speedsIn(text: string): Partial<Speeds> | undefined {
  const speeds: Record<string, number | true> = {}
  for (const part of itemsIn(text.replace(/(\d),(\d)(?!\d)/g, '$1.$2'))) {
    const [, modeBefore, digits, unit = '', modeAfter, hover] = SPEED.exec(part.toLowerCase()) ?? []
    const mode = modeBefore ?? modeAfter ?? 'walk'
    const amount = Number(digits)
    const feet = unit[0] === 'm' ? feetOfMetres(amount) : unit[0] === 's' ? 5 * amount : amount
    // A bare 9 or 6 may be metres or squares.
    if (!Number.isInteger(unit ? feet : feet / 5) || mode in speeds) return undefined
    speeds[mode] = feet
    if (hover) speeds.hover = true
  }
  return speeds
}

/** From the words beside an AC, such as "(chain mail, shield)". */
export function wornIn(text: string): Pick<HeroFacts, 'armor' | 'shield'> {
  const armor = itemsIn(text.replace(/[()]|\band\b|[+&](?! ?\d)/gi, ',')).find(findArmor)
  const hasShield = /(?<!\b(?:no|without|without a) )\bshield\b(?! of faith| spell)/i.test(text)
  return {
    armor: armor ? { name: armor } : undefined,
    shield: hasShield
      ? { name: /(?:\+[1-3] )?shield(?:,? \+[1-3])?/i.exec(text)?.[0] ?? '' }
      : armor
        ? false
        : undefined,
  }
}
