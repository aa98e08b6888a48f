import { join } from 'node:path'
import { launchDesktop } from './hosts/desktop/launch'

launchDesktop(join(import.meta.dirname, '..'))
