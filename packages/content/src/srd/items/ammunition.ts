import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { CREATURE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  d,
  damage,
  END,
  effect,
  endsOn,
  extra,
  flat,
  having,
  not,
  OTHER,
  ofType,
  SELF,
  saveForHalf,
  THIS_TURN,
} from '../../builders.ts'
import { capitalized } from '../../feature-builders.ts'
import { has, WEAPONS } from '../../heroes/gear.ts'
import type { Item } from '../../packs/schema.ts'
import { type Details, EACH_COPY, FROM_UNCOMMON, item, kindsOf, withPlus } from './parts.ts'

const LOADED = 'Magic ammunition'
const PIECES = ['Arrow', 'Bolt', 'Crossbow Bolt', 'Bullet', 'Sling Bullet', 'Needle']

const IS_SHOT: Test = {
  is: 'by',
  names: WEAPONS.filter((weapon) => has(weapon, 'ammunition')).map(({ name }) => name),
}

/** Each copy is one piece. The next shot that passes `when` takes it, and it is gone whether that hits or not. */
function piece(when: Test[], onHit: Trigger, rolls: EffectSpec['rolls'] = []): Details {
  const loaded = effect(LOADED, {
    quiet: true,
    until: THIS_TURN,
    weapons: ['magical'],
    rolls,
    triggers: [onHit, endsOn('attacking')],
  })
  return {
    ability: {
      magical: true,
      uses: EACH_COPY,
      on: 'attacking',
      when: [IS_SHOT, not(having(LOADED)), ...when],
      target: SELF,
      steps: [loaded],
      missing: [
        'Its owner can’t hold a piece back, and shoots it from any weapon that takes ammunition.',
      ],
    },
  }
}

function slaying(type: string): Item {
  const slay = saveForHalf('con', 17, damage(d(6, 10), 'force'))
  return item(`Ammunition of ${capitalized(type)} Slaying`, 'very rare', {
    aliases: PIECES.map((name) => `${name} of ${capitalized(type)} Slaying`),
    ...piece([ofType(type)], { on: 'wounds', when: [IS_SHOT], target: OTHER, steps: [END, slay] }),
  })
}

export const AMMUNITION: readonly Item[] = [
  ...withPlus('Ammunition', FROM_UNCOMMON, (plus) => ({
    aliases: PIECES.map((name) => `+${plus} ${name}`),
    ...piece([], { on: 'hits', steps: [extra(flat(plus))] }, [
      { on: ['attack'], bonus: flat(plus), when: [IS_SHOT] },
    ]),
  })),
  ...kindsOf(
    'Ammunition of Slaying',
    'creature type',
    CREATURE_TYPES.map(slaying),
    PIECES.map((name) => `${name} of Slaying`),
  ),
]
