import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import AngelWings from '~icons/game-icons/angel-wings'
import Bandit from '~icons/game-icons/bandit'
import Barbarian from '~icons/game-icons/barbarian'
import Bat from '~icons/game-icons/bat'
import BearHead from '~icons/game-icons/bear-head'
import BeastEye from '~icons/game-icons/beast-eye'
import Blindfold from '~icons/game-icons/blindfold'
import BloodySword from '~icons/game-icons/bloody-sword'
import Boar from '~icons/game-icons/boar'
import Bowman from '~icons/game-icons/bowman'
import CrocJaws from '~icons/game-icons/croc-jaws'
import CrownedSkull from '~icons/game-icons/crowned-skull'
import Cultist from '~icons/game-icons/cultist'
import DevilMask from '~icons/game-icons/devil-mask'
import DigHole from '~icons/game-icons/dig-hole'
import DinosaurRex from '~icons/game-icons/dinosaur-rex'
import DragonHead from '~icons/game-icons/dragon-head'
import EagleHead from '~icons/game-icons/eagle-head'
import EvilTree from '~icons/game-icons/evil-tree'
import Fairy from '~icons/game-icons/fairy'
import Falling from '~icons/game-icons/falling'
import FireSilhouette from '~icons/game-icons/fire-silhouette'
import Frog from '~icons/game-icons/frog'
import Gargoyle from '~icons/game-icons/gargoyle'
import GearHammer from '~icons/game-icons/gear-hammer'
import Ghost from '~icons/game-icons/ghost'
import Giant from '~icons/game-icons/giant'
import GoblinHead from '~icons/game-icons/goblin-head'
import Gorilla from '~icons/game-icons/gorilla'
import Grab from '~icons/game-icons/grab'
import Harpy from '~icons/game-icons/harpy'
import HeartInside from '~icons/game-icons/heart-inside'
import Hidden from '~icons/game-icons/hidden'
import HolySymbol from '~icons/game-icons/holy-symbol'
import Hood from '~icons/game-icons/hood'
import HorseHead from '~icons/game-icons/horse-head'
import Hydra from '~icons/game-icons/hydra'
import HyenaHead from '~icons/game-icons/hyena-head'
import Invisible from '~icons/game-icons/invisible'
import KnockedOutStars from '~icons/game-icons/knocked-out-stars'
import Lion from '~icons/game-icons/lion'
import Lizardman from '~icons/game-icons/lizardman'
import Lyre from '~icons/game-icons/lyre'
import MagicSwirl from '~icons/game-icons/magic-swirl'
import MedusaHead from '~icons/game-icons/medusa-head'
import MimicChest from '~icons/game-icons/mimic-chest'
import Minotaur from '~icons/game-icons/minotaur'
import MonkFace from '~icons/game-icons/monk-face'
import MummyHead from '~icons/game-icons/mummy-head'
import NightSleep from '~icons/game-icons/night-sleep'
import OakLeaf from '~icons/game-icons/oak-leaf'
import Octopus from '~icons/game-icons/octopus'
import Ogre from '~icons/game-icons/ogre'
import OrcHead from '~icons/game-icons/orc-head'
import Padlock from '~icons/game-icons/padlock'
import PawPrint from '~icons/game-icons/paw-print'
import PointyHat from '~icons/game-icons/pointy-hat'
import PoisonBottle from '~icons/game-icons/poison-bottle'
import Rat from '~icons/game-icons/rat'
import RockGolem from '~icons/game-icons/rock-golem'
import Scorpion from '~icons/game-icons/scorpion'
import ShamblingZombie from '~icons/game-icons/shambling-zombie'
import SharkJaws from '~icons/game-icons/shark-jaws'
import Skeleton from '~icons/game-icons/skeleton'
import Slime from '~icons/game-icons/slime'
import Snake from '~icons/game-icons/snake'
import SpiderFace from '~icons/game-icons/spider-face'
import Swordman from '~icons/game-icons/swordman'
import TemplarShield from '~icons/game-icons/templar-shield'
import TentaclesSkull from '~icons/game-icons/tentacles-skull'
import Terror from '~icons/game-icons/terror'
import ThirdEye from '~icons/game-icons/third-eye'
import Troll from '~icons/game-icons/troll'
import VampireDracula from '~icons/game-icons/vampire-dracula'
import VisoredHelm from '~icons/game-icons/visored-helm'
import WarlockEye from '~icons/game-icons/warlock-eye'
import Werewolf from '~icons/game-icons/werewolf'
import WitchFace from '~icons/game-icons/witch-face'
import WizardFace from '~icons/game-icons/wizard-face'
import WolfHead from '~icons/game-icons/wolf-head'
import type { Icon } from '../../game/view.ts'

/** The first that matches a name in lower case. */
const ICONS_BY_NAME: readonly (readonly [RegExp, Icon])[] = [
  [/^artificer/, GearHammer],
  [/^blood hunter/, BloodySword],
  [/^barbarian|berserker/, Barbarian],
  [/^bard/, Lyre],
  [/^cleric|priest/, HolySymbol],
  [/^druid/, OakLeaf],
  [/^fighter|knight/, VisoredHelm],
  [/^monk\b/, MonkFace],
  [/^paladin/, TemplarShield],
  [/^ranger|scout/, Bowman],
  [/^rogue|assassin|spy/, Hood],
  [/^sorcerer/, MagicSwirl],
  [/^warlock/, WarlockEye],
  [/^wizard/, PointyHat],
  [/skeleton/, Skeleton],
  [/zombie|ghoul|ghast/, ShamblingZombie],
  [/ghost|specter|wraith|shadow/, Ghost],
  [/vampire/, VampireDracula],
  [/mummy/, MummyHead],
  [/lich|wight/, CrownedSkull],
  [/hobgoblin|bugbear|grimlock/, OrcHead],
  [/goblin/, GoblinHead],
  [/kobold|sahuagin|lizard|salamander/, Lizardman],
  [/ogre|ettin|oni\b/, Ogre],
  [/troll/, Troll],
  [/^were/, Werewolf],
  [/spider|ettercap|drider/, SpiderFace],
  [/wolf|worg|hound|dog|mastiff|jackal/, WolfHead],
  [/gnoll|hyena/, HyenaHead],
  [/bear\b/, BearHead],
  [/snake|naga|worm/, Snake],
  [/\brats?\b/, Rat],
  [/\bbats?\b|stirge/, Bat],
  [/eagle|hawk|owl|vulture|raven|roc\b|griff/, EagleHead],
  [/horse|pony|unicorn|pegasus|nightmare/, HorseHead],
  [/boar/, Boar],
  [/lion|tiger|panther|sphinx|manticore/, Lion],
  [/frog|toad/, Frog],
  [/crocodile/, CrocJaws],
  [/scorpion|crab/, Scorpion],
  [/octopus|kraken/, Octopus],
  [/shark|piranha/, SharkJaws],
  [/saurus/, DinosaurRex],
  [/\bape\b|baboon/, Gorilla],
  [/bandit|pirate|tough/, Bandit],
  [/cultist/, Cultist],
  [/mage\b/, WizardFace],
  [/hag\b/, WitchFace],
  [/hydra/, Hydra],
  [/minotaur/, Minotaur],
  [/harpy/, Harpy],
  [/medusa/, MedusaHead],
  [/gargoyle/, Gargoyle],
  [/mimic/, MimicChest],
]

const BY_TYPE = new Map<string | undefined, Icon>([
  ['dragon', DragonHead],
  ['aberration', TentaclesSkull],
  ['beast', PawPrint],
  ['celestial', AngelWings],
  ['construct', RockGolem],
  ['elemental', FireSilhouette],
  ['fey', Fairy],
  ['fiend', DevilMask],
  ['giant', Giant],
  ['humanoid', Swordman],
  ['ooze', Slime],
  ['plant', EvilTree],
  ['undead', Skeleton],
])

const CONDITION_ICONS: Partial<Record<Condition, Icon>> = {
  blinded: Blindfold,
  charmed: HeartInside,
  frightened: Terror,
  grappled: Grab,
  invisible: Invisible,
  poisoned: PoisonBottle,
  prone: Falling,
  restrained: Padlock,
  unconscious: NightSleep,
}

export const CONCEALMENT_ICONS = { hidden: Hidden, underground: DigHole, ethereal: Ghost }

export const CONCENTRATION_ICON = ThirdEye

export const creatureIcon = memoized(({ name, types }: Sheet): Icon => {
  return (
    ICONS_BY_NAME.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1] ??
    BY_TYPE.get(types[0]) ??
    BeastEye
  )
})

export function conditionIcon(condition: Condition): Icon {
  return CONDITION_ICONS[condition] ?? KnockedOutStars
}
