import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { effect, flat, having } from '../../builders.ts'
import { spend } from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature } from '../../packs/schema.ts'

export const WILD_SHAPE = 'Wild Shape'

/** These are worked into the hero's own AC and weapons. */
const LOST_IN_A_FORM = [
  'Extra Attack',
  'Unarmored Defense',
  'Martial Arts',
  'Draconic Resilience',
  'Improved Critical',
]

/** The first feature of each class that goes by the hero's own Strength or Dexterity. */
const BY_OWN_SCORES = ['Primal Knowledge', 'Deflect Attacks', 'Second-Story Work']

/** These are worked into the numbers that a form leaves as they are. */
const KEPT_IN_A_FORM = [
  'Amulet of Health',
  'Belt of Dwarvenkind',
  'Headband of Intellect',
  ...['Fortitude', 'Insight', 'Intellect', 'Leadership', 'Mastery'].map(
    (kind) => `Ioun Stone of ${kind}`,
  ),
]

const hasAny = (names: readonly string[]): string =>
  names.map((name) => `has('${name}')`).join(' || ')

export const WILD_SHAPE_FEATURE: Feature = {
  level: 2,
  name: WILD_SHAPE,
  values: {
    // The rest of the hero's forms may be meant for Polymorph.
    allowedShapes: byLevel({
      2: '=first(listedBeasts(0.25, false), 4)',
      4: '=first(listedBeasts(0.5, false), 6)',
      8: '=first(listedBeasts(1, true), 8)',
    }),
    usualShapes: byLevel({
      2: ['Wolf', 'Panther'],
      4: ['Black Bear', 'Ape'],
      8: ['Brown Bear', 'Dire Wolf'],
    }),
    shapes: '=count(allowedShapes) > 0 ? allowedShapes : usualShapes',
    shapeHp: '=level',
    leastShapeAc: false,
    shapeSpells: false,
  },
  ability: {
    cost: 'bonus',
    resources: [{ name: WILD_SHAPE, count: byLevel({ 2: 2, 6: 3, 17: 4 }) }],
    missing: onlyIf(hasAny([...LOST_IN_A_FORM, ...BY_OWN_SCORES, ...KEPT_IN_A_FORM]), [
      onlyIf(
        hasAny(LOST_IN_A_FORM),
        'A form has its own AC, number of attacks, dice and critical range, whatever another class gives.',
      ),
      onlyIf(
        hasAny(BY_OWN_SCORES),
        'Another class’s features go by its own scores, and not by those of the form.',
      ),
      onlyIf(
        hasAny(KEPT_IN_A_FORM),
        'What an item adds to its hit points, mental scores or Proficiency Bonus stays in a form.',
      ),
    ]),
    variants: [
      ...forEach<Variant>('beast', '=shapes', {
        name: `${WILD_SHAPE} ({beast})`,
        spends: spend(WILD_SHAPE),
        steps: [
          effect('{beast} form', {
            needsSource: 'able',
            leastAc: formula('leastShapeAc'),
            form: {
              creature: '{beast}',
              keeps: onlyIf<'mind' | 'mindAndSpells'>(
                "has('Beast Spells')",
                'mindAndSpells',
                'mind',
              ),
              spells: formula<string[]>('shapeSpells'),
            },
          }),
          { do: 'temporaryHp', dice: flat('=shapeHp') },
        ],
      }),
      {
        name: 'Leave Wild Shape',
        when: [having(...forEach('beast', '=shapes', '{beast} form'))],
        steps: [{ do: 'unshape' }],
      },
    ],
  },
}
