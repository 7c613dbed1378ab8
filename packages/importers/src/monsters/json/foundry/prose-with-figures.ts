import { capitalized, signed } from '@encounter-lab/lab/text/words.ts'
import { DAMAGE_TYPES, SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { scoreNameOf } from './activity-text.ts'
import { type Amount, amountsText, figureText } from './formula.ts'
import { areaOf, attackBonus, distancesOf, type FoundryUse, saveDc } from './rolls.ts'

const SCORE = `(${Object.values(SCORE_NAMES).join('|')})`
const SAVE = new RegExp(`DC (\\d+) ${SCORE}(?= sav)|${SCORE} saving throw: DC (\\d+)`, 'gi')
const SAVE_WITHOUT_DC = new RegExp(`(?<=\\ban? )${SCORE}(?= saving throw)`, 'i')
const TO_HIT = /[+−–-] ?\d+(?= to hit)|(?<=attack(?: roll)?: )[+−–-] ?\d+/i

const SUM = '\\d{0,4}d\\d{1,3}(?: ?[+−–-] ?\\d{1,4}(?:d\\d{1,3})?){0,5}'
const DAMAGE = new RegExp(
  `\\b(?:\\d{1,4} ?\\((${SUM})\\)|(${SUM}|\\d{1,4}))(?: (?:points of )?(${DAMAGE_TYPES.join('|')})\\b|(?= damage))`,
  'gi',
)

const keyOf = (figure: string): string =>
  figure
    .toLowerCase()
    .replace(/\s|[+−–-] ?0$/g, '')
    .replace(/[−–]/g, '-')
    .replace(/^d/, '1d')

const typeIn = (figure: RegExpExecArray): string => figure[3]?.toLowerCase() ?? ''

const hasType = (figure: RegExpExecArray, { types }: Amount): boolean =>
  !figure[3] || types.length === 0 || types.includes(typeIn(figure))

const states = (figure: RegExpExecArray, amount: Amount): boolean =>
  keyOf(figure[1] ?? figure[2] ?? '') === keyOf(amount.sum) && hasType(figure, amount)

/** An item's description, whose figures are changed to those that Foundry rolls. */
export class ProseWithFigures {
  text: string
  /** Each as "the new for the old". */
  readonly changes: string[] = []

  constructor(text: string) {
    this.text = text
  }

  private replace(found: RegExpExecArray | null | undefined, figure: string, what = ''): void {
    if (!found || keyOf(found[0]) === keyOf(figure)) return
    this.changes.push(`${what}${figure} for ${found[0]}`)
    this.text =
      this.text.slice(0, found.index) + figure + this.text.slice(found.index + found[0].length)
  }

  private damageFigures(): RegExpExecArray[] {
    return [...this.text.matchAll(DAMAGE)]
  }

  /** Those of the amounts that the text does not have. */
  lacking(amounts: readonly Amount[]): Amount[] {
    const figures = this.damageFigures()
    // Dice may also stand in words that have no type after them.
    const others = this.text.replace(DAMAGE, '').match(new RegExp(SUM, 'g'))?.map(keyOf) ?? []
    return amounts.filter(
      (amount) =>
        !others.includes(keyOf(amount.sum)) && !figures.some((figure) => states(figure, amount)),
    )
  }

  /**
   * Each amount takes the place of a figure of its type from `start` on, and the first of them that
   * of any type. A figure that one of `all` states is right already.
   */
  private setDamage(
    amounts: readonly Amount[],
    all: readonly Amount[],
    start: number,
    end = /$/,
  ): void {
    for (const amount of this.lacking(amounts)) {
      const limit = start + this.text.slice(start).search(end)
      const figures = this.damageFigures().filter(({ index }) => index >= start && index < limit)
      const isFree = (figure: RegExpExecArray): boolean => !all.some((one) => states(figure, one))
      const found =
        figures.filter(isFree).find((figure) => hasType(figure, amount)) ??
        figures.slice(0, amount === amounts[0] ? 1 : 0).find(isFree)
      const type = found && hasType(found, amount) ? found[3] : capitalized(amount.types[0] ?? '')
      this.replace(found, `${figureText(amount)}${type ? ` ${type}` : ''}`)
    }
  }

  /** `isLinked` says that the text rolls its attack itself, with a link. */
  setAttack(
    use: FoundryUse,
    damage: readonly Amount[],
    all: readonly Amount[],
    isLinked: boolean,
  ): void {
    const { reach, range } = distancesOf(use)
    if (!isLinked) this.replace(TO_HIT.exec(this.text), signed(attackBonus(use)))
    // Every new weapon has a reach of 5 feet, so that says nothing against the text.
    if (reach > 5) this.replace(/(?<=\breach )\d+(?= ?f)/.exec(this.text), `${reach}`, 'reach ')
    const stated = range.includes('/')
      ? /(?<=\brange )[\d/]+(?= ?f)/
      : /(?<=\brange )\d+(?=[\d/]* ?f)/
    if (range) this.replace(stated.exec(this.text), range, 'range ')
    const hit = this.text.search(/\bHit:/i)
    if (hit < 0) return
    this.setDamage(damage, all, hit, /\.(?:\s|$)|\bsav(?:e|ing)\b|\bor \d|$/)
    const more = this.lacking(damage)
    const first = /^Hit: [^.]{1,60}? damage/i.exec(this.text.slice(hit))?.[0]
    if (more.length === 0 || !first) return
    const [added, at] = [` plus ${amountsText(more)} damage`, hit + first.length]
    this.changes.push(`${amountsText(more)} damage besides`)
    this.text = this.text.slice(0, at) + added + this.text.slice(at)
  }

  /** `others` are the item's other saves, whose words are left alone. */
  setSave(
    use: FoundryUse,
    damage: readonly Amount[],
    all: readonly Amount[],
    others: readonly FoundryUse[],
  ): void {
    const [dc, score, area] = [saveDc(use), scoreNameOf(use), areaOf(use)]
    if (!dc || !score) return
    if (!/\bDC\b/.test(this.text)) this.text = this.text.replace(SAVE_WITHOUT_DC, `DC ${dc} $1`)
    const hasScore = (save: RegExpExecArray, one: FoundryUse): boolean =>
      (save[2] ?? save[3])?.toLowerCase() === scoreNameOf(one)?.toLowerCase()
    const isFor = (save: RegExpExecArray, one: FoundryUse): boolean =>
      hasScore(save, one) && Number(save[1] ?? save[4]) === saveDc(one)
    const saves = [...this.text.matchAll(SAVE)]
    const free = saves.filter((save) => !others.some((other) => isFor(save, other)))
    const found =
      saves.find((save) => isFor(save, use)) ??
      free.find((save) => hasScore(save, use)) ??
      (saves.length === 1 && others.length === 0 ? saves[0] : undefined)
    if (!found) return
    this.replace(found, found[1] ? `DC ${dc} ${score}` : `${score} Saving Throw: DC ${dc}`)
    // Where the text has several saves, it is not known whose a figure is.
    if (others.length > 0) return
    this.setDamage(damage, all, found.index)
    if (!area || !/^[a-z]+$/.test(area.shape)) return
    const size = new RegExp(`\\d+(?=[- ]foot(?:-radius)?[- ]${area.shape})`, 'i')
    this.replace(size.exec(this.text), `${area.size}`, `a ${area.shape} of `)
  }
}
