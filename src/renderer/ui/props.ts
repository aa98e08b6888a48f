/** A component that has these props. */
export type Taking<Props> = new () => { $props: Props }

/** A component's props as an argument, which may be left out only if none of them is required. */
export type PropsFor<C> =
  C extends Taking<infer Props extends object>
    ? Partial<Props> extends Props
      ? [props?: Props]
      : [props: Props]
    : never
