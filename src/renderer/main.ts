import './shell/no-eval'
import './ui/styles/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './shell/App.vue'

createApp(App).use(createPinia()).mount('#app')
