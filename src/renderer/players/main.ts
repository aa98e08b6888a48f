import '../styles/index.css'
import { createApp } from 'vue'
import PlayersScreen from './PlayersScreen.vue'

createApp(PlayersScreen).mount('#app')
