/** For a pure function of text that is slow, and asked about the same few texts. Its answers are shared: never change one. */
export function remembered<T extends object>(read: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>()
  return (text) => {
    const answer = answers.get(text) ?? read(text)
    answers.set(text, answer)
    return answer
  }
}
