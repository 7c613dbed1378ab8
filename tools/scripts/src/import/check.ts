import { join } from 'node:path'
import { referenceFolder } from '../bestiary/source.ts'
import { checkOlderSrd } from './older-srd.ts'
import { checkSamples } from './samples.ts'
import { timeImport } from './speed.ts'

const folder = referenceFolder()
const monsters = join(folder, 'srd-5.1', '5e-SRD-Monsters.json')
timeImport(monsters)
const faults = [...checkOlderSrd(monsters), ...checkSamples(join(folder, 'samples'))]
console.log(faults.join('\n') || 'No faults.')
process.exitCode = faults.length > 0 ? 1 : 0
