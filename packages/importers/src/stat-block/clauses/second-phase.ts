import { secondPhase } from '@encounter-lab/content/second-phase.ts'
import type { Rule } from '../grammar/grammar.ts'
import type { AbilityBuilder, Steps } from '../prose/ability-builder.ts'
import { recharge } from './own-actions.ts'

/** The clauses that follow happen as the second phase begins. */
function beginSecondPhase(builder: AbilityBuilder, hp = ''): boolean {
  const { ability } = builder
  if (!builder.isPassiveTrait || ability.grants || ability.when.length > 0) return false
  const { uses, grants } = structuredClone(secondPhase(Number(hp)))
  Object.assign(ability, { uses, grants })
  builder.container = { when: [], steps: grants?.triggers?.[0]?.steps as Steps }
  builder.defaultSteps = builder.container.steps
  builder.endSentence()
  return true
}

const inSecondPhase =
  (handler: (builder: AbilityBuilder, ...groups: string[]) => unknown = () => true) =>
  (builder: AbilityBuilder, ...groups: string[]): unknown =>
    builder.steps.some((step) => step.do === 'resetHp') && handler(builder, ...groups)

/** More than any stat block has. */
const ALL_USES = 100

const DROPS = '(?:§|it) (?:is reduced|would be reduced|drops|would drop|falls) to 0 hit points'
const RISES =
  '(?:§|it) (?:instead )?(?:rises|returns|revives|stands|gets|comes|is restored|regains)(?: back| up| again| to life){0,2}(?: with| at| to)?'
const STAYS_UP =
  "(?:§|it) doesn't die(?: or fall unconscious)?(?:\\. instead,|[;,] instead,?|,? but| and)"
const TOTAL = 'its (?:current )?hit point(?:s| total)'
const RESETS = `(?:(?:§|it) )?(?:instead )?(?:regains|resets ${TOTAL} to)|${TOTAL} (?:instead )?(?:resets?|(?:is|are) reset) to`

export const SECOND_PHASE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:if|when) ${DROPS}, (?:${STAYS_UP} (?:…(?:,? and|,) )?|(?=[^.]{0,40}instead))(?:${RESETS}) <n>(?: hit points)?`,
    beginSecondPhase,
  ],
  [
    `(?:the first time (?:that )?${DROPS}|(?:if|when) ${DROPS} for the first time), (?:${STAYS_UP} )?(?:${RISES}|${RESETS}) <n>(?: hit points)?(?: instead)?`,
    beginSecondPhase,
  ],
  ['(…) recharges', inSecondPhase(recharge)],
  [
    '(?:its )?mythic actions (?:become|are now) available|(?:gains|unlocks) its mythic actions',
    inSecondPhase(),
  ],
  [
    'regains (?:any|all) (?:expended )?uses of (?:its )?legendary resistance',
    inSecondPhase((builder) =>
      builder.addSteps({ do: 'regain', pool: 'Legendary Resistance', amount: ALL_USES }),
    ),
  ],
  [
    '(?:additionally, )?(?:§|it) can (?:now|then) use (?:its mythic actions|the options in (?:the|its) ["“]?mythic actions["”]? section)(?: for 1 hour)?',
    inSecondPhase(),
  ],
  [
    'award a party an additional [\\d,]{1,9} XP(?: \\([\\d,]{1,9} XP total\\))? for defeating § after (?:its )?… activates',
    inSecondPhase(),
  ],
]
