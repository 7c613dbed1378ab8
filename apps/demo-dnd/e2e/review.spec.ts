import { expect } from '@playwright/test'
import { goTo, paste } from './lab.ts'
import { button, expectAccessible, expectNoOverflow, test } from './page.ts'

const BITE =
  'Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.'

const block = (name: string, cr: number, ...entries: string[]): string =>
  [
    name,
    'Medium beast, unaligned',
    'Armor Class 12',
    'Hit Points 30',
    'Speed 30 ft.',
    'STR DEX CON INT WIS CHA',
    '10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0)',
    `Challenge ${cr}`,
    'Actions',
    BITE,
    ...entries,
  ].join('\n')

const NEWTS = [
  block('Plain Newt', 1),
  block(
    'Tide Newt',
    4,
    'Call. The newt summons whatever the tide has brought.',
    'Wheel. The newt swaps places with its reflection, and its speed follows the moon.',
  ),
].join('\n\n')

const DOUBT = /Call, is not played, so the fight is deadlier than shown/

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
])
  test(`what could change the answer leads, at a width of ${viewport.width}`, async ({ page }) => {
    await page.setViewportSize(viewport)
    await page.goto('/#/import')
    await paste(page, NEWTS)
    const first = page.getByRole('list', { name: 'To review' }).getByRole('listitem').first()
    await expect(first).toContainText(/Tide Newt.*9 damage a round \(usual \d+\).*far less/)
    await expect(first).toContainText(DOUBT)
    await paste(
      page,
      'Name,Class,Level,Subclass,Feats\nAsh,Fighter,3,Ember Knight,Juggler\nBo,Wizard,3,,',
    )
    const ash = page.getByRole('listitem', { name: 'Ash' })
    await expect(ash).toContainText('Missing')
    expect((await ash.innerText()).match(/Ember Knight/g)).toHaveLength(1)
    await button(page, 'Review Tide Newt').click()
    await expectNoOverflow(page)

    await button(page, 'Keep and add to encounter').click()
    await expect(page.getByRole('region', { name: 'Estimate' })).toContainText(DOUBT)
    await page.getByRole('listitem', { name: 'Tide Newt' }).getByText('Details').click()
    await expect(page.getByRole('dialog')).toContainText(DOUBT)
    await button(page, 'Close').click()
    await goTo(page, 'Simulate')
    await expect(page.locator('.verdict')).toContainText(DOUBT)
    const caveats = page.getByRole('region', { name: 'Caveats' })
    await expect(caveats.getByRole('listitem').first()).toContainText(DOUBT)
    await expect(caveats.getByText(/Tide Newt, Wheel/)).toBeHidden()
    await caveats.getByText(/minor caveat/).click()
    await expect(caveats.getByText(/Tide Newt, Wheel/)).toBeVisible()
    await expectAccessible(page)
    await expectNoOverflow(page)

    await goTo(page, 'Library')
    await expect(page.getByRole('listitem', { name: 'Tide Newt' })).toContainText(
      new RegExp(`9 damage a round.*2 caveats.*${DOUBT.source}`),
    )
  })

test('a long review can be searched, and is kept whole', async ({ page }) => {
  await page.goto('/#/import')
  await paste(page, [...'ABCDEFGHIJ'].map((letter) => block(`Newt ${letter}x`, 1)).join('\n\n'))
  await page.getByRole('searchbox').fill('gx')
  await expect(page.locator('.review')).toHaveText([/Newt Gx/])
  await button(page, 'Keep').click()
  await expect(page.getByRole('status')).toContainText('now has 10 monsters')
})
