import { READY_MADE } from '../../content/ready-made/list.ts'
import { encounterOf, parseEncounter } from '../../formats/encounter/read.ts'
import { MOST_TEXT_BYTES, textOf } from '../../formats/text.ts'
import { FifthGame } from './fifth-game.ts'

export function beginReadyMade(slug: string, seed: number): FifthGame {
  const found = READY_MADE.find((one) => one.slug === slug)
  if (!found) throw new Error('There is none of that name.')
  return FifthGame.begin(encounterOf(found.file).setup, seed)
}

export async function beginFile(file: File, seed: number): Promise<FifthGame> {
  const bytes = new Uint8Array(await file.slice(0, MOST_TEXT_BYTES + 1).arrayBuffer())
  return FifthGame.begin(parseEncounter(textOf(bytes)).setup, seed)
}
