export const REQUEST_CHANNEL = 'manaboard:request'
export const PUSH_CHANNEL = 'manaboard:push'
