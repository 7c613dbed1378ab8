import './hero.css'
import { speciesIn } from '@encounter-lab/content/packs/lookup.ts'
import { type ReactElement, type ReactNode, useId } from 'react'
import { fieldBinder } from '../../form/field-binder.ts'
import { SelectField } from '../../form/fields.tsx'
import { ScoreFields } from '../../form/score-fields.tsx'
import { changeFromOriginal } from '../change-from-original.ts'
import { refittedIfValid } from '../combatant-edits.ts'
import { NameField, OtherNumbers } from '../combatant-numbers.tsx'
import { pickable } from '../library-packs.ts'
import { BeastFields } from './beast-fields.tsx'
import { ChoiceFields } from './choice-fields.tsx'
import { ClassFields } from './class-fields.tsx'
import { FeatureList } from './feature-list.tsx'
import { GearFields } from './gear-fields.tsx'
import { type HeroProps, libraryFor } from './hero-view.ts'
import { NameList } from './name-list.tsx'
import { NumbersPanel } from './numbers-panel.tsx'
import { SaveFields } from './save-fields.tsx'
import { SearchBox } from './search-box.tsx'
import { SpellFields } from './spell-fields.tsx'

interface Props extends HeroProps {
  /** What is wrong, which stays in view with the numbers. */
  alert?: ReactNode
  /** What a monster has too. */
  children?: ReactNode
}

/** A hero, laid out as a character sheet is. Whatever the user has not given shows its default. */
export function HeroSheet({ view, onChange, alert, children }: Props): ReactElement {
  const id = useId()
  const { file, hero, sheet, content, feats } = view
  const props: HeroProps = {
    view,
    onChange: (changed, packs = file.packs) =>
      onChange(refittedIfValid({ ...file, packs }, changed), packs),
  }
  const numbers = { combatant: hero, sheet, onChange }
  const bind = fieldBinder(hero, props.onChange)
  const scores = fieldBinder(hero.scores ?? {}, bind('scores').onChange)
  const { species = 'Human' } = hero
  const allSpecies = pickable(file, libraryFor(view), 'species')
  return (
    <div className="hero-sheet">
      <div>
        <div className="in-view">
          {alert}
          <NumbersPanel {...props} />
        </div>
        <div>
          <div className="fields name-row">
            <NameField {...numbers} />
            <SelectField
              label="Species"
              options={allSpecies.names}
              value={speciesIn(content, species)?.species.name ?? species}
              onChange={(name) => {
                const packs = allSpecies.packsWith(name)
                onChange(
                  changeFromOriginal(id, hero, (first) =>
                    refittedIfValid({ ...file, packs }, { ...first, species: name }),
                  ),
                  packs,
                )
              }}
            />
          </div>
          <ClassFields {...props} />
          <fieldset className="fields scores" aria-label="Scores">
            <ScoreFields
              propsOf={(score) => ({ placeholder: sheet?.scores[score], ...scores(score) })}
            />
          </fieldset>
          <SearchBox {...props} />
          <h3>Gear</h3>
          <GearFields {...props} />
          <h3>Feats, spells and choices</h3>
          <div className="fields">
            <NameList
              label="Feats"
              names={feats}
              isUsual={!hero.feats}
              onChange={bind('feats').onChange}
              onReset={bind('feats').onClear}
            />
            <SpellFields {...props} />
            <ChoiceFields {...props} />
            <BeastFields {...props} />
          </div>
          <FeatureList {...props} />
          <h3>Other numbers</h3>
          <div className="fields">
            <OtherNumbers {...numbers} />
          </div>
          <SaveFields view={view} onChange={onChange} />
          {children}
        </div>
      </div>
    </div>
  )
}
