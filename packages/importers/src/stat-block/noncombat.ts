import { KNOWN_TERRAIN } from './clauses/surroundings.ts'
import { Grammar, type Rule } from './grammar.ts'
import { NOT_A_NEW_CLAUSE } from './wording.ts'

// Each pattern must match whole clauses, and "…" never matches a clause. So an entry with anything
// added to it does not count as noncombat.

export const AFTER_A_DELAY = '(?:instantly|in [\\dd]{1,5} (?:days|hours))'
const FOR_A_TIME = 'for (?:up to )?\\d{1,3} (?:minute|hour)s?'
const FEET = '\\d{1,4} feet'
const SAME_PLANE = '(?:is|are) on the same plane of existence'

/** These need water, a home or the like, which maps don't have. No climb asks for a check. */
const ENVIRONMENT = [
  `(?:§ takes <damage> )?for every ${FEET} § moves in water,? or for every gallon of water splashed on it(?:, it takes <damage>)?`,
  '§ swims up to its swim speed(?: straight toward an enemy it can see)?',
  '(?:while underwater, )?§ moves up to (?:half )?its swim speed(?: without provoking opportunity attacks)?',
  `trigger: (?:§ takes damage|a creature ends its turn within ${FEET} of §) while underwater\\. response: § releases ink that fills a <feet> cube centered on itself`,
  `(?:a <feet>-radius cloud of ink extends all around § if it is underwater\\. the area|(?<=swim speed\\. )the cube) is heavily obscured ${FOR_A_TIME}(?:, although … can| or until a strong current or similar effect) disperses? the ink(?:\\. after releasing the ink, § can use the dash action as a bonus action)?`,
  `§ has advantage on (?:dexterity \\(stealth\\)|stealth) checks made (?:to hide in (?!${KNOWN_TERRAIN})… terrain|while underwater)`,
  '(?:if § has a climb speed, )?§ can climb difficult surfaces(?:, including (?:upside down on|along) ceilings,)? without needing to make an ability check',
  '(?:while in contact with a web, )?(?:§|it) knows the (?:exact )?location of any other creature in contact with the same web',
  '§ can grant resistance to fire damage to anyone riding it',
  "§ can't use its blindsight while deafened and unable to smell",
]

const RESTING = 'is incapacitated in its resting place'
const STAKED = `a piercing weapon made of wood is driven into (?:§'s|its) heart while (?:§|it) ${RESTING}`

/** A map is nobody's resting place. */
export const VAMPIRE_WEAKNESSES = [
  "§ can't enter a residence without an invitation from …",
  '§ takes <damage> (?:if|when) it (?:starts|ends) its turn in running water',
  'forbiddance|harmed by running water|stake to the heart|sunlight hypersensitivity',
  "if a weapon that deals piercing damage is driven into §'s heart while § has the incapacitated condition in its resting place, § has the paralyzed condition until the weapon is removed",
  `§ is destroyed if ${STAKED}|if ${STAKED}, § is paralyzed until the stake is removed`,
]

const PHYSICAL_TRAITS = [
  '(?:§|it) can breathe (?:both )?(?:air and water|(?:only )?underwater|in …)',
  `(?:while out of water, )?(?:§|it) can hold its breath ${FOR_A_TIME}(?: outside water)?`,
  'but it (?:must|needs to) be submerged at least once every \\d{1,2} hours to avoid suffocating(?: outside water)?',
  "§ doesn't (?:require|need) (?:(?:air|food|drink|water|sustenance|sleep)(?:, |,? or |,? and )?){1,5}",
  '§ (?:counts as one size larger|is considered to be an? … animal) for the purpose of determining its carrying capacity',
  '§ deals double damage to objects and structures',
  "§ can't wear or carry anything",
  "when one of §'s heads is asleep, its other head is awake|while § sleeps, at least one of its heads is awake",
]

const MENTAL_TRAITS = [
  `§ can (?:magically )?(?:communicate|transmit) (?:with beasts and plants as if they shared a language|simple (?:messages|ideas, emotions,) and images (?:telepathically with|to) any creature within ${FEET} of it that can understand a language)`,
  "this form of telepathy doesn't allow the receiving creature to telepathically respond",
  `§ can magically (?:control|command any) … within ${FEET} of (?:itself|it), using a (?:special|limited) telepathy`,
  "if a creature (?:§ can see )?communicates telepathically with §, § learns the creature's greatest desires(?: if § can see the creature)?",
  `while § (?:and its … )?${SAME_PLANE}(?: as its master)?, (?:it can magically convey what it senses to its master, and )?… can communicate (?:with § )?telepathically(?: with each other)?(?:, and … can perceive through §'s senses)?`,
  `§ ignores the range restriction on its telepathy when communicating with a creature it has charmed\\. the two don't even need to be on the same plane of existence`,
  "§'s thoughts can't be read by any means, and other creatures can communicate with it telepathically only if it allows them",
  '§ is immune to (?:scrying and to )?any effect that would sense its emotions(?:,| or) read its thoughts, (?:or detect its location|as well as any divination spell that it refuses)',
  'no magic can observe § remotely or detect its thoughts without its permission',
  'wisdom \\(insight\\) checks made to ascertain … intentions or sincerity (?:have|are made with) disadvantage',
  '§ knows if it hears a lie|§ can perfectly recall any path it has travell?ed',
  `§ can mimic (?:animal sounds and humanoid voices|(?:simple|any) sounds it has heard(?:, including voices|, such as …(?:, ${NOT_A_NEW_CLAUSE}…)?,? or ${NOT_A_NEW_CLAUSE}…)?)`,
  '(?:a hearer|a creature that hears the sounds) can (?:tell they|discern the sounds) are imitations (?:only )?with a successful DC <n> wisdom \\(insight\\) check',
  `§ senses magic within ${FEET} of (?:itself|it at will)\\. this trait otherwise works like the detect magic spell but isn't itself magical`,
  `§ can pinpoint(?:, by scent,)? the location of …(?: and stones)?(?:, such as coins and gems,)? within ${FEET} of (?:itself|it)`,
  `§ can see ${FEET} into the ethereal plane (?:when it is|while) on the material plane(?:,? and vice versa)?`,
  `§ is given a quarry by its summoner\\. § knows the direction and distance to its quarry as long as the two of them ${SAME_PLANE}\\. § also knows the location of its summoner`,
  `§ magically reads the surface thoughts of one creature within ${FEET} of it\\. the effect can penetrate barriers, but (?:(?:or )?(?:\\d (?:feet|inches)|a thin sheet) of (?:wood|stone|metal|lead)(?: or dirt)?,? ){1,5}blocks it\\. while the target is in range, § can continue reading its thoughts, as long as … isn't broken \\(as if concentrating on a spell\\)\\. while reading the target's mind, § has advantage on wisdom \\(insight\\) and charisma \\(deception, intimidation, and persuasion\\) checks against the target`,
  "§ touches a creature and magically knows the creature's current emotional state\\. if the target fails a DC <n> charisma saving throw, § also knows the creature's alignment\\. celestials, fiends, and undead automatically fail the save",
]

const HUMANOID = '(?:an? )?(?:<size> or )?<size> (?:female )?(?:humanoid(?: it has seen)?|giant)'

/** These don't matter once a fight starts: by then everyone is noticed, or surprise is settled. */
const DISGUISES = [
  `(?:while (?:§|it) remains motion ?less(?: and isn't flying| without …)?|while motionless), (?:§|it) is indistinguishable from …(?:,? such as …)?(?: or ${NOT_A_NEW_CLAUSE}…)?`,
  `§ (?:shape-shifts|magically polymorphs|can use its action to polymorph) into ${HUMANOID}(?:(?: or|, into) ${HUMANOID})?, or (?:it returns to|back into) its true form`,
  '(?:other than its size, )?its (?:game )?statistics(?:, other than its size,)? are the same in each form(?:, except its fly speed is available only in its true form)?',
  "any equipment it is wearing or carrying isn't transformed|it reverts to its true form if it dies",
  'the only equipment that is transformed is its …, which shrinks so that it can be wielded in humanoid form\\. if § dies, it reverts to its true form, and its … reverts to its normal size',
  'when § finishes a long rest, it can shape-shift into an? …, using that stat block instead of this one',
  '§ covers itself and anything it is wearing or carrying with a magical illusion that makes it look like (?:another|an ugly) creature of its general size and humanoid shape\\. the (?:illusion|effect) ends if § takes a bonus action to end it or if it dies\\. the changes wrought by this effect … inspection\\. for example, § could appear to have (?:no )?…, but someone … feel …\\. otherwise, a creature must take an action to … and succeed on a DC <n> intelligence \\(investigation\\) check to discern that § is disguised',
  `when bright light or a creature is within ${FEET} of §, it emits a shriek audible within ${FEET} of it\\. § continues to shriek until the disturbance moves out of range and for <dice> of §'s turns afterward`,
]

export const ALL_HP = 'all its hit points'

const AFTER_DEATH = [
  `if (?:§ dies outside …, its body …, and it|destroyed, §) gains a new body ${AFTER_A_DELAY}, reviving with ${ALL_HP} (?:somewhere (?:in|on) …|in … or another location …)`,
  `if destroyed, § reforms ${AFTER_A_DELAY} if it has …, reviving with ${ALL_HP}`,
  `(?:if it has a phylactery, )?a destroyed … gains a new body ${AFTER_A_DELAY}(?: if its heart is intact)?, regaining ${ALL_HP} and becoming active again`,
  `the new body appears (?:in an unoccupied space )?within (?:${FEET} of )?…`,
  `if (?:§|it) dies, (?:§|it) returns to life ${AFTER_A_DELAY} and regains ${ALL_HP}(?: unless dispel evil and good is cast on its remains)?`,
  'only a wish spell can prevent this trait from functioning',
  `(?:if § dies in …, it revives|an? … that dies in … comes back to life) with ${ALL_HP} ${AFTER_A_DELAY} unless it is killed by a (?:good-aligned )?creature (?:under the effects of a bless spell|with a bless spell cast on that creature) or its remains are sprinkled with holy water`,
  'if § dies, its body disintegrates …(?: and puff of smoke)?, leaving behind only equipment … was wearing or carrying',
]

/** The aboleth's mucus, which works only underwater. */
const MUCUS = [
  "while underwater, § is surrounded by mucus\\. <score> saving throw: DC <n>, each creature in a <feet> emanation originating from § at the end of §'s turn\\. failure: the target is cursed\\. until the curse ends, the target's skin becomes slimy, the target can breathe air and water, and it can't regain hit points unless it is underwater\\. while the cursed creature is outside …, the creature takes <damage> at the end of every 10 minutes unless moisture is applied to its skin before those minutes have passed",
  'while underwater, § is surrounded by …\\. a creature that touches § or that hits it with a melee attack while within <feet> of it must make a DC <n> <score> saving throw\\. on a failure, the creature is diseased for <dice> hours\\. the diseased creature can breathe only underwater',
]

const NONCOMBAT = new Grammar<undefined>(
  [
    ...ENVIRONMENT,
    ...VAMPIRE_WEAKNESSES,
    ...PHYSICAL_TRAITS,
    ...MENTAL_TRAITS,
    ...DISGUISES,
    ...AFTER_DEATH,
    ...MUCUS,
  ].map((words): Rule<undefined> => [`(?:and )?(?:${words})\\.?`, () => true]),
  '(?:(?<=[.:])|(?=,|$))',
)

/** Whether all of an entry's text is known to have no effect in a fight. */
export function isNoncombat(text: string): boolean {
  return NONCOMBAT.readsAll(text, undefined)
}
