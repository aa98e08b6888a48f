import { makeFaces, type FudgeThrow } from '../../base/fudge-dice'
import { changeWords, clause, listed, namesOf, type Wordings, type Words } from '../../kernel/wording'
import { castWords } from '../../world/casting/wording'
import { artName } from './arts'

const throwWords = (thrown?: FudgeThrow): Words => (Array.isArray(thrown) ? makeFaces(thrown) : thrown)

export const fudgeWordings: Wordings = {
  castFudge: (cast, campaign) =>
    castWords(campaign, cast, [
      clause('from', cast.from),
      cast.ritual && 'ritual',
      cast.later && 'later',
      clause('roll', throwWords(cast.roll)),
      clause('save', throwWords(cast.save) ?? clause('total', cast.saveTotal)),
    ]),
  buySpell: ({ who, spell }, campaign) => [namesOf(campaign, who), 'buy', spell],
  scribe: ({ who, then, spell }, campaign) => [namesOf(campaign, who), then && 'then', 'scribe', spell],
  study: ({ who, then, spell }, campaign) => [
    namesOf(campaign, who),
    then && 'then',
    'study',
    spell ?? 'all',
  ],
  attune: ({ who, then, art }, campaign) => [
    namesOf(campaign, who),
    then && 'then',
    'attune',
    artName(campaign.rules.fudge, art),
  ],
  setComponents: ({ who, amount, relative }, campaign) => [
    namesOf(campaign, who),
    'components',
    changeWords(amount, relative),
  ],
  assignArt: ({ spells, art }, { rules }) => ['assign', listed(spells), 'to', artName(rules.fudge, art)],
}
