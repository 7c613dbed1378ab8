import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { statBlockOf } from '@encounter-lab/rules-5e/queries/effects.ts'
import { isTrueForm, sheetInForm } from '@encounter-lab/rules-5e/state/form.ts'
import { Creature } from '@encounter-lab/rules-5e/state/traits.ts'
import type { Entity } from 'ecs-schedule'
import { HitPointField } from '../form/hit-point-field.tsx'
import { useCombatant } from './use-combatant.ts'
import '../form/form.css'
import { factsOf } from '@encounter-lab/lab/text/abilities/stat-block.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CONDITION, CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { ReactElement } from 'react'
import { AbilityList } from '../creature/ability-list.tsx'
import { CreatureCard } from '../creature/creature-card.tsx'
import { NumberField } from '../form/number-field.tsx'
import type { TokenData } from '../game/view.ts'
import { resourcesOf } from './budget.tsx'
import type { FifthGame } from './fifth-game.ts'
import { ReactionPolicyPicker } from './reaction-policy-picker.tsx'
import { reactionNamesOf } from './reactions.ts'
import { TacticPicker } from './tactic-picker.tsx'

const MAX_TEMPORARY_HP = 999

/** The stat block that it has now. The rules' own copy has every casting spelt out. */
function sheetAsWritten({ fight, compiled, trueCompiled, effects }: Combatant): Sheet {
  const written = (index = -1): Sheet => fight.rulebook.sheets[index] as Sheet
  const forms = effects.flatMap(({ spec }) => (spec.form?.creature ? [spec.form] : []))
  const form = forms.at(-1)
  const own = statBlockOf(fight, forms.findLast(isTrueForm)) ?? trueCompiled
  return form?.keeps
    ? sheetInForm(written(own.index), written(statBlockOf(fight, form)?.index), form)
    : written(compiled.index)
}

function Corrections({ game, creature }: { game: FifthGame; creature: Combatant }): ReactElement {
  const addHp = (change: number): void => {
    const { hp, temporaryHp } = creature
    const absorbed = Math.min(temporaryHp, Math.max(0, -change))
    if (absorbed > 0) game.correct(creature, { temporaryHp: temporaryHp - absorbed })
    if (change + absorbed !== 0) game.correct(creature, { hp: hp + change + absorbed })
  }
  return (
    <fieldset className="corrections" disabled={!game.canCorrect}>
      <legend>
        <h3>
          Correct by hand{game.question && !game.canCorrect && ', once the question is answered'}
        </h3>
      </legend>
      <HitPointField
        label="Hit points"
        value={creature.hp}
        onSet={(hp) => game.correct(creature, { hp })}
        onAdd={addHp}
      />
      <NumberField
        label="Temporary"
        value={creature.temporaryHp}
        min={0}
        max={MAX_TEMPORARY_HP}
        onChange={(temporaryHp) => game.correct(creature, { temporaryHp })}
      />
      <p className="hint">−12 deals damage, and +12 heals.</p>
      <div>
        {CONDITIONS.map((condition) => (
          <label key={condition}>
            <input
              type="checkbox"
              checked={creature.is(CONDITION[condition])}
              disabled={(creature.status.conditionImmune & CONDITION[condition]) !== 0}
              onChange={(event) =>
                game.correct(creature, { condition, isOn: event.target.checked })
              }
            />
            {capitalized(condition)}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function FifthCard({
  game,
  entity,
  token,
  onClose,
}: {
  game: FifthGame
  entity: Entity
  token: TokenData
  onClose: () => void
}): ReactElement {
  const creature = useCombatant(entity)
  const sheet = sheetAsWritten(creature)
  const first = creature.fight.rulebook.sheets[entity.read(Creature, 'sheet')]
  const uses = resourcesOf(creature).map(({ name, left, count }) => `${name} ${left}/${count}`)
  return (
    <CreatureCard
      token={token}
      facts={[
        ['Form', sheet.name === first?.name ? '' : sheet.name],
        ['Kind', `${capitalized(sheet.size)} ${sheet.types.join(', ')}`],
        ['Armour class', `${creature.status.armorClass}`],
        ...factsOf(withTotals(sheet)),
        ['Uses left', uses.join(', ')],
      ]}
      onClose={onClose}
    >
      <h3>Control</h3>
      <div className="control-settings">
        <TacticPicker game={game} creatures={[entity]} label="Run by" />
        {game.isUserControlled(creature) &&
          reactionNamesOf(creature).map((reaction) => (
            <ReactionPolicyPicker
              key={reaction}
              game={game}
              creature={creature}
              reaction={reaction}
              label={reaction}
            />
          ))}
      </div>
      <Corrections game={game} creature={creature} />
      <AbilityList sheet={sheet} />
    </CreatureCard>
  )
}
