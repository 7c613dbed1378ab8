// Refuses a pack that names something which is in no pack. What its templates name is checked as a
// hero is built.

import { WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { lookUp, spellIn, subclassesOf, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Feature, Magic, Pack, UsualBuild } from '@encounter-lab/content/packs/schema.ts'
import { findNamed } from '../files/input-error.ts'

type Named = { readonly name: string }

function checkName(
  all: readonly Named[],
  name: string | undefined,
  noun: string,
  where: string,
): void {
  if (name !== undefined && !lookUp(all, name)) findNamed(all, name, noun, where)
}

function checkFeatures(features: readonly Feature[] = [], content: Content, where: string): void {
  for (const [at, feature] of features.entries()) checkFeature(feature, content, `${where}[${at}]`)
}

function checkFeature({ feat, features, choice }: Feature, content: Content, where: string): void {
  checkName(content.feats, feat, 'feat', `${where}.feat`)
  checkFeatures(features, content, `${where}.features`)
  checkFeatures(choice?.options, content, `${where}.choice.options`)
}

function checkDefaults(
  { usual, magic }: { readonly usual?: Partial<UsualBuild>; readonly magic?: Magic },
  content: Content,
  where: string,
): void {
  checkName(content.feats, usual?.feat, 'feat', `${where}.usual.feat`)
  for (const [at, name] of (usual?.weapons ?? []).entries())
    checkName(WEAPONS, name, 'weapon', `${where}.usual.weapons[${at}]`)
  for (const key of ['cantrips', 'spells'] as const)
    for (const [at, name] of (magic?.[key] ?? []).entries())
      if (!spellIn(content, name))
        findNamed(content.spells, name, 'spell', `${where}.magic.${key}[${at}]`)
}

export function checkReferences(pack: Pack, content: Content, where: string): void {
  for (const [at, heroClass] of (pack.classes ?? []).entries()) {
    const { name, subclass, features } = heroClass
    const place = `${where}.classes[${at}]`
    checkDefaults(heroClass, content, place)
    checkFeatures(features, content, `${place}.features`)
    if (subclass && !subclassIn(content, name, subclass))
      findNamed(subclassesOf(content, name), subclass, `${name} subclass`, `${place}.subclass`)
  }
  for (const [at, subclass] of (pack.subclasses ?? []).entries()) {
    checkName(content.classes, subclass.class, 'class', `${where}.subclasses[${at}].class`)
    checkDefaults(subclass, content, `${where}.subclasses[${at}]`)
  }
  for (const kind of ['subclasses', 'species', 'feats', 'items'] as const)
    checkFeatures(pack[kind], content, `${where}.${kind}`)
}
