import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect } from '@playwright/test'
import { enter, field, paste, pick } from './lab.ts'
import { button, expectAccessible, PHONE, press, saved, test } from './page.ts'

test.use(PHONE)

test('words that were not read are covered in fields, which outlast a reload and a rewording', async ({
  page,
}) => {
  await page.goto('/#/import')
  await paste(page, WARDEN_TEXT.replace('piercing damage.', '$& It hums a tune that curdles milk.'))
  const bite = page.getByRole('group', { name: 'Bite', exact: true })
  await button(page, 'Mend Bite').click()
  await expect(bite).toBeFocused()
  await expect(field(bite, 'Ability name')).toBeInViewport()
  await pick(bite, 'Add on a hit', 'Saving throw')
  await enter(bite, 'DC', '16')
  await bite.getByRole('combobox', { name: 'Save', exact: true }).focus()
  await press(page, 'ArrowDown', 'ArrowDown', 'Enter')
  await pick(bite, 'Add on a failure', 'Condition')
  await bite.getByRole('button', { name: /^Tick off/ }).click()
  await expectAccessible(page)
  await saved(page)
  await page.reload()
  const text = 'Text, as a stat block words it'
  await enter(page.getByRole('group', { name: 'Swat' }), text, 'The warden makes one bite attack.')
  await expect(bite.locator('.understood')).toContainText(/Automated.*DC 16 Wisdom.*Poisoned/)
  await expect(field(bite, text)).toHaveValue(/curdles milk/)
  await button(page, 'Replace the fields from it').click()
  await expect(bite.locator('.understood')).toContainText(/Approximated.*curdles milk/)
  await button(page, 'Undo edit').click()
  await expect(bite.locator('.understood')).toContainText(/Automated.*DC 16 Wisdom/)
})
