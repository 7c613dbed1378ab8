import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { featuresOf } from '@encounter-lab/content/heroes/features.ts'
import { ARMORS, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import { slotsOf } from '@encounter-lab/content/heroes/slots.ts'
import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { optionsIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Feature, HeroClass } from '@encounter-lab/content/packs/schema.ts'
import { SPELLS } from '@encounter-lab/content/spells/book.ts'
import { WILD_SHAPE } from '@encounter-lab/content/srd/classes/wild-shape.ts'
import { FEATS } from '@encounter-lab/content/srd/feats.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { SPECIES } from '@encounter-lab/content/srd/species.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { spellsAtLevel, withChosenSpells } from '@encounter-lab/lab/encounter/spell-list.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { allSteps, usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { type ReactElement, useId } from 'react'
import { fieldBinder } from '../form/field-binder.ts'
import { SelectField, TagsField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { ScoreFields } from '../form/score-fields.tsx'
import { changeFromOriginal } from './change-from-original.ts'
import { withClass } from './combatant-edits.ts'
import { FeatList } from './feat-list.tsx'

const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name)
const titlesOf = (features: readonly { name: string }[]): string[] => [
  ...new Set(namesOf(features)),
]

const BEASTS = STAT_BLOCKS.filter(({ types }) => types.includes('beast'))

function beastText(name: string): string {
  const beast = BEASTS.find((one) => one.name === name)
  return beast ? `${name} (CR ${crText(beast.cr)})` : name
}

const WILD_SHAPE_LIMITS =
  'Wild Shape takes four Beasts of up to CR 1/4, six of up to CR 1/2 from level 4, and eight of up to CR 1 from level 8. It takes no swarm, and no flier before level 8.'

function formsLeftOut({ abilities }: Sheet, forms: readonly string[] = []): string[] {
  const taken = abilities
    .filter(({ name }) => name === WILD_SHAPE)
    .flatMap(allSteps)
    .flatMap((step) => (step.do === 'effect' ? keyOf(step.effect.form?.creature ?? '') : []))
  return forms.filter((form) => !taken.includes(keyOf(form)))
}

interface Props {
  combatant: ListedCombatant
  sheet: Sheet | undefined
  onChange: (combatant: ListedCombatant) => void
}

/** Each list shows the class's default until the user first changes it. */
export function HeroFields({ combatant, sheet, onChange }: Props): ReactElement {
  const setting = `${useId()} class`
  const bind = fieldBinder(combatant, onChange)
  const scores = fieldBinder(combatant.scores ?? {}, bind('scores').onChange)
  const heroClass =
    CLASSES.find(({ name }) => keyOf(name) === keyOf(combatant.class ?? '')) ??
    (CLASSES[0] as HeroClass)
  const {
    magic,
    usual: { weapons },
  } = heroClass
  const options = optionsIn(heroClass.features)
  const { level = 1, species, feats } = combatant
  const spells = spellsAtLevel({ ...combatant, class: heroClass.name }, BUILT_IN)
  const heroChoices = {
    class: heroClass.name,
    level,
    species,
    feats,
    spells,
    options: combatant.options,
  }
  const features = titlesOf(featuresOf(heroChoices))
  const among = (all: readonly Feature[]): string[] =>
    titlesOf(all).filter((name) => features.includes(name))
  const castable = SPELLS.filter(
    (spell) => spell.inCombat && spell.level <= slotsOf([{ magic, level }]).length,
  )
  const hasWildShape = sheet?.abilities.some(({ name }) => name === WILD_SHAPE)
  const unusedForms = sheet && hasWildShape ? formsLeftOut(sheet, combatant.forms) : []
  const takesForms =
    !!combatant.forms ||
    features.includes(WILD_SHAPE) ||
    sheet?.abilities.flatMap(usagesOf).some(({ spell }) => spell?.name === 'Polymorph')
  return (
    <>
      <div className="fields">
        <SelectField
          label="Class"
          options={namesOf(CLASSES)}
          value={combatant.class}
          onChange={(name) =>
            onChange(changeFromOriginal(setting, combatant, (hero) => withClass(hero, name)))
          }
        />
        <SelectField
          label="Species"
          placeholder="Human"
          options={namesOf(SPECIES).filter((name) => name !== 'Human')}
          {...bind('species')}
        />
        <SelectField
          label="Armour"
          placeholder="The usual"
          options={['None', ...namesOf(ARMORS)]}
          {...bind('armor')}
        />
        <SelectField
          label="Shield"
          placeholder="The usual"
          options={['yes', 'no']}
          value={combatant.shield === undefined ? undefined : combatant.shield ? 'yes' : 'no'}
          onChange={(answer) => bind('shield').onChange(answer === 'yes')}
          onClear={bind('shield').onClear}
        />
        <NumberField
          label="Potions"
          min={0}
          max={20}
          placeholder={level >= 3 ? 1 : 0}
          {...bind('potions')}
        />
      </div>
      <div className="fields">
        <ScoreFields
          propsOf={(score) => ({ placeholder: sheet?.scores[score], ...scores(score) })}
        />
        <TagsField
          label="Weapons"
          options={namesOf(WEAPONS)}
          values={combatant.weapons ?? weapons}
          onChange={bind('weapons').onChange}
        />
        {(magic || spells) && (
          <TagsField
            label="Spells"
            options={namesOf(castable)}
            values={chosenSpells(heroChoices, takenClassesOf(heroChoices, BUILT_IN), BUILT_IN)}
            onChange={(chosen) => onChange(withChosenSpells(combatant, BUILT_IN, chosen))}
          />
        )}
        {takesForms && (
          <TagsField
            label="Beast forms"
            options={namesOf(BEASTS)}
            textOf={beastText}
            values={combatant.forms}
            onChange={(forms) =>
              forms.length > 0 ? bind('forms').onChange(forms) : bind('forms').onClear()
            }
          />
        )}
        {takesForms && (
          <p className="hint wide">
            With none chosen, it takes the usual ones. {hasWildShape && WILD_SHAPE_LIMITS}
          </p>
        )}
        {unusedForms.length > 0 && (
          <p className="hint wide warning">
            At level {level}, Wild Shape won’t use {listText(unusedForms, 'or')}.
          </p>
        )}
        <TagsField
          label="Feats and fighting styles"
          options={titlesOf(FEATS)}
          values={feats ?? among(FEATS)}
          onChange={bind('feats').onChange}
        />
        {sheet && <FeatList sheet={sheet} feats={among(FEATS)} />}
        {options.length > 0 && (
          <TagsField
            label={`${heroClass.name} options`}
            options={titlesOf(options)}
            values={combatant.options ?? among(options)}
            onChange={bind('options').onChange}
          />
        )}
        <TagsField
          label="Features to leave out"
          options={features}
          values={combatant.without}
          onChange={bind('without').onChange}
        />
      </div>
    </>
  )
}
