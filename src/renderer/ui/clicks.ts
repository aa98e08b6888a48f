/** Not a button pressed by a key, which is a click too. */
export const isByMouse = ({ detail }: MouseEvent): boolean => detail > 0

/** The second half of a double click, which falls on whatever the first has left under the pointer. */
export const isSecondClick = ({ detail }: MouseEvent): boolean => detail > 1
