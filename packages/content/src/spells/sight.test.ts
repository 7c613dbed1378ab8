import { smart } from '@encounter-lab/tactics/smart.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { SIGHT_SPELLS } from './sight.ts'
import { ALLY, at, DARK, FAR, NEAR, starting, trial } from './trial.test.setup.ts'

const lit = (spell, drawing = FAR) => trial(spell, drawing, { map: DARK, width: 40 })
const sensing = (sense) => ({ b: { senses: { [sense]: 30 } } })
const endsOnActing = (spell, who) => ({
  'ends on an attack or on damage': () => {
    const unseen = () =>
      trial(spell, who === 'A' ? NEAR : ALLY)
        .cast()
        .rounds()
    expect(unseen().conditions(who)).toEqual(['invisible'])
    expect(
      [unseen().attack(who, 'b', 1), unseen().use(who, 'fire', 'b')].flatMap((fight) =>
        fight.conditions(who),
      ),
    ).toEqual([])
  },
  'ends after a spell, which still has the advantage': () => {
    const after = (known, target?) =>
      trial(spell, who === 'A' ? FAR : 'AP....b', { [who]: { knows: [known] } })
        .cast()
        .rounds()
        .use(who, known, target)
    expect(after('Fire Bolt', 'b').edge('strike', who)).toBe('advantage')
    expect(after('Light').conditions(who)).toEqual([])
  },
})
const images = (fight) => fight.effects('A').length

testScenarios(Object.keys(SIGHT_SPELLS), {
  Blur: {
    'hampers one that has lost its echolocation': () => {
      const abilities = [{ name: 'Echoes', cost: 'passive', grants: { benefits: ['echolocates'] } }]
      const b = { senses: { blindsight: 60 }, abilities, ...starting('deafened') }
      expect(trial('Blur', NEAR, { b }).cast().attack('b', 'A').edge('strike', 'b')).toBe(
        'disadvantage',
      )
    },
    'hampers attackers without Blindsight or Truesight': () =>
      expect(
        [{}, sensing('blindsight'), sensing('truesight')].map((more) =>
          trial('Blur', NEAR, more).cast().attack('b', 'A').edge('strike', 'b'),
        ),
      ).toEqual(['disadvantage', 'none', 'none']),
  },
  'Continual Flame': {
    'sheds 20 feet of bright light and 20 of dim': () =>
      expect(lit('Continual Flame').cast().light(4, 5, 8, 9)).toEqual([
        'bright',
        'dim',
        'dim',
        'dark',
      ]),
  },
  'Dancing Lights': {
    'sheds dim light, and moves for a bonus action': () => {
      const fight = lit('Dancing Lights').cast(undefined, at(10))
      expect(fight.light(10, 20)).toEqual(['dim', 'dark'])
      expect(fight.cast('move', at(20)).light(10, 20)).toEqual(['dark', 'dim'])
    },
  },
  Darkness: {
    'is lit by a spell of a higher level, and by no torch': () => {
      const seen = (b, use) => {
        const fight = trial('Darkness', FAR, { b }).cast()
        return (use ? fight.use('b', use) : fight).sees('A', 'b')
      }
      const torch = { abilities: [{ name: 'Torch', cost: 'passive', grants: { glow: 40 } }] }
      expect([seen(torch), seen({ knows: ['Fire Shield'] }, 'Fire Shield (warm)')]).toEqual([
        false,
        true,
      ])
    },
    'stops Darkvision, but not Truesight': () =>
      expect(
        ['darkvision', 'truesight'].map((sense) =>
          trial('Darkness', FAR, sensing(sense)).cast().sees('b', 'A'),
        ),
      ).toEqual([false, true]),
    'dispels light of level 2 or lower': () => {
      const stays = (up) =>
        trial('Darkness', FAR, { b: { knows: [['Faerie Fire', { up }]] } })
          .use('b', 'Faerie Fire', at(0))
          .cast(undefined, at(1, 1))
          .effects('A')
          .includes('Faerie Fire')
      expect([stays(1), stays(2)]).toEqual([false, true])
    },
  },
  Darkvision: {
    'sees 150 feet in the dark': () => {
      const fight = lit('Darkvision', `A${'.'.repeat(29)}bc`).cast()
      expect([fight.sees('A', 'b'), fight.sees('A', 'c')]).toEqual([true, false])
    },
  },
  Daylight: {
    'sheds 60 feet of sunlight and 60 of dim light': () =>
      expect(lit('Daylight').cast(undefined, at(1)).light(12, 13, 24, 25)).toEqual([
        'sunlit',
        'dim',
        'dim',
        'dark',
      ]),
    'dispels darkness of level 3 or lower': () => {
      const stays = (up) =>
        trial('Daylight', FAR, { b: { knows: [['Darkness', { up }]] } })
          .use('b', 'Darkness', at(12, 1))
          .cast()
          .effects('b')
          .includes('Darkness')
      expect([stays(1), stays(2)]).toEqual([false, true])
    },
  },
  'Greater Invisibility': {
    'outlasts an attack': () =>
      expect(trial('Greater Invisibility', ALLY).cast().attack('P', 'b').conditions('P')).toEqual([
        'invisible',
      ]),
  },
  Invisibility: {
    ...endsOnActing('Invisibility', 'P'),
    'outlasts its own casting': () =>
      expect(trial('Invisibility').cast().conditions('A')).toEqual(['invisible']),
    'ends when a spell is readied, but not an attack': () => {
      const after = (power) =>
        trial('Invisibility', ALLY, { P: { knows: ['Fire Bolt'] } })
          .cast()
          .choose('P', { kind: 'ready', power })
          .conditions('P')
      expect([after('Fire Bolt'), after('Sword')]).toEqual([[], ['invisible']])
    },
    'ends with an attack roll against a web': () => {
      const web = {
        name: 'Spin',
        cost: 'action',
        target: { aim: 'creature', range: 60 },
        steps: [{ do: 'effect', effect: { name: 'Web', bond: { ac: 10, hp: 50 } } }],
      }
      const fight = trial('Invisibility', ALLY, { b: { abilities: [web] } })
        .cast()
        .use('b', 'Spin', 'A')
      expect(fight.attack('P', 'A').conditions('P')).toEqual([])
    },
  },
  Light: {
    'sheds 20 feet of bright light and 20 of dim': () =>
      expect(lit('Light').cast().light(4, 5, 8, 9)).toEqual(['bright', 'dim', 'dim', 'dark']),
  },
  'Mirror Image': {
    'loses a duplicate in place of a hit, if any of their d6s shows 3': () => {
      const hit = (...faces) =>
        trial('Mirror Image', NEAR)
          .cast()
          .turnOf('b')
          .roll(15)
          .show(6, ...faces)
          .use('b', 'Sword', 'A')
      expect(
        [hit(2, 2, 3), hit(3, 3, 3), hit(2, 2, 2)].map((fight) => [
          images(fight),
          fight.lost('A') > 0,
        ]),
      ).toEqual([
        [2, false],
        [2, false],
        [3, true],
      ])
    },
    'fools no Blindsight or Truesight': () =>
      expect(
        ['blindsight', 'truesight'].map((sense) =>
          images(
            trial('Mirror Image', NEAR, sensing(sense))
              .cast()
              .turnOf('b')
              .roll(15, 15)
              .use('b', 'Sword', 'A'),
          ),
        ),
      ).toEqual([3, 3]),
    'has three again when it is cast anew': () =>
      expect(
        images(
          trial('Mirror Image', NEAR).cast().turnOf('b').roll(15, 15).use('b', 'Sword', 'A').cast(),
        ),
      ).toBe(3),
    'is not cast again by the computer while it has all three': () =>
      expect(
        trial('Mirror Image')
          .cast()
          .rounds()
          .play('A', smart)
          .filter(({ ability }) => ability === 'Mirror Image'),
      ).toEqual([]),
    'does not fool an attacker that is blind in the dark': () =>
      expect(
        trial('Mirror Image', NEAR, { map: DARK })
          .cast()
          .turnOf('b')
          .roll(15)
          .show(6, 6)
          .use('b', 'Sword', 'A')
          .effects('A'),
      ).toHaveLength(3),
  },
  Mislead: {
    ...endsOnActing('Mislead', 'A'),
  },
  'Pass without Trace': {
    'adds 10 to Stealth within 30 feet': () => {
      const fight = trial('Pass without Trace', 'A.....PQb').cast()
      expect(
        ['A', 'P', 'Q'].map((name) => fight.probe('stealth', name).rolled('check', name).bonus),
      ).toEqual([10, 10, 0])
    },
  },
  'See Invisibility': {
    'sees the invisible': () =>
      expect(
        trial('See Invisibility', FAR, { b: starting('invisible') })
          .cast()
          .sees('A', 'b'),
      ).toBe(true),
  },
  'True Seeing': {
    'sees 120 feet through darkness and invisibility': () => {
      const fight = lit('True Seeing', `A${'.'.repeat(23)}bc`)
        .cast()
        .probe('invisible', 'b')
      expect([fight.sees('A', 'b'), fight.sees('A', 'c')]).toEqual([true, false])
    },
    'defeats Blur': () =>
      expect(
        trial('True Seeing', NEAR, { b: { knows: ['Blur'] } })
          .cast()
          .use('b', 'Blur')
          .attack('A', 'b')
          .edge('strike', 'A'),
      ).toBe('none'),
  },
})
