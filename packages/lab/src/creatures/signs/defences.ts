import { ROUTINE_ROUNDS } from '../routine.ts'
import { type SignReader, says, signOf, weightIn } from './sign.ts'

const HEALING =
  /(?:regains?|heals?|gains?|restores?) (?:up to )?(\d+)(?: \([^)]*\))? (?:temp\w* )?(?:hit points|hp)/

export const healing: SignReader = (unplayed, { hp }) => {
  if (!says(unplayed, /hit points|\bhp\b/)) return undefined
  if (says(unplayed, /\b(?:hours?|days?|weeks?|new body)\b/) && !says(unplayed, /\bturn/))
    return undefined
  const amount = Number(HEALING.exec(unplayed.words)?.[1] ?? 0)
  const isEachTurn =
    unplayed.ability.cost !== 'action' && /(?:start|end) of (?:each|its|h)/.test(unplayed.text)
  const times = isEachTurn ? ROUTINE_ROUNDS : 1
  const isUnstated = says(
    unplayed,
    /(?<!n't |not )regains? (?:a number of |all (?:of )?its )?(?:hit points|hp)/,
  )
  return signOf('healing', amount > 0 ? (amount * times) / hp : isUnstated ? 0.12 : 0)
}

const DEFENCES = [
  [
    /(?:resistan|immun)[^\n]{0,60}(?:bludgeoning|piercing|slashing|b\/p\/s|all damage|nonmagic)/,
    0.35,
  ],
  [/fails a sav[^\n]{0,60}succe|immune to (?:all )?(?:spells|magic)/, 0.25],
  [
    /attack(?:s| rolls)[^\n]{0,30} against [^\n]{0,40}disadvantage|disadvantage on attack(?:s| rolls) against (?:it|the)/,
    0.2,
  ],
  [/(?:is|turns?|becomes?) invisible/, 0.2],
  [
    /advantage[^\n]{0,30}(?:spell|magic)[^\n]{0,20}sav|advantage on sav[^\n]{0,30}spells(?! or effects that)/,
    0.2,
  ],
  [
    / (?:to 1 (?:hit point|hp)|halves? the|no damage|(?:half|three-quarters|total) cover|reduces? the damage|(?:to|its) (?:ac|armor class)\b)/,
    0.12,
  ],
  [
    /resistan|resilience|\bimmun(?!e to [^\n]{0,60}(?:24 hours|next|this))|advantage on [^\n]{0,30}sav|can't be (?!used)/,
    0.05,
  ],
] as const

export const defence: SignReader = (unplayed) => {
  const { ability, title, isWhole } = unplayed
  // In an attack or a save, it is the target that is immune.
  if (!isWhole && ability.cost !== 'passive') return undefined
  if (/^legendary resistance/.test(title)) return { kind: 'defence', weight: 0.25 }
  const weight = weightIn(unplayed, DEFENCES) || (/resistances|immunities/.test(title) ? 0.05 : 0)
  // A defence that takes an action costs a round's attacks.
  return signOf('defence', ability.cost === 'action' ? weight / 2 : weight)
}
