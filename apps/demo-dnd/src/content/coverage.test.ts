import { expect, test } from 'vitest'
import { coveragePage } from '../testing/coverage-page.ts'

test('the manual’s page on coverage is that of the data', async () => {
  await expect(coveragePage()).toMatchFileSnapshot('../../../../docs/coverage.md')
})
