import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  d,
  damage,
  END,
  effect,
  endsOn,
  foe,
  SELF,
  save,
  THIS_TURN,
  WEAPON_DAMAGE,
} from '../../builders.ts'
import { dcBy, feature } from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import { FOCUS } from './focus.ts'

/** Each kind of blow that can be sent on, and how far. */
const BLOWS = [...new Set([...WEAPON_DAMAGE, ...DAMAGE_TYPES])].flatMap((type) =>
  (
    [
      ['melee', 5],
      ['ranged', 60],
    ] as const
  ).map(([kind, feet]) => ({ name: `Redirect (${kind}, ${type})`, type, kind, feet })),
)

const DEFLECTS_ENERGY = "has('Deflect Energy')"

function ifDeflected<Value>(type: DamageType, value: Value): Value {
  return WEAPON_DAMAGE.includes(type) ? value : onlyIf(DEFLECTS_ENERGY, value)
}

const DEFLECTING = effect('Deflecting', {
  quiet: true,
  until: THIS_TURN,
  triggers: [
    ...BLOWS.map(({ name, type, kind }) =>
      ifDeflected<Trigger>(type, {
        on: 'exposed',
        when: [{ is: 'harmless' }, { is: kind }, { is: 'damage', types: [type] }],
        steps: [END, { do: 'use', options: [name] }],
      }),
    ),
    endsOn('exposed'),
  ],
})

export const DEFLECT_ATTACKS = feature(3, 'Deflect Attacks', {
  cost: 'reaction',
  variants: [
    {
      name: 'Deflect Attacks',
      on: 'threatened',
      when: [
        { is: 'attack' },
        onlyIf(`!${DEFLECTS_ENERGY}`, { is: 'damage', types: WEAPON_DAMAGE }),
      ],
      target: SELF,
      steps: [{ do: 'soften', dice: d(1, 10, '=dex + level') }, DEFLECTING],
    },
    ...BLOWS.map(({ name, type, feet }) =>
      ifDeflected<Variant>(type, {
        name,
        cost: 'granted',
        spends: FOCUS,
        target: foe(feet),
        steps: [save('dex', dcBy('wis'), [damage(d(2, '=martialArtsDie', '=dex'), type)])],
      }),
    ),
  ],
})
