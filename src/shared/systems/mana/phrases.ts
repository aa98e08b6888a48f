import { featKey } from '../../base/d20'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import type { WhoPhrase } from '../../kernel/phrase'
import { opensClause, readCastClauses, readSpellOrLevel } from '../../world/casting/reading'
import { readItem } from '../../world/items/phrases'
import { careerPhrases } from './career-phrases'
import { hasFeat } from './classes'
import { itemPhrases } from './item-phrases'
import { isCharged } from './items'
import { HEIGHTEN, metamagicNames } from './metamagic'
import { manaCharacters, type ManaCharacter } from './model'
import { maxMana } from './pool'
import { repertoire } from './repertoire'

const OWN_CLAUSES = ['with', 'from', 'ritual', 'defensively', 'hurt', 'concentration', 'lost']

function readMetamagic(line: Line, caster: ManaCharacter, command: CommandOf<'cast'>): void {
  const feats = metamagicNames(line.campaign.rules.mana).map((name) => ({ name }))
  const lookUp = (text: string): { name: string } | undefined =>
    feats.find(({ name }) => featKey(name) === featKey(text))
  line.list(() => {
    const feat = line.choose(
      { what: 'metamagic feat', groups: [feats.filter(({ name }) => hasFeat(caster, name)), feats], lookUp },
      () => true,
    )
    if (feat?.name === HEIGHTEN) command.heighten = line.number('the level to heighten to')
    else if (feat) command.metamagic = [...(command.metamagic ?? []), feat.name]
  })
}

export function readCast(line: Line, caster: ManaCharacter): CommandOf<'cast'> {
  const own = [...repertoire(line.campaign, caster).map(({ spell }) => spell.name), ...caster.magic.spells]
  const command: CommandOf<'cast'> = {
    type: 'cast',
    who: caster.id,
    ...readSpellOrLevel(line, own, OWN_CLAUSES),
  }
  readCastClauses(line, command, {
    with: () => readMetamagic(line, caster, command),
    from: () =>
      (command.from = line.list(() =>
        readItem(line, caster.id, opensClause([...OWN_CLAUSES, 'and']), isCharged),
      )),
    roll: () => (command.roll = line.number('the d20 as thrown')),
    save: () =>
      line.take('total')
        ? (command.saveTotal = line.number('the save’s total'))
        : (command.save = line.number('the save’s d20 as thrown')),
    defensively: () => (command.defensively = true),
    hurt: () => (command.hurt = line.amount('the damage taken')),
    concentration: () =>
      line.take('total')
        ? (command.concentrationTotal = line.number('the Concentration total'))
        : (command.concentration = line.number('the Concentration d20 as thrown')),
    lost: () => (command.lost = true),
  })
  if (line.peek() === 'ritual') line.fail('Only Fudge mages work rituals. “taking 10m” gives a casting time.')
  return command
}

export const manaPhrases: WhoPhrase[] = [
  {
    usage: 'WHO mana 12 | +5 | -5',
    help: 'Set or change a pool',
    verbs: ['mana'],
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
        points: line.amount('the mana'),
      }
    },
  },
  ...itemPhrases,
  ...careerPhrases,
]
