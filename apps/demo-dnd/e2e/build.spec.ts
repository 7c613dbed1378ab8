import { expect } from '@playwright/test'
import { awaitChoice, begin } from './fifth.ts'
import {
  buildExample,
  downloaded,
  draw,
  enter,
  field,
  goTo,
  inRow,
  openFile,
  pick,
  rowsUnder,
  simulated,
} from './lab.ts'
import { button, initiativeOf, test } from './page.ts'

test.describe.configure({ timeout: 120_000 })
test.use({ viewport: { width: 1280, height: 800 } })

test('the party, the foes and the whole map are shown together', async ({ page }) => {
  await buildExample(page)
  for (const part of [
    page.getByRole('grid'),
    button(page, 'Remove Wizard'),
    button(page, 'Add monsters'),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 })
})

test('Build says that the sides can’t meet, until a door is drawn on the wall', async ({
  page,
}) => {
  await openFile(page, {
    map: { rows: ['..#..', '..#..', '..#..'] },
    party: [{ class: 'Monk', level: 2, at: [0, 0] }],
    foes: [{ monster: 'Wolf', at: [4, 0] }],
  })
  const estimate = page.getByRole('region', { name: 'Estimate' })
  await expect(estimate).toContainText('The sides can’t reach each other')
  await expect(estimate).not.toContainText('%')
  await draw(page, 'Door', [2.5, 1.2])
  await expect(estimate).toContainText(/· [1-9]\d+% win/)
})

test('an AC that is typed, and left by Escape, is the one that fights', async ({ page }) => {
  await buildExample(page)
  for (const [hero, ac] of [
    ['Fighter', '18'],
    ['Wizard', '13'],
  ]) {
    await inRow(page, hero, 'Details').click()
    await field(page, 'AC').fill(ac)
    await page.keyboard.press('Escape')
  }
  await button(page, 'Play it').click()
  for (const [hero, ac] of [
    ['Fighter', '18'],
    ['Wizard', '13'],
  ]) {
    await initiativeOf(page, hero).click()
    await expect(page.getByRole('dialog')).toContainText(`Armour class${ac}`)
    await button(page, 'Close').click()
  }
})

test('a Multiattack follows its attack through a new name, new fields and its removal', async ({
  page,
}) => {
  await page.goto('/#/build')
  await button(page, 'Add monsters').click()
  await field(page, 'Search').fill('owlbears')
  await button(page, 'Look at Owlbear').click()
  await button(page, 'Make your own from this').click()
  await button(page, 'Edit Rend').click()
  await enter(page, 'Ability name', 'Gore')
  await enter(page, 'Dice', '3d')
  await expect(field(page, 'Dice')).toHaveAccessibleDescription(/such as 2d6 \+ 3/)
  await enter(page, 'Dice', '3d6')
  const multiattack = page.getByRole('group', { name: 'Multiattack' })
  await expect(multiattack).toContainText(/Automated.*Gore twice.*21 damage/)
  await button(page, 'Remove Gore').click()
  await expect(multiattack).toContainText('It only used Gore, which has been removed')
  await button(page, 'Put it back').click()
  await expect(multiattack).toContainText('Gore twice')
})

test('a foe of the bestiary is made one’s own where it stands', async ({ page }) => {
  await page.goto('/#/build')
  await button(page, 'Add monsters').click()
  await field(page, 'Search').fill('owlbear')
  await button(page, 'Add Owlbear').dblclick()
  await button(page, 'Close').click()
  const foes = page.getByRole('region', { name: 'Foes' })
  await foes.getByRole('button', { name: 'Details' }).click()
  await button(page, 'Make your own from this').click()
  await enter(page, 'AC', '19')
  await button(page, 'Close').click()
  await button(page, 'Close').click()
  await expect(foes.getByRole('listitem')).toHaveText([/Owlbear variant.*Yours.*AC 19/])
  await expect(field(foes, 'Count')).toHaveValue('2')
})

test('a change that is undone shows no difference from the baseline', async ({ page }) => {
  await buildExample(page)
  await goTo(page, 'Simulate')
  await simulated(page)
  await button(page, 'Pin as baseline').click()
  await goTo(page, 'Build')
  await button(page, 'Remove Goblin Warrior').click()
  await goTo(page, 'Simulate')
  await expect(page.getByRole('list', { name: 'Figures' })).toContainText('Baseline', {
    timeout: 60_000,
  })
  await button(page, 'Undo').click()
  await expect(page.getByText('This is the baseline')).toBeVisible()
  await button(page, 'Fill in the grid').click()
  await button(page, 'Stop the grid').click()
  await button(page, 'Fill in the grid again').click()
  await expect(button(page, 'Stop the grid')).toBeVisible()
})

test('on a card, −12 is damage and +2 is healing', async ({ page }) => {
  await begin(page, 'troll-bridge', 58)
  await awaitChoice(page)
  await initiativeOf(page, 'Troll 1').click()
  for (const change of ['-12', '+2']) await enter(page, 'Hit points', change)
  await expect(field(page, 'Hit points')).toHaveValue('84')
})

test('trying another level, class or width and coming back loses nothing', async ({ page }) => {
  await openFile(page, {
    map: { rows: ['......#.', '........'] },
    party: [{ class: 'Wizard', level: 5, hp: 20, spells: ['Slow'], spent: { 'Level 3 slots': 2 } }],
    foes: [{ monster: 'Wolf' }],
  })
  const shared = async () => {
    await button(page, 'Share').click()
    const { party, map } = JSON.parse(`${await downloaded(page, 'Save as a file')}`)
    await button(page, 'Close').click()
    return [party, map.rows]
  }
  const before = await shared()
  for (const level of ['1', '4', '5']) await pick(page, 'Everyone’s level', level)
  for (const width of ['3', '8']) await enter(page, 'Width', width)
  await inRow(page, 'Wizard', 'Details').click()
  for (const name of ['Sorcerer', 'Wizard']) await pick(page, 'Class', name)
  await button(page, 'Close').click()
  expect(await shared()).toEqual(before)
})

test('typing in a list that adds, adds one', async ({ page }) => {
  await page.goto('/#/build')
  await page.getByRole('combobox', { name: 'Add a rival' }).pressSequentially('Ro')
  await page.keyboard.press('Enter')
  await expect(rowsUnder(page, 'Foes')).toHaveText(['Rogue'])
})

test('a creature and its copy in the library change together, and only when the page says so', async ({
  page,
}) => {
  await page.goto('/#/build')
  await button(page, 'Add monsters').click()
  await button(page, 'New creature').click()
  await enter(page, 'Hit points', '85')
  await enter(page, 'Hit points', '10')
  await button(page, 'Close').click()
  await button(page, 'Undo').click()
  await goTo(page, 'Library')
  await expect(page.getByRole('region', { name: 'Monsters' })).toContainText('85 HP')
  await button(page, 'Edit').click()
  await button(page, 'Remove Strike').click()
  await button(page, 'Undo').click()
  await expect(page.getByRole('group', { name: 'Strike' })).toBeVisible()
  await enter(page, 'Hit points', '200')
  await button(page, 'Also change it in New encounter').click()
  await button(page, 'Close').click()
  await goTo(page, 'Build')
  await expect(page.getByRole('region', { name: 'Foes' })).toContainText('200 HP')
})
