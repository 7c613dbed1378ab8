import type { Rule } from '../grammar/grammar.ts'
import { mayHoldRule, secondClauseIn } from '../grammar/wording.ts'
import { AFTER_A_DELAY, ALL_HP, VAMPIRE_WEAKNESSES } from '../noncombat/entry.ts'
import type { AbilityBuilder } from '../prose/ability-builder.ts'

const THE_MAXIMUM = "(?:its|the target's) hit point maximum"
const THE_TARGET = '(?:the (?:infected |diseased )?(?:target|creature|victim))'

/** Clauses that need no step: they change nothing in a fight, or the rules already cover them. */
const PATTERNS = [
  ...VAMPIRE_WEAKNESSES,
  'nonmagical ammunition is destroyed immediately after hitting § and dealing any damage',
  'the penalty can be removed by casting the mending spell on the (?:armor|weapon)',
  '(?:in 1 minute, )?§ can eat through (?:2 feet of|2-inch-thick,) nonmagical (?:wood or metal|metal or wood)(?: in 1 round)?',
  'if a (?:non-evil )?humanoid (?:is slain by|dies from) this attack, a (?:new )?… rises from the corpse <dice> hours later',
  "being underwater doesn't grant resistance (?:to|against) this(?: [a-z]{4,11})? damage",
  "hit or miss: the … magically returns to §'s hand(?: or hovers within 5 feet of §)? immediately after a ranged attack",
  "if the target is a flammable object that isn't being worn or carried, it (?:starts burning|also catches fire)",
  "(?:(?:the (?:explosion|fire) )?ignites (?:any |all )?)?flammable objects (?:in (?:the aura|th(?:e|at) area) )?that aren't being worn or carried(?: in that area)?(?: ignite| are ignited)?(?:, and it destroys §'s weapons)?",
  "any equipment (?:§|it) (?:is wearing or carrying|wears or carries) (?:isn't transformed|is invisible with it)",
  'while invisible, it leaves no physical evidence of its passage, so it can be tracked only by magic',
  `if § dies outside …, it gains a new body ${AFTER_A_DELAY}, reviving with ${ALL_HP} somewhere in …`,
  'if § sees its reflection in the cone, § must make this save',
  'the … spreads? around corners',
  'or [a-z ]{1,40} (?:if|while) (?:it is )?(?:in (?:the )?water|underwater)',
  'gains no benefit from finishing (?:a )?(?:short or long|short|long) rests?',
  "hit point maximum doesn't return to normal when finishing a long rest",
  'hit point maximum decreases by <dice> (?:for )?every 24 hours that elapse',
  'repeats the save every 24 hours that elapse, ending the effect on itself on a success',
  `every 24 hours that elapse, ${THE_TARGET} must repeat the save(?:, reducing| and reduce) its hit point maximum by <dice> on a failure(?:\\. the disease is cured on a success)?`,
  `(?:this|the) reduction(?: to ${THE_MAXIMUM})? lasts until [^.\\d]{0,80}(?:cured|rest|restoration)(?:(?! and )[^.\\d]){0,80}`,
  `${THE_TARGET} dies if (?:this(?: effect| attack)?|the disease) reduces its (?:hit point|hp) maximum to 0`,
  `if the curse reduces ${THE_MAXIMUM} to 0, the target dies, and its body turns to dust`,
  "if this(?: effect| attack)? reduces (?:a creature's|the target's|its) (?:hit point|hp) maximum to 0,? (?:the creature|the target|it) dies",
  '(?:this|the) exhaustion lasts until (?:it|the target|the creature) finishes a (?:short or long|short|long) rest',
  `if ${THE_MAXIMUM} (?:drops|is reduced) to 0 (?:as a result of|by) this disease, ${THE_TARGET} dies`,
  `if the (?:disease|affliction) reduces ${THE_MAXIMUM} to 0, ${THE_TARGET} dies`,
  'the disease (?:is cured|ends) (?:on|after|with) (?:a|two|three) (?:consecutive )?success(?:es|ful saving throws?)?(?<=(?:24 hours|long rest).{0,400})',
  'as it begins to turn to stone',
  'if the target is killed by this damage, it is absorbed into §',
  "a humanoid (?:slain (?:by this attack|in this way)|reduced to 0 hit points by this damage)(?: and then buried(?: in the ground)?)? rises (?:24 hours later|the following (?:sunset|night)) as an? … under §'s control(?:, unless the humanoid is restored to life or its body is destroyed)?",
  "gains the target's memories if the target is a humanoid and is reduced to 0 hit points by this action",
  'while the target has any exhaustion levels, it appears <dice> years older',
  "without §'s permission, no spell can observe § remotely or detect its thoughts, creature type, or alignment",

  'can have no more than <count> zombies under its control at (?:a|one) time',
  'conjures a … chain to bind a creature',
  '(?:at which point )?the chain disappears',
  "damaging the … deals no damage to §, and a destroyed … regrows at the start of §'s next turn",
  'emptying a vial of holy water on the target also ends the effect on it',
  "§'s creator, if within <feet> of …, can try to calm it by speaking firmly and persuasively\\. § must be able to hear its creator, who must take an action to make a DC <n> charisma \\(persuasion\\) check\\. if the check succeeds, § ceases being berserk\\. if it takes damage while still at <n> hit points or fewer, § might go berserk again",
]

export const NO_EFFECT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ...PATTERNS.map((words): Rule<AbilityBuilder> => [words, () => true]),
  // How an outcome comes about, as in "is poisoned, as the barbs break off".
  [
    '(?<=, )as (?!if|though|per|an? |well|long)([^.;]{1,200})',
    ({ hasTarget }, words) => hasTarget && !mayHoldRule(words) && !secondClauseIn(words),
  ],
]
