// Compares the bestiary's numbers with both sources, by patterns that share nothing with the reader.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { summarizeAbility } from '@encounter-lab/lab/text/abilities/creature.ts'
import { diceText } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { referenceFolder, srdMarkdown } from './source.ts'

/** Where a source is wrong, or gives a number that no fight can reach. */
const EXPECTED: Readonly<Record<string, string>> = {
  'SRD, Archmage, XP': 'an error in the source',
  "SRD, Will-o'-Wisp, str": 'an error in the source',
  "SRD, Will-o'-Wisp, str save": 'an error in the source',
  'SRD, Otyugh, Bite, DC': 'a save after a long rest',
  'Open5e, Octopus, con': 'a modifier in place of the score',
  'Open5e, Octopus, cha': 'a modifier in place of the score',
  'SRD, Young White Dragon, int save': 'an error in the source',
}

const folder = referenceFolder()
const differences: string[] = []
let compared = 0

function compare(what: string, ours: unknown, theirs: unknown): void {
  compared++
  if (ours !== theirs && !EXPECTED[what])
    differences.push(`${what}: ours is ${ours}, theirs ${theirs}`)
}

const figure = (text: string, pattern: RegExp): number | undefined => {
  const digits = pattern.exec(text)?.[1]
  return digits === undefined ? undefined : Number(digits.replace('−', '-').replace(',', ''))
}

function checkEntry(label: string, ability: Ability, text: string): void {
  const { support, toHit, saveDc } = summarizeAbility(ability)
  if (support === 'noncombat' || support === 'ignored') return
  compare(`${label}, to hit`, toHit, figure(text, /Attack Roll:_ ([+−]\d+)/) ?? toHit)
  compare(`${label}, DC`, saveDc, figure(text, /Saving Throw:_ DC (\d+)/) ?? saveDc)
  if (support !== 'automated') return
  const parts = allSteps(ability).flatMap((step) => (step.do === 'damage' ? step.parts : []))
  const ours = parts.map(({ dice, type }) => `${diceText(dice)} ${type}`)
  for (const [, dice, type = ''] of text.matchAll(
    /\((\d+d[^)]+)\) (\w+) damage(?! if it ends its turn inside)/g,
  )) {
    const theirs = `${dice} ${type.toLowerCase()}`
    compare(`${label}, damage`, ours.includes(theirs) ? theirs : ours.join(', '), theirs)
  }
}

function checkSrd(sheet: Sheet, block: string): void {
  const label = `SRD, ${sheet.name}`
  compare(`${label}, AC`, sheet.ac, figure(block, /\*\*AC\*\* (\d+)/))
  compare(`${label}, HP`, sheet.hp, figure(block, /\*\*HP\*\* (\d+)/))
  compare(`${label}, initiative`, sheet.initiative, figure(block, /\*\*Initiative\*\* ([+−]\d+)/))
  compare(`${label}, speed`, sheet.speeds.walk, figure(block, /\*\*Speed\*\* (\d+)/))
  compare(
    `${label}, CR`,
    sheet.cr,
    (figure(block, /\*\*CR\*\* (\d+)/) ?? 0) / (figure(block, /\*\*CR\*\* 1\/(\d)/) ?? 1),
  )
  compare(`${label}, XP`, sheet.xp, figure(block, /\*\*CR\*\* \S+ \((?:XP )?([\d,]*\d)/))
  compare(`${label}, proficiency`, sheet.proficiency, figure(block, /PB \+(\d+)/))
  for (const score of SCORES) {
    const cells = block.replace(/<.*?>/g, ' ').split(` ${score.toUpperCase()} `).at(-1) ?? ''
    compare(`${label}, ${score}`, sheet.scores[score], figure(cells, /(\S+)/))
    compare(`${label}, ${score} save`, sheet.saves[score], figure(cells, /\S+\s+\S+\s+(\S+)/))
  }
  const entries = block.split(/^\*\*_/m)
  for (const ability of sheet.abilities) {
    const text = entries.find((entry) => /^[^.(]*[^.( ]/.exec(entry)?.[0] === ability.name)
    if (text) checkEntry(`${label}, ${ability.name}`, ability, text)
  }
}

interface Row {
  readonly pk: string
  readonly fields: Readonly<Record<string, string | number>>
}

const rowsOf = (file: string): Row[] =>
  JSON.parse(readFileSync(join(folder, 'open5e-srd-5.2', file), 'utf8'))
const creatures = rowsOf('Creature.json')
const attacks = rowsOf('CreatureActionAttack.json')

/** Its sizes, damage types and defences are too often wrong to be worth comparing. */
function checkOpen5e(sheet: Sheet): void {
  const label = `Open5e, ${sheet.name}`
  const { pk, fields = {} } = creatures.find((row) => row.fields.name === sheet.name) ?? {}
  compare(`${label}, AC`, sheet.ac, fields.armor_class)
  compare(`${label}, HP`, sheet.hp, fields.hit_points)
  compare(`${label}, CR`, sheet.cr, Number(fields.challenge_rating))
  compare(`${label}, initiative`, sheet.initiative, fields.initiative_bonus)
  for (const score of SCORES) {
    compare(
      `${label}, ${score}`,
      sheet.scores[score],
      fields[`ability_score_${SCORE_NAMES[score].toLowerCase()}`],
    )
  }
  for (const { fields: attack } of attacks.filter((row) =>
    String(row.fields.parent).startsWith(`${pk}_`),
  )) {
    const ability = sheet.abilities.find(
      ({ name }) => name === String(attack.name).replace(/( \(.*)? +attack$/, ''),
    )
    compare(
      `${label}, ${attack.name}`,
      ability && summarizeAbility(ability).toHit,
      attack.to_hit_mod,
    )
  }
}

const blocks = srdMarkdown(folder).split(
  /^#+ (?=.*\s+_(?:Tiny|Small|Medium|Large|Huge|Gargantuan) )/m,
)
for (const sheet of BESTIARY) {
  checkSrd(sheet, blocks.find((block) => block.startsWith(`${sheet.name}\n`)) ?? '')
  checkOpen5e(sheet)
}

console.log(
  [...differences, `${compared} numbers compared, ${differences.length} differ.`].join('\n'),
)
process.exitCode = differences.length > 0 ? 1 : 0
