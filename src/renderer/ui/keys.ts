const IS_MAC = navigator.userAgent.includes('Mac')

export const keyLabel = (keys: string): string =>
  keys.replace('Mod', IS_MAC ? '⌘' : 'Ctrl').replaceAll('+', ' ')

export const isTyping = (): boolean =>
  document.activeElement?.matches('input:not([type=checkbox], [type=radio]), textarea, select') ?? false
