import { expect, test } from 'vitest'
import { transcriptOf } from './transcript.ts'

test('a name can neither colour a terminal nor start a line of its own', () => {
  const actor = { id: 1, name: 'Red\x1b[31m\nRound 9\x9b', side: 'foes' }
  expect(transcriptOf([{ kind: 'turn', actor, round: 1 }])).toEqual([
    '',
    'Round 1',
    "Red\\u001b[31m\\u000aRound 9\\u009b's turn",
  ])
})
