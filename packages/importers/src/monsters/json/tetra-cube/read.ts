import { ARMORS } from '@encounter-lab/content/heroes/gear.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { modifierOf, proficiencyOf, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { StatBlock } from '../../../stat-block/block.ts'
import type { StatBlockEntry } from '../../../stat-block/entry.ts'
import { mythicEntries } from '../../../stat-block/mythic.ts'
import {
  bonusesLine,
  challengeIn,
  defencesLine,
  distancesLine,
  hitPointsLine,
  kindLine,
  lairEntries,
  markedEntryOf,
  scoresLine,
  usableScores,
} from '../fields.ts'
import { conformLeniently } from '../lenient.ts'
import { withMacrosExpanded } from './macros.ts'
import { type Monster, monster } from './monster.ts'

const MOST_DEXTERITY = { light: Number.POSITIVE_INFINITY, medium: 2 }

const armorKey = (name: string): string => name.toLowerCase().replace(/ armor$/, '')

function acLine(given: Monster, dexterity: number, notes: string[]): string {
  const { armorName, shieldBonus = 0, natArmorBonus = 0 } = given
  if (armorName === 'other') return given.otherArmorDesc
  const line = (ac: number, ...remarks: string[]): string => {
    const all = [...remarks, ...(shieldBonus > 0 ? ['shield'] : [])].join(', ')
    return `${ac + shieldBonus}${all && ` (${all})`}`
  }
  const unarmored = 10 + dexterity
  if (armorName === 'natural armor') return line(unarmored + natArmorBonus, armorName)
  if (armorName === 'mage armor')
    return `${line(unarmored)} (${unarmored + shieldBonus + 3} with mage armor)`
  const armor = ARMORS.find(({ name }) => armorKey(name) === armorKey(armorName))
  if (armor) {
    const { ac, weight } = armor
    return line(
      ac + (weight === 'heavy' ? 0 : Math.min(dexterity, MOST_DEXTERITY[weight])),
      armorName,
    )
  }
  if (armorName && armorName !== 'none')
    notes.push(`The armour ${quoted(armorName)} is unknown, so it adds nothing to its AC.`)
  return line(unarmored)
}

function speedLine(given: Monster): string {
  if (given.customSpeed) return given.speedDesc
  return distancesLine({
    walk: given.speed,
    burrow: given.burrowSpeed,
    climb: given.climbSpeed,
    fly: given.flySpeed,
    swim: given.swimSpeed,
    hover: Number(given.flySpeed) > 0 && given.hover,
  })
}

function sensesLine({ blindsight, blind, darkvision, tremorsense, truesight }: Monster): string {
  const isBlind = blind && Number(blindsight) > 0
  return distancesLine({
    blindsight: isBlind ? `${blindsight} ft. (blind beyond this radius)` : blindsight,
    darkvision,
    tremorsense,
    truesight,
  })
}

/** A file keeps what its author typed and then switched off, and the generator doesn't show that. */
export function fromTetraCube(record: unknown): StatBlock {
  const notes: string[] = []
  const given = conformLeniently(monster, record, notes)
  const scores = usableScores((score) => given[`${score}Points`], notes)
  const isCustom = given.cr === '*' || given.cr === ''
  const cr = isCustom ? given.customCr : given.cr
  const proficiency = (isCustom ? given.customProf : undefined) ?? proficiencyOf(challengeIn(cr))
  const { name, shortName, pluralName, isLegendary } = given
  const values = { name: shortName || name, plural: pluralName || name, scores, proficiency }
  // A ">" at the start of a line asks for a hanging indent.
  const shown = (text: string): string => withMacrosExpanded(text, values).replace(/^> ?/gm, '')
  const entries = (cost: Cost, list: Monster['actions']): StatBlockEntry[] =>
    list.map((one) => markedEntryOf(cost, one.name, shown(one.desc)))
  const bonusOf = (score: Score, times = 1): number =>
    modifierOf(scores[score]) + times * proficiency
  const defences = (wanted: string): string =>
    defencesLine(
      [...given.damagetypes, ...given.specialdamage].flatMap((one) =>
        one.type === wanted ? one.name : [],
      ),
    )
  return {
    name,
    edition: 2014,
    header: {
      kind: kindLine(capitalized(given.size), given.type, given.tag),
      ac: acLine(given, modifierOf(scores.dex), notes),
      hp: given.customHP ? given.hpText : hitPointsLine(given.hitDice, given.size, scores.con),
      speed: speedLine(given),
      scores: scoresLine((score) => scores[score]),
      saves: bonusesLine(Object.fromEntries(given.sthrows.map((score) => [score, bonusOf(score)]))),
      skills: bonusesLine(
        Object.fromEntries(
          given.skills.map((skill) => [skill.name, bonusOf(skill.stat, skill.note ? 2 : 1)]),
        ),
      ),
      vulnerabilities: defences('v'),
      resistances: defences('r'),
      immunities: defences('i'),
      conditionImmunities: given.conditions.join(', '),
      senses: sensesLine(given),
      languages:
        [...given.languages, ...(given.telepathy ? [`telepathy ${given.telepathy} ft.`] : [])].join(
          ', ',
        ) || '—',
      cr,
      proficiency: `${proficiency}`,
      legendary: isLegendary ? shown(given.legendariesDescription) : '',
    },
    entries: [
      ...entries('passive', given.abilities),
      ...entries('action', given.actions),
      ...entries('bonus', given.bonusActions),
      ...entries('reaction', given.reactions),
      ...entries('legendary', isLegendary ? given.legendaries : []),
      ...mythicEntries(entries('legendary', isLegendary && given.isMythic ? given.mythics : [])),
      ...lairEntries(entries('lair', isLegendary && given.isLair ? given.lairs : [])),
    ],
    notes,
  }
}
