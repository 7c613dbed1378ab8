import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { takenClassesOf, usualBuildOf } from '@encounter-lab/content/heroes/classes.ts'
import { has, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import { classNameOf, type HeroPlan, levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { highestSpellLevel } from '@encounter-lab/content/heroes/slots.ts'
import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { spellIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { hint, quoted, throwInputError } from '../files/input-error.ts'
import { originAt, planOf } from './hero-plan.ts'
import { reportingPackErrors } from './packs.ts'
import type { ListedCombatant } from './schema.ts'

/** A spell past its slots needs a feature or an item that casts it. */
function checkSpells(plan: HeroPlan, { abilities }: Sheet, content: Content, where: string): void {
  const highest = highestSpellLevel(takenClassesOf(plan, content))
  for (const [at, name] of (plan.spells ?? []).entries()) {
    const { level = 0, castings } = spellIn(content, name) ?? {}
    if (level <= highest || !castings) continue
    if (abilities.some((ability) => ability.name === name && ability.variants)) continue
    const way = `Give it with charges: "extras": [{ "name": "Scroll", "spell": "${name}", "charges": 1 }].`
    throwInputError(
      `${where}.spells[${at}]`,
      `A level ${levelOf(plan)} ${classNameOf(plan)} has no slot for ${name}. ${way}`,
    )
  }
}

function checkHands(plan: HeroPlan, content: Content, where: string): void {
  const { shield, weapons = usualBuildOf(takenClassesOf(plan, content)).weapons } = plan
  const twoHanded = WEAPONS.find(
    (weapon) => has(weapon, 'twoHanded') && weapons.includes(weapon.name),
  )
  if (shield && twoHanded)
    throwInputError(
      `${where}.shield`,
      `A ${twoHanded.name} takes both hands. List other "weapons".`,
    )
}

/** A misspelt resource would silently keep an ability from being used. */
function checkResources({ abilities }: Sheet, where: string): void {
  const pools = abilities.flatMap(({ name, uses, resources = [] }) => [
    ...(uses ? [name] : []),
    ...resources.map((resource) => resource.name),
  ])
  for (const { name, spends = [] } of abilities.flatMap(usagesOf)) {
    const lacking = spends.find(({ pool }) => !pools.includes(pool))?.pool
    if (lacking)
      throwInputError(
        where,
        `${name} spends ${quoted(lacking)}, which nothing gives it.${hint(lacking, pools)}`,
      )
  }
}

export function heroOf(listed: ListedCombatant, content: Content, where: string): Sheet {
  return reportingPackErrors(() => {
    const plan = planOf(listed, content, where)
    checkHands(plan, content, where)
    const sheet = buildHero(plan, content, originAt(where))
    checkSpells(plan, sheet, content, where)
    if ((content !== BUILT_IN || plan.features) && !plan.without?.length)
      checkResources(sheet, where)
    return sheet
  })
}
