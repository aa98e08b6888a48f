import { unescape } from 'html-escaper'

/** The opening tags of that name, whatever their prefix. No match scans past the next tag. */
export const tagsNamed = (name: string): RegExp =>
  new RegExp(`<(?:[^<>\\s:]*:)?(${name})(?=[\\s/>])[^<]*`, 'g')

/** An attribute of a tag, whatever its prefix. */
export function attribute(tag: string, name: string): string | undefined {
  const [, , value] = new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`, 's').exec(tag) ?? []
  return value && unescape(value)
}
