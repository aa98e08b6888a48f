import './ui/styles/index.css'
import { createApp } from 'vue'
import PlayersScreen from './features/players/PlayersScreen.vue'

createApp(PlayersScreen).mount('#app')
