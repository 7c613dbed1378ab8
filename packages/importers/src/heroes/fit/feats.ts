import { levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { lookUp, namesOf } from '@encounter-lab/content/packs/lookup.ts'
import type { Feat } from '@encounter-lab/content/packs/schema.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { GivenFeature, HeroFacts } from '../facts.ts'
import { findBySpelling, hasOneSlip } from '../names.ts'
import type { HeroDraft } from './draft.ts'
import { chooseByName } from './options.ts'
import { addOwnInitiate } from './spells.ts'

/** A pack lists fighting styles among its feats, and doesn't mark them. */
const FIGHTING_STYLE =
  /^(?:archery|defen[cs]e|duell?ing|interception|protection|superior technique)$|fighting$|^(?:blessed|druidic) warrior$|^fighting style\W+\w/i

const MAGIC_INITIATE = /^Magic Initiate\b/

const withoutStyle = (name: string): string => name.replace(/ fighting style$/i, '')

function matchFeat(draft: HeroDraft, given: string): Feat | undefined {
  const { feats } = draft.content
  const name = withoutStyle(given)
  const exact = findBySpelling(name, (spelling) => lookUp(feats, spelling))
  if (exact) return exact
  const near = feats.find((feat) => namesOf(feat).some((own) => hasOneSlip(name, own)))
  if (near) draft.remarkOnReading(given, near.name)
  return near
}

/** A list of feats seldom has the fighting style, which the hero would lose to that list. */
function addUsualStyles(draft: HeroDraft, given: readonly string[]): void {
  const usual = draft
    .features({ feats: undefined })
    .filter(({ kind, parent }) => kind === 'feat' && parent?.kind === 'class')
    .flatMap(({ name }) => (FIGHTING_STYLE.test(name) ? name : []))
  const own = new Set(given.filter((name) => FIGHTING_STYLE.test(name)))
  const styles = [...new Set(usual)].filter((name) => !own.has(name))
  const added = styles.slice(0, Math.max(0, usual.length - own.size))
  for (const name of added) draft.add('feats', name)
  if (added.length > 0)
    draft.remarks.push(`Where no fighting style is given, it has ${listText(added)}.`)
}

/** Returns those of the feats and features that are no feat in any pack. */
export function fitFeats(draft: HeroDraft, facts: HeroFacts): GivenFeature[] {
  const { listed } = draft
  const own = draft.features().flatMap(({ kind, feature }) => (kind === 'feat' ? [] : feature))
  // What a class or a species gives may share its name with a feat, as a halfling's Lucky does.
  const mayBeFeat = ({ name, owner }: GivenFeature): boolean =>
    !lookUp(own, name) && (!owner || FIGHTING_STYLE.test(name))
  const candidates = [...(facts.feats ?? []), ...(facts.features ?? []).filter(mayBeFeat)]
  if (facts.feats || draft.isClassGuessed) listed.feats = []
  const unknown = candidates.filter(({ name }) => {
    const feat = matchFeat(draft, name)
    if (!feat) return true
    if ((feat.level ?? 1) > levelOf(listed)) {
      draft.note(`By the 2024 rules, ${feat.name} needs level ${feat.level}.`, levelOf(listed))
      return true
    }
    if (MAGIC_INITIATE.test(feat.name) && facts.spells?.length) {
      listed.feats ??= []
      addOwnInitiate(draft, facts)
      return false
    }
    draft.add('feats', feat.name)
    if (!feat.features && !feat.choice) draft.missUnlessPlayed('feat', name, feat.name)
    if (!lookUp([feat], name)) chooseByName(draft, feat, name)
    return false
  })
  if (listed.feats && !facts.isComplete && !draft.isClassGuessed)
    addUsualStyles(draft, [...listed.feats, ...unknown.map(({ name }) => name)])
  return [...unknown, ...(facts.features ?? []).filter((one) => !mayBeFeat(one))]
}
