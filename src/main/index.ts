import { join } from 'node:path'
import { launchDesktop } from './desktop/launch'

launchDesktop(join(import.meta.dirname, '..'))
