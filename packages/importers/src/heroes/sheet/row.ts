import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { ClassLevel, GivenFeature, HeroFacts } from '../facts.ts'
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

function classesAndSpeciesOf(
  cells: Cells,
  content: Content,
): Pick<HeroFacts, 'classes' | 'subclasses' | 'level' | 'species'> {
  const { classes = [], species } =
    cells.read('class', ({ text }) => classesIn(text, content)) ?? {}
  const levels = cells.read('level', (cell) => {
    const parts = cell.text
      .split(/[/+]/)
      .map((part) => part.replace(/level|lvl?\.?|^l|(?<=\d)(?:st|nd|rd|th)-?/gi, ''))
    const example = '"5", or "3/2" for a hero of two classes'
    if (parts.length > 1 && parts.length !== classes.length)
      throwUnclear(cell, `Write it as in ${example}.`)
    return parts.map((part) => integerIn(cell, example, part))
  })
  const subclasses = cells
    .name('subclass')
    ?.match(/(?:\([^()]*\)|[^/,;])+/g)
    ?.map((name) => (NO.test(name.trim()) ? NONE : asName(name)))
  const filled = classes.map(
    ({ name, level, subclass }, at): ClassLevel => ({
      name,
      level: level ?? (levels?.length === classes.length ? levels[at] : undefined),
      subclass,
    }),
  )
  return {
    classes: filled,
    subclasses,
    level: levels && sum(levels),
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

/** "16", "14 + 2", or either before an AC that holds only sometimes, as in "13/16". */
function armorClassIn(cell: TableCell, remarks: string[]): { ac: number; inParentheses?: string } {
  const [main, inParentheses] = splitParentheses(cell.text.replace(/^AC:? ?| ?AC$/i, ''))
  const [usual = '', ...others] = main.split(/ ?\/ ?(?=\d)| or |[,;] (?=\d\d)/)
  const [, terms = usual, words] =
    /^([\d +]*\d) ((?:with |w\/ ?)?[a-z][a-z ,]+)$/i.exec(usual) ?? []
  const ac = sum(
    terms.split(/(?<=\d) ?\+/).map((term) => integerIn(cell, '"16" or "16 (chain mail)"', term)),
  )
  if (others.length === 0 && !/\d\d/.test(inParentheses ?? ''))
    return { ac, inParentheses: inParentheses ?? words?.replace(/^(?:with |w\/ ?)/i, '') }
  remarks.push(`Of the AC ${quoted(cell.text)}, the ${ac} is used.`)
  return { ac }
}

function shieldIn(cell: TableCell): HeroFacts['shield'] {
  if (/shield/i.test(cell.text)) return { name: asName(cell.text) }
  if (!YES.test(cell.text) && !NO.test(cell.text))
    throwUnclear(cell, 'Write "yes", "no" or "Shield +1".')
  return YES.test(cell.text) && { name: 'Shield' }
}

function armorOf(cells: Cells): Pick<HeroFacts, 'ac' | 'armor' | 'shield'> {
  const { ac, inParentheses = '' } =
    cells.read('ac', (cell) => armorClassIn(cell, cells.remarks)) ?? {}
  const given = cells.name('armor') ?? ''
  const worn = wornIn(`${given}, ${inParentheses}`)
  const armor = given
    .replace(/(?:^|[,+&/] ?| (?:and|with) )(?:a |\+[1-3] )?shield(?: \+[1-3])?$/i, '')
    .trim()
  return {
    ac,
    armor: given ? { name: armor || NONE } : worn.armor,
    shield: cells.read('shield', shieldIn) ?? worn.shield,
  }
}

/** `fields` are those that the sheet has a heading for. */
export function factsOf(
  all: readonly TableCell[],
  fields: readonly (Field | undefined)[],
  content: Content,
): HeroFacts {
  // A number under "Armour" is the AC.
  const isAc = ({ field, text }: TableCell): boolean => field === 'armor' && /^\d/.test(text)
  const cells = new Cells(all.map((cell) => (isAc(cell) ? { ...cell, field: 'ac' } : cell)))
  const armor = armorOf(cells)
  const held = cells.list('weapons')
  const weapons = held?.filter((name) => !/^(?:a )?shield$/i.test(name))
  const withoutNone = (field: Field): string[] | undefined =>
    cells.list(field)?.filter((name) => !NO.test(name))
  const named = (field: Field): GivenFeature[] | undefined =>
    withoutNone(field)?.map((name) => ({ name }))
  const isSpell = (name: string): boolean => !!matchSpell(content, name)
  // A column of attacks may hold cantrips.
  const cantrips = weapons?.filter(isSpell) ?? []
  return {
    name: cells.name('name') ?? cells.name('player'),
    ...classesAndSpeciesOf(cells, content),
    ...hitPointsOf(cells),
    ...armor,
    shield: weapons?.length === held?.length ? armor.shield : armor.shield || { name: 'Shield' },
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
    weapons: weapons?.filter((name) => !isSpell(name)).map((name) => ({ name })),
    spells:
      cantrips.length > 0 ? [...(withoutNone('spells') ?? []), ...cantrips] : withoutNone('spells'),
    // Most heroes have no feat, so a blank means none. No caster is without spells.
    feats: named('feats') ?? (fields.includes('feats') ? [] : undefined),
    features: named('features'),
    items: named('items'),
    resistant: withoutNone('resistant'),
    remarks: cells.remarks,
  }
}
