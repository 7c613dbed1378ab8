import { CLASSES, featuresOf } from '@encounter-lab/content/heroes/build.ts'
import { FEATS } from '@encounter-lab/content/heroes/feats.ts'
import { ARMORS, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import type { Feature, HeroClass } from '@encounter-lab/content/heroes/hero.ts'
import { SPECIES } from '@encounter-lab/content/heroes/species.ts'
import { chosenSpells, slotsOf } from '@encounter-lab/content/heroes/spellcasting.ts'
import { SPELLS } from '@encounter-lab/content/spells/book.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { spellsAtLevel, withChosenSpells } from '@encounter-lab/lab/encounter/spell-list.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { type ReactElement, useId } from 'react'
import { binder } from '../form/bound.ts'
import { PickField, TagsField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { ScoreFields } from '../form/score-fields.tsx'
import { adjusted } from './adjusting.ts'
import { withClass } from './listed.ts'

const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name)
const titlesOf = (features: readonly Feature[]): string[] => [
  ...new Set(features.map(([, name]) => name)),
]

interface Props {
  listed: ListedCombatant
  sheet: Sheet | undefined
  onChange: (listed: ListedCombatant) => void
}

/** Each list starts on the class's own, and is the hero's from its first change. */
export function HeroFields({ listed, sheet, onChange }: Props): ReactElement {
  const setting = `${useId()} class`
  const bound = binder(listed, onChange)
  const scores = binder(listed.scores ?? {}, bound('scores').onChange)
  const heroClass =
    CLASSES.find(({ name }) => keyOf(name) === keyOf(listed.class ?? '')) ??
    (CLASSES[0] as HeroClass)
  const { magic, options, weapons } = heroClass
  const { level = 1, species, feats } = listed
  const spells = spellsAtLevel(listed, heroClass)
  const plan = { class: heroClass.name, level, species, feats, spells, options: listed.options }
  const features = titlesOf(featuresOf(plan))
  const among = (all: readonly Feature[]): string[] =>
    titlesOf(all).filter((name) => features.includes(name))
  const castable = SPELLS.filter(
    (spell) => spell.inCombat && spell.level <= slotsOf(magic, level).length,
  )
  return (
    <>
      <div className="fields">
        <PickField
          label="Class"
          options={namesOf(CLASSES)}
          value={listed.class}
          onChange={(name) => onChange(adjusted(setting, listed, (hero) => withClass(hero, name)))}
        />
        <PickField
          label="Species"
          usual="Human"
          options={namesOf(SPECIES).filter((name) => name !== 'Human')}
          {...bound('species')}
        />
        <PickField
          label="Armour"
          usual="The usual"
          options={['None', ...namesOf(ARMORS)]}
          {...bound('armor')}
        />
        <PickField
          label="Shield"
          usual="The usual"
          options={['yes', 'no']}
          value={listed.shield === undefined ? undefined : listed.shield ? 'yes' : 'no'}
          onChange={(answer) => bound('shield').onChange(answer === 'yes')}
          onClear={bound('shield').onClear}
        />
        <NumberField
          label="Potions"
          min={0}
          max={20}
          usual={level >= 3 ? 1 : 0}
          {...bound('potions')}
        />
      </div>
      <div className="fields">
        <ScoreFields propsOf={(score) => ({ usual: sheet?.scores[score], ...scores(score) })} />
        <TagsField
          label="Weapons"
          options={namesOf(WEAPONS)}
          values={listed.weapons ?? weapons}
          onChange={bound('weapons').onChange}
        />
        {(magic || spells) && (
          <TagsField
            label="Spells"
            options={namesOf(castable)}
            values={chosenSpells(plan, magic)}
            onChange={(chosen) => onChange(withChosenSpells(listed, heroClass, chosen))}
          />
        )}
        <TagsField
          label="Feats and fighting styles"
          options={titlesOf(FEATS)}
          values={feats ?? among(FEATS)}
          onChange={bound('feats').onChange}
        />
        {options && (
          <TagsField
            label={`${heroClass.name} options`}
            options={titlesOf(options.all)}
            values={listed.options ?? among(options.all)}
            onChange={bound('options').onChange}
          />
        )}
        <TagsField
          label="Features to leave out"
          options={features}
          values={listed.without}
          onChange={bound('without').onChange}
        />
      </div>
    </>
  )
}
