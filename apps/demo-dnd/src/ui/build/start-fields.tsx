import { isHero } from '@encounter-lab/content/heroes/plan.ts'
import { SECOND_PHASE } from '@encounter-lab/content/second-phase.ts'
import { HEROIC_INSPIRATION } from '@encounter-lab/content/srd/common.ts'
import { HIDDEN_IS_KNOWN } from '@encounter-lab/lab/encounter/caveats.ts'
import { findMember, type Member } from '@encounter-lab/lab/encounter/members.ts'
import { lastingPowersOf } from '@encounter-lab/lab/encounter/roster.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { LAST_ROUND } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../form/field-binder.ts'
import { CheckboxField, SelectField, TagsField } from '../form/fields.tsx'
import { HitPointField } from '../form/hit-point-field.tsx'
import { NumberField } from '../form/number-field.tsx'

const ARRIVAL_TRIGGERS = {
  round: 'In a later round',
  whenBloodied: 'When another is bloodied',
  whenDown: 'When another falls',
}

/** These have a checkbox of their own. */
const CHECKED_POOLS = [HEROIC_INSPIRATION, SECOND_PHASE]

interface Props {
  combatant: ListedCombatant
  sheet: Sheet
  /** The combatants whose fall or wounds can trigger its arrival. */
  others: readonly Member[]
  onChange: (combatant: ListedCombatant) => void
}

/** How a combatant enters the fight. */
export function StartFields({ combatant, sheet, others, onChange }: Props): ReactElement {
  const bind = fieldBinder(combatant, onChange)
  const compiled = new CompiledCreature(sheet, [])
  const spent = fieldBinder(combatant.spent ?? {}, (all) =>
    Object.keys(all).length > 0 ? bind('spent').onChange(all) : bind('spent').onClear(),
  )
  const spentKey = (pool: string): string =>
    Object.keys(combatant.spent ?? {}).find((name) => keyOf(name) === keyOf(pool)) ?? pool
  const pools = compiled.pools.filter(({ perTurn, count }) => !perTurn && count > 0)
  // Older files call it by the feature that gives it.
  const formerKey = spentKey('Resourceful')
  const inspiration = spent(combatant.spent?.[formerKey] ? formerKey : spentKey(HEROIC_INSPIRATION))
  const setHp = (hp: number): void => bind('hp').onChange(Math.max(0, Math.min(sheet.hp, hp)))
  const { arrives } = combatant
  const trigger = Object.keys(arrives ?? {})[0] as keyof typeof ARRIVAL_TRIGGERS | undefined
  const triggers = (Object.keys(ARRIVAL_TRIGGERS) as (keyof typeof ARRIVAL_TRIGGERS)[]).filter(
    (one) => one === 'round' || others.length > 0,
  )
  const spellNames = new Map(
    lastingPowersOf(compiled).map(({ name, spell }) => [name, spell?.name ?? name]),
  )
  const lasting = [...new Set(spellNames.values())]
  return (
    <>
      <div className="fields">
        <HitPointField
          label="Hit points left"
          value={combatant.hp}
          placeholder={sheet.hp}
          onSet={setHp}
          onAdd={(change) => setHp((combatant.hp ?? sheet.hp) + change)}
          onClear={bind('hp').onClear}
        />
        <NumberField label="Temporary" min={0} max={1000} {...bind('temporaryHp')} />
        {!!sheet.speeds.fly && (
          <SelectField
            label="Height"
            placeholder="On the ground"
            options={[5, 10, 15, 20, 30, 40, 50]}
            textOf={(feet) => `${feet} ft`}
            {...bind('feetUp')}
          />
        )}
        <SelectField
          label="Arrives"
          placeholder="At the start"
          options={triggers}
          textOf={(one) => ARRIVAL_TRIGGERS[one]}
          value={trigger}
          onChange={(one) =>
            bind('arrives').onChange({ [one]: one === 'round' ? 2 : others[0]?.name })
          }
          onClear={bind('arrives').onClear}
        />
        {arrives?.round && (
          <NumberField
            label="Round"
            min={1}
            max={LAST_ROUND}
            value={arrives.round}
            onChange={(round) => bind('arrives').onChange({ round })}
          />
        )}
        {trigger && trigger !== 'round' && (
          <SelectField
            label="Who"
            options={others.map(({ name }) => name)}
            value={findMember(others, arrives?.[trigger] ?? '')?.name ?? arrives?.[trigger]}
            onChange={(name) => bind('arrives').onChange({ [trigger]: name })}
          />
        )}
        <SelectField
          label="Tactic"
          placeholder="Its side’s"
          options={Object.keys(TACTICS)}
          {...bind('tactic')}
        />
        <CheckboxField
          label="Surprised"
          isOn={combatant.surprised}
          onChange={bind('surprised').onChange}
        />
        <CheckboxField
          label="Starts hidden"
          isOn={combatant.hidden}
          onChange={(isOn) => (isOn ? bind('hidden').onChange(true) : bind('hidden').onClear())}
        />
        {pools.some(({ name }) => name === HEROIC_INSPIRATION) && (
          <CheckboxField
            label={`Starts with ${HEROIC_INSPIRATION}`}
            isOn={!inspiration.value}
            onChange={(isOn) => (isOn ? inspiration.onClear() : inspiration.onChange(1))}
          />
        )}
        {(sheet.legendary || sheet.abilities.some(({ cost }) => cost === 'lair')) && (
          <CheckboxField
            label="In its lair"
            isOn={combatant.inLair}
            onChange={bind('inLair').onChange}
          />
        )}
        <CheckboxField
          label="Makes death saves"
          isOn={combatant.deathSaves ?? isHero(combatant)}
          onChange={bind('deathSaves').onChange}
        />
        {combatant.hidden && <p className="hint wide">{HIDDEN_IS_KNOWN}</p>}
      </div>
      <div className="fields">
        {pools
          .filter(({ name }) => !CHECKED_POOLS.includes(name))
          .map(({ name, count }) => (
            <NumberField
              key={name}
              label={`${name} spent`}
              min={0}
              max={Math.min(100, count)}
              placeholder={`0 of ${count}`}
              {...spent(spentKey(name))}
            />
          ))}
        <TagsField
          label="Conditions"
          options={CONDITIONS}
          values={combatant.conditions}
          onChange={bind('conditions').onChange}
        />
        {lasting.length > 0 && (
          <TagsField
            label="Already running"
            options={lasting}
            values={combatant.running ?? sheet.running?.map((name) => spellNames.get(name) ?? name)}
            onChange={bind('running').onChange}
          />
        )}
      </div>
    </>
  )
}
