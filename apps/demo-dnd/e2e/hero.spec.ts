import { expect } from '@playwright/test'
import { awaitChoice } from './fifth.ts'
import { downloaded, enter, field, goTo, inRow, openFile, pick } from './lab.ts'
import { button, expectAccessible, PHONE, test } from './page.ts'

test.describe.configure({ timeout: 120_000 })

const search = (page) => page.getByRole('combobox', { name: /^Add a subclass, feat/ })
const group = (page, name) => page.getByRole('group', { name, exact: true })

async function add(page, text) {
  await search(page).fill(text)
  await search(page).press('Enter')
}

const importPack = (page, pack) =>
  field(page, 'Import a pack').setInputFiles({
    name: 'house.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(pack)),
  })

for (const device of ['desktop', 'phone']) {
  test.describe(`on a ${device}`, () => {
    if (device === 'phone') test.use(PHONE)

    test('a level 8 character is entered from its paper, and has the paper’s numbers', async ({
      page,
    }) => {
      const dialog = page.getByRole('dialog')
      await page.goto('/#/build')
      await inRow(page, 'Fighter', 'Details').click()
      await enter(dialog, 'Name', 'Brakka')
      await pick(dialog, 'Species', 'Dwarf')
      await pick(dialog, 'Class', 'Paladin')
      await pick(dialog, 'Level', '6')
      await pick(dialog, 'Add a class', 'Sorcerer')
      await pick(group(page, 'Class 2'), 'Level', '2')
      const scores = { Str: 18, Dex: 10, Con: 14, Int: 8, Wis: 10, Cha: 16 }
      for (const [score, value] of Object.entries(scores)) await enter(dialog, score, `${value}`)
      await search(page).fill('venge')
      const oath = page
        .getByRole('listbox')
        .getByRole('option', { name: /^Oath of Vengeance.*Stand-in/ })
      await expect(oath).toBeInViewport()
      await expectAccessible(page)
      await (device === 'phone' ? oath.tap() : oath.click())
      await add(page, 'Longsword +1, plate, cloak of protection')
      await add(page, 'bless, shield of faith, fire bolt, command, Nonesuch')
      await expect(search(page)).toHaveValue('Nonesuch')
      await expect(dialog).toContainText('in place of the usual spells. Not found: Nonesuch.')
      await expect(button(page, 'Keep the usual spells')).toBeInViewport()
      await search(page).press('Escape')
      await expect(group(page, 'Spells').getByRole('button', { name: /^Remove/ })).toHaveCount(4)

      const numbers = group(page, 'Final numbers')
      await expect(numbers).toBeInViewport()
      // Plate, a shield, Defense and the cloak.
      await expect(field(numbers, 'AC')).toHaveAttribute('placeholder', '22')
      await expect(field(numbers, 'Hit points')).toHaveAttribute('placeholder', '72')
      await enter(numbers, 'Hit points', '75')
      if (device === 'phone') await button(page, 'Rolls').tap()
      await expect(numbers.getByRole('row', { name: 'Longsword' })).toHaveText(
        'Longsword ×2+81d8 + 5 slashing',
      )
      // With Aura of Protection and the cloak.
      await expect(group(page, 'Saves')).toContainText('Str+8Dex+4Con+6Int+3Wis+7Cha+10')
      await expect(group(page, 'Spell DC and slots')).toContainText('DC14Level 14Level 23Level 32')
      await enter(dialog, 'Dex save', '7')
      await expect(group(page, 'Saves')).toContainText('Str+8Dex+7')
      await expect(numbers).toContainText(/Damage a round[1-9]\d/)
      await expectAccessible(page)
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)

      await button(page, 'Close').click()
      await expect(page.getByRole('listitem', { name: 'Brakka' })).toContainText(
        'Paladin 6 / Sorcerer 2 · AC 22 · 75 HP',
      )
    })
  })
}

test('a pack is imported, found by the search, and travels with a hero that needs it', async ({
  page,
}) => {
  const feat = { name: 'Stout', aliases: ['Hardy'], changes: { hp: '=2 * levle' } }
  await page.goto('/#/library')
  await importPack(page, { name: 'House rules', feats: [feat] })
  await expect(page.getByText(/house\.json.*feats\[0]\.changes\.hp: .*levle/s)).toBeVisible()
  await importPack(page, {
    name: 'House rules',
    feats: [{ ...feat, changes: { hp: '=2 * level' } }],
  })
  await expect(page.getByRole('region', { name: 'Packs' })).toContainText('House rules 1 feat')
  expect(JSON.parse(`${await downloaded(page, 'Export')}`).feats[0].name).toBe('Stout')

  await goTo(page, 'Build')
  await inRow(page, 'Fighter', 'Details').click()
  await add(page, 'hardy')
  await expect(field(page, 'Hit points')).toHaveAttribute('placeholder', '34')
  await button(page, 'Keep this hero').click()
  await button(page, 'Close').click()
  await button(page, 'Remove House rules').click()
  await expect(page.getByRole('listitem', { name: 'Fighter' })).toContainText('Needs mending')
  await pick(page, 'From your library', 'Hero: Fighter')
  await expect(page.getByRole('listitem', { name: 'Fighter' }).last()).toContainText('34 HP')
  await button(page, 'Share').click()
  expect(JSON.parse(`${await downloaded(page, 'Save as a file')}`).packs).toMatchObject([
    { name: 'House rules' },
  ])
})

test('a feature is written from a block, and a stand-in is edited as JSON', async ({ page }) => {
  await openFile(page, {
    party: [{ class: 'Paladin', level: 5, subclass: 'Vengeance' }],
    foes: [{ monster: 'Ogre' }],
  })
  await inRow(page, 'Paladin', 'Details').click()
  await pick(page, 'Write a feature of your own', 'Extra damage')
  await pick(page, 'Die', 'd10')
  await enter(page, 'Feature name', 'Ember')
  await expect(page.getByRole('listitem', { name: 'Ember' })).toContainText(/Automated.*1d10/)

  await page.locator('summary', { hasText: /^Paladin/ }).click()
  const spells = page.getByRole('listitem', { name: 'Oath spells' })
  await expect(spells).toContainText('Model-written stand-in')
  await button(page, 'Edit Oath spells').click()
  const typed = '{ "name": "Oath spells", "changes": { "prepard": ["Fly"] } }'
  await enter(spells, 'JSON', typed)
  await expect(spells.getByRole('alert')).toContainText(/changes: .*"prepard".*"prepared"/)
  await expect(field(spells, 'JSON')).toHaveValue(typed)
  await expectAccessible(page)
  await enter(spells, 'JSON', typed.replace('prepard', 'prepared').replace('Fly', 'Web'))
  await expect(spells).toContainText('always has Web prepared')
  await button(page, 'Use the original Oath of Vengeance').click()
  await expect(spells).toContainText('Model-written stand-in')
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click()
  await expect(spells).toContainText('always has Web prepared')
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a level 20 caster sees all its slots, and finds a spell by name', async ({ page }) => {
    await openFile(page, {
      party: [{ class: 'Wizard', level: 20, overrides: { initiative: 40 } }],
      foes: [{ monster: 'Ogre' }],
    })
    await button(page, 'Play it').tap()
    await awaitChoice(page)
    const slots = await page.getByRole('img', { name: 'Level 9 slots: 1 of 1 left' }).boundingBox()
    const tiles = await page.locator('.tiles').boundingBox()
    expect(slots.y + slots.height).toBeLessThanOrEqual(tiles.y)
    await button(page, 'All actions').tap()
    await page.getByRole('searchbox', { name: 'Find an action' }).fill('fireb')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('button', { name: /^Fireball/, pressed: true })).toBeAttached()
  })
})
