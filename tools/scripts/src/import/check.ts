import { join } from 'node:path'
import { referenceFolder } from '../bestiary/source.ts'
import { checkSamples } from './samples.ts'
import { timeImport } from './speed.ts'
import { checkSrd2014 } from './srd-2014.ts'

const folder = referenceFolder()
const monsters = join(folder, 'srd-5.1', '5e-SRD-Monsters.json')
timeImport(monsters)
const faults = [...checkSrd2014(monsters), ...checkSamples(join(folder, 'samples'))]
console.log(faults.join('\n') || 'No faults.')
process.exitCode = faults.length > 0 ? 1 : 0
