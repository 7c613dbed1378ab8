import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import AcidBlob from '~icons/game-icons/acid-blob'
import AngryEyes from '~icons/game-icons/angry-eyes'
import Aura from '~icons/game-icons/aura'
import BattleAxe from '~icons/game-icons/battle-axe'
import Brain from '~icons/game-icons/brain'
import BreakingChain from '~icons/game-icons/breaking-chain'
import Broadsword from '~icons/game-icons/broadsword'
import ClawSlashes from '~icons/game-icons/claw-slashes'
import Crossbow from '~icons/game-icons/crossbow'
import DeathSkull from '~icons/game-icons/death-skull'
import DigHole from '~icons/game-icons/dig-hole'
import Dodging from '~icons/game-icons/dodging'
import DragonBreath from '~icons/game-icons/dragon-breath'
import EarthSpit from '~icons/game-icons/earth-spit'
import Fangs from '~icons/game-icons/fangs'
import Fireball from '~icons/game-icons/fireball'
import FirstAidKit from '~icons/game-icons/first-aid-kit'
import Fist from '~icons/game-icons/fist'
import Flame from '~icons/game-icons/flame'
import FlangedMace from '~icons/game-icons/flanged-mace'
import Grab from '~icons/game-icons/grab'
import Hand from '~icons/game-icons/hand'
import HealthNormal from '~icons/game-icons/health-normal'
import HealthPotion from '~icons/game-icons/health-potion'
import Hidden from '~icons/game-icons/hidden'
import HighShot from '~icons/game-icons/high-shot'
import Ladder from '~icons/game-icons/ladder'
import LightningFrequency from '~icons/game-icons/lightning-frequency'
import MagnifyingGlass from '~icons/game-icons/magnifying-glass'
import MissileSwarm from '~icons/game-icons/missile-swarm'
import NightSleep from '~icons/game-icons/night-sleep'
import Padlock from '~icons/game-icons/padlock'
import PawPrint from '~icons/game-icons/paw-print'
import PlainDagger from '~icons/game-icons/plain-dagger'
import PoisonBottle from '~icons/game-icons/poison-bottle'
import Prayer from '~icons/game-icons/prayer'
import Push from '~icons/game-icons/push'
import Run from '~icons/game-icons/run'
import Shield from '~icons/game-icons/shield'
import Shouting from '~icons/game-icons/shouting'
import Snowflake from '~icons/game-icons/snowflake-2'
import SonicBoom from '~icons/game-icons/sonic-boom'
import Sparkles from '~icons/game-icons/sparkles'
import SpearHook from '~icons/game-icons/spear-hook'
import SpellBook from '~icons/game-icons/spell-book'
import SpiderWeb from '~icons/game-icons/spider-web'
import Sprint from '~icons/game-icons/sprint'
import Sunbeams from '~icons/game-icons/sunbeams'
import SwordsPower from '~icons/game-icons/swords-power'
import Teleport from '~icons/game-icons/teleport'
import ThrownSpear from '~icons/game-icons/thrown-spear'
import Torch from '~icons/game-icons/torch'
import WoodClub from '~icons/game-icons/wood-club'
import type { Icon } from '../../game/view.ts'

/** The first that matches a name in lower case. */
const ICONS_BY_NAME: readonly (readonly [RegExp, Icon])[] = [
  [/potion/, HealthPotion],
  [/torch/, Torch],
  [/^climb out/, Ladder],
  [/^burrow/, DigHole],
  [/^emerge/, EarthSpit],
  [/wild shape|polymorph/, PawPrint],
  [/fireball/, Fireball],
  [/missile/, MissileSwarm],
  [/breath/, DragonBreath],
  [/dash|step of/, Sprint],
  [/disengage/, Run],
  [/dodge|defense/, Dodging],
  [/^help/, Hand],
  [/hide|invisib/, Hidden],
  [/search/, MagnifyingGlass],
  [/escape|free or/, BreakingChain],
  [/first aid|spare the/, FirstAidKit],
  [/grapple/, Grab],
  [/shove|\bpush/, Push],
  [/misty|door/, Teleport],
  [/web|entangle/, SpiderWeb],
  [/sleep|hypno/, NightSleep],
  [/\bhold/, Padlock],
  [/shield|armor/, Shield],
  [/bless|^aid|prayer/, Prayer],
  [/command/, Shouting],
  [/guardians|aura/, Aura],
  [/rage|reckless/, AngryEyes],
  [/surge/, SwordsPower],
  [/crossbow/, Crossbow],
  [/bow\b/, HighShot],
  [/axe/, BattleAxe],
  [/mace|hammer|maul|morningstar/, FlangedMace],
  [/club|staff/, WoodClub],
  [/javelin/, ThrownSpear],
  [/spear|pike|glaive|halberd/, SpearHook],
  [/dagger/, PlainDagger],
  [/unarmed|slam|fist|flurry/, Fist],
  [/bite/, Fangs],
  [/claw|rend/, ClawSlashes],
]

const BY_DAMAGE: Partial<Record<DamageType, Icon>> = {
  acid: AcidBlob,
  cold: Snowflake,
  fire: Flame,
  lightning: LightningFrequency,
  necrotic: DeathSkull,
  poison: PoisonBottle,
  psychic: Brain,
  radiant: Sunbeams,
  thunder: SonicBoom,
}

export function iconNamed(name: string): Icon | undefined {
  return ICONS_BY_NAME.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1]
}

export const powerIcon = memoized((power: Power): Icon => {
  const named = iconNamed(power.name)
  if (named) return named
  if (power.attack && !power.magical) return Broadsword
  const steps = stepsOf(power)
  if (steps.some((step) => step.do === 'heal' || step.do === 'preserve')) return HealthNormal
  const type = steps.find((step) => step.do === 'damage')?.parts[0]?.type
  return (type && BY_DAMAGE[type]) ?? (power.spell ? SpellBook : Sparkles)
})
