<template>
  <section aria-label="Encounters" />
</template>
