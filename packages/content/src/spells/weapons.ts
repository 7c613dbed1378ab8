import {
  afterwards,
  ally,
  anyOf,
  atMost,
  d,
  damage,
  effect,
  extra,
  flat,
  having,
  MINUTE,
  madeWith,
  not,
  ofType,
  provided,
  save,
  saveEnds,
} from '../builders.ts'
import { formula, onlyIf } from '../packs/placeholders.ts'
import { buff, liftOwn, NO_DAMAGE_YET, underYour } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION_FOR_A_MINUTE, complete, partial } from './spell.ts'

/** Cast on a hit with a melee weapon or an Unarmed Strike. */
const SMITE: CastingOption = { ...BONUS, on: 'hits', when: [madeWith('handheld', 'unarmed')] }

/** Spells that work through a weapon. */
export const WEAPON_SPELLS: Recipes = {
  'Divine Favor': complete({
    ...BONUS,
    ...buff(undefined, '{name}', {
      until: MINUTE,
      triggers: [{ on: 'hits', when: [madeWith('weapon')], steps: [extra(d(1, 4), 'radiant')] }],
    }),
  }),
  'Divine Smite': complete({
    ...SMITE,
    steps: [
      provided(
        [ofType('fiend', 'undead')],
        [extra(d('=3 + up', 8), 'radiant')],
        [extra(d('=2 + up', 8), 'radiant')],
      ),
    ],
  }),
  'Ensnaring Strike': complete(() => {
    const vines = effect('{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['restrained'],
      blockedByImmunityTo: 'restrained',
      escape: { by: 'anyone', dc: formula('dc') },
      triggers: [{ on: 'turnStart', steps: [damage(d('=1 + up', 6), 'piercing')] }],
    })
    return {
      ...SMITE,
      when: [madeWith('weapon')],
      steps: [afterwards(save('str', '=dc', [vines], { advantageWhen: [not(atMost('medium'))] }))],
    }
  }),
  'Magic Weapon': partial(
    'It always takes the weapon in hand: the one used last, or else the first.',
    () => {
      const bonus = flat('=level < 3 ? 1 : level < 6 ? 2 : 3')
      const when = [madeWith('weapon'), NO_DAMAGE_YET]
      const target = ally(5, { when: [anyOf({ is: 'plainWeapon' }, underYour('{name}'))] })
      return {
        ...BONUS,
        opening: [liftOwn('{name}', 'allies')],
        ...buff(target, '{name}', {
          onWeapon: true,
          weapons: ['magical'],
          rolls: [{ on: ['attack', 'damage'], bonus, when }],
        }),
      }
    },
  ),
  'Searing Smite': complete(() => {
    const flames = effect('{name}', {
      until: MINUTE,
      // Apart, since only one of two castings burns, and each allows its save.
      triggers: [
        { on: 'turnStart', steps: [damage(d('=1 + up', 6), 'fire')] },
        saveEnds('con', '=dc', 'turnStart'),
      ],
    })
    return { ...SMITE, steps: [extra(d('=1 + up', 6), 'fire'), afterwards(flames)] }
  }),
  Shillelagh: complete([
    { ...BONUS, steps: [effect('{name}', { until: MINUTE, takesHand: true })] },
    {
      later: 'strike',
      when: [having('{name}')],
      weaponAttack: {
        weapons: ['Club', 'Quarterstaff'],
        byCastingScore: true,
        dice: d('=tier < 4 ? 1 : 2', '=[8, 10, 12, 6][tier - 1]'),
        type: 'force',
      },
    },
  ]),
  'Shining Smite': complete(() => {
    const shine = effect('{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      glow: 5,
      glowBright: 5,
      hindrances: ['revealed'],
      rolls: [{ on: ['attacked'], edge: 'advantage' }],
    })
    return { ...SMITE, steps: [extra(d('=2 + up', 6), 'radiant'), afterwards(shine)] }
  }),
  'True Strike': complete({
    weaponAttack: {
      byCastingScore: true,
      type: 'radiant',
      parts: [onlyIf('tier > 1', { dice: d('=tier - 1', 6), type: 'radiant' })],
    },
  }),
}
