import type { Form } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { ally, d, damage, effect, foe, having, not, save } from '../builders.ts'
import { forEach, formula, onlyIf } from '../packs/placeholders.ts'
import { holding, notThisTurn, onLaterTurn, underYour } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, complete, partial } from './spell.ts'

/** What `make` gives for each `creature` of the caster's that passes the formula. */
function forCreatures<Value>(condition: string, make: Value[]): Value[] {
  return forEach('creature', '=creatures', onlyIf(condition, make)).flat()
}

const formOf = (creature: string, more: Partial<Form>): Form => ({
  creature,
  temporaryHp: true,
  persists: true,
  ...more,
})

const SMALL_BEAST =
  'creature.type == "beast" && creature.cr <= 4 && creature.size != "huge" && creature.size != "gargantuan"'

/** Those that one use leaves out can then be given another form, as part of the same action. */
function animalShapes(option: string, when: Test, first: CastingOption): CastingOption[] {
  const form = formOf('{creature.name}', { keeps: 'scores', optional: true })
  const options = forCreatures(SMALL_BEAST, [`{name} (${option} {creature.name})`])
  const way: CastingOption = {
    target: ally(30, { sight: true, count: 100, when: [when] }),
    steps: [effect('{name}', { form })],
    closing: [{ do: 'use', options }],
  }
  return [
    { ...way, ...first },
    { ...way, later: `${option} {creature.name}`, cost: 'granted' },
  ]
}

function shapechange(creature: string): CastingOption[] {
  const concentration = formula<true>('!asDisguise')
  const form = formOf(creature, { keeps: 'spellcasting', temporaryHp: concentration })
  const shape = effect(`${creature} form`, { concentration, form })
  return [
    {
      option: creature,
      opening: [effect('{name}', { concentration, quiet: true })],
      steps: [shape],
    },
    { later: `now ${creature}`, when: SHAPECHANGED, steps: [shape] },
  ]
}

const SHAPECHANGED: Test[] = [having('{name}'), { is: 'shapeShifted', self: true }]

function truePolymorph(creature: string, cr: number, onFoe?: string): CastingOption[] {
  const shape = effect('{name}', { ...CONCENTRATION, form: formOf(creature, { keeps: 'hp' }) })
  const when: Test[] = [{ is: 'cr', atLeast: cr }]
  return [
    { option: onFoe, target: foe(30, { when }), steps: [save('wis', '=dc', [shape])] },
    { option: creature, target: ally(30, { sight: true, when }), steps: [shape] },
  ]
}

/** Spells that change what a creature is. */
export const SHAPE_SPELLS: Recipes = {
  'Alter Self': partial(
    'Its strike is one action, apart from Extra Attack and from other Unarmed Strikes.',
    (['slashing', 'piercing', 'bludgeoning'] as const).flatMap((type): CastingOption[] => {
      const growth = `{name} (${type})`
      const hit = [damage(d(1, 6, '=modifier'), type)]
      const strike: Step = {
        do: 'attack',
        bonus: formula('bonus'),
        reach: 5,
        tags: ['unarmed'],
        hit,
      }
      return [
        { option: type, steps: [effect(growth, CONCENTRATION)] },
        { later: `${type} strike`, when: [having(growth)], steps: [strike] },
      ]
    }),
  ),
  'Animal Shapes': complete(
    forCreatures(SMALL_BEAST, [
      ...animalShapes('others,', not(underYour('{name}')), {
        option: '{creature.name}',
        opening: [notThisTurn('{name}')],
      }),
      ...animalShapes('the rest,', underYour('{name}'), {
        later: 'now {creature.name}',
        when: [holding('{name}'), onLaterTurn('{name}')],
      }),
    ]),
  ),
  Shapechange: complete([
    ...[
      onlyIf(
        'asDisguise',
        [
          ...shapechange('Commoner'),
          ...forEach(
            'form',
            '=forms',
            onlyIf('form.cr <= casterLevel', shapechange('{form.name}')),
          ).flat(),
        ],
        forCreatures(
          'creature.cr <= casterLevel && creature.type != "construct" && creature.type != "undead"',
          shapechange('{creature.name}'),
        ),
      ),
    ].flat(),
    {
      later: 'end',
      cost: 'free',
      when: SHAPECHANGED,
      steps: [{ do: 'unshape' }],
      closing: [{ do: 'lift', name: '{name}' }],
    },
  ]),
  'True Polymorph': complete([
    {
      option: 'an object',
      target: foe(30),
      steps: [
        save('wis', '=dc', [
          effect('Turned into an object', {
            ...CONCENTRATION,
            form: {},
            conditions: ['incapacitated'],
            hindrances: ['banished', 'knockedOut'],
          }),
        ]),
      ],
    },
    ...truePolymorph('Rat', 0, 'Rat, on a foe'),
    ...forCreatures(
      'creature.name != "Rat"',
      truePolymorph('{creature.name}', formula('creature.cr'), '{creature.name}, on a foe'),
    ),
    ...forCreatures<CastingOption>('creature.cr <= 9', [
      {
        option: '{creature.name}, from an object',
        target: { aim: 'creature', range: 30, sight: true },
        steps: [
          {
            do: 'summon',
            creature: '{creature.name}',
            range: 30,
            effect: { name: 'Summoned', ...CONCENTRATION, after: [{ do: 'leave' }] },
          },
        ],
      },
    ]),
  ]),
}
