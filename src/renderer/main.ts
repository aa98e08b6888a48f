import './shell/no-eval'
import './ui/styles/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { FACES } from './features/faces/face'
import { CARDS } from './features/lookup/look-up'
import App from './shell/App.vue'
import { useBehaviours } from './shell/behaviours'
import { cards } from './shell/cards'
import { faces } from './shell/faces'
import { BEHAVIOURS } from './state/actions'

createApp(App)
  .use(createPinia())
  .provide(FACES, faces)
  .provide(CARDS, cards)
  .provide(BEHAVIOURS, useBehaviours)
  .mount('#app')
