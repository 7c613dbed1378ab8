import type { AttackOdds } from '../../rules/attack-roll.ts'
import { chanceOfAtLeast, NO_EDGE } from '../../rules/d20.ts'
import { isImmune } from '../../rules/fifth/resolve/effects.ts'
import { type Guard, withMundane } from '../../rules/fifth/resolve/mundane.ts'
import type { EffectKind } from '../../rules/fifth/state/catalogue.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Defences, Kit } from '../../rules/fifth/state/kit.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { beginUse } from '../../rules/fifth/state/use.ts'
import type { AttackStep, SaveStep, Step } from '../../rules/fifth/vocabulary/steps.ts'
import { SIZES } from '../../rules/fifth/vocabulary/terms.ts'
import type { Test } from '../../rules/fifth/vocabulary/test.ts'
import { BluntJudge } from './blunt.ts'
import { Forecast } from './forecast.ts'
import type { Outlook } from './outlook.ts'
import type { Share } from './play.ts'

/** Tests on what a creature is. Of the others, only those that ask for something's absence pass. */
function passes(tests: readonly Test[] | undefined, { sheet }: Kit): boolean {
  return (tests ?? []).every((test) => {
    if (test.is === 'type')
      return sheet.types.some((type) => test.types.includes(type)) !== !!test.not
    if (test.is === 'size')
      return SIZES.indexOf(sheet.size) <= SIZES.indexOf(test.atMost) !== !!test.not
    return test.is === 'foe' || (!!test.not && test.is !== 'harmless')
  })
}

/** A forecast from the two sheets alone, which therefore holds for the whole fight. */
class Prospect extends Forecast {
  protected override holds(tests: readonly Test[] | undefined): boolean {
    return passes(tests, this.use.target.kit)
  }

  protected override attackOdds({
    bonus,
    critical,
  }: AttackStep): AttackOdds & { isSureCritical: boolean } {
    const { sheet, acBonus } = this.use.target.kit
    return { bonus, critical, ac: sheet.ac + acBonus, advantage: null, isSureCritical: false }
  }

  protected override saveChance({ scores, dc }: SaveStep): number {
    const { saves } = this.use.target.sheet
    return chanceOfAtLeast(dc - Math.max(...scores.map((score) => saves[score])), NO_EDGE)
  }

  protected override riders(): number {
    return 0
  }

  protected override isShrugged(): boolean {
    return false
  }

  protected override shareAfter(_: SaveStep, saved: boolean): number {
    return saved ? 0.5 : 1
  }

  protected override get bearer(): Defences {
    return this.use.target.kit
  }

  /** With any enchantment that the fight could bring, so that no weapon is written off. */
  protected override get guard(): Guard {
    const { kit, fight } = this.use.target
    return kit.mundane ? withMundane(this.use, kit, fight.catalogue.kinds) : kit
  }

  protected override takes(kind: EffectKind): boolean {
    return !isImmune(this.bearer, kind)
  }

  protected override addAside(step: Step, odds: number): void {
    if (step.do === 'each' && step.target.aim !== 'self') this.add(step.steps, 1.5 * odds)
    else if (step.do === 'preserve') this.outlook.healing += step.hp / 2
    else if (step.do === 'fortify') this.outlook.temporary += odds * step.hp
    else this.outlook.aside += 2 * odds
  }
}

export function prospectOf(
  actor: Combatant,
  power: Power,
  shares: readonly Share[],
  target: Combatant,
): Outlook {
  const prospect = new Prospect(beginUse(actor, power, target), new BluntJudge(actor), true)
  const suits = ({ is }: Test): boolean => is === 'type'
  if (passes(power.target?.when?.filter(suits), target.kit))
    for (const { steps, times } of shares) prospect.add(steps, times)

  return prospect.outlook
}
