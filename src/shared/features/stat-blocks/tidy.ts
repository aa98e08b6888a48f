/** Compounds of a stat block, whose hyphen stays when a line breaks at it. */
const COMPOUND = /^(?:flat|low|mind|half|two|all|non|off|ride)-|-(?:like|sized?|handed|aligned|based|foot)$/i

/** "regen-" and "eration" are one word, but "flat-" and "footed" are two. */
function rejoined(_: string, start: string, end: string): string {
  const hyphenated = `${start}-${end}`
  return COMPOUND.test(hyphenated) ? hyphenated : start + end
}

/** Without the ligatures, dashes, odd spaces and broken words of a PDF, or the bold and italics of a forum. */
export const tidied = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\u00ad ?\n/g, '-\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[‐‒–−]|—(?=\d)/g, '-')
    .replaceAll('⁄', '/')
    .replaceAll('×', 'x')
    .replaceAll('Ø', '—')
    .replace(/(?:(?![\n\t])[\s\p{Cc}])+/gu, ' ')
    .replace(/(?<![\w*])(\*{1,3})(\w[^*\n]{0,200})\1/g, '$2')
    .replace(/ ?([\n\t]) ?/g, '$1')
    .replace(/\b([A-Za-z]{1,30})-\n([a-z]{1,30})/g, rejoined)
    .replace(/(?<=\w)-\n(?=[a-z\d])/g, '-')
    .replace(/(?<=(?:Fort|Ref|Will|Init|Initiative):?\s[+-])\s(?=\d)/g, '')
