import { expect } from './fixture'

/** Fails the story if the page is sent any event of the kind that these hands do without. */
async function without(page, type) {
  await page.evaluate((banned) => {
    addEventListener(banned, ({ key }) => console.error(`A stray ${banned} ${key ?? ''}`), true)
  }, type)
}

/** Clicks, and no key. Text that no list offers arrives as dictation would put it in. */
export async function mouse(page) {
  await without(page, 'keydown')
  return {
    press: (control) => control.click(),
    tick: (radio) => radio.check(),
    async write(box, text) {
      await box.click({ clickCount: 3, position: { x: 8, y: 8 } })
      await page.keyboard.insertText(text)
    },
    browse: (list, item) => item.hover(),
    // The list of a select is the system's own, and out of Playwright's reach.
    choose: (select, label) => select.selectOption({ label }),
    async pick(picker, name) {
      await picker.click()
      const wanted = page.getByRole('option', { name }).first()
      const rest = page.getByRole('option', { name: /^Show all/ })
      await expect(wanted.or(rest).first()).toBeVisible()
      if (!(await wanted.isVisible())) await rest.click()
      await wanted.click()
    },
    async fromMenu(menu, name) {
      await menu.click()
      await page.getByRole('menuitem', { name }).click()
    },
  }
}

/** Keys, and no click. Every control is reached by Tab. */
export async function keyboard(page) {
  await without(page, 'pointerdown')

  async function reach(control, key = 'Tab') {
    const element = await control.elementHandle()
    for (let presses = 0; presses < 300; presses++) {
      const way = await element.evaluate((wanted) => {
        if (wanted === document.activeElement) return 'here'
        const behind =
          wanted.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        return behind ? 'back' : 'on'
      })
      if (way === 'here') return
      await page.keyboard.press(way === 'back' && key === 'Tab' ? 'Shift+Tab' : key)
    }
    await expect(control).toBeFocused()
  }

  async function write(box, text) {
    await reach(box)
    await page.keyboard.press('ControlOrMeta+A')
    await page.keyboard.type(text)
  }

  async function press(control) {
    await reach(control)
    await page.keyboard.press('Space')
  }

  return {
    press,
    /** Tab stops at the chosen one of a group, and the arrows go on from there. */
    async tick(radio) {
      const group = await radio.getAttribute('name')
      await reach(page.locator(`input[name="${group}"]:checked`))
      await reach(radio, 'ArrowDown')
    },
    write,
    async browse(list, item) {
      await reach(list)
      await reach(item, 'ArrowDown')
    },
    async choose(select, label) {
      await reach(select)
      await page.keyboard.type(label)
    },
    pick: (picker, name) => write(picker, `${name}\n`),
    async fromMenu(menu, name) {
      await press(menu)
      await reach(page.getByRole('menuitem', { name }), 'ArrowDown')
      await page.keyboard.press('Enter')
    },
  }
}
