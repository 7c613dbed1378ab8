import { levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { WILD_SHAPE } from '@encounter-lab/content/srd/classes/wild-shape.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { allSteps, usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { ReactElement } from 'react'
import { TagsField } from '../../form/fields.tsx'
import type { HeroProps } from './hero-view.ts'

const BEASTS = STAT_BLOCKS.filter(({ types }) => types.includes('beast'))

function beastText(name: string): string {
  const beast = STAT_BLOCKS.find((one) => one.name === name)
  return beast ? `${name} (CR ${crText(beast.cr)})` : name
}

function formsLeftOut(abilities: readonly Ability[], forms: readonly string[] = []): string[] {
  const taken = abilities
    .flatMap(allSteps)
    .flatMap((step) => (step.do === 'effect' ? keyOf(step.effect.form?.creature ?? '') : []))
  return forms.filter((form) => !taken.includes(keyOf(form)))
}

/** For a hero with Wild Shape, or a spell that changes a form. */
export function BeastFields({ view: { hero, sheet }, onChange }: HeroProps): ReactElement | null {
  const { abilities = [] } = sheet ?? {}
  const hasWildShape = abilities.some(({ name }) => name === WILD_SHAPE)
  const spells = abilities.flatMap(usagesOf).map(({ spell }) => spell?.name)
  const takesAnyForm = spells.includes('Shapechange') || spells.includes('True Polymorph')
  if (!hero.forms && !hasWildShape && !takesAnyForm && !spells.includes('Polymorph')) return null
  const unused = sheet ? formsLeftOut(abilities, hero.forms) : []
  return (
    <>
      <TagsField
        label="Beast forms"
        note={hero.forms ? undefined : 'the usual ones'}
        options={(takesAnyForm ? STAT_BLOCKS : BEASTS).map(({ name }) => name)}
        textOf={beastText}
        values={hero.forms}
        onChange={(forms) => onChange({ ...hero, forms: forms.length > 0 ? forms : undefined })}
      />
      {unused.length > 0 && (
        <p className="hint wide warning">
          At level {levelOf(hero)} it can’t become {listText(unused, 'or')}. Its level limits a
          form’s CR and flight, and Wild Shape takes no swarm.
        </p>
      )}
    </>
  )
}
