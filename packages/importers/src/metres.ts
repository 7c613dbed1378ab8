/** As the translated rules have it: a square is 1.5 metres. */
export function feetOfMetres(metres: number): number {
  return 5 * Math.round(metres / 1.5)
}

const NUMBER = '\\d{1,4}(?:[.,]\\d{1,2})?'
const METRES = `(?<![\\w.,/])(${NUMBER}(?: ?/ ?${NUMBER})?)([ -]?)(m|[Mm]et(?:er|re)s?)(?![\\w'’/])`
const FEET = '\\d{1,4}(?:/\\d{1,4})?[ -]?(?:ft\\b\\.?|f(?:ee|oo)t)'

const HAS_METRES = /\d[ -]?(?:m|[Mm]et(?:er|re)s?)\b/
const FEET_THEN_METRES = new RegExp(`(${FEET}) ?\\(${METRES}\\.?\\)`, 'g')
const METRES_THEN_FEET = new RegExp(`${METRES}\\.? ?\\((${FEET})\\)`, 'g')
const EACH_IN_METRES = new RegExp(METRES, 'g')

/** Prose with its distances in feet. Where it gives both units, its own feet are kept. */
export function inFeet(text: string): string {
  if (!HAS_METRES.test(text)) return text
  return text
    .replace(FEET_THEN_METRES, '$1')
    .replace(METRES_THEN_FEET, '$4')
    .replace(EACH_IN_METRES, (_, numbers: string, gap: string, unit: string) => {
      const feet = numbers.split('/').map((one) => feetOfMetres(Number(one.replace(',', '.'))))
      return `${feet.join('/')}${gap === '-' ? '-foot' : unit === 'm' ? ' ft' : ' feet'}`
    })
}
