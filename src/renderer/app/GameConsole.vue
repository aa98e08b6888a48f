<script setup lang="ts">
import PartyBoard from '../board/PartyBoard.vue'
import ClockBar from '../clock/ClockBar.vue'
import LogPanel from '../log/LogPanel.vue'
import { useScreen } from './screen'
import ViewTabs from './ViewTabs.vue'

const screen = useScreen()
</script>

<template>
  <div class="console">
    <ClockBar />
    <div class="columns">
      <main>
        <ViewTabs />
        <div :key="screen.view?.name" class="stage">
          <component :is="screen.view.component" v-if="screen.view" v-bind="screen.view.props" />
          <PartyBoard v-else />
        </div>
      </main>
      <aside aria-label="Coming up and log">
        <LogPanel />
      </aside>
    </div>
  </div>
</template>

<style scoped>
.console {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;
}

.columns {
  display: flex;
}

main {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  min-width: 0;
}

.stage {
  container-type: inline-size;
  overflow-y: auto;
  padding: 2px 0.85rem 0.6rem;
  position: relative;
}

aside {
  background: var(--panel);
  border-left: 1px solid var(--line);
  display: flex;
  flex-direction: column;
  width: 19rem;
}

@media (width < 62rem) {
  .console {
    height: auto;
  }

  .columns {
    flex-direction: column;
  }

  aside {
    height: 30rem;
    width: auto;
  }
}
</style>
