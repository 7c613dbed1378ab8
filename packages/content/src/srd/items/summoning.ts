// Items that call a creature to fight beside their owner.

import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { LEAVE, not } from '../../builders.ts'
import { times } from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import { underYour } from '../../spells/parts.ts'
import {
  type Details,
  EACH_COPY,
  item,
  kindsOf,
  MAGIC_ACTION,
  type Rarity,
  UTILIZE_ACTION,
} from './parts.ts'

const CALLED = 'Called by the {name}'
const BESIDE = 5

type Place = Pick<Extract<Step, { do: 'summon' }>, 'range' | 'orNearest'>
const AS_CLOSE_AS_POSSIBLE: Place = { range: BESIDE, orNearest: true }

export function summoning(creature: string, range: number, parts?: Partial<EffectSpec>): Step {
  return {
    do: 'summon',
    creature,
    range,
    unseen: true,
    effect: { name: CALLED, quiet: true, ...parts },
  }
}

/** Sends away a creature that the item has called. */
export function dismissing(cost: 'bonus' | 'action', range = 5280): Variant {
  return {
    name: 'Dismiss the creature of the {name}',
    cost,
    when: [{ is: 'holding', names: [CALLED], self: true }],
    target: {
      aim: 'creature',
      side: 'allies',
      range,
      throughCover: true,
      when: [underYour(CALLED)],
    },
    steps: [LEAVE],
  }
}

function elemental(
  element: string,
  place: Place,
  action: Partial<Variant> = MAGIC_ACTION,
): Details {
  const steps = [{ ...summoning(`${element} Elemental`, BESIDE), ...place }]
  return {
    ability: {
      variants: [{ name: '{name}', ...action, uses: EACH_COPY, steps }, dismissing('bonus')],
    },
  }
}

const GEMS = {
  'Blue Sapphire': 'Air',
  Emerald: 'Water',
  'Red Corundum': 'Fire',
  'Yellow Diamond': 'Earth',
}

/** A d8 picks one of the creatures, which are listed from a 1 up. */
function bagOfTricks(colour: string, creatures: readonly string[]): Item {
  const steps = creatures.reduce<Step[]>(
    (lower, creature, at) =>
      at === 0
        ? [summoning(creature, 20)]
        : [
            {
              do: 'chance',
              sides: 8,
              atLeast: at + 1,
              ...(at < 7 && { sameRoll: true }),
              steps: [summoning(creature, 20)],
              otherwise: lower,
            },
          ],
    [],
  )
  return item(`${colour} Bag of Tricks`, 'uncommon', {
    ability: { ...MAGIC_ACTION, uses: times('=3 * copies'), steps },
  })
}

function figurine(
  kind: string,
  rarity: Rarity,
  creatures: readonly string[],
  missing?: string,
  parts?: Partial<EffectSpec>,
): Item {
  const steps = creatures.map((creature) => summoning(creature, 60, parts))
  return item(`Figurine of Wondrous Power (${kind})`, rarity, {
    aliases: [kind, `${kind} Figurine`],
    ability: {
      ...(steps.length > 0 && {
        variants: [
          { name: kind, ...MAGIC_ACTION, uses: EACH_COPY, steps },
          { ...dismissing('action', BESIDE), ...MAGIC_ACTION },
        ],
      }),
      ...(missing && { missing: [missing] }),
    },
  })
}

function hornOfValhalla(metal: string, rarity: Rarity, count: number, requirement = 'true'): Item {
  const spirit = summoning('Berserker', 60, { conditionImmune: ['charmed', 'frightened'] })
  return item(`${metal} Horn of Valhalla`, rarity, {
    ability: onlyIf<Partial<Ability>>(
      requirement,
      { ...MAGIC_ACTION, uses: EACH_COPY, steps: new Array<Step>(count).fill(spirit) },
      { builtIn: 'It lacks the training that the spirits ask for, and so never blows this.' },
    ),
  })
}

export const SUMMONING_ITEMS: readonly Item[] = [
  ...kindsOf('Bag of Tricks', 'colour', [
    {
      ...bagOfTricks('Gray', [
        'Weasel',
        'Giant Rat',
        'Badger',
        'Boar',
        'Panther',
        'Giant Badger',
        'Dire Wolf',
        'Giant Elk',
      ]),
      aliases: ['Grey Bag of Tricks'],
    },
    bagOfTricks('Rust', [
      'Rat',
      'Owl',
      'Mastiff',
      'Goat',
      'Giant Goat',
      'Giant Boar',
      'Lion',
      'Brown Bear',
    ]),
    bagOfTricks('Tan', [
      'Jackal',
      'Ape',
      'Baboon',
      'Axe Beak',
      'Black Bear',
      'Giant Weasel',
      'Giant Hyena',
      'Tiger',
    ]),
  ]),
  item('Bowl of Commanding Water Elementals', 'rare', elemental('Water', AS_CLOSE_AS_POSSIBLE)),
  item('Brazier of Commanding Fire Elementals', 'rare', elemental('Fire', AS_CLOSE_AS_POSSIBLE)),
  item('Censer of Controlling Air Elementals', 'rare', elemental('Air', AS_CLOSE_AS_POSSIBLE)),
  item(
    'Stone of Controlling Earth Elementals',
    'rare',
    elemental(
      'Earth',
      { range: 30 },
      { ...MAGIC_ACTION, when: [not({ is: 'aloft', self: true })] },
    ),
  ),
  ...kindsOf(
    'Elemental Gem',
    'kind of gem',
    Object.entries(GEMS).map(([gem, element]) =>
      item(`Elemental Gem (${gem})`, 'uncommon', {
        aliases: [`${element} Elemental Gem`],
        ...elemental(element, AS_CLOSE_AS_POSSIBLE, UTILIZE_ACTION),
      }),
    ),
  ),
  ...kindsOf('Figurine of Wondrous Power', 'kind of figurine', [
    figurine('Bronze Griffon', 'rare', ['Griffon']),
    figurine('Ebony Fly', 'rare', [], 'It never becomes a Giant Fly.'),
    figurine('Golden Lions', 'rare', ['Lion', 'Lion']),
    figurine('Ivory Goats', 'rare', ['Giant Goat'], 'Only the Goat of Travail is played.'),
    figurine('Marble Elephant', 'rare', ['Elephant']),
    figurine('Obsidian Steed', 'very rare', [], 'It never becomes a Nightmare.'),
    figurine('Onyx Dog', 'rare', ['Mastiff'], 'Its Intelligence is that of any Mastiff.', {
      senses: { blindsight: 60 },
    }),
    figurine('Serpentine Owl', 'rare', ['Giant Owl']),
    figurine('Silver Raven', 'uncommon', ['Raven']),
  ]),
  ...kindsOf('Horn of Valhalla', 'metal', [
    hornOfValhalla('Silver', 'rare', 2),
    hornOfValhalla('Brass', 'rare', 3),
    hornOfValhalla('Bronze', 'very rare', 4, 'includes(armorTraining, "medium")'),
    hornOfValhalla('Iron', 'legendary', 5, 'isTrainedWith("Greatsword")'),
  ]),
]
