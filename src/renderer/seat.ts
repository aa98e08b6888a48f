import './ui/styles/index.css'
import './features/seat/thumb.css'
import { createApp } from 'vue'
import SeatPage from './features/seat/SeatPage.vue'

createApp(SeatPage).mount('#app')
