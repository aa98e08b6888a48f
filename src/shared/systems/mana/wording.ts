import {
  changeWords,
  clause,
  dieWords,
  holderName,
  itemName,
  listed,
  namesOf,
  type Wordings,
} from '../../kernel/wording'
import { castWords } from '../../world/casting/wording'

export const manaWordings: Wordings = {
  cast: (cast, campaign) =>
    castWords(campaign, cast, [
      clause(
        'with',
        listed([...(cast.metamagic ?? []), ...(cast.heighten ? [`Heighten ${cast.heighten}`] : [])]),
      ),
      clause('from', listed(cast.from?.map((item) => itemName(campaign, item)))),
      cast.defensively && 'defensively',
      cast.hurt !== 0 && clause('hurt', cast.hurt),
      clause('concentration', cast.concentration ?? clause('total', cast.concentrationTotal)),
      cast.lost && 'lost',
      clause('roll', cast.roll),
      clause('save', cast.save ?? clause('total', cast.saveTotal)),
    ]),
  setMana: ({ who, points, relative }, campaign) => [
    namesOf(campaign, who),
    'mana',
    changeWords(points, relative),
  ],
  addGem: ({ holder, name, value }, campaign) => [holderName(campaign, holder), 'gem', name, `${value}gp`],
  addAdder: ({ holder, name, rating }, campaign) => [
    holderName(campaign, holder),
    'adder',
    name,
    `+${rating}`,
  ],
  store: (store, campaign) => [
    namesOf(campaign, store.who),
    store.then && 'then',
    ['store', itemName(campaign, store.item), store.points, store.sittings && 'sittings', dieWords(store)],
  ],
  draw: ({ who, item, points }, campaign) => [
    namesOf(campaign, who),
    'draw',
    itemName(campaign, item),
    points,
  ],
  levelUp: ({ who, className, roll, hp, ranks }, campaign) => [
    namesOf(campaign, who),
    ['level up', className, clause('roll', roll), clause('hp', hp), clause('ranks', ranks)],
  ],
  learn: ({ who, spell }, campaign) => [namesOf(campaign, who), 'learn', spell],
  giveTypicalSpells: ({ who }, campaign) => [namesOf(campaign, who), 'typical spells'],
  waivePicks: ({ who }, campaign) => [namesOf(campaign, who), 'picks none'],
  copySpell: (copy, campaign) => [
    namesOf(campaign, copy.who),
    copy.then && 'then',
    'copy',
    copy.spell,
    dieWords(copy),
  ],
}
