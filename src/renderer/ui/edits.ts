/** The fields of a form that differ from how it `opened`. The rest may have changed elsewhere meanwhile. */
export function editsTo<Form extends object>(opened: Form, form: Form): Partial<Form> {
  const edited = Object.entries(form).filter(([field, typed]) => typed !== opened[field as keyof Form])
  return Object.fromEntries(edited) as Partial<Form>
}
