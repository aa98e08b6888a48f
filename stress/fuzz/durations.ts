import { anyNumber, joined, pick, sequence, sometimesMutated } from './mutation'

const unit = pick('r', 's', 'm', 'h', 'd', 'w', 'rounds', 'sec', 'mins', 'HOURS', 'day', 'wks', 'y')

export const wellFormedDuration = joined('', sequence(anyNumber, pick('', '', ' '), unit), 2)

export const anyDuration = sometimesMutated(wellFormedDuration, 500)
