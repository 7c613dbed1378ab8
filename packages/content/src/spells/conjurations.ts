import type { ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  cylinder,
  d,
  damage,
  effect,
  heal,
  not,
  provided,
  saveForHalf,
  YOUR_NEXT_START,
} from '../builders.ts'
import { hazard, moveZoneAction, ON_CONTACT } from './parts.ts'
import type { Recipes } from './spell.ts'
import { CONCENTRATION, complete } from './spell.ts'
import { floating } from './sustained.ts'

/** Spells of a high level that call up something which stays and fights. */
export const CONJURATION_SPELLS: Recipes = {
  'Arcane Sword': complete(
    floating(90, 30, [damage(d(4, 12, '=modifier'), 'force')], {
      needsSight: 'toMove',
      canWait: true,
    }),
  ),
  'Conjure Celestial': complete(() => {
    const searing = saveForHalf('dex', '=dc', damage(d('=6 + up', 12), 'radiant'))
    const spec: ZoneSpec = {
      shape: cylinder(10, 40),
      when: [{ is: 'seeing', self: true }],
      on: ON_CONTACT,
      steps: [provided([{ is: 'foe' }], [searing], [heal(d('=4 + up', 12, '=modifier'))])],
    }
    return [
      hazard('{title}', 90, spec, { ...CONCENTRATION, glow: 10, glowBright: 10 }),
      {
        ...moveZoneAction('{title}', spec, 30, 'free'),
        uses: { count: 1, perTurn: true },
        when: [not({ is: 'unmoved', self: true })],
      },
    ]
  }),
  'Conjure Fey': complete(() => {
    const fright = effect('Frightened by the spirit', {
      conditions: ['frightened'],
      fearsZone: '{title}',
      until: YOUR_NEXT_START,
    })
    return floating(60, 30, [damage(d('=3 + up', 12, '=modifier'), 'psychic'), fright], {
      lasting: CONCENTRATION,
      needsSight: 'always',
      needsRoom: true,
      canWait: true,
    })
  }),
}
