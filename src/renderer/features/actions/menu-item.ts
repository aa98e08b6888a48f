import type { Action, ActionId } from '@shared/protocol/actions'
import { keyLabel } from '../../ui/keys'
import type { MenuItem } from '../../ui/menu'

export const menuItemOf = (
  { id, label, keys }: Action & { id: ActionId },
  start: (id: ActionId) => void,
): MenuItem => ({
  label,
  hint: keys && keyLabel(keys),
  choose: () => start(id),
})
