import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { spellNamed, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { CASTER } from '@encounter-lab/testing/all-abilities.ts'
import { describe, expect, test } from 'vitest'
import { describeAbility, describePower } from './ability.ts'

const named = (items, wanted) => items.find(({ name }) => name === wanted)

test.each([
  [
    'Ankylosaurus',
    'Tail',
    'Melee attack: +6 to hit, reach 10 ft. On a hit, the target takes 1d10 + 4 bludgeoning damage. If it is Huge or smaller, it is also knocked Prone.',
  ],
  [
    'Blood Hawk',
    'Beak',
    'Melee attack: +4 to hit, reach 5 ft. On a hit, the target takes 1d4 + 2 piercing damage, or 1d8 + 2 piercing damage if it is Bloodied.',
  ],
  [
    'Kraken',
    'Tentacle',
    'Melee attack: +17 to hit, reach 30 ft. On a hit, the target takes 4d6 + 10 bludgeoning damage and is Grappled (escape DC 20) and Restrained. Up to 10 creatures can be held this way at a time.',
  ],
  [
    'Dragon Turtle',
    'Steam Breath',
    'This recharges on a 5–6. Each creature in a 60 ft cone makes a DC 19 Constitution saving throw. On a failure, the target takes 16d6 fire damage. On a success, it takes half damage.',
  ],
  [
    'Cloaker',
    'Moan',
    'Each creature in a 60 ft emanation makes a DC 13 Wisdom saving throw. On a failure, the target is Frightened until the end of this creature’s next turn. On a success, the target becomes immune to this creature’s Moan.',
  ],
  [
    'Cockatrice',
    'Petrifying Bite',
    'Melee attack: +3 to hit, reach 5 ft. On a hit, the target takes 1d4 + 1 piercing damage and makes a DC 11 Constitution saving throw. On a failure, it is Restrained. At the end of its next turn, the Restrained condition ends and it repeats the save. If that save fails, it is Petrified.',
  ],
  [
    'Mummy Lord',
    'Whirlwind of Sand',
    'When this creature is hit by an attack, it gains +2 AC against the attack and can teleport up to 60 ft, and each foe in a 5 ft emanation that this creature can see is Blinded until the end of this creature’s next turn.',
  ],
  [
    'Black Pudding',
    'Corrosive Form',
    'When this creature has been hit by a melee attack, the attacker takes 1d8 acid damage. When this creature takes damage from a Melee weapon, if the attack is made with a nonmagical weapon, the attacker has a −1 penalty to attack rolls and loses the weapon once the penalty reaches −5. The effect bears on one weapon only.',
  ],
  [
    'Troll',
    'Regeneration',
    'This creature falls Unconscious at 0 HP instead of dying. At the start of each of its turns, it regains 15 HP. When it takes acid or fire damage, it can’t regenerate until the end of its next turn. At the start of each of its turns, if it has 0 HP, it dies.',
  ],
  ['Vrock', 'Magic Resistance', 'This creature has advantage on saving throws against magic.'],
  [
    'Medusa',
    'Multiattack',
    'This creature uses Claw twice and Snake Hair once. Alternatively, it uses Poison Ray 3 times.',
  ],
  [
    'Priest',
    'Spellcasting',
    'This creature casts Light, Thaumaturgy or Spirit Guardians (1/day), with spell save DC 13.',
  ],
])('%s, %s', (creature, ability, text) => {
  expect(describeAbility(named(named(BESTIARY, creature).abilities, ability))[0]).toBe(text)
})

test('uses that markers count are told in their order', () => {
  const [text] = describeAbility(named(named(BESTIARY, 'Sphinx of Valor').abilities, 'Roar'))
  expect(text).toMatch(
    /On the first use, .* Frightened .* On the second use, .* Paralyzed .* On any later use, .* 8d10 thunder/,
  )
})

test.each([
  [
    'Hold Person',
    'One Humanoid foe within 60 ft that the caster can see makes a DC 15 Wisdom saving throw. On a failure, the target is Paralyzed for up to 10 rounds (Concentration). At the end of each of its turns, it repeats the save, and a success ends the Paralyzed condition.',
  ],
  [
    'Bless',
    'Each of up to 3 friendly creatures within 30 ft has a +1d4 bonus to attack rolls and saving throws for up to 10 rounds (Concentration).',
  ],
  [
    'Ice Knife',
    'Ranged attack: +7 to hit, range 60 ft. On a hit, the target takes 1d10 piercing damage. Hit or miss, each creature within 5 ft of the target makes a DC 15 Dexterity saving throw. On a failure, that creature takes 2d6 cold damage.',
  ],
  [
    'Spike Growth',
    'The spell occupies a 20 ft radius sphere within 150 ft while the caster concentrates. The area is difficult terrain and takes a DC 15 Perception check to recognise, for one that did not see it appear. For every 5 ft that a creature moves in the area, it takes 2d4 piercing damage.',
  ],
  ['Shillelagh', 'For 10 rounds, the caster has one hand taken and can use Shillelagh (strike).'],
])('the spell %s', (name, text) => {
  const spell = spellNamed(name)
  const variants = usagesOfSpell(spell, spell.level, CASTER)
  expect(describeAbility({ name, cost: 'action', variants })[0]).toBe(`${name}: ${text}`)
})

test.each([
  [
    'Cleric',
    'Healing Word',
    'Healing Word: This costs one level 1 slot. One friendly creature within 60 ft that the caster can see regains 2d4 + 8 HP. Once per turn, if the spell has restored HP and the target isn’t the caster, the caster regains 3 HP.',
  ],
  [
    'Fighter',
    'Second Wind',
    'This can be used 4 times per day. This creature regains 1d10 + 10 HP and can move up to half its speed without provoking opportunity attacks.',
  ],
  ['Fighter', 'Extra Attack', 'This creature attacks twice in the Attack action.'],
  [
    'Monk',
    'Slow Fall',
    'When this creature would take damage from the fall, the damage is reduced by 50.',
  ],
])('a %s’s %s', (name, ability, text) => {
  const { abilities } = buildHero({ class: name, level: 10 })
  expect(describeAbility(named(abilities, ability))[0]).toBe(text)
})

describe('a reaction', () => {
  const spells = ['Hellish Rebuke', 'Shield']
  const { powers } = new CompiledCreature(buildHero({ class: 'Wizard', level: 3, spells }), [])
  const told = (name) => describePower(named(powers, name))

  test('keeps its subjects where a prompt leaves out the event', () => {
    expect(
      describePower({ ...named(powers, 'Hellish Rebuke'), on: undefined, when: undefined }),
    ).toBe(
      'The attacker makes a DC 13 Dexterity saving throw. On a failure, it takes 2d10 fire damage. On a success, it takes half damage.',
    )
  })

  test('reads the same from a higher slot only if it does no more', () => {
    expect(told('Shield (level 2)')).toBe(told('Shield'))
    expect(told('Hellish Rebuke (level 2)')).toBe(told('Hellish Rebuke').replace('2d10', '3d10'))
  })
})

test('a torch is told as a light in one hand', () =>
  expect(
    describeAbility(named(buildHero({ class: 'Fighter', level: 1 }).abilities, 'Torch'))[1],
  ).toContain(
    'When it needs that hand for something else, it drops the light, which shines on where it lies.',
  ))
