import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { signed } from '@encounter-lab/lab/text/words.ts'
import {
  modifierOf,
  proficiencyOf,
  SKILL_SCORES,
  type Skill,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { challengeIn } from '../fields.ts'
import { asList, type Mod, modOf, updated } from './mods.ts'

// The changes of a `_mod` that need the whole creature.

function modifierIn(creature: unknown, score: string): number {
  const value = Object(creature)[score]
  return modifierOf(typeof value === 'object' ? 10 : Number(value) || 10)
}

function proficiencyIn(creature: unknown): number {
  const { cr } = Object(creature)
  const rating = Object(cr).cr ?? cr
  return proficiencyOf(typeof rating === 'object' ? 0 : challengeIn(`${rating}`))
}

/** `times` is 1 for proficiency and 2 for expertise. A better bonus stays. */
function withProficiencies(
  creature: unknown,
  field: 'save' | 'skill',
  times: Readonly<Record<string, number>>,
): unknown {
  const added = Object.entries(times).map(([name, multiple]) => {
    const score = field === 'save' ? name : (SKILL_SCORES[name as Skill] ?? '')
    const bonus = modifierIn(creature, score) + multiple * proficiencyIn(creature)
    const old = Object(Object(creature)[field])[name]
    return [name, typeof old !== 'object' && Number(old) > bonus ? old : bonus]
  })
  return updated(creature, [field], (old) => ({ ...Object(old), ...Object.fromEntries(added) }))
}

/** The details mirror the creature's first `spellcasting`, with a change in place of each list. */
function spellMod(change: (spells: unknown[], given: unknown[]) => unknown[]): Mod {
  const merged = (old: unknown, given: unknown, key = ''): unknown => {
    if (Array.isArray(given))
      // A level's changes may stand in for its whole entry.
      return old && !Array.isArray(old)
        ? updated(old, ['spells'], (list) => change(asList(list), given))
        : change(asList(old), given)
    if (typeof given !== 'object' || !given) return key === 'mode' ? old : given
    const changes = Object.entries(given).map(([name, inner]) => [
      name,
      merged(Object.hasOwn(Object(old), name) ? Object(old)[name] : undefined, inner, name),
    ])
    return { ...Object(old), ...Object.fromEntries(changes) }
  }
  return (creature, details) => {
    if (!Object(creature).spellcasting?.[0]) throwInputError('', 'It casts no spells.')
    return updated(creature, ['spellcasting', '0'], (casting) => merged(casting, details))
  }
}

const multiples = z.record(z.string(), z.number())
const sense = z.object({ type: z.string(), range: z.number() })

export const CREATURE_MODS: Readonly<Record<string, Mod>> = {
  addSaves: modOf({ saves: multiples }, (one, { saves }) => withProficiencies(one, 'save', saves)),
  addSkills: modOf({ skills: multiples }, (one, { skills }) =>
    withProficiencies(one, 'skill', skills),
  ),
  addSenses: modOf(
    { senses: z.unknown().transform(asList).pipe(z.array(sense).max(10)) },
    (creature, { senses }) =>
      updated(creature, ['senses'], (old) =>
        senses.reduce((list, { type, range }) => {
          const same = list.find((one) => typeof one === 'string' && one.startsWith(type))
          if (Number(/\d+/.exec(`${same}`)?.[0]) >= range) return list
          return [...list.filter((one) => one !== same), `${type} ${range} ft.`]
        }, asList(old)),
      ),
  ),
  addSpells: spellMod((spells, added) => [...spells, ...added]),
  removeSpells: spellMod((spells, gone) => spells.filter((spell) => !gone.includes(spell))),
  replaceSpells: spellMod((spells, swaps) =>
    spells.flatMap(
      (spell) => swaps.map(Object).find(({ replace }) => replace === spell)?.with ?? spell,
    ),
  ),
}

/** Works out `<$short_name$>`, `<$dc__con$>` and the like. One that is unknown stays. */
export function withVariables(text: string, creature: unknown): string {
  const { name, isNamedCreature } = Object(creature)
  const full = typeof name === 'string' ? name.slice(0, 100) : ''
  const short = isNamedCreature ? (full.split(/[ ,]/)[0] ?? '') : `the ${full.toLowerCase()}`
  return text.replace(/<\$([a-z_]{1,20}?)(?:__([a-z]{3}))?\$>/g, (whole, variable, score = '') => {
    const modifier = modifierIn(creature, score)
    const bonus = modifier + proficiencyIn(creature)
    const values = new Map([
      ['name', full],
      ['short_name', short],
      ['title_short_name', short.replace(/^the/, 'The')],
      ['dc', `${8 + bonus}`],
      ['spell_dc', `${8 + bonus}`],
      ['to_hit', signed(bonus)],
      ['damage_mod', modifier === 0 ? '' : ` ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}`],
    ])
    return values.get(variable) ?? whole
  })
}
