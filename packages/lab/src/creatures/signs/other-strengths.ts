import { type SignReader, says, signOf, weightIn } from './sign.ts'

const SUMMONS =
  /\b(?:summons?|conjures?|spawns an?|animates?|creates? [^\n]{0,40}\bcr \d|calls? (?:forth|\d|up to|one|two)|splits? into|rises? [^\n]{0,30}\bas an?)\b/

export const summons: SignReader = (unplayed) => {
  const { title, text, isWhole, ability } = unplayed
  const isTitled =
    isWhole && ability.cost !== 'passive' && /^(?:summon|conjure|animate)/.test(title)
  const isSaid = says(unplayed, SUMMONS) && !/\bdc \d/.test(text)
  if (!isTitled && !isSaid) return undefined
  const isLater =
    /(?:after|in|over|later|next) [^\n]{0,12}(?:hours?|days?|midnight)|(?:hours?|days?) later|ritual|disease/.test(
      text,
    )
  return { kind: 'summons', weight: isLater ? 0.03 : 0.4 }
}

const UNPLAYED_SPELL =
  /is not a spell of the SRD|has no effect\.|^No slot can cast|^It has no \w+ that/

export const spells: SignReader = (unplayed) => {
  const isList = says(unplayed, /\b(?:at will|\d\/day|\d slots?|cantrips)\b/)
  if (isList) {
    const list = unplayed.words.slice(unplayed.words.indexOf(':'))
    return { kind: 'spells', weight: Math.min(0.4, 0.05 * list.split(/[,\n]|(?<=[a-z])\d/).length) }
  }
  if (
    unplayed.isWhole &&
    says(unplayed, /\bcasts? (?:an?|one) (?:\w+ )?(?:spell|cantrip)\b[^,]*$/m)
  )
    return { kind: 'spells', weight: 0.15 }
  const count = unplayed.remarks.filter((remark) => UNPLAYED_SPELL.test(remark)).length
  return signOf('spells', 0.05 * count)
}

const BENEFITS = [
  [
    /(?<!dis)advantage on (?:\w+ ){0,3}attack|attack rolls? (?:\w+ ){0,2}with advantage|critical hit|extra (?:\w+ )?damage|additional action/,
    0.12,
  ],
  [
    /\bdc \d+ \w+ sav|\(dc \d|disadvantage on (?:\w+ ){0,3}(?:attack|sav)|maximum is reduced|can't regain|subjected to the|pushed|pulled|speed is (?:halved|reduced)/,
    0.1,
  ],
  [
    /teleports?|opportunity attack|\b(?:dash|disengage|hide)\b|attacks are magical|\bmoves? (?:up to|through)|difficult terrain|initiative|surprise|darkness|reactions?\b/,
    0.04,
  ],
] as const

export const benefit: SignReader = (unplayed) => signOf('benefit', weightIn(unplayed, BENEFITS))
