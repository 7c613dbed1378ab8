import { SRD } from '../srd/pack.ts'
import { STAND_INS } from '../stand-ins/pack.ts'
import { type Content, contentOf } from './content.ts'

export const BUILT_IN: Content = contentOf([SRD, STAND_INS])
