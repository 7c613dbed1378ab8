import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ClassLevel, HeroFacts } from '../facts.ts'
import { matchSpell } from '../fit/spells.ts'
import { asName } from '../names.ts'
import { classesIn, speedsIn, wornIn } from '../phrases.ts'
import {
  Cells,
  hitPointsIn,
  initiativeIn,
  integerIn,
  NO,
  scoreIn,
  splitParentheses,
  type TableCell,
  throwUnclear,
  YES,
} from './cells.ts'
import type { Field } from './columns.ts'

function classesAndSpeciesOf(cells: Cells): Pick<HeroFacts, 'classes' | 'level' | 'species'> {
  const { classes = [], species } = cells.read('class', ({ text }) => classesIn(text)) ?? {}
  const levels = cells.read('level', (cell) => {
    const parts = cell.text
      .split(/[/+]/)
      .map((part) => part.replace(/level|lvl?\.?|^l|(?<=\d)(?:st|nd|rd|th)-?/gi, ''))
    const example = '"5", or "3/2" for a hero of two classes'
    if (parts.length > 1 && parts.length !== classes.length)
      throwUnclear(cell, `Write it as in ${example}.`)
    return parts.map((part) => integerIn(cell, example, part))
  })
  const subclasses =
    cells
      .name('subclass')
      ?.split('/')
      .map((name) => (NO.test(name.trim()) ? '' : asName(name))) ?? []
  const most = Math.max(...classes.map(({ level }, at) => level ?? levels?.[at] ?? 0))
  const main = classes.findIndex(({ level }, at) => (level ?? levels?.[at] ?? 0) === most)
  const filled = classes.map(
    ({ name, level, subclass }, at): ClassLevel => ({
      name,
      level: level ?? (levels?.length === classes.length ? levels[at] : undefined),
      subclass: (subclasses.length > 1 ? subclasses[at] : at === main && subclasses[0]) || subclass,
    }),
  )
  return {
    classes: filled,
    level: levels?.reduce((sum, one) => sum + one),
    species: cells.name('species') ?? species,
  }
}

function scoresOf(cells: Cells): HeroFacts['scores'] {
  const given = SCORES.flatMap(
    (score) => cells.read(score, (cell): [Score, number][] => [[score, scoreIn(cell)]]) ?? [],
  )
  if (given.length > 1 && given.every(([, value]) => value <= 5))
    throwInputError(
      '',
      `The scores ${given.map(([, value]) => value).join(', ')} look like modifiers. Give the scores, such as 16 for +3.`,
    )
  return given.length > 0 ? Object.fromEntries(given) : undefined
}

/** If there is also a column for the maximum, a plain "HP" is the current hit points. */
function hitPointsOf(cells: Cells): Pick<HeroFacts, 'hp' | 'hpLeft'> {
  const [plain, plainLeft] = cells.read('hp', hitPointsIn) ?? []
  const [most, mostLeft] = cells.read('maxHp', hitPointsIn) ?? []
  const current = cells.read('hpLeft', hitPointsIn)
  const hp = most ?? plain ?? (current?.length === 2 ? current[0] : undefined)
  const hpLeft = current?.at(-1) ?? plainLeft ?? mostLeft ?? plain
  if (hp !== undefined && hpLeft !== undefined && hpLeft > hp)
    throwInputError(
      '',
      `It has ${hpLeft} hit points of at most ${hp}. Correct one, or put the rest under "Temp HP".`,
    )
  return { hp, hpLeft }
}

function armorClassIn(cell: TableCell, remarks: string[]): { ac: number; inParentheses?: string } {
  const [main, inParentheses] = splitParentheses(cell.text)
  const ac = integerIn(cell, '"16" or "16 (chain mail)"', main)
  if (!inParentheses || !/\d\d/.test(inParentheses)) return { ac, inParentheses }
  remarks.push(`Of the AC ${quoted(cell.text)}, the ${ac} is used.`)
  return { ac }
}

function shieldIn(cell: TableCell): { isCarried: boolean; bonus?: number } {
  if (!YES.test(cell.text) && !NO.test(cell.text))
    throwUnclear(cell, 'Write "yes", "no" or "Shield +1".')
  const bonus = /shield/i.test(cell.text) ? Number(/\d/.exec(cell.text)?.[0]) : undefined
  return { isCarried: YES.test(cell.text), bonus }
}

function armorOf(cells: Cells): Pick<HeroFacts, 'ac' | 'armor' | 'shield' | 'extras'> {
  const { ac, inParentheses = '' } =
    cells.read('ac', (cell) => armorClassIn(cell, cells.remarks)) ?? {}
  const given = cells.name('armor') ?? ''
  const worn = wornIn(`${given}, ${inParentheses}`)
  const armor = given.replace(/(?:^|[,+&/] ?| (?:and|with) )(?:a )?shield$/i, '').trim()
  const { isCarried = worn.shield, bonus } = cells.read('shield', shieldIn) ?? {}
  return {
    ac,
    armor: given ? armor || 'None' : worn.armor,
    shield: isCarried,
    extras: bonus && !ac ? [{ name: `Shield +${bonus}`, bonus: { ac: bonus } }] : [],
  }
}

export function factsOf(all: readonly TableCell[]): HeroFacts {
  // A number under "Armour" is the AC.
  const isAc = ({ field, text }: TableCell): boolean => field === 'armor' && /^\d/.test(text)
  const cells = new Cells(all.map((cell) => (isAc(cell) ? { ...cell, field: 'ac' } : cell)))
  const armor = armorOf(cells)
  const held = cells.list('weapons')
  const weapons = held?.filter((name) => !/^(?:a )?shield$/i.test(name))
  const withoutNone = (field: Field): string[] | undefined =>
    cells.list(field)?.filter((name) => !NO.test(name))
  return {
    name: cells.name('name') ?? cells.name('player'),
    ...classesAndSpeciesOf(cells),
    ...hitPointsOf(cells),
    ...armor,
    shield: weapons?.length === held?.length ? armor.shield : true,
    scores: scoresOf(cells),
    temporaryHp: cells.read('temporaryHp', (cell) => integerIn(cell, '"5"')),
    initiative: cells.read('initiative', initiativeIn),
    speeds: cells.read(
      'speed',
      (cell) =>
        speedsIn(cell.text) ??
        throwUnclear(cell, 'Write it as in "30 ft", "9 m" or "30 ft, fly 60 ft".'),
    ),
    potions: cells.read('potions', (cell) => integerIn(cell, '"2"')),
    weapons: weapons?.filter((name) => !matchSpell(name)).map((name) => ({ name })),
    // A column of attacks may hold cantrips.
    spells: [...(withoutNone('spells') ?? []), ...(weapons?.filter(matchSpell) ?? [])],
    feats: withoutNone('feats'),
    features: withoutNone('features'),
    resistant: withoutNone('resistant'),
    remarks: cells.remarks,
  }
}
