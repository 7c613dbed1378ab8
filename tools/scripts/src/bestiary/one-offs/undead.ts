import {
  afterwards,
  anyOf,
  END,
  effect,
  endsOn,
  foe,
  having,
  LEAVE,
  not,
  ofType,
  onSelf,
  provided,
  SELF,
  save,
  THIS_TURN,
} from '@encounter-lab/content/builders.ts'
import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Amendment, Parts } from '../amend.ts'
import { formVariant, immunity, liftFromAll, notImmune } from './parts.ts'

export const CREATE_SPECTER: Parts = {
  target: {
    aim: 'corpse',
    range: 10,
    when: [{ is: 'type', types: ['humanoid'] }, { is: 'recentlyDead' }],
  },
  steps: [{ do: 'summon', creature: 'Specter', limit: 7 }],
}

export const VANISH: Parts = {
  steps: [
    effect('Vanished', {
      conditions: ['invisible'],
      concentration: true,
      triggers: [{ on: 'attacks', steps: [END] }],
    }),
  ],
}

const POSSESSING = 'Possessing'

const POSSESS: Step[] = [
  effect('Possessed', {
    conditions: ['incapacitated'],
    hindrances: ['possessed', 'carried', 'dominated'],
    needsSource: 'alive',
    triggers: [endsOn('dropped')],
    after: [immunity('Possession')],
  }),
  onSelf(effect(POSSESSING, { tied: true, benefits: ['possessing'] })),
]

export const POSSESSION: Parts = {
  uses: { count: 1, recharge: 6 },
  when: [not(having(POSSESSING))],
  target: foe(5, {
    when: [ofType('humanoid'), not({ is: 'hp', atMost: 0 }), notImmune('Possession')],
  }),
  steps: [save('cha', 13, POSSESS, { success: [immunity('Possession')] })],
  variants: [
    {
      name: 'Leave the body',
      cost: 'bonus',
      free: true,
      when: [having(POSSESSING)],
      target: SELF,
      steps: [liftFromAll('Possessed')],
    },
  ],
}

const MIST_FORM = 'Mist form'
export const VAMPIRE_FORM = 'Vampire form'
const OUT_OF_THE_SUN = not({ is: 'light', levels: ['sunlit'], self: true })

const MIST = formVariant(MIST_FORM, {
  form: { size: 'medium', speeds: { walk: 5, fly: 20, hover: true } },
  hindrances: ['noActions', 'noReactions', 'noSpells', 'silenced'],
  benefits: ['entersSpaces', 'amorphous'],
  resists: DAMAGE_TYPES,
  // This cancels its resistance.
  triggers: [
    {
      on: 'threatened',
      when: [{ is: 'by', names: ['Sunlight'] }],
      steps: [{ do: 'vulnerable', types: ['radiant'] }],
    },
  ],
})

const SOLID_SHAPES = [
  formVariant(VAMPIRE_FORM),
  formVariant('Bat form', {
    form: { size: 'tiny', speeds: { walk: 5, fly: 30 } },
    hindrances: ['silenced'],
  }),
]

/** As mist it can take no bonus action, so the way back is free and uses that up. */
const fromMist = (variant: Variant): Variant => ({
  ...variant,
  name: `${variant.name} (from mist)`,
  cost: 'free',
  when: [OUT_OF_THE_SUN, having(MIST_FORM)],
  closing: [
    effect('Just changed', { quiet: true, hindrances: ['noBonusActions'], until: THIS_TURN }),
  ],
})

export const VAMPIRE_SHAPES: Parts = {
  uses: { count: 1, perTurn: true },
  when: [OUT_OF_THE_SUN],
  variants: [...SOLID_SHAPES, MIST, ...SOLID_SHAPES.map(fromMist)],
}

export const notAsMist: Amendment = (read) => ({ ...read, when: [not(having(MIST_FORM))] })

/** At 0 hit points it can do nothing more in this fight, and nothing can stop it. */
export const MISTY_ESCAPE: Parts = {
  grants: {
    triggers: [
      {
        on: 'dropped',
        when: [OUT_OF_THE_SUN],
        target: SELF,
        steps: [effect(MIST_FORM, { form: {} }), provided([having(MIST_FORM)], [LEAVE])],
      },
    ],
  },
}

const CHARM_PERSON = 'Charm Person'

/** The spell, but that its Bite does not end it. */
export const VAMPIRE_CHARM: Parts = {
  casting: undefined,
  magical: true,
  spell: { name: CHARM_PERSON, level: 1, subtle: true },
  target: foe(30, { when: [ofType('humanoid')] }),
  steps: [
    save(
      'wis',
      17,
      [
        effect(CHARM_PERSON, {
          conditions: ['charmed'],
          triggers: [
            {
              on: 'damaged',
              when: [
                { is: 'byAlly' },
                anyOf(not({ is: 'byOwner' }), not({ is: 'by', names: ['Bite'] })),
              ],
              steps: [END],
            },
          ],
        }),
      ],
      { advantageWhen: [{ is: 'foe' }] },
    ),
  ],
}

export const bitesTheCharmed: Amendment = ({ target, ...read }) => ({
  ...read,
  target: target && {
    ...target,
    when: [anyOf(...(target.when ?? []), { is: 'under', names: [CHARM_PERSON], mine: true })],
  },
})

/** Any melee hit with a piercing weapon finds the heart. */
export const STAKE: Parts = {
  grants: {
    triggers: [
      {
        on: 'threatened',
        when: [
          { is: 'condition', conditions: ['incapacitated'], self: true },
          { is: 'melee' },
          { is: 'heldWeapon' },
          { is: 'damage', types: ['piercing'] },
        ],
        target: SELF,
        steps: [afterwards({ do: 'kill' })],
      },
    ],
  },
}
