import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import type { Usage, WhoPhrase } from '../../kernel/phrase'
import { opensClause, readCastClauses, readSpellOrLevel } from '../../world/casting/reading'
import { careerPhrases } from './career-phrases'
import { featKey, hasFeat } from './classes'
import { itemPhrases, readItem } from './item-phrases'
import { isCharged } from './items'
import { HEIGHTEN, metamagicNames } from './metamagic'
import { manaCharacters, type ManaCharacter } from './model'
import { maxMana } from './pool'
import { repertoire } from './repertoire'

const OWN_CLAUSES = ['with', 'from', 'ritual']

function readMetamagic(line: Line, caster: ManaCharacter, order: CommandOf<'cast'>): void {
  const feats = metamagicNames(line.campaign.rules.mana).map((name) => ({ name }))
  const lookUp = (text: string): { name: string } | undefined =>
    feats.find(({ name }) => featKey(name) === featKey(text))
  line.list(() => {
    const feat = line.choose(
      { what: 'metamagic feat', groups: [feats.filter(({ name }) => hasFeat(caster, name)), feats], lookUp },
      () => true,
    )
    if (feat?.name === HEIGHTEN) order.heighten = line.number('the level to heighten to')
    else if (feat) order.metamagic = [...(order.metamagic ?? []), feat.name]
  })
}

export function readCast(line: Line, caster: ManaCharacter): CommandOf<'cast'> {
  const own = [...repertoire(line.campaign, caster).map(({ spell }) => spell.name), ...caster.magic.spells]
  const order: CommandOf<'cast'> = {
    type: 'cast',
    who: caster.id,
    ...readSpellOrLevel(line, own, OWN_CLAUSES),
  }
  readCastClauses(line, order, {
    with: () => readMetamagic(line, caster, order),
    from: () =>
      (order.from = line.list(() =>
        readItem(line, caster.id, opensClause([...OWN_CLAUSES, 'and']), isCharged),
      )),
    roll: () => (order.roll = line.number('the d20 as thrown')),
    save: () => (order.save = line.number('the save’s d20 as thrown')),
  })
  if (line.peek() === 'ritual') line.fail('Only Fudge mages work rituals. “taking 10m” gives a casting time.')
  return order
}

export const manaPhrases: WhoPhrase[] = [
  {
    usage: 'WHO mana 12 | +5 | -5',
    help: 'Set or change a pool',
    verbs: ['mana'],
    system: 'mana',
    read(line, { ids, all }) {
      const { campaign } = line
      const pooled = manaCharacters(campaign).filter(
        (one) => ids.includes(one.id) && maxMana(campaign.rules.mana, one),
      )
      const relative = /^[+−-]/.test(line.peek())
      return {
        type: 'setMana',
        who: all ? pooled.map(({ id }) => id) : ids,
        relative,
        points: line.number('the mana'),
      }
    },
  },
  ...itemPhrases,
  ...careerPhrases,
]

export const manaUsage: Usage[] = [
  {
    usage: 'WHO cast … [with empower, heighten 5] [from ITEM, ITEM] [taking 1h]',
    help: 'Metamagic; gems or an adder; a casting time',
    system: 'mana',
  },
]
