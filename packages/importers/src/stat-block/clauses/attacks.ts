import type { AttackStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { FACT_RULES, type Facts, readFacts } from '../facts.ts'
import { conditionsOf, Grammar, partsOf, type Rule } from '../grammar.ts'
import type { Mutable, Reading } from '../reading.ts'
import { VICTIM } from '../wording.ts'

/** What stands between an attack's bonus and its hit. */
interface Aim extends Facts, Pick<Mutable<AttackStep>, 'reach' | 'range' | 'longRange'> {
  readonly isRanged: boolean
}

/** A swarm bites from the next square too, as it does in the 2024 rules. */
const NEAREST = 5

const reaching = (aim: Aim, feet = ''): unknown =>
  Object.assign(aim, { reach: Math.max(NEAREST, Number(feet)) })

const ranging = (aim: Aim, near = '', far = ''): unknown =>
  Object.assign(aim, { range: Number(near) }, far && { longRange: Number(far) })

const AIM = new Grammar<Aim>([
  ['reach:? <feet>', reaching],
  ['<feet> reach', reaching],
  ['(?:ranged?:? )?\\(?<n>(?: feet)? ?/ ?<n>(?: ?feet)?\\)?(?: range)?', ranging],
  ['ranged?:? <feet>', ranging],
  ['<feet>(?: range)?', (aim, feet) => (aim.isRanged ? ranging : reaching)(aim, feet)],
  [
    'one willing creature, or a creature that is grappled by §, <conditions>',
    ({ tests }, list) =>
      tests.push({
        is: 'any',
        tests: [
          { is: 'condition', conditions: ['grappled'], mine: true },
          { is: 'condition', conditions: conditionsOf(list) },
        ],
      }),
  ],
  [
    `(?:one|1|a|single)(?! (?:${VICTIM} )?or)|${VICTIM}|in §'s space|or(?= range| \\d)|[.;]`,
    () => true,
  ],
  ...FACT_RULES,
])

function readAttack(reading: Reading, ...groups: string[]): boolean {
  const [kind = '', manner = '', bonus, edge = '', shillelagh, words = ''] = groups
  const { ability } = reading
  const advantageWhen = readFacts(edge, ability.name)?.tests
  const aim: Aim = {
    tests: [],
    ability: ability.name,
    isSelf: false,
    isRanged: /^ranged$/i.test(kind),
  }
  if (!advantageWhen || !AIM.reads(words, aim) || (shillelagh && !hasShillelagh(reading)))
    return false
  if (/^melee$/i.test(kind) && !aim.range) aim.reach ??= NEAREST
  const { reach, range, longRange, tests: when } = aim
  const step: Mutable<AttackStep> = {
    do: 'attack',
    bonus: Number(bonus?.replace(' ', '')),
    reach,
    range,
    longRange,
    advantageWhen,
    hit: [],
  }
  if (!(reach || range) || !reading.isUntouched || !reading.act(step)) return false
  if (when.length > 0) {
    const farthest = Math.max(reach ?? 0, range ?? 0, longRange ?? 0)
    ability.target = { aim: 'creature', side: 'foes', range: farthest, when }
  }
  if (/spell|magic/i.test(manner)) ability.magical = true
  reading.enter(step.hit)
  reading.attack = step
  reading.reach = reach ?? range ?? NEAREST
  return true
}

/** The spell brings a strike of its own, so the weapon's entry need not. */
function hasShillelagh({ surroundings: { known = [] } }: Reading): boolean {
  return known.some(({ casting }) => casting?.spells.some(({ name }) => /^shillelagh$/i.test(name)))
}

const KIND = '(melee(?: or |/)ranged|melee|ranged)? ?(?:(weapon|spell|magic(?:al)?) )?'
const BONUS = '([+-] ?\\d{1,9})(?: to hit)?'
const ASIDES =
  '(?: \\(with advantage (?:if )?([^)]{1,200})\\))?( \\([+-]\\d{1,2} to hit with shillelagh\\))?'

/** The damage may follow with no word before it. */
const HIT =
  '(?:[.,;]? (?:on (?:a )?)?hit(?: ?[:,.]|(?= \\d))|[.,;:](?= [\\d(d+ )-]{1,24} [a-z]{4,11}(?: damage|[.,]|$)(?<!feet.?)))'

export const ATTACK_LABELS: readonly Rule<Reading>[] = [
  [
    `(?:${KIND}(?:attack(?: roll)?)? ?[:.,]? ?)${BONUS}(?<=attack.{1,30}|to hit)${ASIDES}([^:]{0,200}?)${HIT}`,
    readAttack,
  ],
]

const IN_TWO_HANDS =
  '(?:if|when) (?:used|wielded) (?:with|in) (?:two|both) hands(?: to make a melee attack)?'

export const ATTACK_CLAUSES: readonly Rule<Reading>[] = [
  // It keeps the grip that is listed first, since its other hand may hold a shield.
  [`(?:or )?<damage> ${IN_TWO_HANDS}`, ({ attack, blow }) => !!attack && !!blow],
  // Such a shape is a disguise, which it has no call to take in a fight.
  ['or <damage> in small or medium form', ({ blow }) => !!blow],
  ['or <damage> with shillelagh', (reading) => !!reading.blow && hasShillelagh(reading)],
  [
    '<damage> in melee,? or <damage> at range',
    (reading, near, far) => {
      const parts = [
        ...partsOf(near).map((part) => ({
          ...part,
          when: [{ is: 'ranged' as const, not: true as const }],
        })),
        ...partsOf(far).map((part) => ({ ...part, when: [{ is: 'ranged' as const }] })),
      ]
      return !!reading.attack && reading.add({ do: 'damage', parts })
    },
  ],
]
