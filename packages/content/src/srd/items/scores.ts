// Items that set or raise an ability score, and the Ioun Stones.

import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { advantageAgainst } from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import {
  ALERT,
  attuned,
  type Details,
  GIANT_STRENGTHS,
  giving,
  item,
  kindsOf,
  type Rarity,
} from './parts.ts'
import { storing } from './stored-spells.ts'

const raising = (score: Score, most: number): Details => ({
  raises: [{ among: [score], by: 2, most }],
})

/** Its owner has read it. */
const book = (name: string, score: Score): Item => item(name, 'very rare', raising(score, 30))

function ofGiantStrength([giant, str]: [string, number]): Item {
  const rarity = str < 23 ? 'rare' : str < 27 ? 'very rare' : 'legendary'
  return attuned(`Belt of ${giant} Giant Strength`, rarity, { leastScores: { str } })
}

const iounStone = (kind: string, rarity: Rarity, details: Details): Item =>
  attuned(`Ioun Stone of ${kind}`, rarity, details)

const NO_ABSORPTION = { ability: { missing: ['It cancels no spell.'] } }
const NO_DWARF = '!includes(types, "dwarf") && !includes(types, "duergar")'

export const SCORE_ITEMS: readonly Item[] = [
  attuned('Amulet of Health', 'rare', { leastScores: { con: 19 } }),
  attuned('Gauntlets of Ogre Power', 'uncommon', {
    aliases: ['Gauntlets of Ogre Strength'],
    leastScores: { str: 19 },
  }),
  attuned('Headband of Intellect', 'uncommon', { leastScores: { int: 19 } }),
  attuned('Belt of Dwarvenkind', 'rare', {
    ...raising('con', 20),
    changes: onlyIf(NO_DWARF, { senses: { darkvision: 60 } }),
    ability: onlyIf(NO_DWARF, {
      grants: { resists: ['poison'], rolls: [advantageAgainst('poisoned')] },
    }),
  }),
  ...kindsOf(
    'Belt of Giant Strength',
    'kind of giant',
    Object.entries(GIANT_STRENGTHS).map(ofGiantStrength),
  ),
  book('Manual of Bodily Health', 'con'),
  book('Manual of Gainful Exercise', 'str'),
  book('Manual of Quickness of Action', 'dex'),
  book('Tome of Clear Thought', 'int'),
  book('Tome of Leadership and Influence', 'cha'),
  book('Tome of Understanding', 'wis'),
  ...kindsOf('Ioun Stone', 'kind of stone', [
    iounStone('Protection', 'rare', giving({ ac: 1 })),
    iounStone('Absorption', 'very rare', NO_ABSORPTION),
    iounStone('Agility', 'very rare', raising('dex', 20)),
    iounStone('Awareness', 'rare', giving({ rolls: ALERT })),
    iounStone('Fortitude', 'very rare', raising('con', 20)),
    iounStone('Greater Absorption', 'legendary', NO_ABSORPTION),
    iounStone('Insight', 'very rare', raising('wis', 20)),
    iounStone('Intellect', 'very rare', raising('int', 20)),
    iounStone('Leadership', 'very rare', raising('cha', 20)),
    iounStone('Mastery', 'legendary', { raisesProficiency: 1 }),
    iounStone('Regeneration', 'legendary', { noncombat: true }),
    iounStone('Reserve', 'rare', storing(4)),
    iounStone('Strength', 'very rare', raising('str', 20)),
    iounStone('Sustenance', 'rare', { noncombat: true }),
  ]),
]
