import { name } from '@encounter-lab/rules-5e/schema/atoms.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { wholeSheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { z } from 'zod'

export const ownCreature: z.ZodType<Sheet & { readonly id?: string }> = wholeSheet
  .extend({ id: name.optional().describe('What "monster" calls it, where that is not its name.') })
  .meta({ id: 'creature' })
