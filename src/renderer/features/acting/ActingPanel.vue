<template>
  <section class="card" aria-label="Acting" />
</template>
