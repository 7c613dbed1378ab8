import { CREATURE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'

/**
 * Something that fights here lack. Patterns match whole words in lower case, and `~` is one clause,
 * whatever rules it holds.
 */
export interface Topic {
  /** Words that show that a text is on the topic. */
  readonly about: readonly string[]
  /** Rule words and verbs that mean nothing more in a text on the topic. */
  readonly explains?: readonly string[]
}

const FEET = "\\d{1,4}(?:[ -]f(?:ee|oo)t|')"
const WITHIN = `(?:within|up to) (?:${FEET}|\\d{1,3} miles?)`
const LONG_TIME = '(?:hour|hr|day|week|month|year|night)s?'
const MUCH_LATER = `(?:(?:in|after|within) (?:\\d{1,3} \\()?[\\dd]{1,6}\\)? ${LONG_TIME}|(?:[\\dd]{1,6}|one|an?) ${LONG_TIME} later|(?:at |on )?the (?:next|following) (?:dawn|dusk|midnight|sunset|sundown|sunrise|night|day|(?:new|full) moon))`
const ALL_HP = '(?:regain(?:s|ing)|with) (?:all (?:of )?(?:its )?|full )hit points'
const ANYONE = `(?:creature|target|${CREATURE_TYPES.join('|')})s?`
const NEEDS =
  '(?:air|food|drink|water|sustenance|nourishment|sleep|rest|eat|breathe|warmth|heat|ambient pressure)'
const SOCIAL_SKILL =
  '(?:animal handling|arcana|deception|history|insight|intimidation|nature|performance|persuasion|religion|sleight of hand|survival)'
export const SOCIAL_CHECK = `(?:[a-z]{3,12} \\(${SOCIAL_SKILL}(?:,? (?:and |or )?${SOCIAL_SKILL}){0,3}\\)|${SOCIAL_SKILL}(?= checks?|,| and | or ))`
const SOCIAL_CHECKS = `${SOCIAL_CHECK}(?: checks?)?(?:,? (?:and |or )?${SOCIAL_CHECK}){0,3}(?: checks?)?`
const EDGE = '(?:dis)?advantage'
const CURE =
  '(?:(?:lesser|greater) restoration|remove curse|wish|heal|regenerate|dispel evil and good|(?:true )?resurrection|mending|hallow)(?: spells?)?'
const DEATH = "dies|is (?:killed|slain|destroyed)|destroy(?:ed|ing)|slain|killed|(?:its|§'s) death"
const IN_WATER =
  '(?:underwater|(?:(?:fully |completely )?(?:submerged|immersed) )?in (?:running |salt |fresh )?water)'
const WHILE_IN_WATER = `(?:while|when|if|as long as) (?:(?:§|it) (?:is|remains) )?${IN_WATER}`
const NO_MAP_HAS =
  '(?:forest(?:ed)?|wood(?:ed|land)|jungle|underwater|aquatic|coral|urban|volcanic)'
const HUMANOID =
  '(?:an? )?(?:(?:small|medium|large)(?: or |,? )){1,3}(?:(?:fe)?male )?(?:humanoid(?: it has seen)?|giant)'
const TO_SEE_THROUGH =
  '(?:must )?(?:(?:take|use) an action to visually inspect [a-z ]{1,20} and )?(?:succeeds? on|with|makes?) an? (?:successful )?dc \\d+ [a-z]{3,12} \\((?:insight|investigation|nature|arcana)\\) check'

const BODY: readonly Topic[] = [
  {
    about: [
      'can (?:only )?breathe',
      'breathes (?:only|both|air|water|underwater)',
      'holds? its breath',
    ],
    explains: ['(?:must|needs to) be (?:submerged|immersed)', 'to avoid suffocati(?:ng|on)'],
  },
  {
    about: [
      `(?:doesn't|do not|don'?t|no longer) (?:requires?|needs?)(?: to)? ${NEEDS}`,
      `(?:requires|needs) (?:no|only half the(?: amount of)?) ${NEEDS}`,
      'can (?:subsist|survive) (?:on|without)',
    ],
    explains: [ANYONE, 'its size', 'enabling it to travel'],
  },
  {
    about: [`must (?:consume|eat|drink|feed on) ~ (?:every|each|per) (?:\\d{1,3} )?${LONG_TIME}`],
    explains: [
      'loses its immunity to exhaustion|risks starvation|(?:suffers?|gains?) (?:one|a) level of exhaustion',
      "has any levels of exhaustion from starvation|can't remove levels of exhaustion|consumes",
    ],
  },
  {
    about: [
      '(?:is|are) immune to (?:all |nonmagical )?diseases?',
      `${EDGE} on saving throws against (?:contracting )?diseases?`,
    ],
  },
  {
    about: ['heads (?:is|are) (?:asleep|awake)', 'head is awake'],
    explains: ['sleeps'],
  },
  {
    about: [
      'carrying capacity',
      "can't wear or carry anything",
      'can (?:lift|carry) [a-z ]{0,20}[\\d,]+ (?:pounds|lbs)',
    ],
    explains: ['counts as', 'one size larger', ANYONE, 'push,? drag,? (?:or|and) lift'],
  },
  {
    about: [
      '(?:(?:deals?|does) )?(?:double|triple) damage to (?:[a-z]{1,12} )?(?:objects|structures)',
    ],
  },
  {
    // No climb asks for a check.
    about: [
      '(?:can )?(?:climb|use its climb speed)(?: even)?(?: on)? (?:difficult|any|sheer)(?: [a-z]{1,8}){0,3} surfaces?',
    ],
    explains: [
      'without (?:needing to make|making|requiring|needing)? ?an ability check',
      'no ability check',
      'has a climb speed',
    ],
  },
]

const MIND: readonly Topic[] = [
  {
    about: [
      '(?:communicates?|converses?|speaks?|talk)(?: telepathically)? (?:with|to)',
      'communicates? (?:telepathically|simple)',
      'telepathically (?:communicate|respond)',
      'transmits? simple',
      'telepathy',
      'fluent|understands? (?:all|any) (?:spoken |written )?languages?',
      'convey what it senses',
    ],
    explains: [
      ANYONE,
      WITHIN,
      '(?:§|it) can see',
      "doesn't allow|allows|learns|shared?|perceive|hear",
      'that ha(?:s|ve) a swim(?:ming)? speed',
      `(?:control|command) (?:any )?(?:sharks?|fish)`,
      'ignores the range restriction|it has charmed',
    ],
  },
  {
    about: ['mimics?(?= [a-z ]{0,30}(?:sounds?|voices?))', 'ventriloquism|its voice sound'],
    explains: [ANYONE, TO_SEE_THROUGH, "hears|tell|discern|^§ can't speak"],
  },
  {
    about: [
      'hears a lie|(?:detects?|discern) lies',
      '(?:perfectly )?(?:recalls?|remembers?) (?:any|every|everything|all)',
      'radiates an? (?:(?:lawful|chaotic|good|evil|and) ){1,3}aura',
      "knows? (?:the |that )?(?:creature's |target's )?(?:current )?(?:alignment|emotional state)",
    ],
    explains: [
      ANYONE,
      WITHIN,
      "can't (?:lie|(?:speak|tell) a (?:deliberate )?lie)",
      'touches|(?:§|it) can see',
      'fails a dc \\d+ charisma saving throw|automatically fail the save',
    ],
  },
  {
    about: [
      '(?:immune to (?:(?:scrying|divination (?:magic|spells)) and (?:to )?)?any effect that would )?(?:sense its emotions|(?:read|detect) its thoughts)',
      "thoughts can't be read",
      'reads? the surface thoughts',
    ],
    explains: [
      ANYONE,
      WITHIN,
      'divination spells?|detect its location|observe|refuses|penetrate|blocks|continue',
      `${FEET} of (?:wood|stone|dirt|earth)`,
      "concentration isn't broken \\(as if concentrating on a spell\\)",
    ],
  },
  {
    about: [
      `${EDGE} on (?:all )?${SOCIAL_CHECKS}`,
      `${SOCIAL_CHECKS} (?:made )?to [a-z§' /]{1,60} (?:have|are made with) ${EDGE}`,
      `makes? ${SOCIAL_CHECKS} with ${EDGE}`,
      `${EDGE} on [a-z ()]{0,50}checks (?:made )?to (?:track|pick locks|recall)`,
    ],
    explains: [ANYONE, 'to deal with'],
  },
  {
    about: [
      "(?:can't be|can be) tracked",
      'leaves? (?:behind )?no (?:tracks|traces?|physical evidence)',
      'knows the (?:direction|distance)',
      '(?:senses?|knows) the general direction|sense the presence of [a-z ]{1,30} up to \\d{1,2} miles? away',
      'true north',
    ],
    explains: [
      `(?<=(?:direction|distance|miles? away) .{0,80})${ANYONE}`,
      'within \\d{1,3} miles?',
      'summoner',
      'when (?:it moves|moving)',
      'while invisible',
    ],
  },
  {
    // To know where a creature is would foil its hiding, so nothing here explains "creature".
    about: ['(?:pinpoint|senses?|detect)(?:,? by scent,?)? (?:the )?(?:location|presence) of'],
    explains: [WITHIN, 'dead creatures'],
  },
  {
    about: ['senses magic', '(?:see|sees) \\S+ (?:feet )?into the ethereal plane'],
    explains: [WITHIN, 'detect magic(?: spell)?', 'this trait otherwise works'],
  },
  {
    about: [
      'location of (?:any )?other creatures? (?:in contact with|touching) (?:the same|that) web',
    ],
  },
  { about: ["can't use its blindsight while deafened and unable to smell"] },
]

/** By the time that a fight starts everyone is noticed, or surprise is settled. */
const DISGUISE: readonly Topic[] = [
  {
    about: ['indistinguishable from'],
    explains: [
      "(?:isn't|not) flying|and prone|hovering|speaks|opens|lies|stands|curled",
      '(?<=indistinguishable from [a-z ,-]{0,60})(?:dead|plants?|humanoids?|beasts?|weapons?|fire|fog|armor|size)',
    ],
  },
  {
    about: [
      `(?:shape-shifts|polymorphs|transforms|can use (?:its|an) action to (?:magically )?polymorph) into ${HUMANOID}(?:(?: or|, into) ${HUMANOID})?,? or (?:it returns to|back into) its true`,
      'when § finishes a long rest, it can shape-shift into ~, using that stat block instead',
    ],
    explains: [
      "(?:other than|except(?: for)?) (?:its )?size|(?:isn't|aren't|is) transformed|transforms? with it",
      'reverts|(?:if|when) (?:§|it) dies|on death|shrinks|normal size|humanoid form',
      'its fly speed is available only in its true form',
    ],
  },
  {
    about: ['illusion that makes (?:it|them) look like'],
    explains: [
      ANYONE,
      TO_SEE_THROUGH,
      'covers itself|general size|(?:illusion|effect) ends|fail to hold up|feel|touching',
      '(?:takes|uses) a bonus action to end it|if (?:§|it) dies',
    ],
  },
  {
    about: ['emits a shriek audible'],
    explains: [
      WITHIN,
      'when bright light or a creature|continues|moves out of range',
      "for \\d?d\\d of §'s turns",
    ],
  },
]

const AFTERWARDS: readonly Topic[] = [
  {
    about: [
      `(?:(?:gains|gathers|forms|grows) a new body|re-?forms|revives|(?:returns?|comes? back|is (?:restored|brought back)) to (?:un)?life|rises again|is reborn)(?: ${ALL_HP})? (?:${MUCH_LATER}|instantly(?=, reviving with all its hit points somewhere))`,
    ],
    explains: [
      DEATH,
      ALL_HP,
      CURE,
      WITHIN,
      'disappears|becom(?:es|ing) active|unoccupied space|dissolves|disintegrates',
      'prevents? this|(?:this )?trait|is cast on|cast on that creature|bless spell|creature',
    ],
  },
  {
    about: [`rises? (?:[a-z§' ]{1,40} )?${MUCH_LATER}`],
    explains: [
      ANYONE,
      `(?<=\\b(?:if|when|that|who) [^,]{0,60})dies|slain|killed|destroyed`,
      '(?:by|from) this (?:attack|damage|effect|poison|disease|action)|reduced to 0 hit points',
      "under (?:§'s|its) control",
    ],
  },
  {
    about: [
      '(?:if|when) (?:§|it) (?:dies|is destroyed),? its (?:body|corpse|form) (?:disintegrates|dissolves|crumbles|melts|evaporates|turns to dust)',
    ],
  },
  {
    about: [
      `(?:can|may) (?:only )?be (?:cured|removed|lifted|ended|reversed|restored) (?:only )?(?:by|with)(?: casting)? (?:an? |the )?${CURE}`,
      `${CURE}(?: or (?:similar|comparable|other) magic)? (?:cures|removes|ends|lifts|can (?:cure|remove|end|lift))`,
    ],
    explains: [
      CURE,
      '(?:the|this) (?:curse|effect|reduction|disease|penalty)',
      'on the (?:armor|weapon)',
    ],
  },
  {
    // Whatever happens then, the fight is over.
    about: [
      `^(?:(?:for )?(?:every|each)|after|at the end of (?:each|every)) (?:(?:[\\dd]{1,5}|an?|one) )?(?:${LONG_TIME}|long rest)(?: that (?:elapses?|pass(?:es)?))?,? ~`,
    ],
  },
]

/** Maps have no water, forest, weather or homes. */
const PLACES: readonly Topic[] = [
  {
    about: [
      `^${WHILE_IN_WATER}, ~`,
      `^~ (?:if|when) it (?:spends|is kept out of water for) (?:more than )?\\d{1,3} (?:consecutive )?${LONG_TIME}`,
      `^~ ${WHILE_IN_WATER}$`,
      `(?:^§ takes ~ )?for every ${FEET} (?:§|it) moves (?:in|while touching) water,? or for every gallon of water splashed on it(?:,? it takes ~)?`,
      '^(?:§|it) takes ~ (?:if|when) it (?:starts|ends) its turn in running water',
      '^(?:§|it) swims up to ~|^§ moves up to (?:half )?its swim speed(?: without provoking opportunity attacks)?',
    ],
  },
  {
    about: [
      `${EDGE} on (?:dex(?:terity)? \\(stealth\\)|stealth) checks (?:made |it makes )?(?:to hide )?(?:while )?(?:underwater|in (?:an? )?${NO_MAP_HAS}(?: or ${NO_MAP_HAS})? (?:terrain|environments?|surroundings|areas?))`,
    ],
  },
  {
    about: [
      '(?:immune to|unaffected by|ignores|suffers no (?:harmful|ill) effects from) (?:the (?:pressure )?effects of )?(?:extreme (?:heat|cold)|high altitudes?|the deep ocean|(?:old )?age|aging)',
      'can travel (?:safely )?(?:through )?the (?:airless )?void',
      '(?:can )?(?:walk|move|run) (?:on|across|over) (?:the surface of )?(?:water|liquids?)',
    ],
    explains: ['water walk(?: spell)?', 'this trait otherwise works'],
  },
  { about: ["can't enter a residence", 'grant resistance to fire damage to anyone riding it'] },
  {
    about: [
      '(?:ignites|sets fire to) (?:any |all )?(?:unattended )?flammable objects',
      "flammable objects [a-z ]{0,30}that aren't being worn or carried",
    ],
    explains: ['^the (?:fire|flames?|explosion|lightning)', 'ignite|catch fire', WITHIN],
  },
]

export const TOPICS: readonly Topic[] = [...BODY, ...MIND, ...DISGUISE, ...AFTERWARDS, ...PLACES]
