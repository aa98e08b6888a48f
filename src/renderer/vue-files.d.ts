// For ESLint, whose compiler cannot read components. vue-tsc uses their real types.
declare module '*.vue' {
  import type { Component } from 'vue'
  const component: Component
  export default component
}
