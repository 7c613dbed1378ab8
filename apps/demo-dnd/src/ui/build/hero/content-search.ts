// Finds whatever can be added to a hero, in the encounter's packs, the library's and ours.

import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { ARMORS, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import { HIGHEST_LEVEL, levelOf } from '@encounter-lab/content/heroes/plan.ts'
import type { Content, Origin } from '@encounter-lab/content/packs/content.ts'
import { type ItemChoice, itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import {
  lookUp,
  namesOf,
  normalizedName,
  optionsIn,
  speciesIn,
  spellIn,
  subclassIn,
} from '@encounter-lab/content/packs/lookup.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { nearest } from '@encounter-lab/lab/files/input-error.ts'
import { isSamePack, uncheckedContentWith, withPacks } from '@encounter-lab/lab/heroes/own-packs.ts'
import { matcherFor } from '../../search.ts'
import {
  classIndexIn,
  usualOptionsOf,
  withClassAt,
  withOption,
  withSubclass,
} from './edits-by-name.ts'
import { featsOfClasses, withFeat } from './feat-edits.ts'
import { including, withShield, withSpells, withWeapon } from './hero-edits.ts'
import { type HeroChange, type HeroView, viewOf } from './hero-view.ts'

type UsualList = 'weapons' | 'feats' | 'spells' | 'options'

export interface Found {
  readonly name: string
  /** What it is, such as "Level 3 spell". */
  readonly kind: string
  /** "Stand-in", or the name of the user's pack. */
  readonly source: string | undefined
  /** The pack of the user's that it is in. */
  readonly pack: Pack | undefined
  /** All that it goes by. */
  readonly names: readonly string[]
  /** The same, normalized. */
  readonly keys: readonly string[]
  /** It would give the hero another class, which is seldom what is meant. */
  readonly isAnotherClass?: boolean
  /** It is a class or a subclass, on which the hero's other choices depend. */
  readonly changesClasses?: boolean
  /** The list that it goes into, where the hero may have usual ones. */
  readonly joins?: UsualList
  readonly add: (view: HeroView, keepsUsual: boolean) => ListedCombatant
}

interface Entry {
  readonly name: string
  readonly aliases?: readonly string[] | undefined
  readonly origin?: Origin
}

const MOST_FOUND = 12

const CLASS_AND_LEVEL = /^(.+?) *([1-9]\d?)$/
const WITH_BRACKETS = /^(.+?) *\(.+\)$/

/** "+1 Longsword" for a +1 Weapon, in a form that a file reads back as the same. */
function itemName(content: Content, { item, base, copies }: ItemChoice, typed: string): string {
  const guesses = base
    ? [item.name.replace(/Weapon|Sword|Axe|Armor/, base), `${item.name} (${base})`]
    : [item.name]
  const readsBack = (name: string): boolean => {
    const read = itemIn(content, name)
    return read?.item === item && read.base === base && read.copies === copies
  }
  return guesses.map((name) => (copies ? `${name} x${copies}` : name)).find(readsBack) ?? typed
}

function viewWith(view: HeroView, all: readonly Found[], keepsUsual = true): HeroView {
  return all.reduce((now, { pack, add }) => {
    const before = pack
      ? viewOf({ ...now.file, packs: withPacks(now.file.packs, [pack]) }, now.hero)
      : now
    return viewOf(before.file, add(before, keepsUsual))
  }, view)
}

export class ContentSearch {
  readonly view: HeroView
  private readonly packs: readonly Pack[]
  private readonly content: Content
  private readonly all: readonly Found[]
  /** A list is looked up anew with each key that is typed. */
  private readonly byName = new Map<string, Found[]>()

  constructor(view: HeroView, library: readonly Pack[]) {
    this.view = view
    this.packs = withPacks(view.file.packs, library) ?? []
    this.content = uncheckedContentWith(this.packs)
    const seen = new Set<string>()
    this.all = this.candidates().filter(({ kind, name }) => {
      const key = `${kind} ${normalizedName(name)}`
      return !seen.has(key) && seen.add(key)
    })
  }

  /** Those that hold the words, the best first. */
  find(text: string): Found[] {
    const key = normalizedName(text)
    if (!key) return []
    const matches = matcherFor(text)
    const rankOf = ({ names, keys }: Found): number => {
      if (keys.some((one) => one.startsWith(key))) return 0
      if (names.some(matches)) return 1
      return keys.some((one) => one.includes(key)) ? 2 : Number.POSITIVE_INFINITY
    }
    const partial = this.all
      .map((found) => ({ found, rank: rankOf(found) + (found.isAnotherClass ? 3 : 0) }))
      .filter(({ rank }) => Number.isFinite(rank))
      .sort(
        (one, other) => one.rank - other.rank || one.found.name.length - other.found.name.length,
      )
      .map(({ found }) => found)
    return [...new Set([...this.named(text), ...partial])].slice(0, MOST_FOUND)
  }

  /** Those that are spelt nearly alike. */
  guess(text: string): Found[] {
    const near = nearest(
      text,
      this.all.flatMap(({ names }) => names),
    )
    return [...new Set(near.flatMap((name) => this.named(name)))].filter(
      ({ isAnotherClass }) => !isAnotherClass,
    )
  }

  /** Those that a file would take this name for. */
  named(text: string): Found[] {
    const found = this.byName.get(text) ?? this.lookUpName(text)
    this.byName.set(text, found)
    return found
  }

  private lookUpName(text: string): Found[] {
    const { content } = this
    const key = normalizedName(text)
    const species = speciesIn(content, text)
    const item = itemIn(content, text)
    const others = [
      spellIn(content, text)?.name,
      !item?.base && !item?.copies && item?.item.name,
      ...content.classes.map(({ name }) => subclassIn(content, name, text)?.name),
    ]
    const exact = this.all.filter(({ name, keys }) => others.includes(name) || keys.includes(key))
    return [
      ...this.classesAtLevel(text),
      ...(exact.length === 0 ? this.featsWithBrackets(text) : []),
      ...(item?.base || item?.copies
        ? [this.itemOf({ ...item.item, name: itemName(content, item, text.trim()) }, item.base)]
        : []),
      ...(species?.lineage && exact.length === 0
        ? [this.speciesOf({ ...species.species, name: species.lineage })]
        : []),
      ...exact.sort((one, other) => Number(!!one.isAnotherClass) - Number(!!other.isAnotherClass)),
    ]
  }

  /** Those of the hero's lists that these go into, and that it still has only usual ones in. */
  usualListsJoinedBy(all: readonly Found[]): UsualList[] {
    const { view } = this
    const hasUsual = {
      feats: !view.hero.feats && view.feats.length > featsOfClasses(view).length,
      spells: !view.hero.spells && view.spells.length > 0,
      options: true,
      // One weapon replaces only the usual one of its kind.
      weapons: !view.hero.weapons && all.filter(({ joins }) => joins === 'weapons').length > 1,
    }
    return (['weapons', 'feats', 'spells', 'options'] as const).filter(
      (list) => hasUsual[list] && all.some(({ joins }) => joins === list),
    )
  }

  /** With the packs of the library that they are in. */
  add(all: readonly Found[], keepsUsual = true): HeroChange {
    const isFirst = ({ changesClasses }: Found): boolean => !!changesClasses
    const view = viewWith(this.view, all.filter(isFirst))
    const dropped = keepsUsual ? [] : this.usualListsJoinedBy(all)
    const cleared = {
      ...view.hero,
      ...(dropped.includes('feats') && { feats: featsOfClasses(view) }),
      ...(dropped.includes('weapons') && { weapons: [] }),
      ...(dropped.includes('spells') && { spells: [] }),
    }
    const { hero, file } = viewWith(
      viewOf(view.file, cleared),
      all.filter((one) => !isFirst(one)),
      keepsUsual,
    )
    return { hero, packs: file.packs }
  }

  /** The search for the hero that has these too. */
  after(all: readonly Found[]): ContentSearch {
    return all.length > 0 ? new ContentSearch(viewWith(this.view, all), this.packs) : this
  }

  /** "Wizard 2". */
  private classesAtLevel(text: string): Found[] {
    const [, name = '', digits] = CLASS_AND_LEVEL.exec(text.trim()) ?? []
    const entry = lookUp(this.content.classes, name)
    if (!entry) return []
    const level = Number(digits)
    const add = (now: HeroView): ListedCombatant => withClassAt(now, entry.name, level)
    if (levelOf(add(this.view)) > HIGHEST_LEVEL) return []
    const kind = classIndexIn(this.view, name) >= 0 ? 'Level' : 'Another class'
    const found = this.found({ ...entry, name: `${entry.name} ${level}` }, kind, add)
    return [{ ...found, changesClasses: true }]
  }

  /** "Resilient (Con)" names an option. In "Sentinel (+1 Str)" only the feat counts. */
  private featsWithBrackets(text: string): Found[] {
    const feat = lookUp(this.content.feats, WITH_BRACKETS.exec(text.trim())?.[1] ?? '')
    if (!feat) return []
    const all = this.featCandidatesOf(feat)
    const key = normalizedName(text)
    const options = all.filter(({ name }) => normalizedName(name).startsWith(key))
    return options.length > 0 ? options : all.slice(0, 1)
  }

  /** The feat itself, and then the feat with each option that is named after it. */
  private featCandidatesOf(feat: Content['feats'][number]): Found[] {
    const options = feat.choice?.options.filter(({ name }) => name.startsWith(`${feat.name} (`))
    return [
      this.found(feat, 'Feat', (now) => withFeat(now, feat.name)),
      ...(options ?? []).map(({ name }) =>
        this.found({ name, origin: feat.origin }, 'Feat', (now) =>
          withOption(viewOf(now.file, withFeat(now, feat.name)), feat.name, name),
        ),
      ),
    ].map((found) => ({ ...found, joins: 'feats' }))
  }

  private found(entry: Entry, kind: string, add: Found['add']): Found {
    const { origin } = entry
    const pack = origin?.check ? this.packs[Number(origin.path[1])] : undefined
    const isInEncounter = pack && this.view.file.packs?.some((one) => isSamePack(one, pack))
    const source = pack
      ? `${pack.name}${isInEncounter ? '' : ', in your library'}`
      : origin?.caveat && 'Stand-in'
    const names = namesOf(entry)
    return { name: entry.name, names, keys: names.map(normalizedName), kind, source, pack, add }
  }

  private itemOf(entry: Entry, base = ''): Found {
    const found = this.found(entry, 'Magic item', (now) => {
      const weapon = lookUp(WEAPONS, itemIn(now.content, entry.name)?.base ?? '')
      const hero = weapon && !now.hero.weapons ? withWeapon(now, weapon) : now.hero
      return { ...hero, items: [...(hero.items ?? []), entry.name] }
    })
    return lookUp(WEAPONS, base) ? { ...found, joins: 'weapons' } : found
  }

  private speciesOf(entry: Entry): Found {
    return this.found(entry, 'Species', ({ hero, features }) => {
      const lineages = features.flatMap(
        ({ kind, feature }) => (kind === 'species' && feature.choice?.options) || [],
      )
      const options = hero.options?.filter((name) => !lookUp(lineages, name))
      return { ...hero, species: entry.name, options: options?.length ? options : undefined }
    })
  }

  private classCandidates(): Found[] {
    const { view, content } = this
    const room = HIGHEST_LEVEL - levelOf(view.hero)
    const has = (name: string): boolean => classIndexIn(view, name) >= 0
    const subclasses = content.subclasses
      .filter((one) => has(one.class) || room >= SUBCLASS_LEVEL)
      .map((one): Found => {
        const kind = `${one.class} subclass${has(one.class) ? '' : `, with ${SUBCLASS_LEVEL} levels of it`}`
        return {
          ...this.found(one, kind, (now) => withSubclass(now, one.class, one.name)),
          isAnotherClass: !has(one.class),
        }
      })
    const classes = content.classes
      .filter(({ name }) => room > 0 && !has(name))
      .map((one) =>
        this.found(one, 'Another class', (now) =>
          classIndexIn(now, one.name) >= 0 ? now.hero : withClassAt(now, one.name, 1),
        ),
      )
    return [...subclasses, ...classes].map((found) => ({ ...found, changesClasses: true }))
  }

  /** Those that are species or feats are found as such. */
  private optionCandidatesOf(choice: GainedFeature): Found[] {
    const { name, offered, origin, kind } = choice
    if (!offered || kind === 'species') return []
    const hasUsual = usualOptionsOf(this.view, choice).length > 0
    return offered.options
      .filter((option) => !option.feat && !(kind === 'feat' && option.name.startsWith(`${name} (`)))
      .map((option) => ({
        ...this.found({ ...option, origin }, name, (now, keepsUsual) =>
          withOption(now, name, option.name, keepsUsual),
        ),
        ...(hasUsual && { joins: 'options' as const }),
      }))
  }

  private candidates(): Found[] {
    const { view, content } = this
    const shield = this.found({ name: 'Shield' }, 'Armour', (now) => withShield(now, true))
    const isCaster = view.classes.some(({ magic }) => magic)
    return [
      // For a caster, the spell of that name comes first.
      ...(isCaster ? [] : [shield]),
      ...this.classCandidates(),
      ...content.feats.flatMap((feat) => this.featCandidatesOf(feat)),
      ...view.features.flatMap((choice) => this.optionCandidatesOf(choice)),
      ...content.spells.map(
        (spell): Found => ({
          ...this.found(
            spell,
            spell.level === 0 ? 'Cantrip' : `Level ${spell.level} spell`,
            (now) => withSpells(now, including(now.spells, spell.name)),
          ),
          joins: 'spells',
        }),
      ),
      ...WEAPONS.map(
        (weapon): Found => ({
          ...this.found(weapon, 'Weapon', (now) => withWeapon(now, weapon)),
          joins: 'weapons',
        }),
      ),
      ...ARMORS.map(({ name }) =>
        this.found({ name, aliases: [name.replace(' Armor', '')] }, 'Armour', ({ hero }) => ({
          ...hero,
          armor: name,
        })),
      ),
      shield,
      ...content.items.map((item) => this.itemOf(item)),
      ...content.species.flatMap((species) => {
        const lineages = optionsIn(species.features).filter(({ name }) =>
          name.endsWith(` ${species.name}`),
        )
        return [species, ...lineages].map((one) =>
          this.speciesOf({ ...one, origin: species.origin }),
        )
      }),
    ]
  }
}
