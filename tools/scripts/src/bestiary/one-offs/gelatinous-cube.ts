import {
  anyOf,
  atMost,
  END,
  effect,
  emanation,
  keptUp,
  not,
  provided,
  save,
} from '@encounter-lab/content/builders.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Parts } from '../amend.ts'
import { harm, liftFromAll, SUFFOCATING } from './parts.ts'

const ROOM = 'Room inside'
/** In Medium creatures. A Large one takes all of it. */
const CAPACITY = 4
const ACID = harm('3d6 acid')

const hasRoom = (atLeast: number): Test => ({ is: 'left', pool: ROOM, atLeast, self: true })

const FITS: Test[] = [atMost('large'), hasRoom(1), anyOf(atMost('medium'), hasRoom(CAPACITY))]

function takeIn(amount: number): Step[] {
  return [
    { do: 'spend', pool: ROOM, amount },
    effect('Engulfed', {
      conditions: ['restrained'],
      hindrances: ['swallowed', 'silenced'],
      needsSource: 'alive',
      escape: { by: 'anyone', dc: 12, skills: ['athletics'], toHelper: [ACID] },
      triggers: [{ on: 'sourceTurnStart', steps: [ACID] }, SUFFOCATING],
      after: [{ do: 'regain', pool: ROOM, amount }],
    }),
  ]
}

function engulf(more?: Partial<SaveStep>): Step {
  const fail = [ACID, provided([atMost('medium')], takeIn(1), takeIn(CAPACITY))]
  return save('dex', 12, fail, {
    half: true,
    ignoresCover: true,
    stepsAside: true,
    ...more,
  })
}

export const ENGULF: Parts = {
  steps: [
    {
      do: 'move',
      gait: 'speed',
      distance: 'full',
      safe: true,
      trample: { when: FITS, steps: [engulf()] },
    },
  ],
}

const ITS_SPACE = keptUp('Ooze Cube', {
  quiet: true,
  zone: {
    shape: emanation(0),
    when: FITS,
    on: ['enter'],
    steps: [engulf({ disadvantageWhen: [not({ is: 'itself' })] })],
  },
})

export const OOZE_CUBE: Parts = {
  resources: [{ name: ROOM, count: CAPACITY }],
  grants: { benefits: ['admitsOthers'], triggers: ITS_SPACE },
}

const UNAWARE = 'Unaware of the cube'
const NOTICED = [liftFromAll(UNAWARE)]

const HAS_MOVED = not({ is: 'unmoved', self: true })

/** It is noticed once it has moved, attacked or engulfed. Only a blow from where it lay comes unseen. */
export const TRANSPARENT: Parts = {
  grants: {
    triggers: [
      {
        on: 'fightStart',
        target: { aim: 'all', side: 'foes' },
        steps: [
          {
            do: 'check',
            skill: 'perception',
            dc: 15,
            fail: [
              effect(UNAWARE, {
                hindrances: ['overlooksSource'],
                needsSource: 'alive',
                triggers: [{ on: 'otherMoved', when: [HAS_MOVED], steps: [END] }],
              }),
            ],
          },
        ],
      },
      { on: 'attacking', when: [HAS_MOVED], steps: NOTICED },
      { on: 'forcesSave', steps: NOTICED },
      { on: 'attacks', steps: NOTICED },
    ],
  },
}
