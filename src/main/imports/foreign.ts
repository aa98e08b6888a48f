/** Other programs' files that a GM may well try: what each is, and what to do instead. */
import { refuse, type Refusal } from '@shared/base/refusal'

const TYPE_IT = 'Type the figures into a spreadsheet, a row for each character, and import that.'
const PASTE_IT = 'Copy the party’s table from it, and paste that into Import.'
const SAVE_IT = 'Save it as xlsx, ods or CSV.'
const UNPACK_IT = 'Unpack it, and import the files inside.'

type Signs = [sign: RegExp, what: string][]

const BY_FIRST_BYTES: Signs = [
  [/^\xD0\xCF.\xE0/, `an old .xls workbook or .doc, or has a password. ${SAVE_IT}`],
  [/^SQLite format 3/, 'a campaign or another database. Open the campaign and export its party as JSON.'],
  [/^%PDF/, 'a PDF. Import the spreadsheet or character file that it was printed from.'],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s, `a picture. ${TYPE_IT}`],
  [/^\{\\rtf/, `a rich text document. ${PASTE_IT}`],
  [/^(Rar!|7z\xBC\xAF|.\x8B\cH)/, `an archive. ${UNPACK_IT}`],
]

const BY_ZIPPED_PATH: Signs = [
  [/^(herolab\/|statblocks_)/, `a Hero Lab portfolio. ${TYPE_IT}`],
  [/^(db|definition|campaign)\.xml$/, `a Fantasy Grounds module or campaign. ${TYPE_IT}`],
  [/^word\//, `a Word document. ${PASTE_IT}`],
  [/^ppt\//, `a PowerPoint presentation. ${PASTE_IT}`],
  [/^Index(\/.*\.iwa|\.zip)$/, 'a Numbers or Pages document. Export it to Excel or CSV, from the File menu.'],
  [/^xl\/workbook\.bin$/, `a binary .xlsb workbook. ${SAVE_IT}`],
  [/^mimetype$/, `a document, but not a spreadsheet. ${PASTE_IT}`],
]

const BY_MARKUP: Signs = [
  [/Hero Lab/, `a Hero Lab export. ${TYPE_IT}`],
  [/<root [^<]*release=/, `a Fantasy Grounds character or campaign. ${TYPE_IT}`],
  [/office:spreadsheet|opendocument\.spreadsheet/, `a spreadsheet kept as XML. ${SAVE_IT}`],
  [/<(!doctype html|html|table)/i, `a web page. ${PASTE_IT}`],
]

/** A file's kind is declared within so many characters. */
const HEAD = 5000

function named(source: string, signs: Signs, clues: string[]): Refusal | undefined {
  const [, what] = signs.find(([sign]) => clues.some((clue) => sign.test(clue))) ?? []
  return what === undefined ? undefined : refuse('format', `${source} is ${what}`)
}

export const foreignBytes = (source: string, start: string): Refusal | undefined =>
  named(source, BY_FIRST_BYTES, [start])

export const foreignZip = (source: string, paths: string[]): Refusal =>
  named(source, BY_ZIPPED_PATH, paths) ??
  refuse('format', `${source} is a zip, but not a whole xlsx or ods workbook. ${UNPACK_IT}`)

export function foreignMarkup(source: string, text: string): Refusal | undefined {
  const head = text.trimStart().slice(0, HEAD)
  if (!/^<(\?xml|!doctype|html|table|root |document )/i.test(head)) return undefined
  return (
    named(source, BY_MARKUP, [head]) ??
    refuse('format', `${source} is XML. Import a spreadsheet, JSON or a PCGen character.`)
  )
}
