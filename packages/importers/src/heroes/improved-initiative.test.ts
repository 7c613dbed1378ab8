import { heroInEncounter, INITIATIVE_PLAYER as PLAYER } from '@encounter-lab/testing/heroes.ts'
import { expect, test } from 'vitest'
import { isInitiativePlayer, readInitiativePlayer } from './improved-initiative.ts'

const TENS = { Str: 10, Dex: 10, Con: 10, Int: 10, Wis: 10, Cha: 10 }

test('a player keeps its numbers, and its initiative modifier adds to its Dexterity', () => {
  const { listed, missing, source } = readInitiativePlayer(PLAYER)
  expect(listed).toMatchObject({
    name: 'Odile',
    class: 'Ranger',
    level: 5,
    species: expect.stringMatching(/Elf$/),
    armor: 'Studded Leather Armor',
    weapons: ['Longbow'],
    spells: ['Cure Wounds'],
    feats: ['Archery'],
  })
  expect(heroInEncounter(listed)).toMatchObject({
    ac: 17,
    hp: 41,
    initiative: 5,
    speeds: { walk: 35, climb: 20 },
    saves: { dex: 8, str: 3 },
    resistant: ['cold'],
  })
  expect(missing).toEqual([
    { kind: 'feat', name: 'Owl Friend' },
    { kind: 'spell', name: 'Thorn Volley' },
  ])
  expect(source).toContain('AC: 17 (studded leather)')
})

test('a saved character keeps its current hit points, and a monster is not taken for a player', () => {
  const saved = {
    Name: 'Odile',
    LastUpdateMs: 1,
    CurrentHP: 9,
    StatBlock: { ...PLAYER, Player: '' },
  }
  expect([PLAYER, saved, saved.StatBlock, null].map(isInitiativePlayer)).toEqual([
    true,
    true,
    false,
    false,
  ])
  expect(readInitiativePlayer(saved).listed).toMatchObject({ hp: 9, overrides: { hp: 41 } })
})

test.each([
  [
    { Type: 'Medium humanoid (gnome), chaotic good', Challenge: 'Druid 3, Monk 2' },
    {
      classes: [
        { class: 'Druid', level: 3 },
        { class: 'Monk', level: 2 },
      ],
      species: 'Gnome',
    },
    /usual one, Circle of the Land/,
  ],
  [{ Type: 'Mothfolk Paladin' }, { class: 'Paladin' }, /^There is no species named "Mothfolk"/],
  [{ Type: 'Level 4 Bard', Challenge: '' }, { class: 'Bard', level: 4 }, /^Spells/],
  [{ Type: 'Champion Fighter' }, { subclass: 'Champion' }, /^Spells/],
  [{ Type: '', Description: 'A cleric of the tides.' }, { class: 'Cleric' }, /mention of "Cleric"/],
  [
    { Type: '' },
    { class: 'Rogue' },
    /^No class is given, so it is played as a Rogue, for its Dexterity/,
  ],
])('the class is found in %j', (fields, wanted, words) => {
  const { listed, notes } = readInitiativePlayer({ ...PLAYER, ...fields })
  expect(listed).toMatchObject(wanted)
  expect(notes.join()).toMatch(words)
})

test('scores that were never filled in become the class’s defaults, and are not used to guess a class', () => {
  expect(
    heroInEncounter(readInitiativePlayer({ ...PLAYER, Abilities: TENS }).listed).scores.dex,
  ).toBe(19)
  expect(() => readInitiativePlayer({ ...PLAYER, Abilities: TENS, Type: '' })).toThrow(
    'No class is given',
  )
})
