import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Ability, SpellCast, Usage } from '../schema/ability.ts'
import { withCastings } from '../schema/castings.ts'
import type { EffectSpec, Form } from '../schema/effect.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import type { CommonEffect } from '../schema/standard.ts'
import type { Step } from '../schema/steps.ts'
import { CONDITION, DAMAGE, maskOf } from '../schema/terms.ts'
import { flatten, stepsOf, usagesOf } from '../schema/walk.ts'
import type { NamedModifier } from './compiled-creature.ts'
import { CompiledCreature, namedModifiers, rollsOf } from './compiled-creature.ts'
import type { Definitions } from './definitions.ts'
import type { Flags, RuleFlag } from './flags.ts'
import { flagNamesIn, flagsOf } from './flags.ts'
import { sheetInForm } from './form.ts'
import { idMaker } from './ids.ts'
import { lentAbilitiesOf } from './lent.ts'
import { uniform } from './uniform.ts'

/** An effect's definition, with its lists as masks. */
export interface EffectKind {
  /** Unique in its fight. The world refers to it by this. */
  readonly id: string
  readonly spec: EffectSpec
  readonly name: string
  /** Which of the rules' own effects it is, if any. */
  readonly common: CommonEffect | undefined
  readonly conditions: number
  readonly flagNames: readonly RuleFlag[]
  readonly flags: Flags
  readonly triggers: ReadonlySet<TriggerEvent>
  readonly modifiers: readonly NamedModifier[]
  readonly rolls: number
  /** A save on its bearer's turn ends it. */
  readonly endsOnSave: boolean
  /** It changes nothing about its bearer. */
  readonly isInert: boolean
  readonly resists: number
  readonly immune: number
  readonly conditionImmune: number
  readonly magical: boolean
  /** The spell that it comes from, if it does. */
  readonly spell: SpellCast | undefined
}

const LIFE_SPAN = [
  'name',
  'quiet',
  'until',
  'needsSource',
  'concentration',
  'stacks',
  'zone',
  'undispellable',
]

function hasOnly(spec: EffectSpec, keys: readonly string[]): boolean {
  return Object.entries(spec).every(([key, value]) => value === undefined || keys.includes(key))
}

/** All that is derived from a fight's definitions. Worlds with the same definitions share one. */
export class Catalogue {
  readonly definitions: Definitions
  readonly compiledCreatures: readonly CompiledCreature[]
  readonly kinds: EffectKind[] = []
  /** All that any creature or effect of the fight can have, which saves looking for the rest. */
  readonly triggers: ReadonlySet<TriggerEvent>
  readonly flags: Flags
  /** The rolls that any aura bears on. */
  readonly auras: number
  readonly hasLegends: boolean
  /** Whether any damage ignores resistance. */
  readonly ignoresResistance: boolean
  readonly hasLairs: boolean
  readonly hasObscuringZones: boolean
  readonly hasCarriedSunlight: boolean
  /** Whether any zone ends lights, darkness, gas or flames. */
  readonly hasEndingZones: boolean
  private readonly lent: readonly Ability[][]
  private readonly forms = new Map<string, CompiledCreature>()
  private readonly byId = new Map<string, EffectKind>()
  private readonly idFor = idMaker()
  private readonly bySpec = new Map<EffectSpec, EffectKind>()

  constructor(rulebook: Definitions) {
    this.definitions = uniform({
      ...rulebook,
      sheets: rulebook.sheets.map((sheet) => ({
        ...sheet,
        abilities: sheet.abilities.map(withCastings),
      })),
    })
    const { sheets, standard, common, entrants } = this.definitions
    this.lent = lentAbilitiesOf(this.definitions)
    this.compiledCreatures = sheets.map(
      (sheet, at) => new CompiledCreature(sheet, standard[at] ?? [], at, this.lent[at]),
    )
    const given = [...Object.values(common), ...entrants.flatMap(({ effects = [] }) => effects)]
    for (const effect of given) this.list(flatten([{ do: 'effect', effect }]))
    for (const ability of [...sheets.flatMap(({ abilities }) => abilities), ...standard.flat()]) {
      for (const usage of usagesOf(ability)) this.list(stepsOf(usage), usage)
    }
    const all = [...this.compiledCreatures, ...this.kinds]
    this.triggers = new Set(all.flatMap(({ triggers }) => [...triggers]))
    this.flags = flagsOf(all.flatMap(({ flagNames }) => flagNames))
    this.ignoresResistance = all.some(({ modifiers }) =>
      modifiers.some(({ modifier }) => modifier.ignoresResistance),
    )
    this.hasObscuringZones = this.kinds.some(
      ({ spec }) => spec.zone?.obscures ?? spec.zone?.wall?.opaque,
    )
    this.hasCarriedSunlight = this.kinds.some(({ spec }) => spec.sunlight && !spec.zone)
    this.hasEndingZones = this.kinds.some(({ spec }) => spec.zone?.ends)
    this.hasLegends = sheets.some(({ legendary }) => legendary)
    this.hasLairs = entrants.some(
      ({ sheet, inLair }) => inLair && this.compiledCreatures[sheet]?.lairPowers.length,
    )
    this.auras = rollsOf(
      this.compiledCreatures.flatMap(({ modifiers }) =>
        modifiers.filter(({ modifier }) => modifier.aura),
      ),
    )
  }

  /** What a creature is while it has a form. */
  inForm(own: CompiledCreature, form: Form): CompiledCreature {
    const { creature, keeps, optional, spells } = form
    const { summons, standard } = this.definitions
    const other = this.compiledCreatures[summons[creature ?? ''] ?? -1]
    if (!other || !keeps) return other ?? own
    const key = [own.index, other.index, keeps, optional, spells].join()
    const index = this.compiledCreatures.length + this.forms.size
    const mixed =
      this.forms.get(key) ??
      new CompiledCreature(
        sheetInForm(own.sheet, other.sheet, form),
        standard[other.index] ?? [],
        index,
        this.lent[own.index],
      )
    this.forms.set(key, mixed)
    return mixed
  }

  kindOf(spec: EffectSpec): EffectKind {
    const kind = this.bySpec.get(spec)
    if (!kind) throw new Error(`The effect "${spec.name}" is not among this fight's definitions`)
    return kind
  }

  kindWithId(id: string): EffectKind {
    const kind = this.byId.get(id)
    if (!kind) throw new Error(`The effect "${id}" is not among this fight's definitions`)
    return kind
  }

  /** An object met twice is listed twice, since a saved copy would no longer share it. */
  private list(steps: readonly Step[], usage?: Usage): void {
    for (const step of steps) {
      if (step.do !== 'effect') continue
      const spec = step.effect
      const modifiers = namedModifiers(spec.name, spec)
      const kind = {
        id: this.idFor(
          usage && usage.name !== spec.name ? `${usage.name}: ${spec.name}` : spec.name,
        ),
        spec,
        name: spec.name,
        common: Object.entries(this.definitions.common).find(([, own]) => own === spec)?.[0] as
          | CommonEffect
          | undefined,
        conditions: maskOf(CONDITION, spec.conditions),
        flagNames: flagNamesIn(spec),
        flags: flagsOf(flagNamesIn(spec)),
        triggers: new Set(spec.triggers?.map(({ on }) => on)),
        modifiers,
        rolls: rollsOf(modifiers),
        isInert: hasOnly(spec, LIFE_SPAN),
        endsOnSave: !!spec.triggers?.some(
          ({ on, steps }) => on !== 'damaged' && steps.at(-1)?.do === 'save',
        ),
        resists: maskOf(DAMAGE, spec.resists),
        immune: maskOf(DAMAGE, spec.immune),
        conditionImmune: maskOf(CONDITION, spec.conditionImmune),
        magical: !!usage?.magical,
        // A creature that a spell has knocked down is under no spell.
        spell:
          spec.conditions?.join() === 'prone' && hasOnly(spec, ['name', 'conditions'])
            ? undefined
            : (usage?.spell ?? usage?.continues),
      }
      this.kinds.push(kind)
      this.bySpec.set(spec, kind)
      this.byId.set(kind.id, kind)
    }
  }
}

export const catalogueOf = memoized((rulebook: Definitions) => new Catalogue(rulebook))
