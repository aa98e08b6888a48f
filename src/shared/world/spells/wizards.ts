/** The SRD drops the famous wizards from the names of their spells, or calls them "Mage". Players do not. */
const SPELLS_BY_WIZARD = {
  Bigby: ['Clenched Fist', 'Crushing Hand', 'Forceful Hand', 'Grasping Hand', 'Interposing Hand'],
  Drawmij: ['Instant Summons'],
  Evard: ['Black Tentacles'],
  Leomund: ['Phantom Trap', 'Secret Chest', 'Secure Shelter', 'Tiny Hut'],
  Melf: ['Acid Arrow'],
  Mordenkainen: [
    "Mage's Disjunction",
    "Mage's Faithful Hound",
    "Mage's Lucubration",
    "Mage's Magnificent Mansion",
    "Mage's Private Sanctum",
    "Mage's Sword",
  ],
  Nystul: ['Magic Aura'],
  Otiluke: ['Freezing Sphere', 'Resilient Sphere', 'Telekinetic Sphere'],
  Otto: ['Irresistible Dance'],
  Rary: ['Mnemonic Enhancer', 'Telepathic Bond'],
  Tasha: ['Hideous Laughter'],
  Tenser: ['Floating Disk', 'Transformation'],
}

/** From the SRD's name to the one with its wizard: "Melf's Acid Arrow". */
export const FAMOUS_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(SPELLS_BY_WIZARD).flatMap(([wizard, spells]) =>
    spells.map((spell) => [spell, `${wizard}'s ${spell.replace(/^(Mage's|Phantom) /, '')}`] as const),
  ),
)
