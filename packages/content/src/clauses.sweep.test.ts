import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { provideTactics, runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter, isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { sparringSetup } from '@encounter-lab/testing/sparring.ts'
import { expect, test } from 'vitest'
import { BESTIARY } from './bestiary.ts'

const LISTS =
  'steps hit fail badFail success otherwise after parts triggers rolls conditions hindrances benefits'.split(
    ' ',
  )
const FIELDS =
  'half until escape bond expel ac speed absorbs glow advantageWhen bars uses safe trample multiattacks form'.split(
    ' ',
  )

/** Each way to take one clause out of an ability: where it was, and what is left. */
function omissions(value, path = '') {
  if (typeof value !== 'object') return []
  if (Array.isArray(value)) {
    const isClauses = LISTS.includes(path.split('.').at(-1)) && !path.includes('when')
    return value.flatMap((item, at) => {
      const here = `${path}[${item.do ?? item.on ?? (typeof item === 'string' ? item : at)}]`
      const inner = omissions(item, here).map(([where, rest]) => [where, value.with(at, rest)])
      return isClauses ? [[here, value.toSpliced(at, 1)], ...inner] : inner
    })
  }
  return Object.entries(value).flatMap(([key, item]) => {
    const here = `${path}.${key}`
    if (FIELDS.includes(key) && (key !== 'form' || typeof item === 'object'))
      return [[here, { ...value, [key]: undefined }]]
    return omissions(item, here).map(([where, rest]) => [where, { ...value, [key]: rest }])
  })
}

/** Abilities that differ only in names, numbers and damage types run the same code. */
const shapeOf = (ability) =>
  JSON.stringify(ability, (key, value) => {
    if (
      ['name', 'type', 'options', 'scores', 'atMost', 'casting', 'multiattacks', 'target'].includes(
        key,
      )
    )
      return 0
    return typeof value === 'number' ? 0 : value
  })

const EXPLAINING_KINDS = ['gain', 'lose', 'immune', 'noEffect', 'remark', 'regain', 'guard']
const EXPLAINING_FIELDS = ['spent', 'when', 'causes', 'decidedBy', 'atLeast']

/** The gain or loss of an effect is not yet an outcome, and nor is a reason or a count of uses. */
function outcomes(setup, seed) {
  const world = prepareFight(setup, { log: true })
  provideTactics(world, { smart: randomTactic(seed) })
  startFight(world, seed)
  while (isOngoing(world) && world.read(Encounter, 'round') <= 14) runStep(world)
  const entries = allEntries(world.get(CombatLog)).filter(
    ({ kind, cost }) => !EXPLAINING_KINDS.includes(kind) && cost !== 'passive',
  )
  return JSON.stringify(entries, (key, value) =>
    EXPLAINING_FIELDS.includes(key) ? undefined : value,
  )
}

/** Clauses that random fights seldom bring out, or that a stronger one hides. See cases/monsters.test.ts and monsters/. */
const TESTED_BY_HAND = {
  'Aboleth, Dominate Mind': /anyTurnEnd/,
  'Adult Brass Dragon, Sleep Breath': /until|escape|\[end]/,
  'Adult Bronze Dragon, Thunderclap': /\[effect]/,
  'Adult Copper Dragon, Giggling Magic': /\[check]/,
  'Animated Rug of Smothering, Smother': /otherwise/,
  'Bearded Devil, Infernal Glaive': /until|healed/,
  'Behir, Swallow': /restrained|after/,
  'Brass Dragon Wyrmling, Sleep Breath': /until|escape|\[end]/,
  'Chuul, Paralyzing Tentacles': /poisoned|until/,
  'Clay Golem, Hasten': /until/,
  'Doppelganger, Shape-Shift': /variants/,
  'Dretch, Fetid Cloud': /noReactions/,
  'Erinyes, Entangling Rope': /opening/,
  'Flesh Golem, Aversion to Fire': /\[check]/,
  'Flesh Golem, Berserk': /healed/,
  'Gelatinous Cube, Engulf': /restrained|silenced|after|safe/,
  'Gibbering Mouther, Aberrant Ground': /newStatBlock/,
  'Gray Ooze, Pseudopod': /hit\[effect]/,
  'Black Pudding, Dissolving Pseudopod': /hit\[effect]/,
  'Giant Frog, Swallow': /restrained|until|after/,
  'Giant Toad, Swallow': /restrained|after/,
  'Gold Dragon Wyrmling, Weakening Breath': /until/,
  'Harpy, Luring Song': /charmed|nearsHazard/,
  'Homunculus, Bite': /badFail.*(poisoned|until)/,
  'Horned Devil, Infernal Tail': /until|healed/,
  'Incubus, Nightmare': /escape/,
  'Invisible Stalker, Vortex': /escape|silenced/,
  'Kraken, Destination of the Fling': /opening/,
  'Kraken, Fling': /variants/,
  'Kraken, Swallow': /after/,
  'Nalfeshnee, Horror Nimbus': /until/,
  'Octopus, Compression': /amorphous/,
  'Oni, Shape-Shift': /variants/,
  'Phase Spider, Bite': /poisoned/,
  'Piranha, Bite': /advantageWhen/,
  'Pseudodragon, Sting': /escape/,
  'Quasit, Scare': /until/,
  'Remorhaz, Swallow': /restrained|after/,
  'Roc, Swoop': /safe/,
  'Sea Hag, Death Glare': /\[drop]/,
  'Shambling Mound, Engulf': /grappled/,
  'Silver Dragon Wyrmling, Paralyzing Breath': /until|\[end]/,
  'Solar, Blinding Gaze': /until/,
  'Sphinx of Wonder, Burst of Ingenuity': /allyFailsCheck/,
  'Storm Giant, Thunderbolt': /deafened/,
  'Succubus, Draining Kiss': /steps/,
  'Succubus, Shape-Shift': /variants/,
  'Swarm of Bats, Swarm': /hindrances/,
  'Swarm of Ravens, Cacophony': /\[effect]/,
  'Tarrasque, Swallow': /restrained|after/,
  'Tarrasque, Thunderous Bellow': /deafened/,
  'Vampire, Shape-Shift': /silenced|amorphous|threatened/,
  'Vampire Familiar, Umbral Dagger': /poisoned/,
  'Water Elemental, Whelm': /fail\[if]\.steps\[if]/,
}

/** These need sunlight, pits, gear or the like, which the sparring fights lack. See monsters/. */
const HAVE_SCENARIOS = [
  'Adhesive',
  'Antennae',
  'Corrosive Form',
  'Crush',
  'Earth Glide',
  'Ethereal Jaunt',
  'Ethereal Stride',
  'Etherealness',
  'Ice Walk',
  'Ignited Illumination',
  'Immutable Form',
  'Misty Escape',
  'Ooze Cube',
  'Own Mage Armor',
  'Possession',
  'Reflective Carapace',
  'Reflexive Antennae',
  'Stake to the Heart',
  'Sunlight',
  'Sunlight Sensitivity',
  'Sunlight Weakness',
  'Transparent',
  'Tunneler',
  'Unimpeded Darkvision',
  'Vulnerabilities',
]

const byShape = new Map()
for (const sheet of BESTIARY.toSorted((one, other) => one.cr - other.cr)) {
  for (const ability of sheet.abilities) {
    const isAutomated = supportOf(ability).level === 'automated'
    // Spells have tests of their own.
    const isTested = ability.casting || HAVE_SCENARIOS.includes(ability.name)
    if (isAutomated && !isTested && !byShape.has(shapeOf(ability)))
      byShape.set(shapeOf(ability), [sheet.name, ability.name, sheet, ability])
  }
}

test.each([...byShape.values()])(
  '%s, %s: each clause changes a fight',
  (owner, name, sheet, ability) => {
    let idle = omissions(ability).filter(
      ([where]) => !TESTED_BY_HAND[`${owner}, ${name}`]?.test(where),
    )
    for (let seed = 0; seed < 500 && idle.length > 0; seed++) {
      const setup = sparringSetup(sheet, seed)
      const whole = outcomes(setup, seed)
      idle = idle.filter(([, rest]) => {
        const abilities = sheet.abilities.map((one) => (one === ability ? rest : one))
        const sheets = setup.sheets.map((one) =>
          one.name === sheet.name ? { ...one, abilities } : one,
        )
        return outcomes({ ...setup, sheets }, seed) === whole
      })
    }
    expect(idle.map(([where]) => where)).toEqual([])
  },
)
