import { describe, expect, it } from 'vitest'
import { selfReferencesOf } from './self-references.ts'

const marked = (name, ...texts) => texts.map(selfReferencesOf(name, texts).mark).join(' | ')

describe('a creature in its own prose', () => {
  it.each([
    [
      'Gravelord Morn',
      ['Morn makes a move.', 'Dust rises near Morn.'],
      '§ makes a move. | Dust rises near §.',
    ],
    [
      'Ash Drake',
      ["The drake can fly. The ash drake's wings smoke."],
      "§ can fly. §'s wings smoke.",
    ],
    ['Ash Drake', ['An ash drake can fly.', 'Ash drakes see far.'], '§ can fly. | § see far.'],
    [
      'Herald of Rust',
      ['The herald of rust can fly. The herald has a horn.'],
      '§ can fly. § has a horn.',
    ],
    [
      'Hag, Bog',
      ['If hag is prone, foes slip within 5 feet of hag.'],
      'If § is prone, foes slip within 5 feet of §.',
    ],
    [
      'Gnoll Chief',
      ['The chief has a flail. The chief is glad when the gnoll hits a foe.'],
      '§ has a flail. § is glad when § hits a foe.',
    ],
    ['Archdruid', ['The druid can fly.'], '§ can fly.'],
    ['Marrowling', ['The marrowlling is tall.'], '§ is tall.'],
    [
      'Toll Keeper',
      ['The guard makes two attacks.', 'Foes fear the guard.'],
      '§ makes two attacks. | Foes fear §.',
    ],
    ['Bog Hag', ['She can swim.', 'Her nails are long.'], "§ can swim. | §'s nails are long."],
    ['Ink Imp', ["The ink imps' spells are quiet."], "§'s spells are quiet."],
  ])('is found as %s', (name, texts, right) => expect(marked(name, ...texts)).toBe(right))

  it.each([
    ['Ash Drake', 'Another ash drake can help, and each drake has a turn.'],
    ['Ash Drake', 'Ash drakes within 30 feet gain a bonus.'],
    ['Ash Drake', 'Ash and smoke fill the air.'],
    ['Bog Ghoul', 'A slain humanoid rises as a bog ghoul.'],
    ['Ethereal Moth', 'Foes enter the Ethereal Plane.'],
    ['Bog Hag', 'The target can swim.'],
  ])('is not another creature or thing: %s', (name, text) => expect(marked(name, text)).toBe(text))

  it('is not the mount that its name mentions', () => {
    expect(
      marked('Wolf Lancer', 'The lancer can ride. The lancer has reins while the wolf is near.'),
    ).toBe('§ can ride. § has reins while the wolf is near.')
  })

  it('is shown as its prose calls it', () => {
    expect(selfReferencesOf('Gravelord Morn', ['Morn makes a move.']).name).toBe('Morn')
    expect(selfReferencesOf('Ash Drake', ['The drake can fly.']).name).toBe('the drake')
  })
})
