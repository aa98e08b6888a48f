<template>
  <section aria-label="Bestiary" />
</template>
