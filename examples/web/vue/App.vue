<script setup>
import "brickfall";
import { ref } from "vue";

const rules = ref("arcade");
const pieces = ref(0);
</script>

<template>
  <select v-model="rules" aria-label="Rule set">
    <option>classic</option>
    <option>arcade</option>
    <option>modern</option>
  </select>
  <output>Pieces placed: {{ pieces }}</output>
  <brick-fall :rules="rules" @brickfall-start="pieces = 0" @brickfall-lock="pieces++" />
</template>
